// Plays moves under the seed, as a player would meet them.

import type { Entity } from "../../model/entity.js";
import { endingOf, hasEnded } from "../../state/progress.js";
import { hereOf } from "../../state/whereabouts.js";
import { isAvailable, type Move, movesNow } from "../moves/repertoire.js";
import type { Breadth } from "../moves/scene.js";
import { isTypeable } from "../moves/typeable.js";
import { beginGame, goToPosition, type Laboratory, makeMove, type Position, positionOf } from "../simulator.js";

/** Where a play stands just before one of its moves. */
export interface Station extends Position {
  readonly room: Entity;
  readonly move: Move;
}

export function movesAt(laboratory: Laboratory, position: Position, breadth: Breadth): Move[] {
  goToPosition(laboratory, position);
  return movesNow(laboratory.inquiry.repertoire, laboratory.play, breadth);
}

/** Undefined if the move cannot be typed there, or ends the game. */
export function positionAfter(laboratory: Laboratory, from: Position, move: Move): Position | undefined {
  goToPosition(laboratory, from);
  if (!isTypeable(laboratory, move)) return undefined;
  makeMove(laboratory, move);
  return hasEnded(laboratory.play.state) ? undefined : positionOf(laboratory);
}

/** A play that has been turned away this many times running has lost its way. */
const mostSetbacks = 12;

/** The moves that were made, if they win. Those that cannot be typed any more are left out. */
export function winningPartOf(laboratory: Laboratory, moves: readonly Move[]): Move[] | undefined {
  const { play } = laboratory;
  const made: Move[] = [];
  let setbacks = 0;
  for (const move of moves) {
    if (hasEnded(play.state) || setbacks > mostSetbacks) break;
    const canBeMade = isAvailable(play, move.action) && isTypeable(laboratory, move);
    if (canBeMade) made.push(move);
    setbacks = canBeMade && makeMove(laboratory, move) === "done" ? 0 : setbacks + 1;
  }
  return endingOf(play.state) === "won" ? made : undefined;
}

/** From the start of the game, unless another is given. */
export function stationsAlong(laboratory: Laboratory, moves: readonly Move[], start?: Position): Station[] {
  if (start) goToPosition(laboratory, start);
  else beginGame(laboratory);
  return moves.map((move) => {
    const position = positionOf(laboratory);
    goToPosition(laboratory, position);
    const room = hereOf(laboratory.play.state);
    makeMove(laboratory, move);
    return { ...position, room, move };
  });
}
