import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const world = worldFrom(`
title: T
vars: {n: 7, word: tide, count: 2, min: 3, to: 4, held: {ref: ruby}, größe: 5}
kinds: {gem: {props: {worth: 1}}}
rooms: {hall: {}}
things:
  box: {kind: container, in: hall}
  ruby: {kind: gem, in: box, props: {worth: 5}}
  opal: {kind: gem, in: player}
  card: {in: hall, props: {room: 101, weight: slight}}
zones:
  crypt: {things: {box: {kind: switch, active: true}}}
`);

test.each([
  ["1 + 2 * 3 - -4", 11],
  ["(1 + 2) * 3", 9],
  ["10 - 3 - 2", 5],
  ["-7 / 2", -3],
  ["-7 % 2", -1],
  ["-2147483648", -2147483648],
  ["not n == 7 or true and false", false],
  ["not not true", true],
  [`word == 'tide' and word != "it's"`, true],
  ["ruby within hall and not ruby in hall", true],
  ["ruby.holder.holder", "hall"],
  ["held.worth", 5],
  ["ruby is gem and ruby is thing and not box is gem", true],
  ["count(box) + count + min(min, 9) + größe", 11],
  ["count(t of gem if t in player)", 1],
  ["sum(t of gem, t.worth * count(u of gem if u != t))", 6],
  ["target", null],
  ["target.worth", 0],
  ["crypt.box.active and not box.active", true],
  ["card.room", 101],
  ["ruby.room", "hall"],
  ["card.weight", "slight"],
  ["ruby.weight", 1],
  ["false and 1 / 0 == 1", false],
])("%s", (source, value) => {
  expect(play(world).value(source)).toBe(value);
});

test.each(["n / 0", "n % 0", "2147483647 + n", "-2147483648 / -1", "65536 * 65536", "-(-2147483641 - n)"])(
  "%s is a fault that names its place",
  (source) => {
    const reply = play(`title: T\nvars: {n: 7}\nrooms:\n  hall:\n    after:\n      set: n = ${source}`, "wait");
    expect(reply).toMatchObject({ outcome: "fault", turns: 0, text: expect.stringContaining("test.yaml:6") });
  },
);

test("a mistake in a query gets the same advice as one in a world", () => {
  expect(play(world, "/eval rubby in box").text).toBe("Nothing is called `rubby`. Did you mean `ruby`?");
});

function said(text: string, vars = "{}", times = 1): string[] {
  const things = "{keys: {plural: true, in: hall}, owl: {in: hall, pronoun: she}}";
  const yaml = `title: T\nvars: ${vars}\nthings: ${things}\nrooms: {hall: {verbs: {jump: ${JSON.stringify(text)}}}}`;
  return play(yaml, ...Array(times).fill("jump"))
    .replies.slice(1)
    .map((reply) => reply.text);
}

test.each([
  ["${The owl} and ${a owl}: ${owl}.", "The owl and an owl: owl."],
  ["${They owl} open${owl: s|} ${their owl} eyes.", "She opens her eyes."],
  ["${The keys} ${keys: isn't|aren't} with ${them owl}.", "The keys aren't with her."],
  ["1 coin${1: |s}, 2 coin${2: |s}", "1 coin, 2 coins"],
  ["${if false}a${elif true}b${if true}c${end}${else}d${end}", "bc"],
  ['Costs $5, $${literal} ${"}:"} {x}', "Costs $5, ${literal} }: {x}"],
])("the text %s", (text, expected) => {
  expect(said(text)).toEqual([expected]);
});

test("a var may have the name of a tag", () => {
  const vars = "{a: 1, the: 2, list: 3, cycle: 4, once: 5, end: 6, else: 7}";
  const text = "${a} ${a + the} ${list} ${cycle} ${once} ${end} ${else} ${if a == 1}${a owl}${end}";
  expect(said(text, vars)).toEqual(["1 3 3 4 5 6 7 an owl"]);
  expect(said("${cycle}x${or}y${end}", vars, 3)).toEqual(["x", "y", "x"]);
});
