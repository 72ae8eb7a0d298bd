// The last things to leave out of a command that has failed in every fuller form.

import { namedInSight, thingsWithWord } from "../nouns/scope.js";
import { type Chat, lengthAt, type WordList } from "./chat.js";
import { isInAnyName } from "./strangers.js";

export interface Shortening {
  readonly words: WordList;
  readonly cut: "tail" | "bearing" | "part";
}

/** `read the number on the boat`, where "number" is only another name for the boat. */
function namesNothingNew({ scope }: Chat, head: WordList, tail: WordList): boolean {
  const [thing, other] = namedInSight(scope, tail).things;
  return !!thing && !other && head.slice(1).some((word) => thingsWithWord(scope, word).includes(thing));
}

/** `search the pockets of the coat` is `search the coat`, unless the world may have pockets of its own. */
function withoutPart(chat: Chat, words: WordList): WordList | undefined {
  const [, verb, part, whole] = chat.wordy.parts.exec(words.join(" ")) ?? [];
  if (!verb || !part || !whole) return undefined;
  const isThing = (word: string): boolean => chat.wordy.limiters.has(word) || isInAnyName(chat, word);
  return part.split(" ").some(isThing) ? undefined : `${verb} ${whole}`.split(" ");
}

/** Whoever reads these must check that the verb can do without what was cut. */
export function* withoutAsides(chat: Chat, words: WordList): Generator<Shortening> {
  const { scope, wordy } = chat;
  if (words.some((word) => wordy.negations.has(word))) return;
  for (let place = words.length - 2; place > 0; place -= 1) {
    const [head, tail] = [words.slice(0, place), words.slice(place + 1)];
    if (lengthAt(words, place, wordy.bearings) > 0) yield { words: head, cut: "bearing" };
    if (scope.locale.words.connectives.has(words[place] ?? "") && namesNothingNew(chat, head, tail))
      yield { words: head, cut: "tail" };
  }
  const whole = withoutPart(chat, words);
  if (whole) yield { words: whole, cut: "part" };
}
