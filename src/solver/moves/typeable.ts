// Whether a player can type a move at all. Asking the parser is slow, so an answer that cannot change is kept.

import { hasVaryingText, listedChoices } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import { standardDirections } from "../../library/directions.js";
import type { Action } from "../../model/action.js";
import { answerVerb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import { findThings, wordsInProse } from "../../parser/words/lexicon.js";
import { hereOf } from "../../state/whereabouts.js";
import type { Simulator } from "../simulator.js";
import { mayBeChoice, mayBeVaryingChoice, yieldsToParaphrase } from "./choice-words.js";
import type { Move, Repertoire, Spelling } from "./repertoire.js";
import { commandFor, hasNamesake } from "./spelling.js";

/** An exit called `jump` hides the verb, and a room's clauses decide what a verb with no noun means. */
const hasOwnWords = remembered(
  ({ exits, clauses }: Entity) =>
    clauses.size > 0 ||
    exits.some(({ direction, aliases }) => [direction, ...aliases].some((word) => !standardDirections.has(word))),
);

/** How many things of one name can be told apart by `first`, `second` and so on. */
const mostNamesakes = 10;

/** Whether the words that work for it in one scene may fail in another, where no others would do. */
export function isFickle(play: Play, { verb, target, item, tool, text }: Action): boolean {
  const { world } = play;
  // A bare `hello` goes to whoever is here.
  if (verb.id === "greet" && target === nowhere) return true;
  const isLostInCrowd = (noun: Entity): boolean =>
    hasNamesake(play, noun) && findThings(world, wordsInProse(world.locale, noun.name)).length > mostNamesakes;
  if ([target, item, tool].some(isLostInCrowd)) return true;
  if (!verb.mentionsItem || text === "") return false;
  if (hasNamesake(play, item)) return true;
  // Free text comes to mean a thing once that has been seen.
  const words = wordsInProse(world.locale, text);
  return !findThings(world, words).includes(item) && words.some((word) => findThings(world, [word]).length > 0);
}

/** What a name or free text means can hang on what is in sight, and on what has been seen. */
function variesByScene(play: Play, action: Action): boolean {
  const { verb, target, item, tool, ordered } = action;
  if (ordered && variesByScene(play, ordered)) return true;
  const isMentioned = verb.mentionsItem && item !== nowhere && item.base !== "topic";
  return isMentioned || isFickle(play, action) || [target, item, tool].some((noun) => hasNamesake(play, noun));
}

/** Words are `contested` if they work where they were found, but a choice elsewhere may have the same. */
export function spellingFor(repertoire: Repertoire, play: Play, { number, action }: Move): Spelling {
  const room = hereOf(play.state);
  const key = hasOwnWords(room) || (action.ordered ?? action).direction ? `${number} ${room.index}` : number;
  const known = repertoire.spellings.get(key);
  if (known) return known;
  const command = commandFor(repertoire, play, action);
  const spelling = command === undefined ? "none" : mayBeChoice(play.world, command, action) ? "contested" : "sure";
  const lasts = !variesByScene(play, action) && (command !== undefined || listedChoices(play).length === 0);
  if (lasts) repertoire.spellings.set(key, spelling);
  return spelling;
}

function hasWords(repertoire: Repertoire, play: Play, move: Move): boolean {
  if (move.action.choice) return true;
  if (move.action.verb === answerVerb) return commandFor(repertoire, play, move.action) !== undefined;
  const spelling = spellingFor(repertoire, play, move);
  return spelling === "sure" || (spelling === "contested" && commandFor(repertoire, play, move.action) !== undefined);
}

/** What one line costs the parser, in moves. */
const movesInReading = 10;

/** The parser's work counts as effort, or a search among moves that have no words would never run out. */
export function isTypeable({ inquiry, play }: Pick<Simulator, "inquiry" | "play">, move: Move): boolean {
  const { repertoire } = inquiry;
  const { linesRead } = repertoire;
  const result = hasWords(repertoire, play, move);
  inquiry.transitions += movesInReading * (repertoire.linesRead - linesRead);
  return result;
}

/** States are not told apart by how far a text has varied, so a proof cannot count on words that one may come to take. */
export function isSurelyTypeable(simulator: Simulator, move: Move): boolean {
  const { play, inquiry } = simulator;
  if (!isTypeable(simulator, move)) return false;
  if (move.action.choice || !play.world.options.parser) return true;
  const listed = listedChoices(play);
  const mayVary = listed.some(({ choice }) => hasVaryingText(choice));
  // Words that were kept from another scene say nothing of what these choices mean.
  if (listed.length > 0 && yieldsToParaphrase(play, move.action))
    return !mayVary && commandFor(inquiry.repertoire, play, move.action) !== undefined;
  if (!mayVary) return true;
  if (spellingFor(inquiry.repertoire, play, move) === "sure") return true;
  return !mayBeVaryingChoice(play.world, commandFor(inquiry.repertoire, play, move.action) ?? "");
}
