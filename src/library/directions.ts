import type { Play } from "../engine/play.js";
import { phrase } from "../engine/text/output.js";
import { directionSpellings } from "../model/directions.js";
import { defineMessages } from "../model/language/message.js";
import { fold } from "../model/text/text.js";

export const directionMessages = defineMessages({
  way_compass: "to the ${word}",
  way_up: "above",
  way_down: "below",
  way_other: "by the way ${word}",
});

const compass = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];

export const everydayDirections: readonly string[] = [...compass, "up", "down", "in", "out"];

/** Understood in every world, whether or not any exit uses them. */
export const standardDirections: ReadonlySet<string> = new Set([
  ...everydayDirections,
  ..."inside outside upstairs downstairs left right".split(" "),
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

/** The direction that a world file means by this word. */
export function canonicalDirection(word: string): string {
  const folded = fold(word);
  return directionSpellings.get(folded) ?? folded;
}

export function directionsLike(direction: string): readonly string[] {
  return alike.find((group) => group.includes(direction)) ?? [direction];
}

/** What the player reads and types for a direction. */
export function directionName({ world }: Play, direction: string): string {
  return world.locale.directionNames.get(direction) ?? direction;
}

export function phraseDirection(play: Play, word: string): string {
  const { way_compass, way_up, way_down, way_other } = directionMessages;
  if (word === "up" || word === "down") return phrase(play, word === "up" ? way_up : way_down);
  return phrase(play, compass.includes(word) ? way_compass : way_other, { word: directionName(play, word) });
}
