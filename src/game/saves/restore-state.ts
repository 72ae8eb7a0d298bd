// Lays a save over a world that may have been edited since.

import { closeSpentMenu } from "../../engine/dialogue/choices.js";
import { atomically } from "../../engine/faults.js";
import { settleAllWires } from "../../engine/mechanisms/wires.js";
import type { Play } from "../../engine/play.js";
import { noteWhatIsSeen } from "../../engine/space/sight.js";
import { saveMessages } from "../../locales/messages/saves.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { typeOf, type Value } from "../../model/expression.js";
import { withoutControls } from "../../model/text/text.js";
import { homeOf, isPerson, isRoom } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { type Fact, type FactFinder, factFinderFor, type Section, setFact } from "../../state/facts.js";
import { countVisit, visitsOf } from "../../state/knowledge.js";
import { openMenusOf, setOpenMenus, speakerOf } from "../../state/progress.js";
import { returnToStart } from "../../state/store.js";
import { hereOf, holderOf, mendPlaces, playerOf, setHolder, spotOf } from "../../state/whereabouts.js";
import { SaveError } from "./save-error.js";
import { quoted, refused, type Save, type SavedValue, type SavedValues } from "./save-format.js";
import { entityFinderFor, familiesOf, savedHolderOf, withoutCopyNumber } from "./saved-ids.js";

/** The save as it is read, before anything in the game is touched. */
interface PendingRestore {
  readonly world: World;
  readonly label: string;
  readonly findFact: FactFinder;
  readonly save: Save;
  readonly findEntity: (id: string) => Entity | undefined;
  readonly values: Map<Fact, Value>;
  readonly holders: Map<Entity, Entity>;
  /** Things that go back to where they start. */
  readonly displaced: Set<Entity>;
  readonly dropped: Set<string>;
}

const counts = new Set(["turns", "visits", "leg"]);

function entityCalled(pending: PendingRestore, id: string | null): Entity | undefined {
  const entity = id === null ? nowhere : pending.findEntity(id);
  if (entity || id === null) return entity;
  // One copy fewer is no loss to the player, if they never moved it.
  const stem = withoutCopyNumber(id);
  if (!familiesOf(pending.world).has(stem) || savedHolderOf(pending.save, id)) pending.dropped.add(quoted(stem));
  return undefined;
}

function valueFrom(pending: PendingRestore, saved: SavedValue): Value | undefined {
  if (typeof saved === "object") return entityCalled(pending, saved.ref);
  return typeof saved === "string" ? withoutControls(saved) : saved;
}

/** Whether no edit to the world could account for this value. */
function isImpossible(section: Section, name: string, fact: Fact | undefined, saved: SavedValue): boolean {
  const isBuiltIn = section === "game" || section === "fields";
  if (section === "events" || section === "prose" || (isBuiltIn && counts.has(name))) {
    return typeof saved !== "number" || saved < 0;
  }
  if (section === "game" && name === "ended") return saved !== "won" && saved !== "lost";
  return isBuiltIn && fact?.type !== (typeof saved === "object" ? "entity" : typeof saved);
}

function stillFits({ world }: PendingRestore, { section, name, type, entity }: Fact, value: Value): boolean {
  if (typeOf(value) !== type) return false;
  if (section === "fields") return name !== "holder" || !isRoom(entity);
  if (section !== "game") return true;
  if (name === "menu") return world.menus.has(String(value));
  return name !== "player" || (typeof value === "object" && isPerson(value));
}

function readValues(pending: PendingRestore, section: Section, values: SavedValues, entity = nowhere): void {
  for (const [name, saved] of Object.entries(values)) {
    const path = entity === nowhere ? name : `${entity.id}.${name}`;
    const fact = pending.findFact(section, name, entity);
    if (isImpossible(section, name, fact, saved))
      throw refused(saveMessages.save_wrong_value, pending.label, quoted(path));
    const value = valueFrom(pending, saved);
    const isHolder = section === "fields" && name === "holder";
    if (value === undefined) {
      if (isHolder) pending.displaced.add(entity);
    } else if (fact && stillFits(pending, fact, value)) {
      pending.values.set(fact, value);
      if (isHolder && typeof value === "object") pending.holders.set(entity, value);
    } else if (section !== "prose") {
      pending.dropped.add(quoted(section === "game" && name === "menu" ? String(value) : path));
    }
  }
}

