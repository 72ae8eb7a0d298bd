// The wording of the parser's questions.

import { behaviourOf } from "../../engine/answers.js";
import type { Play } from "../../engine/play.js";
import { phrase } from "../../engine/text/output.js";
import type { Slot } from "../../expressions/patterns.js";
import { joinPhrases, nameOf } from "../../library/describe/names.js";
import { directionName } from "../../library/directions.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { Entity } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import { namedInSight, scopeOf } from "../nouns/scope.js";
import type { Question, Reading, Understanding } from "../types.js";
import { type Tokens, textOf, wordsOf } from "../words/tokens.js";
import { echo } from "./complaints.js";

const mostListed = 8;
const mostHinted = 4;

/** A thing in sight is called by its name. Any other words are quoted. */
function textAsTyped(play: Play, { form }: Reading, text: Tokens): string {
  const named = form.verb.mentionsItem ? namedInSight(scopeOf(play), wordsOf(text)) : undefined;
  const [thing, other] = named?.things ?? [];
  if (thing && !other) return nameOf(play, thing, "the");
  return phrase(play, messages.typed_words, { words: echo(textOf(text)) });
}

function slotAsTyped(play: Play, reading: Reading, slot: Slot): string | undefined {
  if (slot === "text") return reading.text && textAsTyped(play, reading, reading.text);
  if (slot === "number") return reading.number?.toString();
  if (slot === "direction") return reading.direction && directionName(play, reading.direction);
  const mentions = reading[slot]?.mentions;
  const [first] = mentions ?? [];
  const [thing] = first?.options ?? [];
  if (!first || !thing) return undefined;
  const isOne = mentions?.length === 1 && first.quantity === "one";
  if (!isOne) return phrase(play, messages.several_things);
  return nameOf(play, thing, first.options.length === 1 ? "the" : "them");
}

/** The command with a hole in it: "put the rope in". It stops short of any other slot that is empty. */
export function commandAround(play: Play, reading: Reading, hole?: Slot): string {
  const typed = new Set(reading.tokens.map((token) => token.word));
  const words: string[] = [];
  let waiting: string[] = [];
  for (const part of reading.form.whole) {
    if ("words" in part) {
      const word = part.words.find((each) => typed.has(each) && each.length > 1) ?? part.words[0] ?? "";
      waiting.push(part === reading.form.whole[0] ? play.world.locale.grammar.infinitiveOf(word) : word);
      continue;
    }
    const filler = part.slot === hole ? "" : slotAsTyped(play, reading, part.slot);
    if (filler === undefined && words.length > 0) return words.join(" ").trim();
    words.push(...waiting, ...(filler ? [filler] : []));
    waiting = [];
  }
  return [...words, ...waiting].join(" ");
}

function namesFor(play: Play, options: readonly Entity[], isNumbered = false): string[] {
  const plain = options.slice(0, mostListed).map((thing) => nameOf(play, thing, "the"));
  // Things that no word tells apart can still be picked by number.
  const needsNumbers = isNumbered || new Set(plain).size < plain.length;
  return needsNumbers
    ? plain.map((name, at) => phrase(play, messages.numbered_option, { name, amount: at + 1 }))
    : plain;
}

export function askForSlot(play: Play, reading: Reading, slot: Slot, options: readonly Entity[] = []): Understanding {
  const question: Question = { reading, slot, mention: undefined, options: options.length > mostHinted ? [] : options };
  const words = commandAround(play, reading, slot);
  if (question.options.length > 0) {
    const things = joinPhrases(play, namesFor(play, options), "or");
    const message = options.every(isPerson) ? messages.ask_whom_of : messages.ask_what_of;
    return { sort: "question", question, message, values: { words, things } };
  }
  const wantsPerson = slot === "target" && behaviourOf(play, reading.form.verb)?.forPeople;
  const forNoun = wantsPerson ? messages.ask_whom : messages.ask_what;
  const message = slot === "direction" ? messages.ask_direction : slot === "number" ? messages.ask_number : forNoun;
  return { sort: "question", question, message, values: { words } };
}

export function askWhich(play: Play, question: Question): Understanding {
  const { options } = question;
  const names = namesFor(play, options, !play.hasOldWording);
  const isLong = options.length > mostListed;
  const values = { things: joinPhrases(play, names, isLong ? "and" : "or"), amount: options.length };
  return { sort: "question", question, message: isLong ? messages.ask_which_of_many : messages.ask_which, values };
}
