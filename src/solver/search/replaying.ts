// Plays moves under the seed, as a player would meet them.

import type { Entity } from "../../model/entity.js";
import { endingOf, hasEnded } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import { isAvailable, type Move, movesNow } from "../moves/repertoire.js";
import type { Breadth } from "../moves/scene.js";
import { isTypeable } from "../moves/typeable.js";
import { beginGame, goToPosition, makeMove, type Position, positionOf, type Simulator } from "../simulator.js";

/** Where a play stands just before one of its moves. */
export interface Station extends Position {
  readonly room: Entity;
  readonly move: Move;
}

export function movesAt(simulator: Simulator, position: Position, breadth: Breadth): Move[] {
  goToPosition(simulator, position);
  return movesNow(simulator.inquiry.repertoire, simulator.play, breadth);
}

/** Undefined if the move cannot be typed there, or ends the game. */
export function positionAfter(simulator: Simulator, from: Position, move: Move): Position | undefined {
  goToPosition(simulator, from);
  if (!isTypeable(simulator, move)) return undefined;
  makeMove(simulator, move);
  return hasEnded(simulator.play.state) ? undefined : positionOf(simulator);
}

/** A play that has been turned away this many times running has lost its way. */
const mostSetbacks = 12;

/** The moves that were made, if they win. Those that cannot be typed any more are left out. */
export function winningPartOf(simulator: Simulator, moves: readonly Move[]): Move[] | undefined {
  const { play } = simulator;
  const made: Move[] = [];
  let setbacks = 0;
  for (const move of moves) {
    if (hasEnded(play.state) || setbacks > mostSetbacks) break;
    const canBeMade = isAvailable(play, move.action) && isTypeable(simulator, move);
    if (canBeMade) made.push(move);
    setbacks = canBeMade && makeMove(simulator, move) === "done" ? 0 : setbacks + 1;
  }
  return endingOf(play.state) === "won" ? made : undefined;
}

/** From the start of the game, unless another is given. */
export function stationsAlong(simulator: Simulator, moves: readonly Move[], start?: Position): Station[] {
  if (start) goToPosition(simulator, start);
  else beginGame(simulator);
  return moves.map((move) => {
    const position = positionOf(simulator);
    goToPosition(simulator, position);
    const room = hereOf(simulator.play.state);
    makeMove(simulator, move);
    return { ...position, room, move };
  });
}
