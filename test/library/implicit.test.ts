import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const shop = (more = "") => `
title: The Pawnshop
${more}
rooms:
  shop: {exits: {north: {to: yard, door: gate}}}
  yard: {}
things:
  gate: {kind: door, locked: true, key: key}
  key: {in: shop}
  cabinet: {kind: container, in: shop, fixed: true, open: false, transparent: true}
  bust: {in: cabinet, fixed: true}
  watch: {in: cabinet, on: true}
  tin: {kind: container, in: shop, open: false, capacity: 2}
  safe: {kind: container, in: shop, fixed: true, locked: true, key: key}
  anvil: {in: shop, weight: 50}
  ball: {in: shop}
  eel: {in: shop, edible: true, verbs: {take: It slips through your fingers.}}
  broker: {kind: person, in: shop}`;
const world = worldFrom(shop());

test.each([
  ["take bust", "The bust is fixed in place."],
  ["turn on watch", "The watch is already on."],
  ["put watch in cabinet", "The watch is already there."],
  ["put anvil in tin", "The anvil is too heavy for the tin."],
  ["put tin in tin", "The tin cannot end up inside itself."],
  ["put ball in anvil", "The anvil cannot hold anything."],
  ["give ball to broker", "The broker does not want the ball."],
  ["unlock gate with ball", "The ball does not fit the gate."],
  ["throw ball at gate", "Throwing the ball at the gate would get you nowhere."],
  ["put ball in safe", "(first trying to open the safe)\nThe safe is locked."],
  ["north", "(first trying to open the gate)\nThe gate is locked."],
])("nothing is done first for what is bound to fail: %s", (line, text) => {
  const last = play(world, line);
  expect(last).toMatchObject({ text, outcome: "refused", inventory: [], turns: 1 });
  expect(last.value("cabinet.open or tin.open")).toBe(false);
});

test("what can succeed is still prepared for", () => {
  expect(play(world, "put watch in tin").text).toBe(
    "(first opening the cabinet)\n(first taking the watch)\n(first opening the tin)\nYou put the watch in the tin.",
  );
});

test("a clause that answers without doing the deed leaves it an attempt", () => {
  expect(play(world, "eat eel").text).toMatch(/^\(first trying to take the eel\)\nIt slips/);
});

test("a `before` rule that waits for the action gets it with the item in hand", () => {
  const watched = shop('before: {if: verb == "throw" and item in player, then: {win: Bullseye.}}');
  expect(play(watched, "throw ball at gate").ended).toBe("won");
});
