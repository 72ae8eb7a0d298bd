// What must happen in every win, and before what. Each thing that happens in one play is banned in turn from the relaxed
// game: if that cannot then be won, nor can the real one without it, and whatever is out of reach must come after it.
import type { Entity } from "../../model/entity.js";
import { isOfPortableKind } from "../../model/traits.js";
import type { Fact } from "../../state/facts.js";
import { hasEnded } from "../../state/progress.js";
import { codeAt } from "../../state/search/addresses.js";
import { forEachWritten } from "../../state/search/snapshots.js";
import { contentsWithin, hereOf, playerOf } from "../../state/whereabouts.js";
import type { Landmark, Work } from "../inquiry.js";
import type { Move } from "../moves/repertoire.js";
import { foresee } from "../relaxed/foresee.js";
import { outerOf } from "../relaxed/placements.js";
import { type Ban, type FactKey, type RelaxedState, relaxedStateFrom } from "../relaxed/relaxed-state.js";
import { beginGame, goToPosition, makeMove, positionOf, type Simulator } from "../simulator.js";

interface Happening extends Omit<Landmark, "after"> {
  readonly ban: Ban;
  mayHappen(relaxed: RelaxedState): boolean;
}

const inWords = (id: string): string => id.replace(/[_.]+/g, " ");

const keyWords: Readonly<Record<string, readonly [whenFalse: string, whenTrue: string]>> = {
  open: ["closed", "open"],
  locked: ["unlocked", "locked"],
  hidden: ["revealed", "hidden"],
  on: ["off", "on"],
  worn: ["taken off", "worn"],
  active: ["inactive", "active"],
  enabled: ["disabled", "enabled"],
};

function changeOf(
  { play: { world, state } }: Simulator,
  { section, name, entity, type, slot }: Fact,
): Happening | undefined {
  const isTrue = codeAt(state, slot) !== 0;
  const happening = (id: string, label: string, fact: FactKey): Happening => ({
    id,
    label,
    sort: section === "events" ? "event" : "state",
    ban: { sort: "change", fact },
    mayHappen: ({ values }) => values.has(fact),
  });
  const event =
    section === "events" && codeAt(state, slot) === 1 ? world.events.find(({ id }) => id === name) : undefined;
  if (event) return happening(`happened(${name})`, inWords(name), event);
  if (type !== "boolean" || (section === "fields" && !keyWords[name])) return undefined;
  const not = isTrue ? "" : "not ";
  const variable = section === "vars" ? world.variables.find(({ id }) => id === name) : undefined;
  if (variable) return happening(not + name, not + inWords(name), variable);
  const words = (section === "fields" && keyWords[name]?.[Number(isTrue)]) || not + inWords(name);
  return happening(`${not}${entity.id}.${name}`, `${inWords(entity.name)}: ${words}`, slot);
}

const holding = (thing: Entity): Happening => ({
  id: `${thing.id} within player`,
  label: `have ${inWords(thing.name)}`,
  sort: "thing",
  ban: { sort: "holding", thing },
  mayHappen: ({ placements, players }) => [...outerOf(placements, [thing])].some((holder) => players.has(holder)),
});

const entering = (room: Entity): Happening => ({
  id: `visits(${room.id}) > 0`,
  label: `reach ${room.name}`,
  sort: "room",
  ban: { sort: "entering", room },
  mayHappen: ({ rooms }) => rooms.has(room),
});

const telling = ["event", "thing", "state", "room"];

/** For each move, what it brings about for the first time, with what says most first. */
function happeningsAlong(simulator: Simulator, moves: readonly Move[]): Happening[][] {
  const { play, snapshotter } = simulator;
  const { state } = play;
  const held = () => contentsWithin(state, playerOf(state), () => true).filter(isOfPortableKind);
  beginGame(simulator);
  const known = new Set<unknown>([hereOf(state), ...held()]);
  const isNew = (thing: unknown): boolean => known.size < known.add(thing).size;
  return moves.map((move) => {
    const [before, from] = [positionOf(simulator), hereOf(state)];
    goToPosition(simulator, before);
    makeMove(simulator, move);
    if (hasEnded(state)) return [];
    const changes: [Fact, number][] = [];
    forEachWritten(snapshotter, (fact) => changes.push([fact, codeAt(state, fact.slot)]));
    const after = positionOf(simulator);
    goToPosition(simulator, before);
    const changed = changes.filter(
      ([{ slot }, code]) => codeAt(state, slot) !== code && (code === 0 || codeAt(state, slot) === 0),
    );
    goToPosition(simulator, after);
    const here = hereOf(state);
    // A room that anyone can walk into is no puzzle.
    const isOpenTo = from.exits.some(({ to, door, condition }) => to === here && !door && !condition);
    const happenings = [
      ...changed.flatMap(([fact]) => (isNew(fact.slot) ? (changeOf(simulator, fact) ?? []) : [])),
      ...held().filter(isNew).map(holding),
      ...(isNew(here) && !isOpenTo ? [entering(here)] : []),
    ];
    return happenings.sort((one, other) => telling.indexOf(one.sort) - telling.indexOf(other.sort));
  });
}

/** Adds them to the inquiry as it goes, in the order of the play. Of those that one move brings about, it keeps one. */
export function* findLandmarks(simulator: Simulator, moves: readonly Move[]): Work {
  const { inquiry, play } = simulator;
  const found: { happening: Happening; without: RelaxedState; earlier: Set<string> }[] = [];
  const landmarks: Landmark[] = [];
  inquiry.landmarks = landmarks;
  for (const happenings of happeningsAlong(simulator, moves)) {
    for (const happening of happenings) {
      beginGame(simulator);
      const without = yield* foresee(inquiry.repertoire.survey, play, relaxedStateFrom(play, happening.ban));
      if (without.mayWin) continue;
      const before = found.filter((other) => !happening.mayHappen(other.without));
      const earlier = new Set(before.flatMap((other) => [...other.earlier]));
      const after = before.map((other) => other.happening.id).filter((id) => !earlier.has(id));
      found.push({ happening, without, earlier: new Set([...earlier, ...after]) });
      landmarks.push({ id: happening.id, label: happening.label, sort: happening.sort, after });
      break;
    }
  }
  inquiry.isChartFinished = true;
}
