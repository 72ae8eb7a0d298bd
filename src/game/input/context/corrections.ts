// The last command again, with another noun: `no, the weight`, `not me, her`, `and the wooden one`.

import { effectiveAction } from "../../../engine/answers.js";
import { asCalled } from "../../../engine/text/naming.js";
import { hasClauseFor } from "../../../library/acting.js";
import { parserMessages as messages } from "../../../locales/messages/parser.js";
import type { Entity } from "../../../model/entity.js";
import { isPerson, isRoom } from "../../../model/traits.js";
import { bind } from "../../../parser/grammar/bind.js";
import { isTestedByRules } from "../../../parser/grammar/sense.js";
import { readSentence } from "../../../parser/grammar/sentence.js";
import { isVerbWord } from "../../../parser/grammar/table.js";
import { nounIn } from "../../../parser/nouns/nouns.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { complain } from "../../../parser/repair/complaints.js";
import { isReading, type Noun, type Plan, type Reading } from "../../../parser/types.js";
import { comma, stop, type Tokens, tokenise, wordAt } from "../../../parser/words/tokens.js";
import { type Chat, chatOf, split, tokensFor, wordyOf } from "../../../parser/wordy/chat.js";
import { openMenuOf } from "../../../state/progress.js";
import { playerOf } from "../../../state/whereabouts.js";
import type { Intent, NextCommand } from "../next-command.js";
import { isAnswered } from "../yielding.js";
import type { Context } from "./context.js";

const thingsOf = (noun: Noun | undefined): Entity[] => noun?.mentions.flatMap(({ options }) => options) ?? [];

function nounOf(scope: Scope, tokens: Tokens): Noun | undefined {
  const noun = tokens.length > 0 ? nounIn(scope, tokens) : undefined;
  return noun && "unplaced" in noun ? undefined : noun;
}

/** Which noun gives way: the one that was called wrong, else whichever the new one is most like, or does best for. */
export function withNounChanged(scope: Scope, last: Reading, right: Noun, wrong?: Noun): Intent | undefined {
  const { play } = scope;
  const things = thingsOf(right);
  const lastWord = ({ name }: Entity): string | undefined => name.split(" ").at(-1);
  const isItemFirst = last.form.whole.find((part) => "slot" in part)?.slot === "item";
  const slots = isItemFirst ? (["item", "target"] as const) : (["target", "item"] as const);
  const changes = slots.flatMap((slot) => {
    const old = thingsOf(last[slot]);
    if (old.length === 0 || old.some(isRoom)) return [];
    const intent = bind(play, { ...last, [slot]: right });
    const merits = [
      old.some((thing) => thingsOf(wrong).includes(thing)),
      old.some(isPerson) === things.some(isPerson),
      old.some((thing) => things.some((each) => lastWord(each) === lastWord(thing))),
      intent.sort === "plan" && intent.actions.every((action) => isAnswered(play, action)),
    ];
    return { intent, merit: merits.reduce((sum, isSo) => 2 * sum + Number(isSo), 0) };
  });
  return changes.sort((one, other) => other.merit - one.merit)[0]?.intent;
}

