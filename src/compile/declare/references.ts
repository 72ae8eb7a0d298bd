// Ids, as keys give them, turned into what they name.

import { canonicalDirection, standardDirections } from "../../library/directions.js";
import type { Verb } from "../../model/action.js";
import type { Entity, Kind } from "../../model/entity.js";
import type { GameEvent } from "../../model/expression.js";
import type { Source } from "../../model/source/place.js";
import type { Collection, Table } from "../../model/table.js";
import { isRoom } from "../../model/traits.js";
import type { Build } from "../build.js";
import { didYouMean } from "../diagnostics/nearest.js";
import type { SourceRange } from "../diagnostics/report.js";
import { reportUnknown } from "../diagnostics/unknown.js";
import type { Scalar } from "../yaml/nodes.js";
import { checkId, lookUp, meantIn } from "./ids.js";

/** Where no expression is evaluated, `player` can only mean the first character. */
function findEntity({ entities }: Build, zone: string, { source, text }: Scalar): Entity | undefined {
  return lookUp(entities, zone, text === "player" ? "hero" : meantIn(source, text));
}

export function entityAt(
  build: Build,
  zone: string,
  id: Scalar,
  sort: "room" | "thing" | "room or thing" = "room or thing",
): Entity | undefined {
  const entity = findEntity(build, zone, id);
  build.report.refer("name", entity?.id, id);
  if (!entity)
    return reportUnknown(build, { sort, word: id.text, zone, at: id, nearby: sort === "room" ? [] : ["player"] });
  if (sort === "room or thing" || (entity.base !== "nowhere" && isRoom(entity) === (sort === "room"))) return entity;
  return build.report.error(id, "wrong-kind", `\`${id.text}\` is not a ${sort}`, `Name one from under \`${sort}s\`.`);
}

export function kindCalled({ kinds }: Build, source: Source, zone: string, id: string): Kind | undefined {
  return lookUp(kinds, zone, meantIn(source, id)) ?? kinds.get(id);
}

export function kindAt(build: Build, zone: string, id: Scalar): Kind | undefined {
  const kind = kindCalled(build, id.source, zone, id.text);
  build.report.refer("kind", kind?.id, id);
  return kind ?? reportUnknown(build, { sort: "kind", word: id.text, zone, at: id });
}

export function tableCalled(build: Build, source: Source, id: string): Table | undefined {
  const table = build.tables.get(meantIn(source, id));
  if (table) build.used.add(table);
  return table;
}

export function collectionCalled(build: Build, zone: string, source: Source, id: string): Collection | undefined {
  return (
    lookUp(build.kinds, zone, meantIn(source, id)) ??
    tableCalled(build, source, id) ??
    (source.kit && build.kinds.get(id)) ??
    (id === "exit" ? build.exits : undefined)
  );
}

/** What stands after `of`. */
export function collectionAt(build: Build, zone: string, id: Scalar): Collection | undefined {
  const collection = collectionCalled(build, zone, id.source, id.text);
  if (collection) build.report.refer("ancestors" in collection ? "kind" : "name", collection.id, id);
  return collection ?? reportUnknown(build, { sort: "collection", word: id.text, zone, at: id });
}

/** A thing wins over a kind of the same id, but a world's thing does not take the place of a kind in a kit. */
export function thingOrKindAt(build: Build, zone: string, id: Scalar): Entity | Kind | undefined {
  const [entity, kind] = [findEntity(build, zone, id), kindCalled(build, id.source, zone, id.text)];
  const found = id.source.kit && !entity?.place.source.kit ? (kind ?? entity) : (entity ?? kind);
  build.report.refer(found === kind ? "kind" : "name", found?.id, id);
  return found ?? reportUnknown(build, { sort: "thing", word: id.text, zone, at: id, nearby: build.kinds.keys() });
}

export function verbAt(build: Build, id: Scalar): Verb | undefined {
  build.report.refer("verb", id.text, id);
  return build.verbs.get(id.text) ?? reportUnknown(build, { sort: "verb", word: id.text, zone: "", at: id });
}

export function isDirection({ directions }: Build, word: string): boolean {
  return directions.has(word) || standardDirections.has(word);
}

export function directionAt(build: Build, word: Scalar): string {
  const direction = canonicalDirection(word.text);
  if (!isDirection(build, direction)) reportUnknown(build, { sort: "direction", word: word.text, zone: "", at: word });
  return direction;
}

function eventCalled({ events }: Build, id: string): GameEvent {
  const event = events.get(id) ?? { index: events.size, id };
  events.set(id, event);
  return event;
}

export function markedEvent(build: Build, id: Scalar): GameEvent {
  checkId(build, id);
  build.markedEvents.add(id.text);
  build.report.refer("event", id.text, id, true);
  return eventCalled(build, id.text);
}

export function testedEvent(
  build: Build,
  id: string,
  at: () => SourceRange,
  severity: "error" | "warn" = "error",
): GameEvent {
  const { report, markedEvents, broken } = build;
  if (report.references) report.refer("event", id, at());
  build.later.push(() => {
    if (markedEvents.has(id) || broken.has(id) || report.hasGaps) return;
    const help =
      didYouMean(report.speller.nearest(id, markedEvents)) ?? `Add the step \`mark: ${id}\` where it happens.`;
    report[severity](at(), "unknown-event", `the event \`${id}\` is never marked`, help);
  });
  return eventCalled(build, id);
}
