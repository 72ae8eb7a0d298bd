// The order in which the solver tries its methods. They take turns by the moves made, so no result hangs on the clock.
import { isOfPortableKind } from "../model/traits.js";
import { hereOf } from "../state/whereabouts.js";
import { type Inquiry, type Work, within } from "./inquiry.js";
import type { Move } from "./moves/repertoire.js";
import { graphFromStart, recordUnwinnable, takeCensus } from "./proof/census.js";
import { probeAlong } from "./proof/probes.js";
import { foresee } from "./relaxed/foresee.js";
import { relaxedStateFrom } from "./relaxed/relaxed-state.js";
import { searchForWin } from "./search/guided.js";
import { trim } from "./search/trim.js";
import { openSimulator } from "./simulator.js";

const movesInShare = 2000;
/** With more ways than this to leave its things about, a world gets only a short try at being visited whole. */
const mostPlacements = 1e12;
const sharesForVastWorld = 50;

function isVast({ repertoire }: Inquiry): boolean {
  const { world, bystanders } = repertoire.survey;
  const rooms = world.kinds.get("room")?.members.length ?? 0;
  const things = world.entities.filter(
    (thing) => isOfPortableKind(thing) && !thing.keys.fixed && !thing.keys.scenery && !bystanders.has(thing),
  );
  return world.options.parser && (rooms + 1) ** things.length > mostPlacements;
}

/** It starts before the first room's `arrive`, and so allows for any dice that are rolled there. */
function* isPlainlyUnwinnable(inquiry: Inquiry): Work<boolean> {
  const { play } = openSimulator(inquiry);
  const relaxed = relaxedStateFrom(play);
  relaxed.arrivals.add(hereOf(play.state));
  yield* foresee(inquiry.repertoire.survey, play, relaxed);
  if (!relaxed.mayWin) recordUnwinnable(inquiry, relaxed.rooms);
  return !relaxed.mayWin;
}

/** A census that is under way, which can be given time now and then. */
function censusOf(inquiry: Inquiry) {
  const job = takeCensus(graphFromStart(inquiry));
  const census = {
    isVast: isVast(inquiry),
    isOver: false,
    *advance(shares: number): Work {
      census.isOver ||= (yield* within(inquiry, shares * movesInShare, job)) !== undefined;
    },
  };
  return census;
}

type Census = ReturnType<typeof censusOf>;

/** Gives nothing if the census settles the matter first, or if every search runs dry. */
function* raceForWin(inquiry: Inquiry, census: Census): Work<Move[] | undefined> {
  const searches = new Map([
    [searchForWin(inquiry, "brisk"), 10],
    [searchForWin(inquiry, "broad"), 2],
    [searchForWin(inquiry, "thorough"), 1],
  ]);
  const censusShares = census.isVast ? 1 : 20;
  while (inquiry.winnable === "unknown" && (searches.size > 0 || !census.isOver)) {
    for (const [search, shares] of searches) {
      const ended = yield* within(inquiry, shares * movesInShare, search);
      if (ended?.value) return ended.value;
      if (ended) searches.delete(search);
    }
    yield* census.advance(censusShares);
  }
  return undefined;
}

/** Works until there is no more to learn, which may be never. The findings are in the inquiry. */
export function* solve(inquiry: Inquiry): Work {
  if (yield* isPlainlyUnwinnable(inquiry)) return;
  const census = censusOf(inquiry);
  const walkthrough = yield* raceForWin(inquiry, census);
  if (!walkthrough) return;
  const probes = probeAlong(inquiry, yield* trim(inquiry, walkthrough));
  const isSmall = !census.isVast;
  while (!inquiry.complete && !(yield* within(inquiry, movesInShare, probes))) if (isSmall) yield* census.advance(1);
  yield* census.advance(isSmall ? Infinity : sharesForVastWorld);
  if (!census.isOver) inquiry.doubt = "size";
}
