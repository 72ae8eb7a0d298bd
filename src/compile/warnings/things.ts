import type { BuiltInKind, Entity } from "../../model/entity.js";
import { isWiredDoor } from "../../model/traits.js";
import type { Compiled } from "../compile-world.js";
import type { Declaration } from "../declare/declare.js";
import type { Report } from "../diagnostics/report.js";
import { keyIn } from "../yaml/nodes.js";
import type { Effects } from "./effects.js";

/** Keys that only one kind acts on. */
const keysByKind: readonly (readonly [BuiltInKind, readonly string[]])[] = [
  ["plate", ["threshold"]],
  ["receiver", ["accepts"]],
  ["timer", ["seconds", "target", "property", "value"]],
  ["person", ["obliging", "obeys", "playable", "hostile", "strikes", "dies"]],
];

export function warnOfThings({ build, declarations }: Compiled, effects: Effects): void {
  const { report } = build;
  // These are met through the things that borrow their names.
  const lendingKinds = new Set(declarations.flatMap(({ entities }) => entities[0]?.namedFor?.kind ?? []));
  const lenders = new Set([...lendingKinds].flatMap(({ members }) => members));
  for (const declaration of declarations) {
    const [thing] = declaration.entities;
    if (!thing || thing.base === "room") continue;
    const id = thing.copyOf?.id ?? thing.id;
    if (thing.base === "door" && thing.standsIn.length === 0) {
      const help = `Name it in one, as in \`north: {to: hall, door: ${id}}\`.`;
      report.warn(thing.place, "never-placed", `the door \`${id}\` is in no exit`, help);
    } else if (!lenders.has(thing) && isNeverPlaced(declaration, thing, effects)) {
      const help = "Give it an `in`, or a `move` step. If it is only spoken of, make it `kind: topic`.";
      report.warn(thing.place, "never-placed", `\`${id}\` starts nowhere, and nothing ever moves it`, help);
    } else if (thing.eachTurn && staysNowhere(thing, effects)) {
      const message = `this \`eachTurn\` can never run, since \`${id}\` is always nowhere`;
      const help =
        "Give the thing an `in` (with `hidden: true`, if it is not to be seen), or use the top-level `eachTurn`.";
      report.warn(
        "eachTurn" in declaration.data ? keyIn(declaration.data.node, "eachTurn") : thing.place,
        "idle-key",
        message,
        help,
      );
    }
    if (isLockedForEver(thing, effects)) {
      const help = `Give it a \`key\`, a clause for \`unlock\`, or a step such as \`set: ${id}.locked = false\`.`;
      report.warn(
        keyIn(declaration.data.node, "locked"),
        "no-key",
        `\`${id}\` is locked, and nothing can unlock it`,
        help,
      );
    }
    warnOfIdleKeys(report, declaration, thing);
  }
}

function staysNowhere(thing: Entity, { moved }: Effects): boolean {
  return !thing.startsIn && thing.standsIn.length === 0 && !moved.has(thing);
}

function isNeverPlaced({ data }: Declaration, thing: Entity, effects: Effects): boolean {
  if (!staysNowhere(thing, effects)) return false;
  const isMachinery = thing.base === "timer" || thing.activeWhen || thing.changed.length > 0;
  const onlyHoldsValues = Object.keys(data).every((key) => ["node", "props", "active", "enabled"].includes(key));
  return thing.base !== "topic" && !isMachinery && !(onlyHoldsValues && (data.props || "active" in data));
}

function isLockedForEver(thing: Entity, effects: Effects): boolean {
  if (!thing.keys.locked || thing.key || isWiredDoor(thing)) return false;
  return !thing.clauses.has("unlock") && !thing.clauses.has("open") && !effects.mayForce(thing);
}

function warnOfIdleKeys(report: Report, { data }: Declaration, thing: Entity): void {
  for (const [kind, keys] of keysByKind) {
    const key = kind === thing.base ? undefined : keys.find((name) => name in data);
    if (!key) continue;
    const help = `Give it \`kind: ${kind}\`, or put a value of your own under \`props\`.`;
    report.warn(keyIn(data.node, key), "idle-key", `\`${key}\` does nothing here, since this is no ${kind}`, help);
  }
}
