// Finds the words for a move, and has the real parser confirm that they mean it.

import { actingAs } from "../../engine/actors.js";
import { answersTo, effectiveAction } from "../../engine/answers.js";
import { placeOfChoice, textOfChoice } from "../../engine/dialogue/choices.js";
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { asCalled } from "../../engine/text/naming.js";
import { type PatternPart, preferringOn, type Slot, slotsOf } from "../../expressions/patterns.js";
import { readNext } from "../../game/input/intent.js";
import { commandAtPrompt } from "../../game/input/prompt-answer.js";
import { hasClauseFor } from "../../library/acting.js";
import { directionName } from "../../library/directions.js";
import type { Action, ListedChoice } from "../../model/action.js";
import { answerVerb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { withoutControls } from "../../model/text/text.js";
import { changesNames, isSurface } from "../../model/traits.js";
import { playersActions } from "../../parser/orders.js";
import { findRooms, findThings } from "../../parser/words/lexicon.js";
import { namedAmong } from "../../parser/words/names.js";
import { respelt } from "../../parser/words/respelling.js";
import { tokenise, wordsOf } from "../../parser/words/tokens.js";
import { openPromptOf } from "../../state/progress.js";
import { holderOf, playerOf } from "../../state/whereabouts.js";
import type { Repertoire } from "./repertoire.js";
import type { Usage } from "./verbs.js";

/** Whether its name may change, or also mean something else, so that the words which work in one scene may not in another. */
export function hasNamesake({ world }: Play, thing: Entity): boolean {
  if (thing === nowhere || thing === world.hero) return false;
  if (changesNames(thing)) return true;
  const words = wordsOf(tokenise(world.locale, thing.name));
  const rivals = [...findThings(world, words), ...findRooms(world, words)];
  if (rivals.some(changesNames)) return true;
  return namedAmong(world.locale, rivals, words).things.some((other) => other !== thing);
}

function namesFor(play: Play, thing: Entity): string[] {
  const { ordinals, placeWords, selfWord } = play.world.locale.words;
  const { name, aliases } = asCalled(play, thing);
  const names = [name, ...aliases];
  if (thing === playerOf(play.state)) return [selfWord];
  if (!hasNamesake(play, thing)) return names.slice(0, 2);
  const placed = `${name} ${[...placeWords][0]} ${asCalled(play, holderOf(play.state, thing)).name}`;
  return [...names, placed, ...[...ordinals.keys()].slice(0, 10).map((ordinal) => `${ordinal} ${name}`)];
}

/** What can stand in each slot that the action fills. */
function fillingsOf(play: Play, action: Action, parts: readonly PatternPart[]): Map<Slot, readonly string[]> {
  const has = (slot: Slot): boolean => parts.some((part) => "slot" in part && part.slot === slot);
  const { verb, item, text, number, direction } = action;
  const fillings = new Map<Slot, readonly string[]>();
  for (const slot of ["target", "item", "tool"] as const) {
    if (action[slot] !== nowhere) fillings.set(slot, namesFor(play, action[slot]));
  }
  if (text) fillings.set("text", [text, `"${text}"`]);
  if (direction || has("direction")) fillings.set("direction", [directionName(play, direction || "north")]);
  if (number !== undefined || has("number")) {
    fillings.set(has("number") ? "number" : "text", [String(number ?? verb.range?.[0] ?? 0)]);
  }
  if (item !== nowhere && verb.mentionsItem && has("text")) {
    const { name, aliases } = asCalled(play, item);
    fillings.set("text", [...new Set([text, name, ...aliases])]);
    fillings.delete("item");
  }
  return fillings;
}

function* linesFrom(parts: readonly PatternPart[], fillings: Map<Slot, readonly string[]>): Generator<string> {
  const [part, ...rest] = parts;
  if (!part) return yield "";
  for (const words of "words" in part ? part.words.slice(0, 2) : (fillings.get(part.slot) ?? [])) {
    for (const line of linesFrom(rest, fillings)) yield `${words} ${line}`.trimEnd();
  }
}

function* phrasingsOf(play: Play, { patterns }: Usage, action: Action): Generator<string> {
  const later: (() => Generator<string>)[] = [];
  for (const pattern of patterns) {
    const parts = isSurface(action.target) ? pattern.map((part) => preferringOn(play.world.locale, part)) : pattern;
    const fillings = fillingsOf(play, action, parts);
    const slots = slotsOf(parts);
    const spare = [...fillings.keys()].filter((slot) => !slots.includes(slot));
    const [extra] = spare;
    const isExact = spare.length === 0 && slots.length === fillings.size;
    if (isExact && (action.direction || !slots.includes("direction"))) yield* linesFrom(parts, fillings);
    else if (isExact) later.push(() => linesFrom(parts, fillings));
    else if (spare.length === 1 && (extra === "item" || extra === "tool")) {
      later.push(() =>
        linesFrom([...parts, { words: play.world.locale.words.withWords.slice(0, 1) }, { slot: extra }], fillings),
      );
    } else if (spare.length === 0) {
      // The parser derives the shorter pattern, and a room may answer it.
      const end = parts.findIndex((part) => "slot" in part && !fillings.has(part.slot));
      later.push(() => linesFrom(parts.slice(0, end), fillings));
    }
  }
  for (const lines of later) yield* lines();
}

/** Parts that no rule reads may differ, so long as the same clauses answer. */
function comesToTheSame(play: Play, { reads }: Usage, meant: Action, read: Action): boolean {
  const agrees = (part: "item" | "text" | "number" | "direction", mayDiffer: boolean): boolean =>
    meant[part] === read[part] || (mayDiffer && !reads.has(part));
  const clausesFor = (action: Action) => answersTo(play, action).map((answer) => "clause" in answer && answer.clause);
  const [wanted, found] = [clausesFor(meant), clausesFor(read)];
  return (
    meant.verb === read.verb &&
    meant.target === read.target &&
    meant.tool === read.tool &&
    agrees("item", meant.text !== "") &&
    agrees("text", true) &&
    agrees("number", true) &&
    agrees("direction", meant.direction === "") &&
    wanted.length === found.length &&
    wanted.every((clause, place) => clause === found[place])
  );
}

function intentOf(play: Play, line: string) {
  const { silent } = play;
  // The parser must see the text of the listed choices.
  play.silent = false;
  const next = peek(play, undefined, () => readNext(play, respelt(play, tokenise(play.world.locale, line)), undefined));
  play.silent = silent;
  // A walkthrough must not lean on the second reading of a chatty line.
  return next?.rest.length === 0 && !next.doubt ? next.intent : undefined;
}

/** The one action that a line comes to, as rules will see it. */
function actionIn(repertoire: Repertoire, play: Play, line: string): Action | undefined {
  repertoire.linesRead += 1;
  const intent = intentOf(play, line);
  const [action, second] = intent?.sort === "plan" ? playersActions(play, intent) : [];
  return action && !second ? effectiveAction(play, action) : undefined;
}

/** An order that a clause answers is a move of its own, made with that clause's words. */
function commandForOrder(
  repertoire: Repertoire,
  play: Play,
  usage: Usage,
  order: Action,
  meant: Action,
): string | undefined {
  const { target: person } = order;
  if (hasClauseFor(play, order)) return undefined;
  const isMeant = (read: Action): boolean =>
    actingAs(play, person, () =>
      comesToTheSame(play, usage, effectiveAction(play, meant), effectiveAction(play, read)),
    );
  for (const name of namesFor(play, person)) {
    for (const words of phrasingsOf(play, usage, meant)) {
      const read = actionIn(repertoire, play, `${name}, ${words}`);
      if (read?.ordered && read.target === person && !hasClauseFor(play, read) && isMeant(read.ordered))
        return `${name}, ${words}`;
    }
  }
  return undefined;
}

function commandForChoice(play: Play, choice: ListedChoice): string {
  const text = textOfChoice(play, choice);
  const intent = text && !text.startsWith("/") ? intentOf(play, text) : undefined;
  const place = placeOfChoice(play, choice);
  return intent?.sort === "choice" && placeOfChoice(play, intent.choice) === place ? text : String(place + 1);
}

function lineForAnswer(play: Play, { number, text }: Action): string | undefined {
  const line = String(number ?? text);
  const arrivesWhole = withoutControls(line).replaceAll("\n", " ").trim() === line && !line.startsWith("/");
  return arrivesWhole && !commandAtPrompt(play, line) ? line : undefined;
}

/** Undefined if no words are found that come to this one action as the game stands. */
export function commandFor(repertoire: Repertoire, play: Play, action: Action): string | undefined {
  if (action.verb === answerVerb) return lineForAnswer(play, action);
  if (openPromptOf(play.state)) return undefined;
  if (action.choice) return commandForChoice(play, action.choice);
  const usage = repertoire.verbs.usages.get((action.ordered ?? action).verb.id);
  if (!usage) return undefined;
  if (action.ordered) return commandForOrder(repertoire, play, usage, action, action.ordered);
  const meant = effectiveAction(play, action);
  for (const line of phrasingsOf(play, usage, action)) {
    const read = actionIn(repertoire, play, line);
    if (read && comesToTheSame(play, usage, meant, read)) return line;
  }
  return undefined;
}
