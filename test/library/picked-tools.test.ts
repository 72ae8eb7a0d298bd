import { expect, test } from "vitest";
import { play } from "../support/play.js";

const arena = (troll, knife = "") => `
title: T
vars: {asked: 0}
before: {set: asked += 1}
rooms: {pit: {}}
things:
  knife: {in: player, damage: 5, ${knife}}
  spoon: {in: player}
  troll: {kind: person, in: pit, health: 20, verbs: {${troll}}}`;

test.each([
  ["kill troll", "attack -> knife: Clang.", "", "Clang.", 20],
  ["punch troll", "attack -> *: Clang.", "", "Clang.", 20],
  ["kill troll with spoon", "", "asItem: {attack: Clang.}", "Clang.", 20],
  ["kill troll", "attack: [Roar., {run: default}]", "asItem: {attack: Clang.}", "Roar.\nClang.", 20],
  [
    "kill troll",
    "",
    "asItem: {attack: [Swish., {run: default}]}",
    "Swish.\nYou hit the troll with the knife for 5 damage.",
    15,
  ],
])("%s asks the clauses for the weapon that is picked, once: %s%s", (line, troll, knife, text, health) => {
  const last = play(arena(troll, knife), line);
  expect(last.text.replaceAll("\n\n", "\n")).toBe(text);
  expect([last.value("troll.health"), last.value("asked")]).toEqual([health, 1]);
});

test("a key's clause is asked after the lock's own has passed on", () => {
  const last = play(
    `title: T
rooms: {hall: {}}
things:
  key: {in: player, asItem: {unlock: {refuse: It is bent.}}}
  box: {kind: container, in: hall, locked: true, key: key, verbs: {unlock: [You stoop., {run: default}]}}`,
    "unlock box",
  );
  expect(last.text).toContain("It is bent.");
  expect(last.value("box.locked")).toBe(true);
});

test("copies that are all refused alike take one turn", () => {
  const world = "title: T\nrooms: {hall: {}}\nthings: {nut: {copies: 5, in: hall}}";
  expect(play(world, "drop nuts")).toMatchObject({ turns: 1, text: "Five nuts: You are not holding the nut." });
  expect(play(world, "take nut", "drop four nuts")).toMatchObject({ turns: 3, inventory: [] });
});

test("so do copies that someone else is refused", () => {
  const world = `title: T
rooms: {hall: {}}
things: {lad: {kind: person, in: hall, obeys: true}, nut: {copies: 5, in: hall}}`;
  expect(play(world, "lad, drop nuts").turns).toBe(1);
  expect(play(world, "lad, take nuts", "lad, take nuts").turns).toBe(6);
});

test.each([
  ["burn with flint", "(the pyre)\nWhoosh."],
  ["polish with the rag", "(the lamp)\nIt gleams."],
  ["cut hedge", "(with the shears)\nToo rusty."],
])("%s finds the noun that a clause pairs with its own", (line, text) => {
  const world = `title: T
rooms: {yard: {}}
things:
  flint: {in: player}
  rag: {in: player}
  shears: {in: player, asItem: {cut: {refuse: Too rusty.}}}
  pyre: {in: yard, verbs: {burn -> flint: Whoosh.}}
  lamp: {in: yard, verbs: {rub -> rag: It gleams.}}
  hedge: {in: yard, verbs: {cut -> shears: Snip.}}`;
  expect(play(world, line).text).toBe(text);
});
