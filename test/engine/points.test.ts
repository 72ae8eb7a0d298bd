import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const world = (points: string, more = "") => `
title: T
points: {cased: ${points}}
kinds: {treasure: {props: {value: 1}}}
rooms: {hall: {}}
things:
  case: {kind: container, in: hall, weight: 10}
  cup: {kind: [treasure, container], in: hall, weight: 2, props: {value: 5}, verbs: {hit: {set: self.value = 3}}}
  curse: {kind: treasure, in: hall, props: {value: -2}}
  coin: {kind: treasure, in: cup, copies: 40}
  alarm: {in: hall, activeWhen: case.totalWeight > 50}
${more}`;
const cased = "{each: t, of: treasure, worth: t.value, while: t in case}";

test("an award covers each of a kind, for as long as its condition holds", () => {
  expect(play(world(cased), "put cup in case", "score").text).toMatch(/5 .*45/);
  expect(play(world(cased), "put cup in case", "put curse in case", "put two coins in case").value("score")).toBe(5);
  expect(play(world(cased), "put cup in case", "take cup").value("score")).toBe(0);
  expect(play(world(cased), "put cup in case", "hit cup", "score").text).toMatch(/3 .*43/);
  expect(play(world(cased), "put cup in case", "hit cup", "undo").value("score")).toBe(5);
});

test("an award covers the rows of a table", () => {
  const rows = "tables: {prizes: [{prize: {ref: cup}, pay: 4}, {prize: {ref: curse}, pay: 6}]}";
  const text = world("{each: r, of: prizes, worth: r.pay, while: r.prize in player}", rows);
  expect(play(text, "take curse", "score").text).toMatch(/6 .*10/);
});

test("a trace shows the awards that changed", () => {
  expect(play(world(cased), "/trace", "put cup in case").text).toContain("[award] cased = 5");
});

test("maxScore replaces the sum", () => {
  expect(play(world(cased, "options: {maxScore: 7}"), "score").text).toMatch(/0 .*\b7\b/);
});

test.each([
  ["{each: t, of: treasure, worth: 1}", "needs `while`"],
  ["{of: treasure, worth: 1, while: true}", "needs `each`"],
  ["{each: t, of: tresure, worth: 1, while: t in case}", "Did you mean `treasure`?"],
  ["{each: t, of: treasure, worth: t.name, while: t in case}", "a number"],
  ["{each: t, of: treasure, worth: roll(6), while: t in case}", "roll"],
  ["{worth: cup.value, while: cup in case}", "Only an award with `each`"],
])("%s is a mistake", (award, message) => expect(() => worldFrom(world(award))).toThrow(message));

test("totalWeight includes all that is held, and a wire follows it", () => {
  const { value, game } = play(world(cased), "put cup in case");
  expect(value("case.totalWeight == 52 and case.weight == 10 and alarm.active and nowhere.totalWeight == 0")).toBe(
    true,
  );
  game.send("take two coins");
  expect(value("case.totalWeight == 50 and not alarm.active")).toBe(true);
});

test("an author's own totalWeight hides the built-in one", () => {
  const { value } = play(world(cased, "  scale: {props: {totalWeight: 9}}"), "wait");
  expect(value("scale.totalWeight == 9 and sum(t of thing, t.totalWeight) == 9 and cup.totalWeight == 42")).toBe(true);
});
