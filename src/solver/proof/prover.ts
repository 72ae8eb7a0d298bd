// The two ways to the whole truth, which take turns: the census of a small world, and the symbolic proof of a large one.
import { isOfPortableKind } from "../../model/traits.js";
import { type Inquiry, type Work, within } from "../inquiry.js";
import { proveSymbolically } from "../symbolic/prove.js";
import { graphFromStart, takeCensus } from "./census.js";

export interface Prover {
  /** It has too many ways to leave its things about for a census to be likely to end. */
  readonly isVast: boolean;
  readonly isOver: boolean;
  /** Goes on for about this many moves. */
  advance(moves: number): Work;
}

const mostPlacements = 1e12;
/** The census goes first, since it also finds the shortest win. */
const censusHeadStart = 20_000;
const movesForVastCensus = 100_000;
/** While both are under way, the census makes one move for this many of the other's. */
const symbolicShare = 4;

function isVast({ repertoire }: Inquiry): boolean {
  const { world, bystanders } = repertoire.survey;
  const rooms = world.kinds.get("room")?.members.length ?? 0;
  const things = world.entities.filter(
    (thing) => isOfPortableKind(thing) && !thing.keys.fixed && !thing.keys.scenery && !bystanders.has(thing),
  );
  return world.options.parser && (rooms + 1) ** things.length > mostPlacements;
}

export function proverFor(inquiry: Inquiry): Prover {
  const census = takeCensus(graphFromStart(inquiry));
  const symbolic = proveSymbolically(inquiry);
  let [censusMoves, isCensusOver] = [0, false];
  let isProved: boolean | undefined;

  function* advanceCensus(moves: number): Work {
    censusMoves += moves;
    isCensusOver ||= (yield* within(inquiry, moves, census)) !== undefined;
    if (isCensusOver || !prover.isVast || censusMoves < movesForVastCensus || inquiry.winnable !== "yes") return;
    isCensusOver = true;
    inquiry.doubt = "size";
  }

  const prover = {
    isVast: isVast(inquiry),
    isOver: false,
    *advance(moves: number): Work {
      const isEarly = !prover.isVast && censusMoves < censusHeadStart;
      // A census that has run its course leaves nothing to add.
      const isSymbolic = isProved === undefined && !isEarly && !isCensusOver;
      if (isSymbolic) isProved = (yield* within(inquiry, moves, symbolic))?.value;
      if (isProved && inquiry.winnable === "yes") inquiry.complete = true;
      if (!inquiry.complete && !(isSymbolic && prover.isVast))
        yield* advanceCensus(isSymbolic ? moves / symbolicShare : moves);
      prover.isOver = inquiry.complete || isCensusOver;
    },
  };
  return prover;
}
