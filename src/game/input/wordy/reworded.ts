// Tries the rewordings of a chatty line on the plain parser, and keeps the first of each quality.

import { parserMessages as messages } from "../../../locales/messages/parser.js";
import { nowhere } from "../../../model/entity.js";
import { startsCommand } from "../../../parser/grammar/breaks.js";
import { readSentence } from "../../../parser/grammar/sentence.js";
import { type Tokens, wordsOf } from "../../../parser/words/tokens.js";
import { type Chat, tokensFor } from "../../../parser/wordy/chat.js";
import { type Rewording, rewordingsFrom, type Start, startsOf } from "../../../parser/wordy/rewordings.js";
import { playerOf } from "../../../state/whereabouts.js";
import type { Intent, NextCommand } from "../next-command.js";
import { gameWordsOf, readGameCommand } from "../read-game-command.js";
import { isAnswered } from "../yielding.js";

export type PlainReader = (tokens: Tokens) => NextCommand;

interface Reworded {
  /** The world or the library has something to say to it. */
  answered?: NextCommand;
  /** It is understood, but gets a default reply or a question. */
  idle?: NextCommand;
  /** It has the shape of a command, and fewer words astray than the line as typed. */
  failed?: NextCommand;
}

/** How many rewordings are looked at, which keeps any line quick to read. */
const mostEffort = 300;
/** Where the thing is makes no difference to these, as it does to `drop` or `throw`. */
export const placelessVerbs = new Set(
  "take examine read open close search look_inside push pull touch eat talk wear enter turn_on turn_off ring".split(
    " ",
  ),
);

/** These learn as much from a whole thing as from a part of it. */
const lookingVerbs = new Set(["examine", "read", "search", "look_inside"]);

/** A bearing adds nothing to a command that already says which way, or has both its things. */
function canSpare(intent: Intent, cut: Rewording["cut"]): boolean {
  const [action] = intent.sort === "plan" && intent.reading.form.missing.length === 0 ? intent.actions : [];
  if (cut === "bearing")
    return (
      !!action &&
      !(intent.sort === "plan" && intent.chosen.length > 0) &&
      (!!action.direction || (action.item !== nowhere && action.target !== nowhere))
    );
  return cut !== "part" || (!!action && lookingVerbs.has(action.verb.id));
}

function qualityOf(
  { scope, wordy }: Chat,
  { intent, tokens = [] }: NextCommand,
  { words, cut }: Rewording,
  start: Start,
): keyof Reworded | undefined {
  if (!canSpare(intent, cut)) return undefined;
  const isLeadIn = words.every((word) => wordy.leadIns.has(word));
  // The `go` of `go and see the queen` is no part of "Go down the hill".
  if (intent.sort === "choice")
    return intent.isPartial && tokens.every(({ word }) => wordy.leadIns.has(word)) ? undefined : "answered";
  // `I like clocks` is no inventory.
  if (cut && words.every((word) => scope.locale.words.subjects.has(word))) return undefined;
  if (intent.sort === "game") {
    const isSafe = intent.command.correctable || (!cut && !start.isMusing);
    return intent.name === "" && isSafe ? (isLeadIn && cut ? "idle" : "answered") : undefined;
  }
  if (intent.sort === "question")
    return intent.question.mention
      ? "answered"
      : cut || (isLeadIn && intent.question.slot !== "direction")
        ? undefined
        : "idle";
  if (intent.sort === "complaint")
    return intent.outcome === "refused" && intent.message !== messages.choices_only ? "idle" : undefined;
  if (intent.sort !== "plan") return "idle";
  const { form, text } = intent.reading;
  // `tell me about it` is said to somebody else.
  if (text && intent.actions[0]?.target === playerOf(scope.play.state)) return undefined;
  if (cut === "whereabouts" && !placelessVerbs.has(form.verb.id)) return undefined;
  if (form.missing.length > 0 && (isLeadIn || (cut && intent.chosen.length > 0))) return undefined;
  if (!intent.actions.some((action) => isAnswered(scope.play, action))) return isLeadIn ? undefined : "idle";
  return (isLeadIn && cut) || form.missing.length > 0 ? "idle" : "answered";
}

export function rewordedCommands(chat: Chat, plain: NextCommand, read: PlainReader): Reworded {
  const { scope, wordy, slips } = chat;
  const found: Reworded = {};
  const tried = new Set([wordsOf(plain.tokens ?? []).join(" ")]);
  const asTyped = readSentence(scope, plain.tokens ?? []);
  let fewestAstray = asTyped && "expected" in asTyped ? asTyped.tokens.length : Infinity;
  if (
    gameWordsOf(scope.locale).has(chat.words[0] ?? "") &&
    !wordy.leadIns.has(chat.words[0] ?? "") &&
    !scope.locale.words.pronouns.has(chat.words[1] ?? "") &&
    chat.words.length === 2
  )
    return found;
  let failed: (() => NextCommand) | undefined;
  let effort = 0;
  starts: for (const start of startsOf(chat)) {
    if (wordy.speech.test(chat.words.slice(0, start.place).join(" "))) continue;
    for (const rewording of rewordingsFrom(chat, start.place)) {
      effort += 1;
      if (effort > mostEffort) break starts;
      const { words, rest, cut } = rewording;
      const key = words.join(" ");
      if (tried.has(key) || !startsCommand(scope, words[0] ?? "", gameWordsOf(scope.locale))) continue;
      // `look for my aunt` is whole as it stands, and is not `look`.
      const isWhole = plain.intent.sort === "plan" && cut !== "purpose";
      if (cut && (isWhole || (words.length === 1 && found.idle?.intent.sort === "plan"))) continue;
      tried.add(key);
      const tokens = tokensFor(chat, words);
      const command = (): NextCommand => {
        const next = read(tokens);
        const doubt = start.isMusing ? "musing" : "guess";
        return {
          ...next,
          rest: [...next.rest, ...tokensFor(chat, rest), ...plain.rest],
          doubt,
          slips,
          isRemark: start.isMusing && start.place === 1,
        };
      };
      const attempt = readSentence(scope, tokens);
      if (attempt && "expected" in attempt && !readGameCommand(scope, tokens)) {
        const isNearer =
          attempt.tokens.length < fewestAstray &&
          cut !== "whereabouts" &&
          cut !== "bearing" &&
          cut !== "part" &&
          !wordy.leadIns.has(words[0] ?? "");
        if (isNearer || (words.length > 2 && attempt.tokens.length < fewestAstray && !cut))
          [failed, fewestAstray] = [command, attempt.tokens.length];
      } else if (attempt || readGameCommand(scope, tokens)) {
        const next = command();
        const quality = qualityOf(chat, next, rewording, start);
        if (quality) found[quality] ??= next;
        if (found.answered) return found;
      }
    }
  }
  const nearest = failed?.();
  return { ...found, failed: nearest?.intent.sort === "choice" ? undefined : nearest };
}
