// Carries out what the parser understood, one turn at a time.

import { actingAs } from "../../engine/actors.js";
import { behaviourOf } from "../../engine/answers.js";
import { peek } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { noteWhatIsSeen, sees, withoutNoting } from "../../engine/space/sight.js";
import { tell } from "../../engine/text/output.js";
import type { TurnOutcome } from "../../engine/turn.js";
import { hasClauseFor } from "../../library/acting.js";
import { announcing, nextImplicitAction } from "../../library/implicit.js";
import { wayAfter } from "../../library/verbs/travel/moving.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isTestedByRules } from "../../parser/grammar/sense.js";
import { isHalted } from "../../state/progress.js";
import { hereOf, holderOf } from "../../state/whereabouts.js";
import { playTurn, unprompted } from "../play-turn.js";
import type { Session } from "../session.js";
import { type ListedReply, setOutAsList } from "./list-replies.js";

/** Plays an action, after any implicit ones that it needs. */
export function performBy(play: Play, action: Action, turn: (play: Play, action: Action) => TurnOutcome): TurnOutcome {
  const tried: Action[] = [];
  const room = hereOf(play.state);
  while (play.world.options.implicitActions) {
    const implicit = peek(play, undefined, () => nextImplicitAction(play, action, tried));
    if (!implicit) break;
    tried.push(implicit);
    const outcome = announcing(play, implicit, () => unprompted(play, () => turn(play, implicit)));
    if (outcome !== "done" || isHalted(play.state)) return outcome;
    // The world may have answered it by carrying the player off, or by taking a noun away.
    if (hereOf(play.state) !== room || !isStillInSight(play, action)) return "refused";
  }
  return turn(play, action);
}

export function perform(session: Session, action: Action): TurnOutcome {
  return performBy(session.play, action, (_, each) => playTurn(session, each));
}

/** Says so if it is not. */
export function isStillInSight(play: Play, { verb, target, item, tool }: Action): boolean {
  if (verb.id === "follow" && wayAfter(play, target)) return true;
  const nouns = verb.mentionsItem ? [target, tool] : [target, item, tool];
  const isGone = (noun: Entity): boolean => noun !== nowhere && noun.base !== "topic" && !sees(play, noun);
  const thing = peek(play, undefined, () => nouns.find(isGone));
  if (thing) tell(play, messages.noun_gone, { thing }, "refusal");
  return !thing;
}

/** Once the library has refused one of several copies, another that stands just as it does is not worth a turn. */
function isAsFutile(play: Play, refused: ListedReply, action: Action, thing: Entity): boolean {
  const { state, world } = play;
  const isTwin = thing.copyOf !== undefined && thing.copyOf === refused.thing.copyOf;
  if (!isTwin || holderOf(state, thing) !== holderOf(state, refused.thing)) return false;
  const [next, last] = [action.ordered ?? action, refused.action.ordered ?? refused.action];
  const { suits } = behaviourOf(play, next.verb) ?? {};
  if (!suits || isTestedByRules(world, action.verb) || isTestedByRules(world, next.verb)) return false;
  if (action.ordered && hasClauseFor(play, next)) return false;
  return actingAs(play, action.ordered && action.target, () => !suits(play, next) && !suits(play, last));
}

/** In a longer list, what is in sight is noted once at the end, or the time would grow as the square of its length. */
const longList = 100;

/** A refusal goes on to the next thing. A fault, an ending or a change of room stops the list. */
export function performEach(session: Session, actions: readonly Action[], things: readonly Entity[]): TurnOutcome {
  const { play } = session;
  const room = hereOf(play.state);
  const start = play.passages.length;
  const entries: ListedReply[] = [];
  let result: TurnOutcome = "done";
  let refused: ListedReply | undefined;
  for (const [place, action] of actions.entries()) {
    const thing = things[place] ?? nowhere;
    if (refused && isAsFutile(play, refused, action, thing)) {
      entries.push({
        ...refused,
        action,
        thing,
        passages: refused.passages.filter(({ style }) => style === "refusal"),
      });
      continue;
    }
    const isPlain = !hasClauseFor(play, action);
    const run = (): TurnOutcome => (isStillInSight(play, action) ? perform(session, action) : "refused");
    const outcome = actions.length > longList ? withoutNoting(play, run) : run();
    const isLast = outcome === "fault" || isHalted(play.state) || hereOf(play.state) !== room;
    if (outcome !== "done" || isLast) result = outcome;
    if (isLast) break;
    const passages = play.passages.splice(start);
    const entry = { action, thing, passages, isPlain: isPlain && outcome === "done" };
    entries.push(entry);
    refused = isPlain && outcome === "refused" ? entry : undefined;
  }
  const last = play.passages.splice(start);
  play.passages = play.passages.concat(setOutAsList(play, entries), last);
  if (actions.length > longList) peek(play, undefined, () => noteWhatIsSeen(play));
  const wasCarriedOff = entries.length < actions.length - 1 && result !== "fault" && !isHalted(play.state);
  if (wasCarriedOff) tell(play, messages.list_dropped, {}, "note");
  return result;
}
