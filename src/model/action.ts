import { type Entity, nowhere } from "./entity.js";
import type { Value } from "./expression.js";
import type { Choice, Rule } from "./rule.js";
import type { Place } from "./source/place.js";

/**
 * A way to type a verb, such as `put|place B in|into A`. A, B and C are nouns, T is free text, N a number and D a
 * direction. The noun named by `target` is the target; the other letters are the item, then the tool.
 */
export interface Pattern {
  readonly text: string;
  readonly target: "A" | "B" | "C";
  /** Where the world declares it. The library's patterns have no place. */
  readonly place: Place | undefined;
}

export interface Verb {
  readonly id: string;
  readonly patterns: readonly Pattern[];
  /** The verb that this one is `like`. */
  readonly core: Verb | undefined;
  readonly near: boolean;
  /** Whether the library's behaviour and default reply for this id apply. A world that replaces a verb loses them. */
  readonly standard: boolean;
  /** The item is only spoken of, so it need not be in hand, and T may name a topic or any thing seen so far. */
  readonly mentionsItem: boolean;
  /** The world's own default reply. */
  readonly fallback: Rule | undefined;
  readonly range: readonly [least: number, most: number] | undefined;
}

export interface ListedChoice {
  readonly choice: Choice;
  /** What an `each` choice is listed for, else `nowhere`. */
  readonly subject: Value;
}

/** One turn's worth of intent. Absent nouns are `nowhere`, and absent words "". */
export interface Action {
  readonly verb: Verb;
  readonly target: Entity;
  readonly item: Entity;
  readonly tool: Entity;
  readonly direction: string;
  readonly text: string;
  readonly number: number | undefined;
  readonly choice: ListedChoice | undefined;
  /** For an order to someone who may obey: what its words tell them to do. */
  readonly ordered: Action | undefined;
}

export function actionOf(verb: Verb, parts: Partial<Omit<Action, "verb">> = {}): Action {
  return {
    verb,
    target: parts.target ?? nowhere,
    item: parts.item ?? nowhere,
    tool: parts.tool ?? nowhere,
    direction: parts.direction ?? "",
    text: parts.text ?? "",
    number: parts.number,
    choice: parts.choice,
    ordered: parts.ordered,
  };
}

/** In force while no action runs: at the start, for wires, and for the status line. */
export const noAction: Action = actionOf({
  id: "",
  patterns: [],
  core: undefined,
  near: false,
  standard: false,
  mentionsItem: false,
  fallback: undefined,
  range: undefined,
});

/** No one can type it: it stands for the line that answers a prompt. */
export const answerVerb: Verb = { ...noAction.verb, id: "(answer)" };

export function answerOf(value: string | number): Action {
  return actionOf(answerVerb, typeof value === "number" ? { number: value } : { text: value });
}
