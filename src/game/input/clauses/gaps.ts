// A name alone, which takes the verb of the last deed: `and then the iron one`, `maybe one of those coats too`.

import type { Clause } from "../../../parser/clauses/clause.js";
import { thingIn } from "../../../parser/clauses/names.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { nounIn } from "../../../parser/nouns/nouns.js";
import { fits, split, tokensFor } from "../../../parser/wordy/chat.js";
import { withNounChanged } from "../context/corrections.js";
import type { NextCommand } from "../next-command.js";
import type { Hearing } from "./hearing.js";

export function asGapped(hearing: Hearing, { whole, words }: Clause): NextCommand | undefined {
  const { chat, wording, lastReading, hasActed, recentTexts } = hearing;
  const { scope } = chat;
  const lead = [...split(recentTexts[0] ?? "").slice(-1), ...whole.slice(0, 1)];
  const isJoined = hasActed && lead.some((word) => wording.joints.has(word) && !fits(wording.conclusions, [word]));
  const isAdded = fits(wording.additions, whole);
  if (!lastReading?.target || lastReading.text || !(isJoined || isAdded)) return undefined;
  const [phrase, other] = phrasesIn(chat, wording, words);
  const isName = phrase && !other && !fits(wording.subjects, words) && !fits(wording.questions, words);
  const name = isName && thingIn(chat, phrase);
  // `and a spade!` has only just noticed it.
  const { pronouns, indefiniteArticles } = scope.locale.words;
  if (
    !name ||
    pronouns.has(name.words[0] ?? "") ||
    !phrase.article ||
    (!isAdded && indefiniteArticles.has(phrase.article))
  )
    return undefined;
  const noun = nounIn(scope, tokensFor(chat, name.words));
  const intent = "unplaced" in noun ? undefined : withNounChanged(scope, lastReading, noun);
  return intent && { intent, tokens: undefined, rest: [], doubt: "musing" };
}
