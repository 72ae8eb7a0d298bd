import { apparentExits } from "../../engine/exits.js";
import type { Play } from "../../engine/play.js";
import { canonicalDirection, standardDirections } from "../../library/directions.js";
import { articles } from "../../locales/en/words.js";
import { remembered } from "../../model/lookups.js";
import { fold } from "../../model/text.js";
import type { World } from "../../model/world.js";
import { hereOf } from "../../state/whereabouts.js";
import { longestName } from "../nouns/scope.js";
import { type Tokens, tokenise, wordAt, wordsOf } from "./tokens.js";

/** The world's directions, by the words that are typed for them. */
const ownDirectionsOf = remembered(
  (world: World) => new Map([...world.directions].map((each) => [wordsOf(tokenise(fold(each))).join(" "), each])),
);

export function directionIn(world: World, tokens: Tokens): string | undefined {
  if (tokens.length > longestName) return undefined;
  const words = wordsOf(tokens);
  const own = ownDirectionsOf(world).get(words.join(" "));
  if (own !== undefined) return own;
  // `north east` and `north-east`
  const standard = canonicalDirection(words.join("").replace("-", ""));
  if (standardDirections.has(standard) && (words.length === 1 || words.every(isStandard))) return standard;
  return tokens.length > 1 && articles.has(wordAt(tokens, 0)) ? directionIn(world, tokens.slice(1)) : undefined;
}

function isStandard(word: string): boolean {
  return standardDirections.has(canonicalDirection(word));
}

export function startsDirection({ state }: Play, word: string): boolean {
  const starts = (direction: string): boolean => direction.startsWith(word) && (direction[word.length] ?? " ") === " ";
  return isStandard(word) || hereOf(state).exits.some((exit) => starts(exit.direction) || exit.aliases.some(starts));
}

export function hasExit({ state }: Play, direction: string | undefined): boolean {
  return hereOf(state).exits.some((exit) => exit.direction === direction || exit.aliases.includes(direction ?? ""));
}

/** A world's own direction is either `local` to this room, or `foreign` and so probably meant as something else. */
export function standingOf(play: Play, direction: string | undefined): "standard" | "local" | "foreign" {
  if (direction === undefined || standardDirections.has(direction)) return "standard";
  return hasExit(play, direction) ? "local" : "foreign";
}

/** The directions that it gives nothing away to suggest. */
export function knownDirections(play: Play): string[] {
  return [...standardDirections, ...apparentExits(play).map((exit) => fold(exit.direction))];
}
