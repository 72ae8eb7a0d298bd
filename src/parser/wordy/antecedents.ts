// Lines that lean on other words: `the box looks odd, open it` on its own remark, `and the hat too` on the last command.

import { isPerson } from "../../model/traits.js";
import { bind } from "../grammar/bind.js";
import { nounIn } from "../nouns/nouns.js";
import { thingsWithWord } from "../nouns/scope.js";
import type { Reading, Understanding } from "../types.js";
import { comma, type Tokens } from "../words/tokens.js";
import { type Chat, split, tokensFor, type WordList } from "./chat.js";
import { headOf, leadInFrom, mainVerbOf } from "./rewordings.js";
import { isKnownName } from "./strangers.js";

/** The first run of words that names a thing, seen now or before. A person is no "it". */
function nameIn({ scope }: Chat, typed: WordList): WordList | undefined {
  const { articles, connectives, selfWords } = scope.locale.words;
  const words = typed.map((word) => scope.locale.grammar.withoutPossessive(word));
  const isName = (word: string): boolean =>
    ![articles, connectives, selfWords].some((each) => each.has(word)) &&
    isKnownName(scope, word) &&
    !thingsWithWord(scope, word).some(isPerson);
  const start = words.findIndex(isName);
  const end = words.findIndex((word, place) => place > start && !isName(word));
  return start < 0 ? undefined : words.slice(start, end < 0 ? undefined : end);
}

/** The command that follows a remark about a thing, with the thing's name for its pronoun. */
export function afterRemark(chat: Chat): Tokens | undefined {
  const { scope, wordy, words } = chat;
  const { pronouns, articles, listWords } = scope.locale.words;
  const { verb, place: verbPlace } = mainVerbOf(chat);
  const isCommand = verb !== undefined && !isKnownName(scope, words[verbPlace] ?? "");
  if (isCommand || wordy.question.test(words.join(" "))) return undefined;
  // What is joined to `don't` is not to be done either.
  const isNegated = words.some((word) => wordy.negations.has(word));
  for (const [place, word] of words.entries()) {
    if (!wordy.clauseWords.has(word) || (isNegated && word !== comma && listWords.has(word))) continue;
    const [name, clause] = [nameIn(chat, words.slice(0, place)), words.slice(place + 1)];
    const starts = leadInFrom(chat, 0, clause);
    const at = clause.findIndex(
      (each, index) =>
        ["it", "them"].includes(pronouns.get(each) ?? "") &&
        starts.some((start) => start < index && headOf(chat, clause.slice(start))) &&
        !(articles.has(each) && thingsWithWord(scope, clause[index + 1] ?? "").length > 0),
    );
    if (!name || at < 0 || nameIn(chat, clause.slice(starts.at(-1), at))) continue;
    const [article = ""] = scope.locale.words.trueArticles;
    return tokensFor(chat, clause.toSpliced(at, 1, article, ...name));
  }
  return undefined;
}

/** The last command, done to another thing. */
export function asEllipsis(chat: Chat, last: Reading): Understanding | undefined {
  const { scope, wordy, words } = chat;
  const name = wordy.ellipsis.exec(words.join(" "))?.slice(1).find(Boolean);
  const noun = name && last.target && !last.text && nounIn(scope, tokensFor(chat, split(name)));
  if (!noun || "unplaced" in noun) return undefined;
  // It is the thing named first that changes, but in `give Ann the hat` it is the hat.
  const isPeople = last.target?.mentions.every(({ options }) => options.every(isPerson));
  const isItem = last.item && (isPeople || last.form.whole.find((part) => "slot" in part)?.slot === "item");
  return bind(scope.play, { ...last, tokens: chat.typed, [isItem ? "item" : "target"]: noun });
}
