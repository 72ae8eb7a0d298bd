// The player's own map, which shows only what they have found.

import type { Play } from "../../engine/play.js";
import { isApparent } from "../../engine/space/exits.js";
import { hasLight, wasSeenLit } from "../../engine/space/sight.js";
import { asCalled } from "../../engine/text/naming.js";
import { emit, phrase, tell } from "../../engine/text/output.js";
import { roomMessages } from "../../library/describe/room.js";
import { directionName } from "../../library/directions.js";
import { gameMessages } from "../../locales/messages/game.js";
import { mapMessages } from "../../locales/messages/map.js";
import { type Area, fullNameOf, namesakes, type Way } from "../../map/chart.js";
import { marks } from "../../map/text/lines.js";
import { drawTextMaps, type TextMap } from "../../map/text/text-map.js";
import type { Entity } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { capitalise } from "../../model/text/text.js";
import { visitsOf } from "../../state/knowledge.js";
import { isMaze } from "../../state/properties.js";
import { hereOf, isIn } from "../../state/whereabouts.js";
import type { Session } from "../session.js";

const width = 80;

function knownName(play: Play, room: Entity): string {
  const isKnown = room === hereOf(play.state) ? hasLight(play) : wasSeenLit(play.state, room);
  return isKnown ? capitalise(asCalled(play, room).name) : phrase(play, roomMessages.heading_dark);
}

/** Rooms of one name are numbered, since their ids could give something away. */
function areasFor(play: Play, rooms: readonly Entity[]): Map<Entity, Area> {
  const groups = namesakes(rooms, (room) => knownName(play, room));
  const tags = new Map(groups.flatMap((group) => group.map((room, index) => [room, `${index + 1}`])));
  const areaFor = (room: Entity): Area => {
    const isMarked = room === hereOf(play.state);
    const label = (isMarked ? "*" : "") + knownName(play, room);
    return { id: room.id, label, tag: tags.get(room), zone: room.zone, isMarked, ways: [] };
  };
  return new Map(rooms.map((room) => [room, areaFor(room)]));
}

function shortWordFor(play: Play, direction: string): string | undefined {
  const way = (["up", "down", "in", "out"] as const).find((each) => each === direction);
  return way && phrase(play, mapMessages[`map_${way}`]);
}

export function knownAreas(play: Play): Area[] {
  const { state, world } = play;
  const isVisited = (room: Entity): boolean => visitsOf(state, room) > 0 || room === hereOf(state);
  const rooms = world.kinds.get("room")?.members.filter((room) => isVisited(room) && !isMaze(state, room)) ?? [];
  const areas = areasFor(play, rooms);
  for (const [room, from] of areas) {
    for (const { direction, to, door } of room.exits.filter((exit) => isApparent(play, room, exit))) {
      const end = areas.get(to) ?? (isVisited(to) ? "maze" : "untried");
      from.ways.push({
        from,
        direction,
        label: shortWordFor(play, direction),
        to: end,
        door: door && isIn(state, door, room) ? asCalled(play, door).name : undefined,
      });
    }
  }
  return [...areas.values()];
}

function describeWay(play: Play, { direction, to }: Way): string {
  const word = directionName(play, direction);
  if (typeof to === "string") return phrase(play, mapMessages[`map_way_${to}`], { word });
  return phrase(play, mapMessages.map_way, { word, name: fullNameOf(to) });
}

function keyFor(play: Play, drawing: string): string {
  const lines = drawing.replace(/\[.*?\]|(\{).*?\}/g, "$1");
  const entries = [
    isMaze(play.state, hereOf(play.state)) ? undefined : gameMessages.map_key,
    lines.includes(marks.door) && mapMessages.map_key_door,
    lines.includes(marks.untried) && mapMessages.map_key_untried,
    lines.includes(marks.maze) && mapMessages.map_key_maze,
    lines.includes("{") && mapMessages.map_key_signpost,
  ];
  return entries.flatMap((message) => (message ? phrase(play, message) : [])).join(" ");
}

function showRegion(play: Play, { drawing, undrawn }: TextMap): void {
  const notes = [...undrawn].map(([area, ways]) =>
    phrase(play, mapMessages.map_ways, {
      name: fullNameOf(area),
      words: play.world.locale.grammar.series(ways.map((way) => describeWay(play, way))),
    }),
  );
  emit(play, "diagram", drawing);
  emit(play, "prose", notes.join("\n"));
}

export function showMap({ play }: Session): Outcome {
  const maps = drawTextMaps(knownAreas(play), width);
  const isHere = ({ region }: TextMap): number => Number(region.areas.some(({ isMarked }) => isMarked));
  // The player's own region comes last, where it is still on the screen.
  for (const map of maps.toSorted((one, other) => isHere(one) - isHere(other))) {
    const name = fullNameOf(map.region.hub).replace(/^\*/, "");
    if (maps.length > 1) emit(play, "prose", phrase(play, mapMessages.map_region, { name }));
    showRegion(play, map);
  }
  if (isMaze(play.state, hereOf(play.state))) tell(play, mapMessages.map_in_maze);
  emit(play, "note", keyFor(play, maps.map(({ drawing }) => drawing).join("\n")));
  return "done";
}
