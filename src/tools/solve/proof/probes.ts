// Dead ends in a world too large to visit whole: each thing that cannot be undone is tried along the walkthrough.
// Any probe may be skipped, but a dead end is recorded only with a proof.
import { type Snapshot, show } from "../../../state/snapshots.js";
import type { Inquiry, Work } from "../inquiry.js";
import { goToPosition, type Laboratory, openLaboratory, type Position } from "../laboratory.js";
import type { Move } from "../moves/repertoire.js";
import { fatalKeyOf, recordDeadEnd } from "../rehearsal.js";
import { foresee } from "../relaxed/foresee.js";
import { movesAt, positionAfter, type Station, stationsAlong, winningPartOf } from "../search/replaying.js";
import { createGraph, explore, presentState } from "./graph.js";
import { isForGood, leavesForGood, type Undoings, undoingsAlong } from "./undoing.js";

/** A play whose last move may be fatal. The game could still be won before it. */
interface Suspect {
  readonly moves: readonly Move[];
  readonly snapshot: Snapshot;
}

interface Probing {
  readonly laboratory: Laboratory;
  readonly walkthrough: readonly Move[];
  readonly undoings: Undoings;
  /** By the action that may be fatal. */
  readonly suspects: Map<string, { readonly first: Suspect; latest: Suspect; count: number }>;
}

/** How many moves are spent on finding that a suspect is shut into a small corner of the game. */
const cornerAllowance = 5000;

function* isHopeless({ camera, inquiry, play }: Laboratory, snapshot: Snapshot): Work<boolean> {
  show(camera, snapshot);
  return !(yield* foresee(inquiry.repertoire.survey, play)).mayWin;
}

function* isCornered(laboratory: Laboratory, snapshot: Snapshot): Work<boolean> {
  const graph = createGraph(laboratory);
  show(laboratory.camera, snapshot);
  presentState(graph);
  const exploring = explore(graph);
  for (let spent = 0; spent < cornerAllowance && !graph.hasWin && !graph.gap; yield) {
    const { transitions } = laboratory.inquiry;
    if (exploring.next().done) return !graph.hasWin && !graph.gap;
    spent += laboratory.inquiry.transitions - transitions;
  }
  return false;
}

/** `moves` leave the walkthrough at the station in this place. */
function* probe(probing: Probing, station: Station, place: number, moves: readonly Move[], isSafe = () => true): Work {
  const { laboratory, walkthrough, suspects } = probing;
  const key = fatalKeyOf(moves.at(-1) as Move, station.room);
  if (laboratory.inquiry.deadEnds.has(key)) return;
  const to = moves.reduce<Position | undefined>((from, move) => from && positionAfter(laboratory, from, move), station);
  const rest = walkthrough.slice(moves.includes(station.move) ? place + 1 : place);
  if (!to || winningPartOf(laboratory, rest) || !isSafe()) return;
  const suspect = { moves: [...walkthrough.slice(0, place), ...moves], snapshot: to.snapshot };
  const record = suspects.get(key) ?? { first: suspect, latest: suspect, count: 0 };
  suspects.set(key, record);
  record.latest = suspect;
  record.count += 1;
  // An action that keeps coming under suspicion is looked into less and less often.
  const isDue = Number.isInteger(Math.log2(record.count));
  if (isDue && (yield* isHopeless(laboratory, to.snapshot))) recordDeadEnd(laboratory.inquiry, suspect.moves);
}

/** What the walkthrough does for good may be fatal to a player who has put something down first. */
function* probeEmptyHanded(probing: Probing, station: Station, place: number, drop: Move): Work {
  const { laboratory, walkthrough } = probing;
  const dropped = positionAfter(laboratory, station, drop);
  const moves = dropped ? movesAt(laboratory, dropped, "brisk") : [];
  const take = moves.find(({ action }) => action.verb.id === "take" && action.target === drop.action.target);
  if (!dropped || !take || !moves.includes(station.move)) return;
  yield* probe(probing, station, place, [drop, station.move], () => {
    goToPosition(laboratory, dropped);
    return winningPartOf(laboratory, [take, ...walkthrough.slice(place)]) !== undefined;
  });
}

function* probeAt(probing: Probing, station: Station, place: number): Work {
  const { laboratory, undoings } = probing;
  const moves = movesAt(laboratory, station, "broad");
  for (const move of moves) {
    if (move !== station.move && isForGood(laboratory, undoings, station, move))
      yield* probe(probing, station, place, [move]);
    yield;
  }
  const drops = leavesForGood(laboratory, station) ? moves.filter(({ action }) => action.verb.id === "drop") : [];
  for (const drop of drops) yield* probeEmptyHanded(probing, station, place, drop);
}

export function* probeAlong(inquiry: Inquiry, walkthrough: readonly Move[]): Work {
  const laboratory = openLaboratory(inquiry);
  const stations = stationsAlong(laboratory, walkthrough);
  const probing: Probing = {
    laboratory,
    walkthrough,
    undoings: undoingsAlong(laboratory, stations),
    suspects: new Map(),
  };
  for (const [place, station] of stations.entries()) yield* probeAt(probing, station, place);
  for (const isDead of [isHopeless, isCornered]) {
    for (const [key, { first, latest }] of probing.suspects) {
      for (const { moves, snapshot } of new Set(isDead === isHopeless ? [latest] : [first, latest])) {
        if (!inquiry.deadEnds.has(key) && (yield* isDead(laboratory, snapshot))) recordDeadEnd(inquiry, moves);
      }
    }
  }
}
