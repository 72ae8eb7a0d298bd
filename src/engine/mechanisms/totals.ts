// `count` and `sum` over a large kind. Each member's share is kept, and worked out again only when a slot that it read
// is written, so that changing every member in turn costs one pass over the kind, and not one for each change.

import type { Entity } from "../../model/entity.js";
import type { Frame, Total, Tree, Value } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import { isTable } from "../../model/table.js";
import { nodesOf } from "../../model/traversal.js";
import type { RunningTotal, State } from "../../state/state.js";
import { spend } from "../limits.js";
import type { Play } from "../play.js";

/** Below this many members, adding them up afresh is quicker. */
const leastKept = 32;

const steadyNames = new Set(["player", "here", "turns", "seconds"]);
const steadyCalls = new Set(["visits", "count", "min", "max"]);
const steadyNodes = new Set(
  "literal variable not negate binary is happened times conditional entry cell among".split(" "),
);

/** Whether its value follows from the slots alone: not from the action, the rule's owner or the dice. */
function isSteady(node: Tree, local: string): boolean {
  if (node.node === "local") return node.name === local;
  if (node.node === "name") return steadyNames.has(node.name);
  // A name may hang on anything.
  if (node.node === "attribute") return node.attribute !== "name";
  if (node.node === "call") return steadyCalls.has(node.name);
  return node.node === "property" ? node.property.key !== "dark" : steadyNodes.has(node.node);
}

const followsSlots = remembered((total: Total) =>
  nodesOf(total).every((node) => node === total || isSteady(node, total.local)),
);

function startTotal(members: readonly Entity[], self: Entity): RunningTotal {
  const total: RunningTotal = { self, sum: 0, stale: new Set(), wires: new Set() };
  for (const member of members) total.stale.add({ total, member, value: 0 });
  return total;
}

function runningTotalFor(
  state: State,
  tree: Total,
  frame: Frame,
  members: readonly Entity[],
): RunningTotal | undefined {
  const { listener, totals } = state;
  if (members.length < leastKept || (listener && "total" in listener)) return undefined;
  const isShared = followsSlots(tree);
  // A wire has no action and no dice, so it may keep any total of its own.
  if (!isShared && (!listener || frame.locals.size > 0)) return undefined;
  const total = totals.get(tree) ?? startTotal(members, frame.self);
  totals.set(tree, total);
  if (!isShared && total.self !== frame.self) return undefined;
  if (listener) total.wires.add(listener);
  return total;
}

export function addUp(play: Play, tree: Total, frame: Frame, shareOf: (member: Value) => number): number {
  const { state } = play;
  const members: readonly Value[] = tree.of.members;
  const total = isTable(tree.of) ? undefined : runningTotalFor(state, tree, frame, tree.of.members);
  spend(play, total ? total.stale.size : members.length);
  if (!total) return members.reduce<number>((sum, member) => sum + shareOf(member), 0);
  const { listener } = state;
  try {
    for (const share of total.stale) {
      state.listener = share;
      const value = shareOf(share.member);
      total.sum += value - share.value;
      share.value = value;
      total.stale.delete(share);
    }
  } finally {
    state.listener = listener;
  }
  return total.sum;
}
