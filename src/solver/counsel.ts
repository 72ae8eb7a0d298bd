// The solver as a game's adviser: which of its methods it tries for a player, and for how many moves.
import type { Adviser, Prospect, Purpose } from "../game/advice/adviser.js";
import type { World } from "../model/world.js";
import { adviserFor, findWin, guideBy, proveLost, type Win } from "./advice.js";
import type { Guide } from "./guide.js";
import type { Work } from "./inquiry.js";
import { type Moment, momentOf } from "./moment.js";

interface Effort {
  readonly finding: number;
  readonly proving: number;
  readonly trimming: number;
}

const efforts: Record<Purpose, Effort> = {
  hint: { finding: 200_000, proving: 20_000, trimming: 5000 },
  verdict: { finding: 200_000, proving: 20_000, trimming: 0 },
  glance: { finding: 50_000, proving: 0, trimming: 0 },
};

/** Enough to follow a known win, or to mend it a little. */
const movesAtFirst = 5000;

/** `walkthrough` must win. */
export function* openCounsel(world: World, walkthrough?: Guide): Work<Adviser> {
  const solver = yield* adviserFor(world);
  if (walkthrough) guideBy(solver, walkthrough.actions, walkthrough.start);

  function following(win: Win, from: Moment): Prospect {
    // From any state on this win the rest of it comes back, so suggestions never go round in circles.
    guideBy(solver, win.actions, from);
    const steps = solver.guide.map(({ room, move }, place) => ({
      room,
      action: move.action,
      command: win.commands[place] ?? "",
    }));
    return { winnable: "yes", steps };
  }

  function* assess(moment: Moment, { finding, proving, trimming }: Effort): Work<Prospect> {
    const near = yield* findWin(solver, moment, movesAtFirst, trimming);
    if (near) return following(near, moment);
    if (yield* proveLost(solver, moment, proving / 10)) return { winnable: "no" };
    const far = yield* findWin(solver, moment, finding, trimming);
    if (far) return following(far, moment);
    return { winnable: proving > 0 && (yield* proveLost(solver, moment, proving)) ? "no" : "unknown" };
  }

  return { assess: (play, purpose) => assess(momentOf(play), efforts[purpose]) };
}
