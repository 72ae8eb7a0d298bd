import { Fault } from "../../model/fault.js";
import { remembered } from "../../model/lookups.js";
import type { Outcome } from "../../model/reply.js";
import { stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import type { Session } from "../session.js";
import { defer, type SlicedReply } from "../slices.js";
import type { Adviser, OpenAdviser } from "./adviser.js";

type Ask = (adviser: Adviser) => SlicedReply;

/** False of a world that is only there to be explored. */
export const hasWin = remembered(({ rules }: World) =>
  [...stepsUnder(rules, "menus")].some(({ step }) => step === "win"),
);

function* asking({ world, advice }: Session, open: OpenAdviser, ask: Ask): SlicedReply {
  try {
    advice.adviser ??= yield* open(world);
    return yield* ask(advice.adviser);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    advice.adviser = undefined;
    // A reply tells of a world's fault in the usual way.
    return () => {
      throw error;
    };
  }
}

/** Replies with what the adviser helps to work out. Undefined if this game has none, or no use for one. */
export function consult(session: Session, ask: Ask): Outcome | undefined {
  const { world, options } = session;
  if (!options.openAdviser || !world.options.assist || !hasWin(world)) return undefined;
  return defer(session, asking(session, options.openAdviser, ask));
}
