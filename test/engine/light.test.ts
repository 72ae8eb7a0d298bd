import { expect, test } from "vitest";
import { play } from "../support/play.js";

const cave = (keys, things) => `
title: T
rooms:
  porch: {exits: {in: cave}}
  cave: {dark: true, description: Wet walls., ${keys}}
things: {${things}}`;

test("a room is described again if its light changes on the turn of arrival", () => {
  const struck = cave("arrive: {set: lamp.on = true}", "lamp: {in: cave, light: true, on: false, scenery: true}");
  expect(play(struck, "in").text).toBe("Darkness\nIt is too dark to see anything.\n\nCave\nWet walls.");
  expect(play(struck.replace("rooms:", "start: cave\nrooms:")).text).toMatch(/Wet walls\.$/);
  const doused = cave("arrive: {set: lamp.on = false}", "lamp: {in: player, light: true, on: true}");
  expect(play(doused, "in").text).toBe("Cave\nWet walls.\n\nDarkness\nIt is too dark to see anything.");
});

test("it is described only once if it was seen by the new light", () => {
  const world = cave("before: {set: lamp.on = true}", "lamp: {in: player, light: true, on: false}");
  expect(play(world, "in", "look").text).toBe("Cave\nWet walls.");
});

test.each([0, 20])("what is hidden hides the lights in it, among %i others", (others) => {
  const stars = others ? `, star: {copies: ${others}, in: porch, light: true}` : "";
  const things = `niche: {kind: container, in: cave, hidden: true}, lamp: {in: niche, light: true}${stars}`;
  const world = cave("verbs: {jump: {set: niche.hidden = false}}", things);
  expect(play(world, "in").value("lit(cave)")).toBe(false);
  expect(play(world, "in", "jump").text).toContain("Wet walls.");
});

test("no blow reaches a player who is shut in", () => {
  const things =
    "cell: {kind: container, in: porch, enterable: true, open: true}, wolf: {kind: person, in: porch, hostile: true}";
  const world = `player: {health: 9}${cave("", things)}`;
  expect(play(world, "enter cell", "close cell", "wait").value("player.health")).toBe(8);
});
