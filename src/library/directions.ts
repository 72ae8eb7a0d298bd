import { phrase } from "../engine/output.js";
import type { Play } from "../engine/play.js";
import { defineMessages } from "../model/message.js";
import { fold } from "../model/text.js";

export const directionMessages = defineMessages({
  way_compass: "to the ${word}",
  way_up: "above",
  way_down: "below",
  way_other: "by the way ${word}",
});

const compass = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];

const spellings = new Map(
  Object.entries({
    north: "n northward northwards",
    south: "s southward southwards",
    east: "e eastward eastwards",
    west: "w westward westwards",
    northeast: "ne north-east",
    northwest: "nw north-west",
    southeast: "se south-east",
    southwest: "sw south-west",
    up: "u upward upwards",
    down: "d downward downwards",
  }).flatMap(([direction, others]) => others.split(" ").map((other) => [other, direction])),
);

/** Understood in every world, whether or not any exit uses them. */
export const standardDirections: ReadonlySet<string> = new Set([
  ...compass,
  ..."up down in out inside outside upstairs downstairs left right".split(" "),
  ..."forward forwards ahead backward backwards fore aft port starboard".split(" "),
]);

/** Words for the same way. Each stands for the others only where no exit has the very word. */
const alike = [
  ["in", "inside"],
  ["out", "outside"],
  ["up", "upstairs"],
  ["down", "downstairs"],
  ["forward", "forwards", "ahead", "fore"],
  ["backward", "backwards", "aft"],
];

export function canonicalDirection(word: string): string {
  const folded = fold(word);
  return spellings.get(folded) ?? folded;
}

export function directionsLike(direction: string): readonly string[] {
  return alike.find((group) => group.includes(direction)) ?? [direction];
}

export function phraseDirection(play: Play, word: string): string {
  const { way_compass, way_up, way_down, way_other } = directionMessages;
  if (word === "up" || word === "down") return phrase(play, word === "up" ? way_up : way_down);
  return phrase(play, compass.includes(word) ? way_compass : way_other, { word });
}
