// Totals and loads are kept from turn to turn where things are many. They must always equal a fresh count.
import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const world = worldFrom(`
title: The Bead Shop
vars: {bar: 1}
rooms:
  shop:
    verbs:
      jump: {each: b, of: bead, if: roll(3) == 1, do: [{set: b.weight = roll(3)}, {set: b.shiny = not b.shiny}]}
      listen: {set: bar = roll(3)}
      smell: [{each: b, of: bead, do: {set: b.weight += 1}}, {set: bar = 1 / (bar - bar)}]
      sing: {if: sack in box, then: [{move: sack to shop}, {move: box to sack}], else: [{move: box to scale}, {move: sack to box}]}
things:
  bead: {copies: 80, in: sack, props: {shiny: false}}
  sack: {kind: container, in: box}
  box: {kind: container, in: scale}
  scale: {kind: plate, in: shop, threshold: 110}
  meter: {props: {least: 2}, activeWhen: "count(b of bead if b.shiny and b.weight >= self.least) > 18"}
  gauge: {activeWhen: "sum(b of bead if b within scale and b.weight >= bar, b.weight) > 60"}`);

const lines = [
  "jump",
  "jump",
  "listen",
  "smell",
  "sing",
  "take 9 beads",
  "put all in sack",
  "undo",
  "save a",
  "load a",
];

test.each([2, 3])("wires agree with a fresh count through moves, faults, undo and loads, seed %i", (seed) => {
  const { game, value } = play(world);
  const seen = new Set();
  for (let turn = 0, dice = seed; turn < 150; turn += 1) {
    dice = (dice * 48_271) % 2_147_483_647;
    game.send(lines[dice % lines.length]);
    // Reading the action keeps these from being remembered.
    const expected = [
      value('sum(t of thing if t within scale and verb == "", t.weight)') >= 110,
      value('count(b of bead if b.shiny and b.weight >= 2 and verb == "")') > 18,
      value('sum(b of bead if b within scale and b.weight >= bar and verb == "", b.weight)') > 60,
    ];
    expect(["scale", "meter", "gauge"].map((wire) => value(`${wire}.active`))).toEqual(expected);
    for (const [wire, isActive] of expected.entries()) seen.add(`${wire} ${isActive}`);
  }
  expect(seen.size).toBe(6);
});
