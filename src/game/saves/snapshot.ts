// A game as plain data.
import { peek } from "../../engine/faults.js";
import { currentScore } from "../../engine/score.js";
import { headingOf } from "../../library/describe/room.js";
import { nowhere } from "../../model/entity.js";
import type { Value } from "../../model/expression.js";
import { addTo } from "../../model/lookups.js";
import { type Fact, factsChangedSinceStart, holderFactOf, type Section, valueOfFact } from "../../state/facts.js";
import { turnsOf } from "../../state/progress.js";
import { nextRevision } from "../playthrough.js";
import type { Session } from "../session.js";
import { type Save, type SavedValue, type Sections, saveFormat } from "./save-format.js";
import type { About } from "./stored-game.js";

export function savedValueOf(value: Value): SavedValue {
  return typeof value === "object" ? { ref: value === nowhere ? null : value.id } : value;
}

export function sectionsOf<Saved>(values: readonly (readonly [Fact, Saved])[]): Sections<Saved> {
  type Values = typeof values;
  const inSection = (section: Section) => values.filter(([fact]) => fact.section === section);
  // Built from entries, since assignment would lose an id such as `__proto__`.
  const byName = (some: Values) => Object.fromEntries(some.map(([fact, value]) => [fact.name, value]));
  const byEntity = (some: Values) => {
    const groups = new Map<string, Values[number][]>();
    for (const each of some) addTo(groups, each[0].entity.id, each);
    return Object.fromEntries([...groups].map(([id, group]) => [id, byName(group)]));
  };
  return {
    game: byName(inSection("game")),
    things: byEntity(inSection("fields")),
    props: byEntity(inSection("props")),
    vars: byName(inSection("vars")),
    events: byName(inSection("events")),
    prose: byName(inSection("prose")),
  };
}

export function saveOf({ play: { state }, world }: Session): Save {
  const { id, version, ifid, hero } = world;
  // The hero's place is saved even where it is the start, since an edit may start the game elsewhere.
  const facts = [holderFactOf(state, hero), ...factsChangedSinceStart(state)];
  return {
    format: saveFormat,
    world: ifid ? { id, version, ifid } : { id, version },
    ...sectionsOf(facts.map((fact) => [fact, savedValueOf(valueOfFact(state, fact))])),
  };
}

/** The note that is stored with the game as it stands. */
export function aboutNow({ play, world, history, options }: Session, isAutomatic: boolean): About {
  return {
    title: world.title,
    room: peek(play, "", () => headingOf(play)),
    score: currentScore(play),
    turns: turnsOf(play.state),
    time: options.now?.() ?? 0,
    lineage: nextRevision(history.playthrough),
    isAutomatic,
    isUndone: history.undone.at(-1)?.playthrough === history.playthrough,
    isFinished: false,
  };
}
