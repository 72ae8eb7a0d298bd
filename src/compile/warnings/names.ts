import type { Entity } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import { fold } from "../../model/text/text.js";
import { changesNames, isOfPortableKind, isPerson } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import type { Compiled } from "../compile-world.js";
import type { Report } from "../diagnostics/report.js";

const wordsOf = (name: string) => fold(name).split(/[\s-]+/);

export function warnOfNames({ world, build, declarations }: Compiled): void {
  const namesakes = new Map<string, Entity[]>();
  for (const { entities, data } of declarations) {
    const [thing] = entities;
    if (!thing || thing.base === "room") continue;
    const clash = thing === world.hero ? undefined : clashOf(thing.name, world);
    if (clash) {
      const help = "Give it a name with another word in it.";
      build.report.warn(data.name ?? thing.place, "hidden-name", `the name "${thing.name}" ${clash}`, help);
    }
    if (!changesNames(thing)) addTo(namesakes, wordsOf(thing.name).join(" "), thing);
  }
  for (const things of namesakes.values()) if (things.length > 1) warnOfTwins(build.report, things);
}

function clashOf(name: string, world: World): string | undefined {
  const { allWords, articles, listWords, pronouns, selfWords, thenWords } = world.locale.words;
  const folded = fold(name);
  if (/^[\s.,;:!?"']*$/.test(folded)) return "is only punctuation, which the parser drops";
  if (thenWords.has(wordsOf(name)[0] ?? "") || listWords.has(folded)) return "starts with a word that joins commands";
  if (world.directions.has(folded)) return "is a direction, so typing it alone moves the player";
  const isOwnWord = [allWords, articles, pronouns, selfWords].some((words) => words.has(folded));
  return isOwnWord ? "is one of the parser's own words, so one will hide the other" : undefined;
}

function roams(thing: Entity): boolean {
  return isPerson(thing) || (isOfPortableKind(thing) && !thing.keys.fixed && !thing.keys.scenery);
}

/** Where it stays for the whole game. Undefined for what can be taken elsewhere. */
function roomsOf(thing: Entity): readonly Entity[] | undefined {
  if (roams(thing) || thing.base === "block") return undefined;
  if (!thing.startsIn) return thing.standsIn;
  return thing.startsIn.base === "room" ? [thing.startsIn] : roomsOf(thing.startsIn);
}

/** What starts out of play or hidden is often a stand-in, swapped for its namesake, so it is left alone. */
function warnOfTwins(report: Report, namesakes: readonly Entity[]): void {
  const inPlay = namesakes.filter((thing) => (thing.startsIn || thing.standsIn.length > 0) && !thing.keys.hidden);
  const roaming: Entity[] = [];
  const byRoom = new Map<Entity, Entity[]>();
  for (const [index, thing] of inPlay.entries()) {
    const rooms = roomsOf(thing);
    // The nearest few are enough to find a twin, and keep a thousand namesakes quick.
    const met = rooms
      ? [...roaming.slice(-8), ...rooms.flatMap((room) => byRoom.get(room)?.slice(-8) ?? [])]
      : inPlay.slice(Math.max(0, index - 8), index);
    const twin = met.find((other) => !hasOwnWord(thing, other) || !hasOwnWord(other, thing));
    if (twin) {
      const message = `no words tell \`${thing.id}\` from \`${twin.id}\`: both are called "${thing.name}"`;
      report.warn(
        thing.place,
        "same-name",
        message,
        "Give each a word of its own. If they are interchangeable, use `copies`.",
      );
    }
    if (!rooms) roaming.push(thing);
    for (const room of rooms ?? []) addTo(byRoom, room, thing);
  }
}

function hasOwnWord(thing: Entity, other: Entity): boolean {
  const taken = new Set([other.name, ...other.aliases].flatMap(wordsOf));
  return thing.aliases.flatMap(wordsOf).some((word) => !taken.has(word));
}