/** An edit to where things start can close a loop with the save's moves. A loop in the save alone is damage. */
function breakLoops({ holders, displaced, label }: PendingRestore): void {
  const grounded = new Set<Entity>([nowhere]);
  const waiting = [...holders.keys()];
  for (let first = waiting.pop(); first; first = waiting.pop()) {
    const path = new Set<Entity>();
    let thing = first;
    for (; !grounded.has(thing) && !path.has(thing); thing = holders.get(thing) ?? thing.startsIn ?? nowhere)
      path.add(thing);
    if (grounded.has(thing)) {
      for (const held of path) grounded.add(held);
      continue;
    }
    const loop = [...path].slice([...path].indexOf(thing));
    if (loop.every((held) => holders.has(held))) throw refused(saveMessages.save_loop, label, quoted(thing.id));
    for (const held of loop) if (holders.delete(held)) displaced.add(held);
    waiting.push(...loop, first);
  }
}

/**
 * An older save does not say where the hero is while that is the first room. If it has never seen the room that is
 * first now, then the first that it has seen was first then.
 */
function placeHero(pending: PendingRestore): void {
  const { world, save, values } = pending;
  if (savedHolderOf(save, world.hero.id) !== undefined) return;
  const visited = [...values.keys()].filter(({ section, name }) => section === "fields" && name === "visits");
  const [first] = visited;
  if (!first || !isRoom(first.entity) || visited.some(({ entity }) => entity === homeOf(world.hero))) return;
  readValues(pending, "fields", { holder: { ref: first.entity.id } }, world.hero);
}

function readSave({ world, state }: Play, save: Save, label: string): PendingRestore {
  const pending: PendingRestore = {
    world,
    label,
    findFact: factFinderFor(state),
    save,
    findEntity: entityFinderFor(world, save),
    values: new Map(),
    holders: new Map(),
    displaced: new Set(),
    dropped: new Set(),
  };
  for (const section of ["game", "vars", "events", "prose"] as const) readValues(pending, section, save[section]);
  for (const [section, things] of [
    ["fields", save.things],
    ["props", save.props],
  ] as const) {
    for (const [id, values] of Object.entries(things)) {
      const entity = entityCalled(pending, id);
      if (entity && entity !== nowhere) readValues(pending, section, values, entity);
    }
  }
  placeHero(pending);
  breakLoops(pending);
  return pending;
}

function applySave(play: Play, { values, displaced, dropped }: PendingRestore): void {
  const { state } = play;
  const isPlacing = ({ section, name }: Fact): boolean =>
    section === "fields" && ["holder", "spot", "worn", "place", "concealed"].includes(name);
  returnToStart(state);
  for (const [fact, value] of values) if (!displaced.has(fact.entity) || !isPlacing(fact)) setFact(state, fact, value);
  if (hereOf(state) === nowhere) setHolder(state, playerOf(state), homeOf(play.world.hero), "");
  for (const [fact, spot] of values) {
    const { entity } = fact;
    if (!isPlacing(fact) || fact.name !== "spot" || displaced.has(entity) || !isRoom(holderOf(state, entity))) continue;
    if (spot === "" || spotOf(state, entity) === spot) continue;
    dropped.add(quoted(String(spot)));
    setFact(state, fact, "");
  }
  if (visitsOf(state, hereOf(state)) === 0) countVisit(state, hereOf(state));
  mendPlaces(state);
  settleAllWires(play);
  setOpenMenus(state, openMenusOf(state), speakerOf(state));
  closeSpentMenu(play);
  noteWhatIsSeen(play);
}

/** Returns the names of what the world no longer has. If it throws, the game is as it was. */
export function restoreState(play: Play, save: Save, label: string): string[] {
  const pending = readSave(play, save, label);
  if (atomically(play, () => applySave(play, pending)) === "fault") {
    throw new SaveError(saveMessages.save_unplayable, { name: label, reason: play.passages.pop()?.text ?? "" });
  }
  return [...pending.dropped];
}
