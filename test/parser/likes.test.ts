// Nouns that lean on what was last named, or on what a thing holds.
import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const yard = worldFrom(`title: T
rooms: {yard: {}}
things:
  brass_key: {in: yard}
  iron_key: {in: yard}
  coin: {copies: 5, in: yard}
  pail: {kind: container, in: yard}
  water: {in: pail, verbs: {drink: It is cold.}}
  flask: {kind: container, in: yard, open: false}
  gin: {in: flask, verbs: {drink: It burns.}}`);

test.each([
  ["take brass key | take the other", "You pick up the iron key."],
  ["take brass key | examine the other one", "iron key"],
  ["x iron key | x the other key", "brass key"],
  ["x pail | take the other", "You can't see"],
  ["take three coins | drop two", "two coins"],
  ["take three coins | x pail | drop two", "You can't see"],
  ["take three coins | drop 2", "You can't see"],
  ["drink from the pail", "It is cold."],
  ["drink from the flask", "You cannot drink the flask."],
])("%s", (lines, reply) => {
  expect(play(yard, ...lines.split(" | ")).text).toContain(reply);
});
