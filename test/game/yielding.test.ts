import { describe, expect, test } from "vitest";
import { play } from "../support/play.js";

const withPattern = (pattern) => `
title: T
verbs: {mine: {patterns: ["${pattern}"], default: MINE}}
rooms: {hall: {}}
things: {cat: {in: hall}}`;

describe("a world's own pattern", () => {
  test.each([
    ["score", "score"],
    ["map", "please map"],
    ["help A", "help me"],
    ["start again", "start again"],
    ["new game", "new game"],
    ["what T", "what now"],
    ["save T", "save my soul"],
    ["again", "again"],
    ["oops", "oops"],
  ])("%s comes before the command about the game", (pattern, line) => {
    expect(play(withPattern(pattern), line)).toMatchObject({ text: "MINE", turns: 1 });
  });

  test.each([
    ["help A", "help", "Say what you want"],
    ["undo", "undo", "nothing to undo"],
    ["save T", "save", "Saved as"],
    ["save T", 'save "soul"', "Saved as"],
    ["quit", "quit", "Goodbye"],
  ])("%s leaves %s to the player", (pattern, line, reply) => {
    expect(play(withPattern(pattern), line).text).toContain(reply);
  });

  test("hides nothing once the game is over", () => {
    const world = "title: T\nverbs: {mine: {patterns: [play again], default: {win: Over.}}}\nrooms: {hall: {}}";
    expect(play(world, "play again").ended).toBe("won");
    expect(play(world, "play again", "play again")).toMatchObject({ ended: null, turns: 0 });
  });
});

describe("a verb of the library that is about the game", () => {
  test("takes no turn, and lets the line go on", () => {
    const last = play("title: T\nrooms: {hall: {}}", "credits", "topics", "walkthrough", "menu. wait");
    expect(last).toMatchObject({ turns: 1, outcome: "done" });
  });

  test.each([
    "rooms: {hall: {verbs: {about: MINE}}}",
    "rooms: {hall: {}}\nverbs: {about: {extend: true, default: MINE}}",
    'rooms: {hall: {}}\nbefore: {if: verb == "about", then: {refuse: MINE}}',
  ])("is a turn where the world answers it: %s", (yaml) => {
    expect(play(`title: T\n${yaml}`, "credits")).toMatchObject({ text: "MINE", turns: 1 });
  });
});

describe("a newer command about the game", () => {
  test.each([
    ["a pattern", "rooms: {hall: {}}\nverbs: {mine: {patterns: [redo], default: MINE}}"],
    [
      "a pattern that lacks its noun",
      "rooms: {hall: {}}\nverbs: {mine: {patterns: [redo A]}}\nthings: {knot: {in: hall, verbs: {mine: MINE}}}",
    ],
    ["an exit", "rooms: {hall: {exits: {redo: yard}}, yard: {description: MINE}}"],
    ["a choice", "rooms: {hall: {choices: [{text: Redo, do: MINE}]}}"],
    ["part of a choice", "options: {parser: false}\nrooms: {hall: {choices: [{text: Redo the sum, do: MINE}]}}"],
    ["a clause", `rooms: {hall: {verbs: {'say -> "redo"': MINE}}}`],
    ["a thing", "rooms: {hall: {}}\nthings: {button: {name: redo button, in: hall, description: MINE}}"],
  ])("yields to %s", (_, yaml) => {
    expect(play(`title: T\n${yaml}`, "redo").text).toContain("MINE");
  });

  test("works wherever the world has no answer", () => {
    const world = "title: T\nrooms: {hall: {exits: {redo: yard}}, yard: {}}";
    expect(play(world, "redo", "wait", "undo", "redo").text).toMatch(/^Redid/);
    expect(play(world, "redo", "wait", "undo", "say", "redo").text).toMatch(/^Redid/);
  });
});
