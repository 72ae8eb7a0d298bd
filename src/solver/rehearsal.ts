// Types moves into a real game, with its parser and its text. Nothing is reported that has not been through here.
import { currentScore, fullScoreOf } from "../engine/score.js";
import { sendLine } from "../game/input/line.js";
import { openSession } from "../game/open-session.js";
import { type Entity, nowhere } from "../model/entity.js";
import type { Rule } from "../model/rule.js";
import { endingOf, hasEnded, turnsOf, waitOf } from "../state/progress.js";
import { returnToStart } from "../state/store.js";
import { hereOf } from "../state/whereabouts.js";
import { causeOf, type RuleRun } from "./cause.js";
import type { Inquiry } from "./inquiry.js";
import { enterMoment } from "./moment.js";
import type { Move } from "./moves/repertoire.js";
import { commandFor } from "./moves/spelling.js";

/** Undefined if some move has no words, or meets a fault that it did not meet without its text. */
function rehearse({ repertoire, seed, start }: Inquiry, moves: readonly Move[]) {
  let runs: RuleRun[] = [];
  const observer = { rule: (rule: Rule, owner: Entity) => void runs.push({ rule, owner }) };
  const session = openSession(repertoire.survey.world, { seed, observer });
  const { state } = session.play;
  if (start) {
    returnToStart(state);
    enterMoment(session.play, start);
  }
  const commands: string[] = [];
  let [room, timer, countdown]: [Entity, Entity?, Rule?] = [nowhere];
  for (const { action } of moves) {
    const command = commandFor(repertoire, session.play, action);
    if (command === undefined) return undefined;
    commands.push(command);
    [room, timer] = [hereOf(state), state.activeTimers[0]];
    countdown = session.world.countdowns.find((each) => waitOf(state, each) > 0)?.rule;
    runs = [];
    if (sendLine(session, command).outcome === "fault" && repertoire.survey.textCanFault) return undefined;
  }
  return { commands, play: session.play, state, last: { turn: turnsOf(state), room, timer, countdown, runs } };
}

/** Undefined unless they do win. */
export function winningCommandsFor(inquiry: Inquiry, moves: readonly Move[]): string[] | undefined {
  const played = rehearse(inquiry, moves);
  return played && endingOf(played.state) === "won" ? played.commands : undefined;
}

/** The play that got furthest, with the score that it has in a real game. */
export function bestPlayOf(inquiry: Inquiry): { score: number; fullScore: number; commands: string[] } {
  const played = rehearse(inquiry, inquiry.best?.moves ?? []) ?? rehearse(inquiry, []);
  if (!played) return { score: 0, fullScore: 0, commands: [] };
  return { score: currentScore(played.play), fullScore: fullScoreOf(played.play), commands: played.commands };
}

/** Whether they do win. */
export function recordWin(inquiry: Inquiry, moves: readonly Move[]): boolean {
  const commands = winningCommandsFor(inquiry, moves);
  if (!commands) return false;
  inquiry.winnable = "yes";
  inquiry.walkthrough = commands;
  return true;
}

/** Copies of a thing make one fatal action between them. An action with no noun is a different one in each room. */
export function fatalKeyOf({ number, action }: Move, room: Entity): string {
  const { verb, target, item, direction, choice } = action;
  if (choice) return String(number);
  const nouns = [target, item].map((noun) => noun.copyOf?.id ?? noun.id);
  return [
    verb.id,
    ...nouns,
    action.text,
    action.number,
    direction,
    direction || target === nowhere ? room.id : "",
  ].join(" ");
}

/** The caller has proved that the last move is fatal. Of two examples the shorter is kept. */
export function recordDeadEnd(inquiry: Inquiry, moves: readonly Move[], loss?: Entity): void {
  const played = rehearse(inquiry, moves);
  const last = moves.at(-1);
  if (!played || !last || hasEnded(played.state)) return;
  const { commands } = played;
  const { room } = played.last;
  const key = fatalKeyOf(last, room);
  if ((inquiry.deadEnds.get(key)?.commands.length ?? Infinity) <= commands.length) return;
  inquiry.deadEnds.set(key, { commands, room, cause: causeOf(inquiry, last.action, played.last), loss });
}
