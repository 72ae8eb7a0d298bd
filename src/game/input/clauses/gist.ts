// The command that a deed comes nearest to: its bare bones, under its own verb or a plainer one.

import { nowhere } from "../../../model/entity.js";
import { isRoom } from "../../../model/traits.js";
import { type Phrase, phrasesIn } from "../../../parser/clauses/phrases.js";
import { readSentence } from "../../../parser/grammar/sentence.js";
import { isVerbWord, wordFor } from "../../../parser/grammar/table.js";
import { isReading } from "../../../parser/types.js";
import { isNumberWord } from "../../../parser/words/numbers.js";
import { chatOf, rewritten, split, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { mainVerbOf } from "../../../parser/wordy/rewordings.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import { playerOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { placelessVerbs } from "../wordy/reworded.js";
import { type Bones, bodiesOf, bonesOf, type Keyword } from "./bones.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";
import { asRemoval } from "./removals.js";

/** How a verb stands to the one that was typed: the same, its likeliest plain verb, another, or just `use`. */
type Kinship = "own" | "likeliest" | "kindred" | "catchAll";

interface Attempt {
  readonly next: NextCommand;
  readonly gist: string;
  readonly merit: number;
  readonly kinship: Kinship;
  /** The keywords that it does without. */
  readonly dropped: readonly Keyword[];
}

/** How many commands are tried, which keeps any line quick to read. */
const mostEffort = 160;

function verbsFor(
  { chat: { scope, wordy }, wording }: Hearing,
  verb: string,
  phrases: readonly Phrase[],
): Map<string, Kinship> {
  const particles = phrases.flatMap(({ links, noun }, place) =>
    place === 0 || noun.length === 0 ? links : links.slice(0, -1),
  );
  const kindred = [...particles.map((link) => `${verb} ${link}`), verb].flatMap(
    (key) => wording.kindred.get(key) ?? [],
  );
  // Whatever is done to one thing with another may be what the other is for.
  const catchAll = wordy.graveVerbs.has(verb) || wordy.speechVerbs.has(verb) ? [] : [wordFor(scope.locale, "use")];
  const kinshipOf = (each: string): Kinship =>
    each === verb ? "own" : each === kindred[0] ? "likeliest" : kindred.includes(each) ? "kindred" : "catchAll";
  return new Map([verb, ...kindred, ...catchAll].map((each) => [each, kinshipOf(each)]));
}

/** The parser's reading, if these words are all of one whole command about things. */
function commandOf(hearing: Hearing, words: WordList): NextCommand | undefined {
  const { scope } = hearing.chat;
  const tokens = tokensFor(hearing.chat, words);
  const reading = readSentence(scope, tokens);
  if (!isReading(reading) || reading.form.missing.length > 0) return undefined;
  // Free text would fit any words at all, and needs every one of them.
  if (reading.text?.some(({ word }) => !isNumberWord(scope.locale, word))) return undefined;
  const next = hearing.plainly(tokens);
  return next.rest.length > 0 || isRoom(actionIn(next)?.target ?? nowhere) ? undefined : next;
}

/** For each verb, the first linking that the parser takes. Those that keep most keywords come first. */
function attemptsAt(hearing: Hearing, verbs: ReadonlyMap<string, Kinship>, { keywords, endings }: Bones): Attempt[] {
  const { play } = hearing.chat.scope;
  const attempts: Attempt[] = [];
  const tried = new Set<string>();
  const isNew = (gist: string): boolean => !tried.has(gist) && tried.add(gist).size <= mostEffort;
  for (let count = keywords.length; count > 0; count -= 1) {
    const dropped = keywords.slice(count);
    if (dropped.some(({ links }) => links.some((link) => hearing.wording.toolLinks.has(link)))) break;
    const bodies = [...bodiesOf(hearing, keywords.slice(0, count))];
    for (const [verb, kinship] of verbs) {
      if (!isVerbWord(play.world, split(verb)[0] ?? "")) continue;
      for (const gist of endings.flatMap((ending) => bodies.map((body) => [verb, ...body, ...ending].join(" ")))) {
        const next = isNew(gist) && commandOf(hearing, split(gist));
        if (!next) continue;
        attempts.push({ next, gist, merit: meritOf(play, next), kinship, dropped });
        break;
      }
    }
  }
  return attempts;
}

/** A terse command means where it says that a thing is, or is to go. */
function isPlaced({ chat, wording, isChatty }: Hearing, { links, noun }: Phrase): boolean {
  const isPrecise = (link: string): boolean =>
    chat.scope.locale.words.connectives.has(link) && !wording.vagueLinks.has(link);
  return !isChatty && links.some(isPrecise) && noun.some((word) => isInAnyName(chat, word));
}

/** Whether it still does what was asked, for all that it leaves out. */
function isFaithful(hearing: Hearing, verb: string, bones: Bones, { next, merit, kinship, dropped }: Attempt): boolean {
  const { scope, wordy } = hearing.chat;
  const { keywords, strays, onward, hasLostObject } = bones;
  const action = actionIn(next);
  const isOwn = kinship === "own";
  const hasClause = action?.target.clauses.has(action.verb.id) === true;
  const lost = [...dropped, ...strays];
  const isPair = keywords.length - dropped.length > 1;
  if (action?.target === playerOf(scope.play.state) || (kinship === "catchAll" && !isPair)) return false;
  if (lost.some((each) => isPlaced(hearing, each)) && merit < (hasClause ? Merit.apt : Merit.expected)) return false;
  if (!isOwn && action?.verb.id !== "take" && onward.some(({ direction }) => direction)) return false;
  // `lug it back to Ann` is no push of what cannot be moved.
  const isSent = dropped.some(({ links }) => links.includes(scope.locale.words.purpose.link));
  if (!isOwn && isSent && action?.verb.id !== "take") return false;
  if (lost.length === 0 || (isOwn && merit === Merit.stock && !hasLostObject)) return true;
  const isPlaceless = !!action && !hasLostObject && (isPair || placelessVerbs.has(action.verb.id));
  return isPlaceless || (hasClause && !wordy.graveVerbs.has(verb) && (isOwn || !hasLostObject || hearing.isChatty));
}

/** The player's own verb gives way only to one that does plainly better. */
function leastMerit({ isChatty }: Hearing, { kinship }: Attempt, isOwnRead: boolean): number {
  if (kinship === "catchAll") return Merit.expected;
  if (kinship === "own" || !isOwnRead) return Merit.stock;
  return isChatty && kinship === "likeliest" ? Merit.answered : Merit.apt;
}

function worthOf({ merit, kinship, dropped }: Attempt): number {
  const most = kinship === "own" ? Merit.apt : Merit.apt - 0.5;
  return Math.min(merit, most) + (merit === Merit.expected ? 0.25 : 0) - 0.8 * dropped.length;
}

function nearestTo(hearing: Hearing, [verb = "", ...words]: WordList): NextCommand | undefined {
  const { chat, wording, isChatty } = hearing;
  const { speechVerbs, negations } = chat.wordy;
  if ((speechVerbs.has(verb) && !wording.kindred.has(verb)) || words.some((word) => negations.has(word)))
    return undefined;
  const phrases = phrasesIn(chat, wording, words);
  const bones = bonesOf(hearing, verb, phrases);
  if (!bones) return undefined;
  const verbs = verbsFor(hearing, verb, phrases);
  const attempts = attemptsAt(hearing, verbs, bones);
  const isOwnRead = attempts.some(({ kinship, dropped }) => kinship === "own" && dropped.length === 0);
  const [best] = attempts
    .filter((each) => each.merit >= leastMerit(hearing, each, isOwnRead) && isFaithful(hearing, verb, bones, each))
    .sort((one, other) => worthOf(other) - worthOf(one));
  const removal = best?.merit === Merit.expected ? undefined : asRemoval(hearing, [...verbs.keys()], bones);
  if (removal || !best) return removal;
  const isLoose = best.kinship !== "own" && best.merit < Merit.answered;
  const isSurprising = isLoose || bones.hasLostObject || (!isChatty && bones.strays.length > 0);
  return { ...best.next, gist: isSurprising ? best.gist : undefined };
}

/** Its slips are mended first, and its idioms put plainly. `words` start with the verb. */
export function readGist(hearing: Hearing, words: WordList): NextCommand | undefined {
  const { chat } = hearing;
  const { scope, wordy } = chat;
  const spelt = chatOf(scope, wordy, tokensFor(chat, words));
  const mended = spelt.words[0] === words[0] ? spelt.words : spelt.words.slice(mainVerbOf(spelt).place);
  const idiom = wordy.idioms.reduce(rewritten, mended);
  const gists = [...new Set([idiom, mended])].flatMap((each) => nearestTo(hearing, each) ?? []);
  const gist = gists.find((each) => meritOf(scope.play, each) >= Merit.answered) ?? gists[0];
  return gist && { ...gist, slips: spelt.slips };
}
