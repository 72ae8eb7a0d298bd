// What the next words of a line come to.

import type { ListedChoice } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import type { Message } from "../../model/language/message.js";
import type { Understanding } from "../../parser/types.js";
import type { Tokens } from "../../parser/words/tokens.js";
import type { TurnlessReply } from "../inquiries/answer.js";
import type { GameCommandCall } from "./read-game-command.js";

export type Intent =
  | Understanding
  | TurnlessReply
  | ({ readonly sort: "game" } & GameCommandCall)
  | { readonly sort: "choice"; readonly choice: ListedChoice; readonly isPartial?: true }
  | { readonly sort: "aside"; readonly message: Message }
  | { readonly sort: "oops"; readonly words: Tokens }
  /** `barred` is anything that the game's end rules out, or a replayed choice that is gone. */
  | { readonly sort: "again" | "barred" };

export interface NextCommand {
  readonly intent: Intent;
  /** The command's own words, unless it answers a question. */
  readonly tokens: Tokens | undefined;
  readonly rest: Tokens;
  /** Set if the words were not plainly this command. A `musing` only wondered about doing it. */
  readonly doubt?: "guess" | "musing";
  /** What "it" was taken for, and so goes on standing for. */
  readonly antecedent?: Entity;
  /** It is passed over in silence if the line has anything else in it. */
  readonly isRemark?: boolean;
  /** It only says that the player knows of no such thing. */
  readonly isLastResort?: boolean;
  /** It only gives a hint or help, where someone here may know better. */
  readonly isAdvice?: boolean;
  /** It tells of something that a question named, which may not be what was asked. */
  readonly isVague?: boolean;
  /** Talk that asks for no particular answer. It is passed over like a remark. */
  readonly isSmallTalk?: boolean;
  /** Its line is made of sentences, and so is the rest of it. */
  readonly isChatty?: boolean;
  /** The rest of the line goes ahead even if this is refused. */
  readonly isDispensable?: boolean;
  /** It is no surprise if it leaves the player in another room. */
  readonly mayTravel?: boolean;
  /** The few words that it was taken for, which the player should be told. */
  readonly gist?: string;
  /** The slips that were mended on the way, each with what it was read as. */
  readonly slips?: readonly (readonly [typed: string, word: string])[];
}
