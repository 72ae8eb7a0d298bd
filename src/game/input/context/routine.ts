// The commonest commands, to which no later reading has anything to add.
import { nowhere } from "../../../model/entity.js";
import { isRoom } from "../../../model/traits.js";
import type { Scope } from "../../../parser/nouns/scope.js";
import { wordAt } from "../../../parser/words/tokens.js";
import { openMenuOf } from "../../../state/progress.js";
import { hereOf, playerOf } from "../../../state/whereabouts.js";
import type { FirstReading } from "../intent.js";
import { inAndOut } from "./ways.js";

const routineVerbs = new Set(["take", "drop", "put", "open", "close", "look", "go"]);

/** One such deed is the whole line, it names its nouns outright, and no listed choice could be meant instead. */
export function isRoutine({ play: { state }, locale }: Scope, { typed, plain }: FirstReading): boolean {
  const { intent, tokens } = plain;
  const action = intent.sort === "plan" && !intent.reading.order && intent.actions.length === 1 && intent.actions[0];
  if (!action || tokens?.length !== typed.length || plain.rest.length > 0) return false;
  const { verb, target, item, tool } = action;
  if (!verb.standard || !routineVerbs.has(verb.id) || action.text) return false;
  if (verb.id === "go" && (action.direction === "" || inAndOut.has(action.direction))) return false;
  if (verb.id === "look" && locale.inquiries.cues.has(wordAt(typed, 0))) return false;
  const player = playerOf(state);
  if (isRoom(target) || target === player || item === player || tool === player) return false;
  if (target !== nowhere && (item === target || tool === target)) return false;
  if ((openMenuOf(state) ?? hereOf(state)).choices.length > 0) return false;
  return !typed.some(({ word }) => locale.words.pronouns.has(word));
}
