import { describe, expect, test } from "vitest";
import { verbDefinitions } from "../../src/library/catalog.js";
import { phrasingsOf } from "../support/phrasings.js";
import { play, worldFrom } from "../support/play.js";

const world = worldFrom(`
title: Yard
options: {implicitActions: false}
rooms: {yard: {}}
things:
  pliers: {in: yard}
  sand: {in: yard, article: some}
  marta: {kind: person, in: yard, name: Marta, article: "", pronoun: she}
  clerk: {kind: person, in: yard, pronoun: they}
  twins: {kind: person, in: yard}
  pebble: {in: player}
`);

const samples = { B: "pebble", T: "flimflam", N: "7", D: "north" };

/** Every pattern that has a target, typed once with this noun. */
function repliesAbout(noun) {
  const lines = verbDefinitions
    .flatMap(({ patterns }) => patterns.map((pattern) => phrasingsOf({ patterns: [pattern] })[0]))
    .filter((phrasing) => phrasing.includes("A"))
    .map((phrasing) => phrasing.replace(/[ABTND]/g, (slot) => samples[slot] ?? noun));
  return lines.map((line) => `${line}: ${play(world, line).text}`);
}

const singular = "(?:is|has|does|was|[a-z]+[^s ]s)\\b";
const plural = "(?:are|have|do|were|feel|smell|take|hear|glance|decline|seem)\\b";

describe.each([
  ["pliers", `The pliers ${singular}|\\ba pliers|pliers (?:is|has)\\b`, "The pliers are not for eating."],
  ["twins", `The twins ${singular}|\\ba twins`, "The twins have nothing to say just now."],
  ["sand", `The sand ${plural}|\\ba sand`, "The sand is not for eating."],
  ["clerk", `The clerk ${plural}|[Tt]hey ${singular}`, "you could give them the pebble"],
  ["marta", `Marta ${plural}|\\b(?:[Tt]he|a) Marta`, "you could give her the pebble"],
  ["me", `You ${singular}|Yourself|\\b(?:[Tt]he|a) yourself|yourself (?:is|are)`, "You are not for eating."],
])("replies about %s", (noun, mistake, sample) => {
  test("agree with it", () => {
    const replies = repliesAbout(noun);
    expect(replies.filter((reply) => new RegExp(`${mistake}|\\bnothing nothing|\\$\\{`).test(reply))).toEqual([]);
    expect(replies.join("\n")).toContain(sample);
  }, 60_000);
});
