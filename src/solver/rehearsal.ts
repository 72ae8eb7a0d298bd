// Types moves into a real game, with its parser and its text. Nothing is reported that has not been through here.
import { fullScoreOf } from "../engine/score.js";
import { sendLine } from "../game/input/line.js";
import { openSession } from "../game/open-session.js";
import { currentScore } from "../game/play-turn.js";
import type { Action } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import type { Rule } from "../model/rule.js";
import { endingOf, hasEnded } from "../state/progress.js";
import { returnToStart } from "../state/store.js";
import { hereOf } from "../state/whereabouts.js";
import type { DeadEnd, Inquiry } from "./inquiry.js";
import { enterMoment } from "./moment.js";
import type { Move } from "./moves/repertoire.js";
import { commandFor } from "./moves/spelling.js";
import { acts } from "./survey/effects.js";

interface Run {
  readonly rule: Rule;
  readonly owner: Entity;
}

/** The circumstances of a command: where it was typed, a timer that was running, and the rules that it set off. */
interface Occasion {
  readonly room: Entity;
  readonly timer: Entity | undefined;
  readonly runs: readonly Run[];
}

/** Undefined if some move has no words, or meets a fault that it did not meet without its text. */
function rehearse({ repertoire, seed, start }: Inquiry, moves: readonly Move[]) {
  let runs: Run[] = [];
  const observer = { rule: (rule: Rule, owner: Entity) => void runs.push({ rule, owner }) };
  const session = openSession(repertoire.survey.world, { seed, observer });
  const { state } = session.play;
  if (start) {
    returnToStart(state);
    enterMoment(session.play, start);
  }
  const commands: string[] = [];
  let [room, timer]: [Entity, Entity?] = [nowhere];
  for (const { action } of moves) {
    const command = commandFor(repertoire, session.play, action);
    if (command === undefined) return undefined;
    commands.push(command);
    [room, timer] = [hereOf(state), state.activeTimers[0]];
    runs = [];
    if (sendLine(session, command).outcome === "fault" && repertoire.survey.textCanFault) return undefined;
  }
  return { commands, play: session.play, state, last: { room, timer, runs } };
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

/** The likeliest to blame comes first: a way with no way back, then the action's own rule, then a timer. */
function causeOf({ repertoire }: Inquiry, action: Action, { room, timer, runs }: Occasion): DeadEnd["cause"] {
  const { world, effects } = repertoire.survey;
  const isAmbient = ({ rule, owner }: Run): boolean =>
    [world, owner].some(({ before, after, eachTurn }) => [before, after, eachTurn].includes(rule));
  const active = runs.filter(({ rule }) => acts(rule, effects));
  const exit = room.exits.find(({ direction }) => direction === action.direction);
  const way = exit && { label: `the exit ${exit.direction} from ${room.id}`, place: exit.place };
  if (way && !exit.to.exits.some(({ to }) => to === room)) return way;
  const causeIn = (entity?: Entity) => (entity?.index ? { label: entity.id, place: entity.place } : undefined);
  const own = active.find((run) => !isAmbient(run))?.rule ?? action.choice?.choice.rule;
  return (
    own ?? causeIn(timer) ?? way ?? causeIn(action.target) ?? active[0]?.rule ?? { label: room.id, place: room.place }
  );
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
export function recordDeadEnd(inquiry: Inquiry, moves: readonly Move[]): void {
  const played = rehearse(inquiry, moves);
  const last = moves.at(-1);
  if (!played || !last || hasEnded(played.state)) return;
  const { commands } = played;
  const { room } = played.last;
  const key = fatalKeyOf(last, room);
  if ((inquiry.deadEnds.get(key)?.commands.length ?? Infinity) <= commands.length) return;
  inquiry.deadEnds.set(key, { commands, room, cause: causeOf(inquiry, last.action, played.last) });
}
