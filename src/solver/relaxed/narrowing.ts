// What a condition tells of the counters and places that it reads: past `if: matches == 0 … refuse`, there are some.
import type { Tree } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import { nodesOf } from "../../model/traversal.js";
import { possibleOf, type Setting, termOf, withNarrowed } from "./expressions.js";
import { type Interval, isSpan, mayFail, mayHold, type Possible } from "./possible.js";

/** How many values are tried at each end of a span. */
const mostShaved = 3;
/** How many places are tried one by one. */
const mostSifted = 400;

const termsIn = remembered((tree: Tree) =>
  nodesOf(tree).some(({ node }) => node === "apply") ? [] : nodesOf(tree).filter((node) => termOf(node) !== undefined),
);

function shaved([least, most]: Interval, allows: (possible: Possible) => boolean): Interval {
  let [low, high] = [least, most];
  while (low < high && low < least + mostShaved && !allows([low, low])) low += 1;
  while (low < high && high > most - mostShaved && !allows([high, high])) high -= 1;
  return [low, high];
}

/** It holds only until a step may have changed the game. */
export function narrowedBy<Outer extends Setting>(outer: Outer, condition: Tree, isTrue: boolean): Outer {
  let setting = outer;
  for (const tree of termsIn(condition)) {
    const earlier = setting;
    const possible = possibleOf(tree, earlier);
    const allows = (supposed: Possible): boolean =>
      (isTrue ? mayHold : mayFail)(possibleOf(condition, withNarrowed(earlier, tree, supposed)) as Interval);
    if (isSpan(possible)) {
      const span = shaved(possible, allows);
      if (span[0] > possible[0] || span[1] < possible[1]) setting = withNarrowed(setting, tree, span);
    } else if (possible !== "any text" && possible.size > 1 && possible.size <= mostSifted) {
      const left = [...possible].filter((each) => allows(new Set([each])));
      if (left.length > 0 && left.length < possible.size) setting = withNarrowed(setting, tree, new Set(left));
    }
  }
  return setting;
}

export const unnarrowed = <Outer extends Setting>(setting: Outer): Outer =>
  setting.narrowed ? { ...setting, narrowed: undefined } : setting;
