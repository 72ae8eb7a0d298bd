// Greetings, thanks, apologies and farewells.

import { type Chat, split, type WordList } from "./chat.js";

/** The verb for a line that is nothing but a greeting, thanks, an apology or a farewell. */
export function pleasantryIn({ wordy, scope }: Pick<Chat, "scope" | "wordy">, words: WordList): string | undefined {
  const text = words.join(" ");
  const patterns = [...wordy.pleasantries];
  const [id] = patterns.find(([, pattern]) => text.search(pattern) >= 0) ?? [];
  const rest = [...patterns.map(([, pattern]) => pattern), wordy.adverbs].reduce(
    (left, pattern) => left.replace(pattern, ""),
    text,
  );
  const isEmpty = (word: string): boolean =>
    [wordy.emptyWords, wordy.leadIns, wordy.adjectives, scope.locale.words.fillers].some((each) => each.has(word));
  // `what does it need to get going` takes no leave.
  const isOther = (word: string): boolean =>
    wordy.negations.has(word) || (id === "goodbye" && scope.locale.words.questionWords.has(word));
  return id && split(rest).every(isEmpty) && !split(rest).some(isOther) ? id : undefined;
}
