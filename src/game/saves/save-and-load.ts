// A game to a save, and back.

import { peek } from "../../engine/faults.js";
import { tell } from "../../engine/output.js";
import { joinPhrases } from "../../library/describe/names.js";
import { gameMessages } from "../../locales/messages/game.js";
import { nowhere } from "../../model/entity.js";
import type { Value } from "../../model/expression.js";
import { addTo } from "../../model/lookups.js";
import type { Outcome } from "../../model/reply.js";
import { type Fact, factsChangedSinceStart, type Section, valueOfFact } from "../../state/facts.js";
import { remindOfRoom } from "../commands/undo-restart-quit.js";
import { newDialogue } from "../input/dialogue.js";
import { noteChange } from "../play-turn.js";
import { respond } from "../respond.js";
import type { Response } from "../response.js";
import type { Session } from "../session.js";
import { beginEntry } from "../undo-history.js";
import { restoreState } from "./restore-state.js";
import { checkSave, parseSave, type Save, type SavedValue, type SavedValues, saveFormat } from "./save-format.js";

const mostNamedLosses = 8;

function savedValueOf(value: Value): SavedValue {
  return typeof value === "object" ? { ref: value === nowhere ? null : value.id } : value;
}

export function saveOf({ play: { state }, world }: Session): Save {
  const facts = factsChangedSinceStart(state);
  const inSection = (section: Section): Fact[] => facts.filter((fact) => fact.section === section);
  // Built from entries, since assignment would lose an id such as `__proto__`.
  const byName = (some: Fact[]): SavedValues =>
    Object.fromEntries(some.map((fact) => [fact.name, savedValueOf(valueOfFact(state, fact))]));
  const byEntity = (some: Fact[]): Record<string, SavedValues> => {
    const groups = new Map<string, Fact[]>();
    for (const fact of some) addTo(groups, fact.entity.id, fact);
    return Object.fromEntries([...groups].map(([id, group]) => [id, byName(group)]));
  };
  return {
    format: saveFormat,
    world: { id: world.id, version: world.version },
    game: byName(inSection("game")),
    things: byEntity(inSection("fields")),
    props: byEntity(inSection("props")),
    vars: byName(inSection("vars")),
    events: byName(inSection("events")),
    prose: byName(inSection("prose")),
  };
}

export function saveTextOf(session: Session): string {
  return `${JSON.stringify(saveOf(session), null, 2)}\n`;
}

/** Throws an `InputError`, having changed nothing, if the data is no save of this world. */
export function loadInto(session: Session, data: unknown, label: string, announce?: () => void): Outcome {
  const { play } = session;
  const dropped = restoreState(play, checkSave(data, session.world.id, label), label);
  noteChange(session);
  session.dialogue = newDialogue();
  session.confirming = undefined;
  peek(play, undefined, () => {
    announce?.();
    const named = dropped.length > mostNamedLosses ? [...dropped.slice(0, mostNamedLosses), "…"] : dropped;
    if (dropped.length > 0) tell(play, gameMessages.save_outdated, { words: joinPhrases(play, named) });
  });
  remindOfRoom(play);
  return "done";
}

export function restoreSave(session: Session, data: unknown, label: string): Response {
  beginEntry(session.history, session.play.state, "load");
  return respond(session, null, () => loadInto(session, data, label));
}

export function restoreSaveText(session: Session, json: string, label: string): Response {
  return restoreSave(session, parseSave(json, label), label);
}
