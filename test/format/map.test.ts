import { expect, test } from "vitest";
import { play } from "../support/play.js";
import { mistakesIn, worldWith } from "./worlds.js";

const world = worldWith(`
vars: {toll: 1, went: {ref: nowhere}}
before: {if: destination == bog, then: {refuse: Too wet.}}
after: {set: went = destination}
verbs:
  flee: {patterns: [flee], default: [{pick: e, of: exit, if: e.from == here and e.open and e.to != bog, do: {try: {verb: go, way: e}}}, {stop: }]}
  stray: {patterns: [stray], default: {each: e, of: exit, if: e.from == bog, do: {try: {verb: go, way: e}}}}
  drift: {patterns: [drift], default: {go: {to: isle, riding: true}}}
  jump: {patterns: [jump], default: {go: isle}}
rooms:
  hall:
    exits:
      north: {to: yard, say: Crossing., do: [{if: toll == 0, then: {refuse: No money.}}, {set: toll -= 1}, Paid.]}
      east: {to: cell, door: gate}
      west: bog
      up: {refuse: No.}
      down: {to: yard, do: {go: isle}, if: toll == 0}
  yard: {exits: {south: hall}}
  cell: {exits: {west: {to: hall, door: gate}}}
  bog: {exits: {north: hall}}
  isle: {}
things:
  gate: {kind: door, locked: true}
  boat: {kind: container, vehicle: true, in: hall}
  ghost: {}
`);

const { value } = play(world);
test.each([
  ["count(e of exit)", 8],
  ["count(e of exit if e.open)", 4],
  ["count(e of exit if e.door == gate)", 2],
  ['count(e of exit if e.to == nowhere and e.direction == "up")', 1],
  ["distance(yard, cell)", 2],
  ["distance(boat, player)", 0],
  ["distance(player, isle)", -1],
  ["distance(player, ghost)", -1],
  ["distance(ghost, ghost)", -1],
  ["destination == nowhere", true],
])("%s", (expression, result) => expect(value(expression)).toBe(result));

test("the destination is known before going and after", () => {
  expect(play(world, "west").text).toBe("Too wet.");
  expect(play(world, "north").value("went == yard")).toBe(true);
});

test("an exit's steps run between its text and the arrival, and may turn the player back or aside", () => {
  const game = play(world, "north", "south", "north", "down");
  expect(game.replies[1].text).toMatch(/^Crossing.\n\nPaid.\n\nYard/);
  expect(game.replies[3]).toMatchObject({ room: "hall", outcome: "refused" });
  expect(game.room).toBe("isle");
});

test("only an exit of this room can be tried", () => {
  expect(play(world, "flee").room).toBe("yard");
  expect(play(world, "stray")).toMatchObject({ room: "hall", outcome: "refused" });
});

test("the vehicle goes along only when riding", () => {
  expect(play(world, "enter boat", "drift").value("boat in isle and player in boat")).toBe(true);
  expect(play(world, "enter boat", "jump").value("boat in hall and player in isle")).toBe(true);
  expect(play(world, "drift").value("boat in hall and player in isle")).toBe(true);
});

test("a world's own names hide these", () => {
  const own =
    "kinds: {exit: {}}\nvars: {destination: 3, typed: 4}\nfunctions: {distance: {value: 5}, pending: {value: 6}}";
  expect(play(worldWith(own)).value("count(e of exit) + destination + typed + distance() + pending()")).toBe(18);
});

test("an exit that asks whether it is open is a fault", () => {
  const rooms = 'rooms: {hall: {exits: {north: {to: hall, if: "count(e of exit if e.open) > 0"}}}}';
  expect(play(worldWith(rooms), "north").outcome).toBe("fault");
});

test.each([
  ["eachTurn: {try: {verb: go, way: yard}}", "a row of `exit` is needed"],
  ["eachTurn: {each: e, of: exits, do: {if: e.open, then: Hm.}}", "Did you mean `exit`?"],
  ["eachTurn: {each: e, of: exit, do: {go: e.too}}", "Did you mean `to`?"],
  ["eachTurn: {go: {to: coin, riding: true}}", "is not a room"],
  ["rooms: {hall: {exits: {north: {to: hall, mark: left}}}}", "go under `do`"],
])("one mistake in %s", (yaml, words) => expect(mistakesIn(yaml)).toEqual([expect.stringContaining(words)]));
