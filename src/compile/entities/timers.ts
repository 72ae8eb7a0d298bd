import { typeNames } from "../../expressions/words.js";
import type { DraftEntity, TimerEffect } from "../../model/entity.js";
import { typeOf } from "../../model/expression.js";
import type { Build } from "../build.js";
import type { Declaration } from "../declare/declare.js";
import { inherited } from "../declare/kinds.js";
import { entityAt } from "../declare/references.js";
import { valueAt } from "../declare/values.js";
import { quotedList } from "../diagnostics/nearest.js";
import { checkSettable } from "../rules/simple-steps.js";
import { propertyAt } from "./things.js";

const timerKeys = ["seconds", "target", "property", "value"] as const;

/** A timer's keys make sense only together, and its kinds may give some of them. */
export function compileTimer(
  build: Build,
  { zone, data, kind }: Declaration,
  timer: DraftEntity,
): TimerEffect | undefined {
  const { report } = build;
  const missing = timerKeys.filter((key) => !(key in data) && inherited(kind, key) === undefined);
  if (missing.length > 0) {
    const help = "When its `seconds` have run out, a timer sets its `target`'s `property` to `value`.";
    return report.error(timer.place, "missing-key", `this timer needs ${quotedList(missing)}`, help);
  }
  const id = data.target ?? inherited(kind, "target");
  const name = data.property ?? inherited(kind, "property");
  const written = data.value ?? inherited(kind, "value");
  const target = id?.text === "self" ? timer : id && entityAt(build, data.target ? zone : "", id);
  if (id && target?.base === "nowhere") return report.error(id, "wrong-kind", "a timer's target is a room or a thing");
  const property = name && propertyAt(build, target ? [target] : [], name);
  if (!target || !name || !property || !written) return undefined;

  checkSettable(build, [target], property, name);
  if (property.key === "damage" && target.damageFormula) {
    return report.error(name, "formula", "this `damage` is an expression, so nothing can set it");
  }
  const isText = property.type === "string" && !("node" in written);
  const value = isText ? written.text : valueAt(build, data.value ? zone : "", written);
  if (value === undefined) return undefined;
  if (typeOf(value) === property.type) return { target, property, value };
  const message = `this is ${typeNames[typeOf(value)]}, but \`${property.name}\` is ${typeNames[property.type]}`;
  const help = property.type === "entity" ? "Write `{ref: id}`." : undefined;
  return report.error("node" in written ? written.node : written, "type-clash", message, help);
}
