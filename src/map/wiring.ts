// What drives what: `activeWhen`, timers, and the `set` steps of `changed`.

import { type Entity, nowhere } from "../model/entity.js";
import type { Tree } from "../model/expression.js";
import type { Step } from "../model/rule.js";
import { isTable } from "../model/table.js";
import { nodesOf, stepsUnder } from "../model/traversal.js";
import type { World } from "../model/world.js";

/** A thing, a var, an event, or a whole kind. */
export interface Terminal {
  readonly label: string;
  readonly detail: string;
}

export interface WireChange {
  readonly verb: "sets" | "marks" | "unmarks";
  /** A var or an event has none. */
  readonly property?: string;
}

export interface Wire {
  readonly from: Terminal;
  readonly to: Terminal;
  /** What a timer or a `changed` rule does. Undefined for an input of `activeWhen`. */
  readonly change?: WireChange;
}

/** The one word that a diagram has room for. */
export const wordForChange = ({ verb, property }: WireChange): string => property ?? verb;

type WireInput = Entity | { readonly id: string };

function sourceAt(tree: Tree, self: Entity): [WireInput, string][] {
  if (tree.node === "literal")
    return typeof tree.value === "object" && tree.value !== nowhere ? [[tree.value, ""]] : [];
  if (tree.node === "name") return tree.name === "self" ? [[self, ""]] : [];
  if (tree.node === "variable") return [[tree.variable, "var"]];
  if (tree.node === "total") return [[tree.of, isTable(tree.of) ? "table" : "kind"]];
  return "event" in tree ? [[tree.event, "event"]] : [];
}

function sourcesIn(tree: Tree | undefined, self: Entity): [WireInput, string][] {
  return tree ? nodesOf(tree).flatMap((node) => sourceAt(node, self)) : [];
}

function settingsBy(step: Step, self: Entity): [WireInput, string, WireChange][] {
  if (step.step === "mark" || step.step === "unmark") return [[step.event, "event", { verb: `${step.step}s` }]];
  if (step.step !== "set") return [];
  const { assignable } = step;
  if ("variable" in assignable) return [[assignable.variable, "var", { verb: "sets" }]];
  const { tree } = assignable.subject;
  const isNamed = tree.node === "literal" || tree.node === "name";
  const change: WireChange = { verb: "sets", property: assignable.property.name };
  return isNamed ? sourcesIn(tree, self).map(([source, sort]) => [source, sort, change]) : [];
}

function describe(source: WireInput, sort: string): Terminal {
  if (!("base" in source)) return { label: source.id, detail: sort };
  const places = (source.startsIn ? [source.startsIn] : source.standsIn).map(({ name }) => name);
  return { label: source.id, detail: places[0] ? `${source.base}, in ${places[0]}` : source.base };
}

export function surveyWiring(world: World): Wire[] {
  const terminals = new Map<WireInput, Terminal>();
  const terminalFor = (source: WireInput, sort = ""): Terminal => {
    const terminal = terminals.get(source) ?? describe(source, sort);
    terminals.set(source, terminal);
    return terminal;
  };
  return world.entities.flatMap((entity): Wire[] => {
    const { activeWhen, timer, changed } = entity;
    const inputs = [...new Map(sourcesIn(activeWhen?.tree, entity))];
    const settings = changed
      .flatMap(({ rule }) => [...stepsUnder([rule], "menus")])
      .flatMap((step) => settingsBy(step, entity));
    if (timer) settings.push([timer.target, "", { verb: "sets", property: timer.property.name }]);
    const outputs = new Map(
      settings.map((setting) => [`${setting[0].id} ${setting[1]} ${wordForChange(setting[2])}`, setting]),
    );
    return [
      ...inputs.map(([source, sort]) => ({ from: terminalFor(source, sort), to: terminalFor(entity) })),
      ...[...outputs.values()].map(([source, sort, change]) => ({
        from: terminalFor(entity),
        to: terminalFor(source, sort),
        change,
      })),
    ];
  });
}
