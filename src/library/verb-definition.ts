import type { Behaviour } from "../engine/play.js";
import type { Message } from "../model/language/message.js";
import type { VerbEffect } from "./verb-effects.js";

export interface VerbDefinition {
  readonly id: string;
  /** A is the target, B the item and C the tool; T is free text, N a number and D a direction. */
  readonly patterns: readonly string[];
  /** The id of its core verb. */
  readonly like?: string;
  /** Where only the default reply would answer, a clause for one of these verbs answers instead. */
  readonly tries?: readonly string[];
  /** Failing those, the action becomes this verb, if that has a clause or a behaviour for the same nouns. */
  readonly means?: string;
  /** Works from anywhere in the room. */
  readonly far?: true;
  /** Its default reply is about the game, and so takes no turn. */
  readonly aboutTheGame?: true;
  /** Works on what is in another room that is in view, too. */
  readonly inView?: true;
  readonly mentionsItem?: true;
  readonly range?: readonly [least: number, most: number];
  /** The default reply, which is the message `ID_default`. */
  readonly reply: string;
  /** Takes the place of `reply` when there is no target: the message `ID_alone`. */
  readonly alone?: string;
  /** Takes the place of `reply` when the target is another person: the message `ID_person`. */
  readonly toPerson?: string;
  /** The parser looks for a person when the target is left out. */
  readonly forPeople?: true;
  readonly behaviour?: Behaviour;
  /** Every way in which `perform` changes the game: none, if it only prints. Left out, it is taken to do anything. */
  readonly effects?: readonly VerbEffect[];
  /** The props that the behaviour reads from the state, which the solver would otherwise take to be idle. */
  readonly reads?: readonly string[];
}

export interface VerbFamily {
  readonly verbs: readonly VerbDefinition[];
  readonly messages?: Readonly<Record<string, Message>>;
}
