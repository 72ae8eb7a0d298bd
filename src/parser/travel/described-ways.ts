// Where a room's description says that something lies: `a path runs south to the mill`.

import type { Play } from "../../engine/play.js";
import { apparentExits } from "../../engine/space/exits.js";
import { hasLight } from "../../engine/space/sight.js";
import type { Exit } from "../../model/entity.js";
import { hereOf } from "../../state/whereabouts.js";
import { directionIn } from "../words/directions.js";
import { constantTextOf } from "../words/prose.js";
import { isPunctuation, tokenise, wordsOf } from "../words/tokens.js";

/** The exits that a text, which is the description unless another is given, names in the same breath as these words. */
export function waysInProse(play: Play, name: readonly string[], text = constantTextOf(hereOf(play.state))): Exit[] {
  const { world } = play;
  if (!hasLight(play)) return [];
  const tokens = tokenise(world.locale, text);
  const ends = tokens.flatMap(({ word }, place) =>
    isPunctuation(word) || world.locale.words.listWords.has(word) ? place : [],
  );
  const ways = [...ends, tokens.length].flatMap((end, at) => {
    const clause = tokens.slice((ends[at - 1] ?? -1) + 1, end);
    const isNamed = ` ${wordsOf(clause).join(" ")} `.includes(` ${name.join(" ")} `);
    return isNamed ? clause.flatMap((token) => (token.word.length > 1 && directionIn(world, [token])) || []) : [];
  });
  return apparentExits(play).filter(({ direction }) => ways.includes(direction));
}
