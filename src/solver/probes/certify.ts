// Turns a suspicion into a dead end: one state is proved lost for good, and the one before it is won in a real game.
import { answersTo } from "../../engine/answers.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import { isPortable } from "../../state/properties.js";
import { roomOf } from "../../state/whereabouts.js";
import { type Work, within } from "../inquiry.js";
import type { Move } from "../moves/repertoire.js";
import { fatalKeyOf, recordDeadEnd, winningCommandsFor } from "../rehearsal.js";
import { winFrom } from "../search/finder.js";
import { type Station, stationsAlong } from "../search/replaying.js";
import { goToPosition, type Position } from "../simulator.js";
import { type Detour, detourAt, type Probing, seemsLost, tally } from "./detours.js";
import { isHopeless, isLost, movesForFewStates, relaxedAt } from "./doom.js";

const movesToFindWin = 12_000;
/** How far before the first state that is plainly lost the fatal move may lie. */
const mostStepsBack = 3;
/** Once this many fatal actions that one rule answers are known, the rest wait until all else has been tried. */
const mostOfOneSort = 1;

/** The last place that fails the test, by halving. It fails at 0, and holds at `end`. */
function lastBefore(end: number, holds: (place: number) => boolean): number {
  let last = 0;
  for (let first = end; first - last > 1; ) {
    const middle = (last + first) >> 1;
    if (holds(middle)) first = middle;
    else last = middle;
  }
  return last;
}

function sortOf({ simulator }: Probing, station: Station): string {
  goToPosition(simulator, station);
  const { action } = station.move;
  const [answer] = answersTo(simulator.play, action);
  return `sort ${answer && "clause" in answer ? answer.clause.rule.label : `${action.verb.id} ${action.direction && station.room.index}`}`;
}

/** Something that is there before the fatal move, that a win goes on to use, and that can never be reached after it. */
function lossAt({ simulator }: Probing, alive: Station, dead: Position, win: readonly Move[]): Entity | undefined {
  const { closeness, mayWin } = relaxedAt(simulator, dead);
  goToPosition(simulator, alive);
  const { state } = simulator.play;
  const nounsOf = ({ action }: Move) => [action.target, action.verb.mentionsItem ? nowhere : action.item];
  const lost = mayWin
    ? []
    : win.flatMap(nounsOf).filter((noun) => !closeness.has(noun) && roomOf(state, noun) !== nowhere);
  return (
    lost.find((noun) => nounsOf(alive.move).includes(noun)) ??
    lost.find((noun) => isPortable(state, noun) || isPerson(noun))
  );
}

/** The rest of a win, which has been typed into a real game after the moves that lead to this position. */
export function* winAfter(probing: Probing, played: readonly Move[], position: Position): Work<Move[] | undefined> {
  const { inquiry } = probing.simulator;
  const wins = (moves: Move[]): boolean => winningCommandsFor(inquiry, [...played, ...moves]) !== undefined;
  return (yield* within(inquiry, movesToFindWin, winFrom(probing, position, wins)))?.value;
}

/** The move from the station at `last` leads to a state that is proved lost. */
function* blame(
  probing: Probing,
  detour: Detour,
  stations: readonly Station[],
  last: number,
  isDogged: boolean,
): Work<boolean> {
  const { simulator, guide } = probing;
  const { inquiry } = simulator;
  const shared = guide.slice(0, detour.place).map(({ move }) => move);
  for (let place = last; place >= 0 && place > last - mostStepsBack; place -= 1) {
    const station = stations[place] as Station;
    if (inquiry.deadEnds.has(fatalKeyOf(station.move, station.room))) return true;
    const played = [...shared, ...detour.moves.slice(0, place)];
    const isDead = () => isLost(simulator, station, movesForFewStates(simulator, station));
    const looksDead = place > 0 && seemsLost(probing, station);
    if (looksDead && (yield* isDead())) continue;
    const win =
      place === 0 ? guide.slice(detour.place).map(({ move }) => move) : yield* winAfter(probing, played, station);
    if (!win && !looksDead && isDogged && (yield* isDead())) continue;
    if (!win) return false;
    const loss = lossAt(probing, station, stations[place + 1] ?? detour.end, win);
    recordDeadEnd(inquiry, [...played, station.move], loss);
    tally(probing, sortOf(probing, station));
    return true;
  }
  return false;
}

const stationsOf = (probing: Probing, { place, moves }: Detour): Station[] =>
  stationsAlong(probing.simulator, moves, detourAt(probing, place).end);

/** Whether the detour's end is proved lost. With `effort`, every play from there is tried too, for that many moves. */
export function* certify(probing: Probing, detour: Detour, effort = 0): Work<boolean> {
  const { simulator } = probing;
  if (detour.moves.length === 0) return false;
  const isPlain = isHopeless(simulator, detour.end);
  yield;
  if (!isPlain && !(effort > 0 && (yield* isLost(simulator, detour.end, effort)))) return false;
  const stations = stationsOf(probing, detour);
  const isLastToBlame = !isPlain || stations.length === 1 || !isHopeless(simulator, stations.at(-1) as Station);
  const last = !isLastToBlame
    ? lastBefore(stations.length, (place) => isHopeless(simulator, stations[place] as Station))
    : stations.length - 1;
  yield* blame(probing, detour, stations, last, effort > 0);
  return true;
}

/** Whether it seems lost. If so it is certified, unless the move that seems to blame is nothing new. */
export function* suspect(probing: Probing, detour: Detour | undefined): Work<boolean> {
  if (!detour || detour.moves.length === 0 || !seemsLost(probing, detour.end)) return false;
  const stations = stationsOf(probing, detour);
  const last = lastBefore(stations.length, (place) => seemsLost(probing, stations[place] as Station));
  const station = stations[last] as Station;
  const key = fatalKeyOf(station.move, station.room);
  if (probing.simulator.inquiry.deadEnds.has(key)) return true;
  const cut = { ...detour, moves: detour.moves.slice(0, last + 1), end: stations[last + 1] ?? detour.end };
  const isCommon = (probing.tallies.get(sortOf(probing, station)) ?? 0) >= mostOfOneSort;
  // A guess that has been wrong is asked less and less often.
  if (isCommon || !Number.isInteger(Math.log2(tally(probing, `guess ${key}`)))) {
    if (tally(probing, `doubt ${key}`) === 1) probing.doubts.push(cut);
    return true;
  }
  const isProved = (yield* certify(probing, cut)) || (cut.end !== detour.end && (yield* certify(probing, detour)));
  if (!isProved && tally(probing, `doubt ${key}`) === 1) probing.doubts.push(cut);
  return true;
}
