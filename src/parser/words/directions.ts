import type { Play } from "../../engine/play.js";
import { apparentExits } from "../../engine/space/exits.js";
import { directionName, standardDirections } from "../../library/directions.js";
import type { Locale } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { fold } from "../../model/text/text.js";
import type { World } from "../../model/world.js";
import { hereOf } from "../../state/whereabouts.js";
import { longestName } from "../nouns/scope.js";
import { type Tokens, tokenise, wordAt, wordsOf } from "./tokens.js";

/** The directions that the world's exits use and the locale does not name, by the words that are typed for them. */
const ownDirectionsOf = remembered((world: World) => {
  const own = [...world.directions].filter((each) => !world.locale.directionNames.has(each));
  return new Map(own.map((each) => [wordsOf(tokenise(world.locale, each)).join(" "), each]));
});

const namedDirectionsOf = remembered(({ directionNames, grammar }: Locale) => {
  const directions = [...standardDirections, ...directionNames.keys()];
  return new Map(directions.map((each) => [grammar.fold(directionNames.get(each) ?? each), each]));
});

function standardDirection(locale: Locale, word: string): string | undefined {
  return locale.directionSpellings.get(word) ?? namedDirectionsOf(locale).get(word);
}

export function directionIn(world: World, tokens: Tokens): string | undefined {
  if (tokens.length > longestName) return undefined;
  const words = wordsOf(tokens);
  const own = ownDirectionsOf(world).get(fold(words.join(" ")));
  if (own !== undefined) return own;
  const whole = words.length > 1 && standardDirection(world.locale, words.join(" "));
  if (whole) return whole;
  // `north east` and `north-east`
  const standard = standardDirection(world.locale, words.join("").replace("-", ""));
  if (standard && (words.length === 1 || words.every((word) => standardDirection(world.locale, word)))) return standard;
  return tokens.length > 1 && world.locale.words.articles.has(wordAt(tokens, 0))
    ? directionIn(world, tokens.slice(1))
    : undefined;
}

export function startsDirection({ world, state }: Play, word: string): boolean {
  const starts = (direction: string): boolean => direction.startsWith(word) && (direction[word.length] ?? " ") === " ";
  return (
    standardDirection(world.locale, word) !== undefined ||
    hereOf(state).exits.some((exit) => starts(exit.direction) || exit.aliases.some(starts))
  );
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
  const directions = [...standardDirections, ...apparentExits(play).map((exit) => exit.direction)];
  return directions.map((direction) => play.world.locale.grammar.fold(directionName(play, direction)));
}
