// A world's walkthrough, and the adviser that it guides.
import type { Compiled } from "../compile/compile-world.js";
import type { OpenAdviser } from "../game/advice/adviser.js";
import { InputError } from "../model/source/diagnostic.js";
import type { Walkthrough, World } from "../model/world.js";
import { wordFor } from "../parser/grammar/table.js";
import { openSolverAdviser } from "../solver/adviser/adviser.js";
import { actionsOfLines, type Guide } from "../solver/guide.js";
import { formatHeader } from "./header.js";
import { formatExchange, idleCommand, parseTranscript } from "./transcript.js";

function readWalkthrough({ text, label }: Walkthrough) {
  const { header, exchanges } = parseTranscript(text, label);
  return { header, lines: exchanges.flatMap(({ input }) => input ?? []) };
}

/** Gives the reason, if it is of no use. */
function guideIn(world: World, walkthrough: Walkthrough): Guide | string {
  try {
    const { header, lines } = readWalkthrough(walkthrough);
    const typed = lines.map((line) => (line === idleCommand ? wordFor(world.locale, "wait") : line));
    const guide = actionsOfLines(world, header.seed, typed);
    return guide.wins ? guide : "its commands do not win the game";
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export function warnOfWalkthrough({ world, build }: Compiled): void {
  const { walkthrough } = world;
  const guide = walkthrough && guideIn(world, walkthrough);
  if (!walkthrough || typeof guide !== "string") return;
  const help = "`lampwick solve --record FILE` writes one that wins.";
  build.report.warn(walkthrough.place, "bad-walkthrough", `this walkthrough cannot guide hints: ${guide}`, help);
}

/** All that guides: no replies, comments or paths. */
export function commandsOnly(walkthrough: Walkthrough): string {
  const { header, lines } = readWalkthrough(walkthrough);
  return formatHeader("this", header) + lines.map((line) => formatExchange(line, "")).join("");
}

/** A player can do nothing about a broken walkthrough, and gets advice without it. */
export const openAdviser: OpenAdviser = function* (world) {
  const guide = world.walkthrough && guideIn(world, world.walkthrough);
  yield;
  return yield* openSolverAdviser(world, typeof guide === "string" ? undefined : guide);
};
