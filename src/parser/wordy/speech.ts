// Words that are said to somebody, with no verb to say so.

import { targetClauses } from "../../engine/clauses.js";
import { isInHand, viewHolding } from "../../engine/space/reach.js";
import { isLivingPerson } from "../../library/acting.js";
import type { Action, ListedChoice } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import { referentOf } from "../../state/knowledge.js";
import { speakerOf } from "../../state/progress.js";
import { playerOf } from "../../state/whereabouts.js";
import { bind } from "../grammar/bind.js";
import { formFor } from "../grammar/table.js";
import { nounFor, nounIn } from "../nouns/nouns.js";
import { meaningOf } from "../nouns/pronouns.js";
import { namedInSight, thingsWithWord } from "../nouns/scope.js";
import type { Plan } from "../types.js";
import { findThings, wordsInProse } from "../words/lexicon.js";
import { comma, wordsOf } from "../words/tokens.js";
import { type Chat, lengthAt, split, tokensFor, verbIn, type WordList } from "./chat.js";
import { wordsOfChoice } from "./paraphrase.js";
import { pleasantryIn } from "./pleasantries.js";
import { leadInFrom, withoutAdjectives } from "./rewordings.js";
import { isInAnyName } from "./strangers.js";

export interface Speech {
  /** Everyone whom it may be for, the likeliest first. */
  readonly listeners: readonly Entity[];
  /** The first of them was named, is being talked to, or is the only one here. */
  readonly isSure: boolean;
  readonly isNamed: boolean;
  /** The line, less the listener's name. */
  readonly words: WordList;
}

const longestAddress = 4;

function addressIn(
  { scope, wordy, words }: Chat,
  people: readonly Entity[],
): { person: Entity; words: WordList } | undefined {
  const { pronouns, connectives, articles } = scope.locale.words;
  const at = (from: number, to: number) => {
    const name = words.slice(from, to);
    const pronoun =
      from > 0 && to === from + 1 && !articles.has(words[to] ?? "") ? pronouns.get(name[0] ?? "") : undefined;
    const things = pronoun && pronoun !== "it" ? meaningOf(scope, pronoun) : namedInSight(scope, name).things;
    const [person, other] = things.filter((thing) => people.includes(thing));
    return person && !other && !name.includes(comma) ? { person, words: words.toSpliced(from, to - from) } : undefined;
  };
  const start = lengthAt(words, 0, wordy.address);
  for (let length = longestAddress; length > 0; length -= 1) {
    const from = words.length - length;
    const before = words[from - 1] ?? "";
    const isLast =
      from > 0 &&
      !pronouns.has(words[from] ?? "") &&
      (before === comma || !(connectives.has(before) || articles.has(before)));
    const found = (start + length <= words.length && at(start, start + length)) || (isLast && at(from, words.length));
    if (found) return found;
  }
  return undefined;
}

export function speechIn(chat: Chat): Speech {
  const { play, inSight } = chat.scope;
  const people = inSight.filter((thing) => isLivingPerson(play, thing) && !viewHolding(play.state, thing));
  const address = addressIn(chat, people);
  const isNamed = address !== undefined;
  const words = (address?.words ?? chat.words).filter(
    (word, place, all) => word !== comma || (place > 0 && place < all.length - 1),
  );
  const [him, her] = [referentOf(play.state, "him"), referentOf(play.state, "her")];
  const last = people.filter((person) => person === chat.scope.listener);
  const recent = last.length > 0 ? last : people.filter((person) => person === him || person === her);
  const sure = address?.person ?? people.find((person) => person === speakerOf(play.state));
  const listeners = sure ? [sure] : [...new Set([...recent, ...people])];
  return { listeners, isSure: listeners.length === 1 || recent.length === 1, isNamed, words };
}

function planOf(chat: Chat, verbId: string, listener: Entity, text?: WordList): Plan | undefined {
  const { play } = chat.scope;
  const form = formFor(play.world, verbId);
  const reading = form && {
    form,
    tokens: chat.typed,
    target: nounFor([listener]),
    text: text && tokensFor(chat, text),
  };
  const plan = reading && bind(play, reading);
  return plan?.sort === "plan" ? plan : undefined;
}

