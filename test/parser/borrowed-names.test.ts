import { expect, test } from "vitest";
import { compileWorld, startGame } from "../../src/core.js";

const world = (of = "filling") => `
title: T
verbs:
  book: {patterns: [book for N], default: "Booked for \${number}."}
kinds:
  filling: {}
  pie: {props: {filling: {ref: apple}}, namedFor: {thing: self.filling, of: ${of}}}
rooms: {kitchen: {}}
things:
  tart: {kind: pie, in: kitchen, aliases: [flan], verbs: {rub: {set: self.filling = plum}}}
  apple: {kind: filling, aliases: [pippin]}
  plum: {kind: filling}
`;
const reply = (...lines) => {
  const game = startGame(compileWorld(world()));
  return lines.map((line) => game.send(line).text).at(-1);
};

test("a thing answers to the names of the thing that it is named for, and to its own", () => {
  for (const name of ["apple", "pippin", "apple tart", "flan"]) expect(reply(`take ${name}`)).toMatch(/up the tart/);
  expect(reply("take plum")).toMatch(/can't see/);
  expect(reply("rub tart", "take plum")).toMatch(/up the tart/);
  expect(reply("rub tart", "take apple")).toMatch(/can't see/);
});

test("the kind must exist", () => {
  expect(() => compileWorld(world("filing"))).toThrow(/filling/);
});

test("a time of day is read as its digits", () => {
  expect(reply("book for 9:30")).toBe("Booked for 930.");
  expect(reply("book for 21:05")).toBe("Booked for 2105.");
  expect(reply("book for 9:75")).not.toMatch(/Booked/);
});
