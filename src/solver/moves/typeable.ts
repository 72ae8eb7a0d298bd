// Whether a player can type a move at all. Asking the parser is slow, so an answer that cannot change is kept.
import { nowhere } from "../../model/entity.js";
import type { Simulator } from "../simulator.js";
import type { Move } from "./repertoire.js";
import { commandFor, hasNamesake } from "./spelling.js";

export function isTypeable({ inquiry, play }: Simulator, { number, action }: Move): boolean {
  const known = inquiry.typeable[number];
  if (known !== undefined || action.choice) return known ?? true;
  const canBeTyped = commandFor(inquiry.repertoire, play, action) !== undefined;
  const { verb, target, item, tool } = action;
  const isMentioned = verb.mentionsItem && item !== nowhere && item.base !== "topic";
  const variesByScene = isMentioned || [target, item, tool].some((noun) => hasNamesake(play, noun));
  if (!variesByScene) inquiry.typeable[number] = canBeTyped;
  return canBeTyped;
}