/** Whether a clause answers these very words or this subject, and not just whatever is said. */
export function isPreparedFor(action: Action, owner = action.target): boolean {
  const match = targetClauses(owner, action)[0]?.matcher.match;
  return match !== undefined && match !== "any" && match !== "bare";
}

/** The words of a clause that the line has in another form: "ghost" for `ghosts`. */
function keywordsIn({ scope, wordy }: Chat, words: WordList, listener: Entity, verbId: string): WordList[] {
  const bases = new Set(words.flatMap((word) => wordy.basesOf(word)));
  return (listener.clauses.get(verbId) ?? []).flatMap(({ matcher }) => {
    const names =
      matcher.match === "words"
        ? [matcher.words]
        : matcher.match === "thing"
          ? [matcher.thing.name, ...matcher.thing.aliases]
          : [];
    const phrases = names.map((name) =>
      wordsInProse(scope.locale, name).filter((word) => !scope.locale.words.articles.has(word)),
    );
    const heads = matcher.match === "thing" ? phrases.slice(0, 1).map((phrase) => phrase.slice(-1)) : [];
    const isHeard = (word: string): boolean =>
      wordy.basesOf(word).some((base) => bases.has(base) && (base === word || !wordy.emptyWords.has(base)));
    return [...phrases, ...heads].filter((phrase) => phrase.length > 0 && phrase.every(isHeard));
  });
}

function verbsFor({ wordy }: Chat, words: WordList): string[] {
  return wordy.question.test(words.join(" ")) ? ["ask", "talk", "tell", "say"] : ["tell", "ask", "talk", "say"];
}

function isSomeone({ scope: { play, locale } }: Chat, word: string): boolean {
  const things = findThings(play.world, [locale.grammar.withoutPossessive(word)]);
  return things.length > 0 && things.every(isPerson);
}

const clauseFor = ({ actions: [action] }: Plan) => action && targetClauses(action.target, action)[0];

function topicFrom(chat: Chat, listener: Entity, words: WordList, telling: WordList): Plan | undefined {
  for (const verbId of verbsFor(chat, words).filter((id) => listener.clauses.has(id))) {
    const keywords = keywordsIn(chat, telling, listener, verbId).sort((one, other) => other.length - one.length);
    const plans = [telling, ...keywords].flatMap((text) => planOf(chat, verbId, listener, text) ?? []);
    const [plan, ...others] = plans.filter(({ actions: [action] }) => action && isPreparedFor(action));
    // The fewest words that get the same answer are what the player is told, if it comes to asking.
    if (plan) return others.find((each) => clauseFor(each) === clauseFor(plan)) ?? plan;
  }
  return undefined;
}

/** Speech about something that a listener has an answer for. */
export function topicIn(chat: Chat, { listeners, isSure, words }: Speech): Plan | undefined {
  const others = words.filter(
    (word, place) => !isSomeone(chat, word) || words[place - 1] === chat.scope.locale.words.aboutWord,
  );
  // Whoever knows of most of it is likeliest to be meant.
  const known = (listener: Entity): number => new Set(keywordsIn(chat, words, listener, "ask").map(String)).size;
  const likeliest = isSure
    ? listeners.slice(0, 1)
    : listeners.slice(0, 8).sort((one, other) => known(other) - known(one));
  for (const listener of likeliest) {
    const plan = topicFrom(chat, listener, words, words);
    if (!plan) continue;
    // In `where does Ann keep her hat`, she is not the subject, if the hat can be.
    const isWho = wordsOf(plan.reading.text ?? []).every((word) => isSomeone(chat, word));
    const other = isWho && others.length < words.length && topicFrom(chat, listener, words, others);
    return other && wordsOf(other.reading.text ?? []).some((word) => isInAnyName(chat, word)) ? other : plan;
  }
  return undefined;
}

