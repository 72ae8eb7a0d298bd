import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const world = worldFrom(`
title: T
verbs: {plugh: {patterns: [plugh], default: [{go: pit}, stop: Whoosh.]}}
rooms:
  hall:
    exits: {north: roost, south: pit, east: ledge, west: turnstile, up: loft}
    before: {if: direction == "up", then: {go: pit}}
    choices: [{text: Slide, do: {go: pit}}]
  roost: {arrive: {go: pit}}
  ledge: {eachTurn: {if: turns >= 2, then: {go: pit}}}
  turnstile: {arrive: {go: hall}}
  loft: {}
  pit: {}
things:
  idol: {in: hall, verbs: {take: {go: pit}}}
  cart: {in: hall, fixed: true, verbs: {push: [{move: cart to loft}, {go: loft}]}}
  rope: {in: hall, verbs: {climb: {go: pit}}}`);

test.each([
  ["n. wait", "pit", 1],
  ["w. wait", "hall", 1],
  ["u. wait", "pit", 1],
  ["go to roost. wait", "pit", 1],
  ["e. wait 5", "pit", 3],
  ["take idol. wait", "pit", 1],
])("%s stops when the player is carried off, and says so", (line, room, turns) => {
  expect(play(world, line)).toMatchObject({ room, turns, text: expect.stringContaining("rest of the line undone") });
});

test.each(["s. wait", "go to pit. wait", "climb rope. wait", "plugh. wait", "1. wait"])("%s goes on", (line) => {
  expect(play(world, line)).toMatchObject({ room: "pit", turns: 2, outcome: "done" });
});

test("nothing is said where nothing was left to do", () => {
  expect(play(world, "n.").text).not.toContain("undone");
});

test("a thing that is pushed along carries nobody off", () => {
  expect(play(world, "push cart. wait")).toMatchObject({ room: "loft", turns: 2, outcome: "done" });
});
