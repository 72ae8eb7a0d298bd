import { describe, expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

describe("lists", () => {
  const mine = worldFrom(`
title: Mine
rooms: {adit: {exits: {east: pit}}, pit: {}}
things:
  nugget: {copies: 3, in: adit}
  coal: {name: ember, copies: 2, in: adit, verbs: {take: {refuse: The ember is too hot.}}}
  tub: {kind: container, in: adit, fixed: true}
  red: {name: red lever, in: adit, fixed: true, description: The red lever is shorter than the blue lever.}
  blue: {name: blue lever, in: adit, fixed: true, description: The blue lever is longer than the red lever.}
  rope: {in: adit, verbs: {take: {go: pit}, pull: [{go: pit}, {refuse: ""}]}}
`);

  test.each([
    ["take three nuggets", "You pick up three nuggets."],
    ["put nuggets in tub", "(first taking three nuggets)\nYou put three nuggets in the tub."],
    ["take embers", "Two embers: The ember is too hot."],
    [
      "x levers",
      "Red lever: The red lever is shorter than the blue lever.\nBlue lever: The blue lever is longer than the red lever.",
    ],
    ["take rope and nugget", "Pit\n\n(leaving the rest of the list undone)"],
    ["pull rope. wait", "Pit\n\n(leaving the rest of the line undone)"],
    ["west. wait", "You cannot go that way. You can go east."],
  ])("%s", (line, text) => {
    expect(play(mine, line).text.replace(/\n+/g, "\n")).toBe(text.replace(/\n+/g, "\n"));
  });

  test("a long list takes a turn for each thing, and what it revealed has been seen", () => {
    const { text, game } = play(
      `
title: Hoard
rooms: {vault: {dark: true, exits: {up: hall}}, hall: {}}
things:
  coin: {copies: 500, in: vault}
  rug: {in: vault, verbs: {take: [{run: default}, {move: stain to vault}]}}
  stain: {fixed: true}
  torch: {in: player, light: true}`,
      "take all",
    );
    expect(text).toBe("You pick up 500 coins.\nYou pick up the rug.");
    expect(game.send("status").text).toContain("501");
    expect(game.send("up. x stain").text).toContain("You can't see the stain here.");
  });
});

describe("in the dark", () => {
  const cellars = (door: string, options = "{}") => `
title: Cellars
options: ${options}
rooms:
  hall: {exits: {down: crypt}}
  crypt: {dark: true, exits: {up: hall, east: {to: vault, door: hatch}}}
  vault: {exits: {west: {to: crypt, door: hatch}}}
things:
  hatch: {kind: door, ${door}}
  key: {in: hall}
  lamp: {in: hall, light: true}`;

  test.each(["map", "exits"])("%s names a room only once it has been seen", (command) => {
    expect(play(cellars(""), "d", "u", command).text).not.toMatch(/crypt/i);
    expect(play(cellars(""), "take lamp", "d", "u", command).text).toMatch(/crypt/i);
  });

  test("a door is named only once it has been seen", () => {
    const locked = cellars("locked: true, key: key");
    expect(play(locked, "d", "e").text).toBe("(first trying to open a door in the dark)\nIt is locked.");
    expect(play(locked, "take key", "d", "e").text).toContain("(first unlocking a door in the dark)");
    expect(play(cellars("", "{implicitActions: false}"), "d", "e").text).toContain("against a closed door");
    expect(play(cellars(""), "take lamp", "d", "u", "drop lamp", "d", "e").text).toContain("opening the hatch");
  });
});

test("a block is heard to leave its plate before the door closes", () => {
  const { text } = play(
    `
title: Works
rooms: {hall: {exits: {east: {to: shop, door: gate}, west: yard}}, shop: {}, yard: {}}
things:
  pad: {kind: plate, in: hall}
  crate: {kind: block, in: pad}
  gate: {kind: door, activeWhen: pad.active}`,
    "push crate west",
  );
  expect(text).toMatch(/^You move the crate off the pad.\s+The gate closes.\s+You push the crate/);
});

describe.each([true, false])("part of a choice, with parser: %s", (parser) => {
  const kitchen = worldFrom(`
title: Kitchen
options: {parser: ${parser}}
rooms:
  kitchen:
    choices:
      - {text: Take the veil from its peg, do: Veiled.}
      - {text: Take the door key, do: Keyed.}
      - {text: Read Hester's book by the door, do: Read.}
      - {text: Look in the oven, do: Baked.}`);

  test.each([
    ["veil", "(Take the veil from its peg)\nVeiled."],
    ["get the key", "(Take the door key)\nKeyed."],
    ["hester", "(Read Hester's book by the door)\nRead."],
    ["book", "(Read Hester's book by the door)\nRead."],
    ["door", "That could be choice 2 or 3. Type its number."],
    ["look", "Kitchen"],
  ])("%s", (line, text) => {
    expect(play(kitchen, line).text).toBe(text);
  });

  test.each(["burn veil", "the", "do not take the key"])("%s is no choice", (line) => {
    expect(play(kitchen, line).outcome).not.toBe("done");
  });
});