function asCorrection({ dialogue }: Context, chat: Chat, rest: Tokens): NextCommand | undefined {
  const { scope, wordy, words } = chat;
  const { state } = scope.play;
  const { justRead: last, slip } = dialogue;
  const groups = wordy.corrections.map((pattern) => pattern.exec(words.join(" "))?.groups).find(Boolean);
  const name = tokensFor(chat, split(groups?.right ?? ""));
  const right = nounOf(scope, name);
  // `no, light the lamp` is a command, whatever else is called a light.
  const isCommand = name.length > 1 && isVerbWord(scope.play.world, wordAt(name, 0)) && !right?.wholeLength;
  if (!right || isCommand) return undefined;
  const guess = (intent: Intent | undefined): NextCommand | undefined =>
    intent && { intent, tokens: undefined, rest, doubt: "musing" };
  if (slip && slip.token !== slip.line[0])
    return guess({ sort: "oops", words: name.filter(({ word }) => !scope.locale.words.articles.has(word)) });
  if (!last || last.text || openMenuOf(state)) return undefined;

  const wrong = nounOf(scope, tokensFor(chat, split(groups?.wrong ?? "")));
  const player = playerOf(state);
  const isPlayerNamed = [last.target, last.item].flatMap(thingsOf).includes(player);
  const isForOther =
    !last.order && !isPlayerNamed && thingsOf(wrong).includes(player) && thingsOf(right).every(isPerson);
  const [person] = thingsOf(right);
  if (isForOther && person) {
    const address = tokenise(scope.locale, `${asCalled(scope.play, person).name},`);
    return guess({ sort: "punctuated", tokens: [...address, ...last.tokens] });
  }
  if (last.order && thingsOf(right).includes(player)) return guess(bind(scope.play, { ...last, order: undefined }));
  return guess(withNounChanged(scope, last, right, wrong));
}

/** A `no` or a `sorry` that the world has no use for. */
function isMereNo({ play }: Scope, { actions: [typed], reading }: Plan): boolean {
  if (!typed || reading.form.isOwn || !["no", "sorry", "wait"].includes(typed.verb.id)) return false;
  return [typed, effectiveAction(play, typed)].every(
    (action) => !hasClauseFor(play, action) && !action.verb.fallback && !isTestedByRules(play.world, action.verb),
  );
}

/** `plain` is the first command in `typed`, as the parser reads it. */
export function readCorrection(
  scope: Scope,
  context: Context,
  typed: Tokens,
  plain: NextCommand,
): NextCommand | undefined {
  const { intent } = plain;
  const isIdle =
    intent.sort === "plan"
      ? isMereNo(scope, intent)
      : ["complaint", "typo", "oops", "punctuated"].includes(intent.sort);
  const wordy = isIdle && typed.length > 1 ? wordyOf(scope.locale) : undefined;
  if (!wordy) return undefined;
  const pause = typed.findIndex(({ word }, place) => word === stop && place > 1);
  const ends = pause < 0 ? [typed.length] : [typed.findLastIndex(({ word }) => word !== stop) + 1, pause];
  for (const end of ends) {
    const correction = asCorrection(context, chatOf(scope, wordy, typed.slice(0, end)), typed.slice(end));
    if (correction) return correction;
  }
  // `oops, wrong door` regrets a move, and mends no word.
  const isRegret = intent.sort === "oops" && !context.dialogue.slip && intent.words.length > 1;
  const isCommand = isRegret && (intent.words[0]?.word === comma || isReading(readSentence(scope, intent.words)));
  return isRegret && !isCommand
    ? { intent: complain(messages.regret, {}, "refused"), tokens: undefined, rest: plain.rest }
    : undefined;
}

/** A noun alone is looked at, but after `and` it takes the verb that went before. */
export function readCarriedOn(
  scope: Scope,
  context: Context,
  { intent, tokens = [], rest }: NextCommand,
): NextCommand | undefined {
  const { articles, listWords, thenWords } = scope.locale.words;
  const { justRead: last } = context.dialogue;
  if (!last || last.text || intent.sort !== "plan" || !articles.has(wordAt(tokens, 0))) return undefined;
  const before = context.before();
  const link = before.slice(-2).findLast(({ word }) => !thenWords.has(word))?.word ?? comma;
  const noun =
    link !== comma && listWords.has(link) && intent.reading.form.verb.id === "examine" && intent.reading.target;
  const meant = noun ? withNounChanged(scope, last, noun) : undefined;
  return meant && { intent: meant, tokens: undefined, rest, doubt: "musing" };
}

/** `take the hat, and the coat too` is as good as a list, which goes on past a refusal. */
export function isAfterthought(scope: Scope, rest: Tokens): boolean {
  const wordy = scope.locale.words.articles.has(wordAt(rest, 0)) ? wordyOf(scope.locale) : undefined;
  return wordy?.ellipsis.test(chatOf(scope, wordy, rest).words.join(" ")) === true;
}
