// What a question comes to, and the usual ways to make one.
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { emit, phrase } from "../../engine/text/output.js";
import { answerMessages } from "../../locales/messages/answers.js";
import type { Entity } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import type { MatchedInquiry } from "../../parser/inquiries/match.js";
import type { Scope } from "../../parser/nouns/scope.js";
import type { Understanding } from "../../parser/types.js";
import type { Tokens } from "../../parser/words/tokens.js";
import type { Session } from "../session.js";

/** It takes no turn. */
export interface TurnlessReply {
  readonly sort: "reply";
  give(session: Session): Outcome;
}

export interface InquiryAnswer {
  readonly intent: TurnlessReply | Understanding;
  /** A command to follow it. */
  readonly sequel?: Tokens;
  /** The words named nothing that the player knows, so they may have been meant some other way. */
  readonly isLastResort?: boolean;
  readonly isAdvice?: boolean;
  readonly isVague?: boolean;
}

/** Undefined if the words in the slots make no sense as this kind of question. */
export type Answerer = (scope: Scope, inquiry: MatchedInquiry) => InquiryAnswer | undefined;

/** A question that fits more things than this is answered for the first few. */
export const mostSubjects = 6;

export function replying(give: TurnlessReply["give"]): InquiryAnswer {
  return { intent: { sort: "reply", give } };
}

function printing(sentences: (play: Play) => readonly string[], outcome: Outcome): InquiryAnswer {
  return replying(({ play }) => {
    const text = peek(play, undefined, () => [...new Set(sentences(play))].join(" "));
    emit(play, outcome === "done" ? "prose" : "refusal", text ?? "");
    return text === undefined ? "fault" : outcome;
  });
}

export const saying = (sentences: (play: Play) => readonly string[]): InquiryAnswer => printing(sentences, "done");

export function sayingOfEach(
  things: readonly Entity[],
  sentence: (play: Play, thing: Entity) => string,
): InquiryAnswer {
  return saying((play) => things.slice(0, mostSubjects).map((thing) => sentence(play, thing)));
}

export function lastResort(sentence: (play: Play) => string): InquiryAnswer {
  return { ...printing((play) => [sentence(play)], "refused"), isLastResort: true };
}

export function yesOrNo(play: Play, isSo: boolean, words: string): string {
  return phrase(play, isSo ? answerMessages.answer_yes : answerMessages.answer_no, { words });
}
