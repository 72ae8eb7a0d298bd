// The steps that hold no further steps.

import { longestElapse } from "../../engine/limits.js";
import {
  compileAssignment,
  compileExpression,
  compileLet,
  compileMove,
  compileOperands,
} from "../../expressions/expressions.js";
import { knownEntitiesOf } from "../../expressions/parse/operands.js";
import type { Entity } from "../../model/entity.js";
import type { Expression, Property } from "../../model/expression.js";
import { addTo } from "../../model/lookups.js";
import type { Step, WalkRoute } from "../../model/rule.js";
import type { Place } from "../../model/source/place.js";
import { isPerson, isRoom, isWorkedOut } from "../../model/traits.js";
import type { Build, Site } from "../build.js";
import { namedCountdown } from "../declare/countdowns.js";
import { directionAt, entityAt, kindAt, markedEvent, testedEvent, verbAt } from "../declare/references.js";
import type { SourceRange } from "../diagnostics/report.js";
import { reportUnknown } from "../diagnostics/unknown.js";
import type { StepData } from "../shapes/steps.js";
import type { Scalar } from "../yaml/nodes.js";
import { partOf } from "../yaml/nodes.js";
import { turnsAt } from "./deferred.js";
import type { Head } from "./steps.js";
import { entityExpressionAt, textAt, writtenAt } from "./written.js";

type SimpleHead = Exclude<Head, "if" | "cases" | "each" | "pick" | "later" | "prompt">;

export function compileEffect(
  build: Build,
  site: Site,
  head: SimpleHead,
  data: StepData,
  place: Place,
): Step | undefined {
  if (head === "try") return data.try && compileTry(build, site, data.try, place);
  if (head === "walk") return data.walk && compileWalk(build, site, data.walk, place);
  if (head === "go") return data.go && compileGo(build, site, data.go, place);
  const scalar = data[head];
  if (!scalar) return undefined;
  switch (head) {
    case "say":
      return { step: head, place, text: textAt(build, site, scalar) };
    case "set":
      return compileSet(build, site, scalar, place);
    case "move": {
      const move = compileMove(writtenAt(build, site, scalar, true));
      checkSort(build, move?.thing, "thing", scalar);
      return move && { step: head, place, ...move };
    }
    case "mark":
      return { step: head, place, event: markedEvent(build, scalar) };
    case "unmark":
      return { step: head, place, event: testedEvent(build, scalar.text, () => scalar, "warn") };
    case "run":
      return compileRun(build, site, scalar, place);
    case "let": {
      const value = compileLet(writtenAt(build, site, scalar, true));
      return value && { step: head, place, local: leadingId(scalar).text, value };
    }
    case "menu":
    case "submenu":
      return compileMenuStep(build, scalar, place, head === "submenu");
    case "cancel":
      return { step: head, place, countdown: namedCountdown(build, scalar.text, scalar) };
    case "elapse": {
      const turns = turnsAt(build, site, scalar, longestElapse);
      return turns && { step: head, place, turns };
    }
    case "refuse":
    case "stop":
    case "win":
    case "lose":
      return { step: head, place, text: scalar.text ? textAt(build, site, scalar) : undefined };
  }
}

function compileGo(build: Build, site: Site, data: NonNullable<StepData["go"]>, place: Place): Step | undefined {
  const { to, riding = false } = "node" in data ? data : { to: data };
  const room = entityExpressionAt(build, site, to);
  if (to) checkSort(build, room, "room", to);
  return room && { step: "go", place, room, isRiding: riding };
}

function checkSort({ report }: Build, expression: Expression<Entity> | undefined, sort: "room" | "thing", at: Scalar) {
  const named = expression?.tree.node === "literal" ? expression.tree.value : undefined;
  if (typeof named !== "object" || (named.base !== "nowhere" && isRoom(named) === (sort === "room"))) return;
  const help =
    sort === "room" ? `To put the player in or on a thing, write \`move: player to ${named.id}\`.` : undefined;
  report.error(at, "wrong-kind", `\`${named.id}\` is not a ${sort}`, help);
}

export function compileSet(build: Build, site: Site, scalar: Scalar, place: Place): Step | undefined {
  const written = writtenAt(build, site, scalar, true);
  const assignment = compileAssignment(written);
  if (assignment && "subject" in assignment.assignable) {
    const { subject, property } = assignment.assignable;
    checkSettable(build, knownEntitiesOf(subject.tree, written.scope), property, scalar);
  }
  return assignment && { step: "set", place, ...assignment };
}

