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
