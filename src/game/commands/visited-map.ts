// The player's own map, which shows only what they have found.

import { isApparent } from "../../engine/exits.js";
import { emit, phrase, tell } from "../../engine/output.js";
import type { Play } from "../../engine/play.js";
import { hasLight, wasSeenLit } from "../../engine/sight.js";
import { roomMessages } from "../../library/describe/room.js";
import { directionName } from "../../library/directions.js";
import { gameMessages } from "../../locales/messages/game.js";
import { mapMessages } from "../../locales/messages/map.js";
import type { Area, Way } from "../../map/text/chart.js";
import { marks } from "../../map/text/lines.js";
import { drawTextMap } from "../../map/text/text-map.js";
import type { Entity } from "../../model/entity.js";
import type { Outcome } from "../../model/reply.js";
import { capitalise } from "../../model/text.js";
import { visitsOf } from "../../state/knowledge.js";
import { isMaze } from "../../state/properties.js";
import { hereOf, isIn } from "../../state/whereabouts.js";
import type { Session } from "../session.js";

const width = 80;

function labelOf(play: Play, room: Entity): string {
  const isHere = room === hereOf(play.state);
  const isKnown = isHere ? hasLight(play) : wasSeenLit(play.state, room);
  return (isHere ? "*" : "") + (isKnown ? capitalise(room.name) : phrase(play, roomMessages.heading_dark));
}

function knownAreas(play: Play): Area[] {
  const { state, world } = play;
  const isVisited = (room: Entity): boolean => visitsOf(state, room) > 0 || room === hereOf(state);
  const rooms = world.kinds.get("room")?.members.filter((room) => isVisited(room) && !isMaze(state, room)) ?? [];
  const areas = new Map(rooms.map((room): [Entity, Area] => [room, { label: labelOf(play, room), ways: [] }]));
  for (const [room, from] of areas) {
    for (const { direction, to, door } of room.exits.filter((exit) => isApparent(play, room, exit))) {
      const end = areas.get(to) ?? (isVisited(to) ? "maze" : "untried");
      from.ways.push({ from, direction, to: end, door: door && isIn(state, door, room) ? door.name : undefined });
    }
  }
  return [...areas.values()];
}

function describeWay(play: Play, { direction, to }: Way): string {
  const word = directionName(play, direction);
  if (typeof to === "string") return phrase(play, mapMessages[`map_way_${to}`], { word });
  return phrase(play, mapMessages.map_way, { word, name: to.label });
}

function keyFor(play: Play, drawing: string): string {
  const lines = drawing.replace(/\[.*?\]/g, "");
  const entries = [
    isMaze(play.state, hereOf(play.state)) ? undefined : gameMessages.map_key,
    lines.includes(marks.door) && mapMessages.map_key_door,
    lines.includes(marks.untried) && mapMessages.map_key_untried,
    lines.includes(marks.maze) && mapMessages.map_key_maze,
  ];
  return entries.flatMap((message) => (message ? phrase(play, message) : [])).join(" ");
}

export function showMap({ play }: Session): Outcome {
  const { drawing, undrawn } = drawTextMap(knownAreas(play), width);
  const notes = [...undrawn].map(([{ label }, ways]) =>
    phrase(play, mapMessages.map_ways, {
      name: label,
      words: play.world.locale.grammar.series(ways.map((way) => describeWay(play, way))),
    }),
  );
  emit(play, "diagram", drawing);
  emit(play, "prose", notes.join("\n"));
  if (isMaze(play.state, hereOf(play.state))) tell(play, mapMessages.map_in_maze);
  emit(play, "note", keyFor(play, drawing));
  return "done";
}