/** Refuses to set what follows a condition, where the subject is known before play. */
export function checkSettable(build: Build, subjects: readonly Entity[], property: Property, at: SourceRange): void {
  const [first] = subjects;
  const { key, name } = property;
  if (!first || (key !== "active" && key !== "open" && key !== "dark")) return;
  build.later.push(() => {
    if (!subjects.every((subject) => isWorkedOut(subject, property))) return;
    const input = key === "dark" ? "its condition" : first.activeWhen ? "its `activeWhen`" : "what it holds";
    const message = `\`${first.id}.${name}\` follows ${input}, so nothing else can set it`;
    build.report.error(at, "wired", message, "Change what it depends on instead.");
  });
}

/** The name in `wound(troll, 3)` or `n = 1`. */
export function leadingId(scalar: Scalar): Scalar {
  const [whole = "", id = ""] = /^\s*([^\s(=]*)/.exec(scalar.text) ?? [];
  return id && id !== scalar.text ? partOf(scalar, { start: whole.length - id.length, end: whole.length }) : scalar;
}

function compileRun(build: Build, site: Site, call: Scalar, place: Place): Step | undefined {
  const id = leadingId(call);
  if (call.text === "default") {
    if (site.answers) return { step: "default", place };
    const help = site.path.startsWith("scripts.")
      ? "This script is also run from somewhere that is neither a clause nor a `before`."
      : "It belongs in a clause or a `before`.";
    return build.report.error(id, "misplaced-default", "there is no action here for `run: default` to pass on", help);
  }
  build.report.refer("script", id.text, id);
  const script = build.scripts.get(id.text);
  if (!script) return reportUnknown(build, { sort: "script", word: id.text, zone: "", at: id, nearby: ["default"] });
  addTo(build.callers, id.text, { site, at: id });
  const isBare = id === call && script.parameters.length === 0;
  const operands = isBare ? [] : compileOperands(writtenAt(build, site, call, true), script.parameters);
  return operands && { step: "run", place, script, operands };
}

function compileMenuStep(build: Build, id: Scalar, place: Place, isNested: boolean): Step | undefined {
  if (id.text === "none") return { step: "menu", place, menu: undefined, isNested };
  build.report.refer("menu", id.text, id);
  const menu = build.menus.get(id.text);
  if (!menu) return reportUnknown(build, { sort: "menu", word: id.text, zone: "", at: id, nearby: ["none"] });
  build.used.add(menu);
  return { step: "menu", place, menu, isNested };
}

function compileTry(build: Build, site: Site, data: NonNullable<StepData["try"]>, place: Place): Step | undefined {
  const verb = data.verb && verbAt(build, data.verb);
  const [target, item, tool] = [data.target, data.item, data.tool].map((noun) => entityExpressionAt(build, site, noun));
  const direction = data.direction ? directionAt(build, data.direction) : "";
  const who = entityExpressionAt(build, site, data.who);
  const named = who?.tree.node === "literal" ? who.tree.value : undefined;
  if (data.who && typeof named === "object" && "base" in named && !isPerson(named)) {
    build.report.error(
      data.who,
      "wrong-kind",
      `\`${named.id}\` is not a person, and cannot act`,
      "Give it `kind: person`.",
    );
  }
  const way = data.way && compileExpression<number>(writtenAt(build, site, data.way, true), build.exits);
  if (data.way && data.direction) {
    build.report.error(data.way, "mixed-step", "`way` and `direction` both say where to go", "Keep one of them.");
  }
  if (verb) build.used.add(verb);
  return verb && { step: "try", place, who, verb, target, item, tool, direction, way };
}

type WalkData = NonNullable<StepData["walk"]>;

function compileWalk(build: Build, site: Site, data: WalkData, place: Place): Step | undefined {
  const who = entityExpressionAt(build, site, data.who);
  if (data.who) checkSort(build, who, "thing", data.who);
  const route = compileRoute(build, site, data);
  return who && route && { step: "walk", place, who, route, opensDoors: data.doors ?? false };
}

function compileRoute(build: Build, site: Site, data: WalkData): WalkRoute | undefined {
  const { report } = build;
  if (["toward", "along", "wander"].filter((key) => key in data).length !== 1 || data.along?.length === 0) {
    return report.error(data.node, "missing-key", "a walk needs exactly one of `toward`, `along` and `wander`");
  }
  if (data.along) return { along: data.along.flatMap((id) => entityAt(build, site.zone, id, "room") ?? []) };
  const toward = entityExpressionAt(build, site, data.toward);
  if (!data.wander) return toward && { toward };
  const wander = kindAt(build, site.zone, data.wander);
  const root = wander?.ancestors[0] ?? wander;
  if (!root || root.id === "room") return wander && { wander };
  return report.error(data.wander, "wrong-kind", `\`${data.wander.text}\` is not a kind of room`, "`room` allows any.");
}
