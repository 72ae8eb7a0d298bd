// A question that nothing answers gets the sentence of the story that comes nearest to it.
import { withoutMarks } from "../../../model/text/passage.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { isChatWord, split, verbIn, type WordList } from "../../../parser/wordy/chat.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import { allNotes } from "../../memory/notes.js";
import type { Hearing } from "./hearing.js";

/** Fewer words in common may be chance, unless they are all that was asked. */
const fewestShared = 2;
const mostNotes = 100;

const sentencesOf = (text: string): string[] =>
  withoutMarks(text)
    .replaceAll(/["“”]/g, "")
    .split(/(?<=[^A-Z]{3}[.!?])\s+|\n/);

/** It looks only at the last reply and the player's notes, and so gives nothing away. */
export function evidenceFor({ chat, wording, recentTexts }: Hearing, asked: WordList): string | undefined {
  const { scope, wordy } = chat;
  const { play, locale } = scope;
  const { articles, questionWords } = locale.words;
  const isTelling = (word: string): boolean =>
    word.length > 2 &&
    !isChatWord(wordy, word) &&
    ![articles, questionWords, wording.links].some((each) => each.has(word));
  const isNoun = (word: string): boolean => isInAnyName(chat, word) || verbIn(chat, word) !== word;
  const telling = split(asked.join(" ").replace(wordy.adverbs, ""))
    .filter((word) => isTelling(word) && isNoun(word))
    .map(wordy.basesOf);
  const notes = allNotes(play.state).slice(-mostNotes).reverse();
  const rated = [recentTexts[2] ?? "", ...notes.map(({ text }) => text)].flatMap(sentencesOf).map((words) => {
    const held = new Set(wordsInProse(locale, words).flatMap(wordy.basesOf));
    return { words, shared: telling.filter((bases) => bases.some((base) => held.has(base))).length };
  });
  const [best] = rated.sort((one, other) => other.shared - one.shared);
  const isNear = best && best.shared > 0 && best.shared >= Math.min(fewestShared, telling.length);
  return isNear ? best.words : undefined;
}