/** `here, goat, have a pear` gives it, if the player has one, and `look Ann, I found a pear` shows it. */
export function offerIn(chat: Chat, { listeners: [listener], isSure, isNamed, words }: Speech): Plan | undefined {
  const { scope, wordy } = chat;
  const text = words.join(" ");
  const shown = wordy.showings.exec(text);
  const name = (shown ?? wordy.offers.exec(text))?.slice(1).find(Boolean);
  if (!name || !listener || !isSure) return undefined;
  // A bare `have a pear` may as well mean to eat it.
  const isSaid = scope.locale.words.fillers.has(words[0] ?? "") || wordy.question.test(text) || wordy.speech.test(text);
  if (!isSaid && !isNamed && listener !== speakerOf(scope.play.state)) return undefined;
  const item = nounIn(scope, tokensFor(chat, withoutAdjectives(chat, ["", ...split(name)]).slice(1)));
  const isHeld = (thing: Entity): boolean => isInHand(scope.play.state, thing);
  if ("unplaced" in item || !item.mentions.every(({ options }) => options.some(isHeld))) return undefined;
  const form = formFor(scope.play.world, shown ? "show" : "give");
  const plan = form && bind(scope.play, { form, tokens: chat.typed, target: nounFor([listener]), item });
  return plan?.sort === "plan" ? plan : undefined;
}

/** `get Ann to open the door`, as whom it is for and what they are to do. */
export function delegationIn(chat: Chat): Speech | undefined {
  const { scope, wordy, words } = chat;
  for (const place of leadInFrom(chat, 0)) {
    const start = place + lengthAt(words, place, wordy.causatives);
    for (let end = start + longestAddress; start > place && end > start; end -= 1) {
      const name = words.slice(start, end);
      const pronoun = name.length === 1 && scope.locale.words.pronouns.get(name[0] ?? "");
      const [person, other] = pronoun ? meaningOf(scope, pronoun) : namedInSight(scope, name).things;
      const deed = words.slice(words[end] === scope.locale.words.purpose.link ? end + 1 : end);
      const [verb = ""] = deed;
      // `get her hat` is no order, nor is `get her ring`.
      const isDeed =
        verbIn(chat, verb) === verb && thingsWithWord(scope, verb).length === 0 && !wordy.limiters.has(verb);
      const isOther = person && person !== playerOf(scope.play.state) && isLivingPerson(scope.play, person);
      if (isOther && !other && isDeed) return { listeners: [person], isSure: true, isNamed: true, words: deed };
    }
  }
  return undefined;
}

/** Speech about anything else. */
export function smallTalkIn(chat: Chat, { listeners: [listener = nowhere], isSure, words }: Speech): Plan | undefined {
  if (!isSure) return undefined;
  const verbs = verbsFor(chat, words);
  const plans = verbs.filter((id) => id !== "talk").flatMap((id) => planOf(chat, id, listener, words) ?? []);
  return plans.find(({ actions: [action] }) => action && targetClauses(listener, action).length > 0) ?? plans[0];
}

export function pleasantryTo(chat: Chat, verbId: string, { listeners: [listener], isSure }: Speech): Plan | undefined {
  if (listener && isSure) return planOf(chat, verbId, listener);
  const form = formFor(chat.scope.play.world, verbId);
  const plan = form && bind(chat.scope.play, { form, tokens: chat.typed });
  return plan?.sort === "plan" ? plan : undefined;
}

/** The one choice that says the same. A talk's last choice takes leave, if it closes the menu and asks nothing. */
export function choiceOfPleasantry(
  chat: Chat,
  verbId: string,
  listed: readonly ListedChoice[],
): ListedChoice | undefined {
  const [choice, other] = listed.filter((each) => pleasantryIn(chat, wordsOfChoice(chat, each)) === verbId);
  if (choice) return other ? undefined : choice;
  const closers = listed.filter((each) => each.choice.rule.steps.some((step) => step.step === "menu" && !step.menu));
  const isTalk = speakerOf(chat.scope.play.state) !== nowhere;
  return verbId === "goodbye" && isTalk && closers.length === 1 && closers[0] === listed.at(-1)
    ? closers[0]
    : undefined;
}
