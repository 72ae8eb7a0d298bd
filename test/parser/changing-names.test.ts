import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const world = worldFrom(`
title: T
rooms:
  hall:
    name: \${if balloon.full}party \${end}hall
    exits: {north: yard}
  yard: {exits: {south: hall}}
things:
  balloon:
    name: \${if self.full}round\${else}empty\${end} balloon
    aliases: [toy, {name: ball, if: self.full}]
    in: hall
    props: {full: false}
    verbs: {blow: {set: self.full = true}}
  cup:
    name: \${if self.dirty}dirty\${end} cup
    copies: 3
    in: yard
    props: {dirty: false}
    verbs: {touch: {set: self.dirty = true}}
  vase: {name: "\${if 1 / turns > 0}old \${end}vase", in: hall}
`);

test("a name is printed as it stands, with the article that suits it", () => {
  expect(play(world, "look").text).toContain("an empty balloon");
  expect(play(world, "blow toy", "look").text).toMatch(/^Party hall.*a round balloon/s);
  expect(play(world, "blow toy", "undo", "look").text).toContain("an empty balloon");
});

test.each([
  [["take round balloon"], false],
  [["take ball"], false],
  [["take empty"], true],
  [["blow toy", "take round balloon"], true],
  [["blow toy", "take ball"], true],
  [["blow toy", "take balls"], true],
  [["blow toy", "take empty balloon"], false],
])("its words are understood only while they are shown: %j", (lines, isTaken) => {
  expect(play(world, ...lines).value("balloon in player")).toBe(isTaken);
});

test("rules read the present name", () => {
  expect(play(world, "blow toy").value("balloon.name")).toBe("round balloon");
});

test("a trace shows the names that changed", () => {
  expect(play(world, "/trace", "blow toy").text).toContain('[name] balloon = "round balloon", "toy", "ball"');
});

test("a room is found by its present name", () => {
  expect(play(world, "blow toy", "n", "go to party hall").value("here")).toBe("hall");
});

test("a condition that faults does not fail the turn", () => {
  expect(play(world, "take vase")).toMatchObject({ outcome: "done", text: "You pick up the vase." });
});

test("copies whose names differ can be told apart", () => {
  expect(play(world, "n", "touch cup", "take dirty cup").value("count(c of cup if c.dirty and c in player)")).toBe(1);
  expect(play(world, "n", "touch cup", "look").text).toContain("a dirty cup and two cups");
});

test.each([
  ['"${if self.ful}a${end} b"', "ful"],
  ['"${if self.full}a${end}"', "this name could be empty"],
  [`"x${"${if self.full}a${end}".repeat(9)}"`, "limit of 256 forms"],
  ["x, aliases: [{name: y, if: 3}]", "true or false"],
])("name: %s is a mistake", (name, message) => {
  expect(() => worldFrom(`title: T\nrooms: {a: {}}\nthings: {x: {props: {full: true}, name: ${name}}}`)).toThrow(
    message,
  );
});

test("a name may ask about a text that holds that very name", () => {
  const yaml = `
title: Hall
rooms: {hall: {}}
functions:
  roll_call: {text: "\${list hall}"}
things:
  rod: {in: hall, name: '\${if roll_call() == ""}short\${else}tall\${end} rod'}`;
  const { text, outcome } = play(yaml, "look");
  expect([text, outcome]).toEqual(["Hall\nYou can see a tall rod here.", "done"]);
});
