// What a verb declares of its behaviour. The solver's moves, the relaxed game and the warnings are derived from this.
import type { Play } from "../engine/play.js";
import type { Action } from "../model/action.js";
import type { Entity, FlagKey, Key } from "../model/entity.js";

/** What a noun must be for the effect to come about. Asking too little is safe; asking too much is not. */
export interface NounRequirement {
  /** True of it for the whole game. */
  readonly is?: (thing: Entity, target: Entity) => boolean;
  /** Its keys at that moment. */
  readonly has?: Readonly<Partial<Record<FlagKey, boolean>>>;
  /**
   * By default a target is within the verb's reach, and an item is in hand unless it cannot be carried. `unowned` is
   * within reach and in nobody else's keeping, `around` holds the player, and `any room` need not even be in sight.
   */
  readonly where?: "unowned" | "in hand" | "in target" | "around" | "any room";
}

export type Change =
  /** Of the target, unless `of` says otherwise. With no `to`, it may take any value. */
  | { readonly sets: Key; readonly of?: "item" | "player"; readonly to?: boolean | "less" }
  /** `around` is the room, or anything that the player is in or on. */
  | { readonly moves: "target" | "item" | "player"; readonly to: "player" | "target" | "around" | "nowhere" }
  /** It does this other verb within the turn, past that verb's own rules. */
  | { readonly does: string }
  /** The player and their vehicle take the exit that the action names. */
  | "travel"
  /** What the target holds is left beside it. */
  | "spill"
  /** What is under or behind the target comes into sight. */
  | "find"
  /** The target becomes the player. */
  | "player"
  /** For what the others cannot say. Where it may come about, only a visit to every state proves a game lost. */
  | "anything";

/** One way in which a behaviour changes the game. */
export interface VerbEffect {
  /** Each is left out if the action has none. */
  readonly target?: NounRequirement;
  readonly item?: NounRequirement;
  readonly changes: readonly Change[];
  /** The verb that can take it back, if nothing stands in the way. */
  readonly undoneBy?: string;
  /** Must hold for it to be worth trying. By default, this is the behaviour's own `suits`. */
  readonly when?: (play: Play, action: Action) => boolean;
  /** It does what another does, so it is tried only where the world may tell the two apart. */
  readonly roundabout?: true;
  /** A first search for a win leaves it out, unless some rule names its target. */
  readonly seldom?: true;
}

export interface DeclaredEffect extends VerbEffect {
  readonly verb: string;
}

export const always = (): boolean => true;
export const portable = { fixed: false, scenery: false } as const;

/** What is assumed of a behaviour that declares nothing. */
export const unknownEffects: readonly VerbEffect[] = [{}, { target: {} }, { target: {}, item: {} }].map((nouns) => ({
  ...nouns,
  changes: ["anything"],
  when: always,
}));

export const mayBeNoun = ({ is }: NounRequirement, thing: Entity, target = thing): boolean =>
  is?.(thing, target) ?? true;

/** Whether it changes nothing but this noun. */
export function changesOnly({ changes }: VerbEffect, noun: "target" | "item"): boolean {
  return changes.every((change) =>
    typeof change === "object"
      ? "sets" in change
        ? (change.of ?? "target") === noun
        : "moves" in change && change.moves === noun
      : // A thing that starts with something in it is never taken to be idle.
        change === "spill" && noun === "target",
  );
}
