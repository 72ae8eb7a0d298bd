import { describe, expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";
import { solved } from "./support/solving.js";

const worldWith = (key, start) => `
title: Tower
vars: {n: ${start}}
rooms:
  hall: {exits: {north: yard}, ${key}}
  yard: {exits: {south: hall}}
  isle: {}
things:
  hat: {in: hall}
  crank: {in: yard, fixed: true, verbs: {turn: {set: "n = min(n + 1, 2)"}}}
  altar: {in: yard, fixed: true, verbs: {pull: {if: hat in player and n == 1, then: {win: Won.}}}}
`;

describe.each(["dark: 2 / (2 - n) > 5", "view: {room: isle, if: 2 / (2 - n) < 5}"])("where `%s` can fault", (key) => {
  test("a win is found, and nothing is called complete", () => {
    expect(solved(worldWith(key, 0))).toMatchObject({ winnable: "yes", complete: false, inquiry: { doubt: "faults" } });
  });

  test("a first room that cannot be looked at is not won", () => {
    expect(["unknown", "no"]).toContain(solved(worldWith(key, 2)).winnable);
  });

  test("a player who asks is still answered", () => {
    const { text } = play(worldFrom(worldWith(key, 0)), "north", "turn crank", "turn crank", "winnable");
    expect(text).toContain("cannot be won from here");
  });
});
