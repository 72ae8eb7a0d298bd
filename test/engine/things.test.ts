import { describe, expect, test } from "vitest";
import { play, sampleWorld, worldFrom } from "../support/play.js";

const shed = worldFrom(`
title: Shed
options: {implicitActions: false}
player: {capacity: 10}
rooms:
  shed: {exits: {north: yard, down: hole}}
  yard: {exits: {south: shed}}
  hole: {dark: true, description: Roots hang down., exits: {up: shed}}
things:
  stone: {in: player}
  brick: {in: player, weight: 3}
  key: {in: player}
  sack: {kind: container, in: player, capacity: 3}
  purse: {kind: container, in: sack}
  anvil: {in: shed, weight: 11}
  log: {in: shed, weight: 6}
  chest: {kind: container, in: shed, fixed: true, locked: true, key: key}
  bin: {kind: container, in: shed, fixed: true, open: false}
  jar: {kind: container, in: shed, open: false, transparent: true}
  firefly: {in: jar, light: true}
  wardrobe: {kind: container, in: shed, fixed: true, open: true, enterable: true}
  cap: {in: shed, worn: false}
  torch: {in: shed, on: false, light: true}
  smith: {kind: person, pronoun: she, in: shed}
  tongs: {in: smith}
  apron: {kind: container, in: smith}
  worm: {in: hole}
`);

describe("a failed move", () => {
  const failures = [
    [["put stone in anvil"], "The anvil cannot hold anything."],
    [["put stone in bin"], "The bin is closed."],
    [["put key in chest"], "The chest is closed, but the key seems to fit the lock."],
    [["take anvil"], "The anvil is too heavy for you to lift."],
    [["take log"], "You cannot carry the log on top of what you already have."],
    [["put brick in sack"], "The sack cannot take the weight of the brick as well."],
    [["put brick in purse"], "The sack cannot take the weight of the brick as well."],
    [["put sack in sack"], "The sack cannot end up inside itself."],
    [["put sack in purse"], "The sack cannot end up inside what it holds."],
    [["put stone in smith"], "You cannot put things into the smith, but you could give her the stone."],
    [["put stone in apron"], "The smith has the apron. You could give her the stone."],
    [["get tongs from smith"], "The smith has the tongs. You could ask her for them."],
    [["give stone to anvil"], "You cannot give things to the anvil."],
    [["ask stone from anvil"], "You cannot ask the anvil for things."],
    [["north", "give stone"], "There is nobody here to give that to."],
    [["take firefly"], "The jar is closed."],
    [["wear cap"], "You are not holding the cap."],
    [["unlock chest with stone"], "The stone does not fit the chest."],
  ];
  test.each(failures)("%j says why, and takes its turn", (lines, text) => {
    expect(play(shed, ...lines)).toMatchObject({ text, outcome: "refused", turns: lines.length });
  });
});

test("what is in an open thing that the player carries is in hand", () => {
  expect(play(shed, "put key in sack", "unlock chest").value("chest.locked")).toBe(false);
  expect(play(shed, "drop purse").value("purse.holder")).toBe("shed");
});

test("opening with the key unlocks first, in the one turn", () => {
  const { value, turns } = play(shed, "open chest with key");
  expect([value("chest.open"), turns]).toEqual([true, 1]);
});

test("clothing comes off when it leaves its wearer", () => {
  expect(play(shed, "take cap", "wear cap", "put cap in sack").value("cap.worn")).toBe(false);
});

test("a transparent container passes light", () => {
  expect(play(shed, "down").text).not.toContain("Roots");
  expect(play(shed, "take jar", "down").text).toContain("Roots");
});

test("a room is described when light comes or goes", () => {
  expect(play(shed, "take torch", "down", "turn on torch").text).toContain("Roots");
  expect(play(shed, "take torch", "turn on torch", "down", "turn off torch").text).toContain("too dark");
});

test("from a shut wardrobe the room can be neither seen nor reached", () => {
  const { value } = play(shed, "enter wardrobe", "close wardrobe");
  expect([value("sees(anvil)"), value("sees(wardrobe)"), value("sees(stone)")]).toEqual([false, true, true]);
  expect(play(shed, "enter wardrobe", "close wardrobe", "exit").outcome).toBe("refused");
});

test("a tool does not get round a clause for the bare verb", () => {
  const world = `
title: Moon
rooms: {lawn: {}}
things:
  net: {in: player}
  moon: {in: lawn, verbs: {take: {refuse: Too far.}}}`;
  expect(play(world, "take moon with net").inventory).toEqual(["net"]);
});

test("scenery in several rooms is in each, until it is moved", () => {
  const world = worldFrom(`
title: Sky
rooms:
  hill: {exits: {down: dale}, verbs: {jump: {move: cloud to nowhere}}}
  dale: {exits: {up: hill}}
things:
  cloud: {scenery: true, in: [hill, dale]}`);
  expect(play(world, "down").value("cloud in hill and cloud in dale and cloud.room == dale")).toBe(true);
  expect(play(world, "jump", "down").value("sees(cloud)")).toBe(false);
  expect(play(world, "jump", "undo", "down").value("sees(cloud)")).toBe(true);
});

test("an exit answers to its aliases, and a hidden one is listed only once it is known", () => {
  const world = worldFrom(`
title: Ways
rooms:
  hut: {exits: {east: {to: yard, aliases: [out, homeward]}, down: {to: pit, hidden: true}}}
  yard: {}
  pit: {exits: {up: hut}}`);
  expect(["outside", "leave", "go homeward"].map((line) => play(world, line).room)).toEqual(["yard", "yard", "yard"]);
  expect(play(world, "exits").text).toBe("You can go east.");
  expect(play(world, "down", "up", "exits").text).toBe("You can go east or down to the pit.");
});

test("what goes without saying is left unsaid", () => {
  const study = sampleWorld("study");
  expect(play(study, "wear hat").text).toBe("(first taking the felt hat)\nYou put on the felt hat.");
  const { text } = play(study, "north", "up", "go to study");
  expect([text.includes("Hall"), text.includes("bare hall"), text.includes("Firelight")]).toEqual([true, false, true]);
});

test("looking under or behind a thing falls back on examining it, unless a clause tells them apart", () => {
  const lobby = sampleWorld("lobby");
  expect(play(lobby, "look under model").text).toBe("Every rivet is there.\n\nYou find nothing under the model ferry.");
  expect(play(lobby, "look behind pebble").text).toBe("You find nothing behind the pebble.");
  expect(play(lobby, "look behind bench").text).toBe("Slats and old gum.");
  expect(play(lobby, "look under bench").text).toBe("Someone has scratched OPEN SESAME there.");
});

test("an item helps a built-in verb only where a clause for it passes on", () => {
  const forge = `
title: Forge
rooms: {forge: {}}
things:
  tongs: {in: player}
  spoon: {in: player}
  coal: {in: forge, verbs: {take: {refuse: Too hot.}, take -> tongs: {run: default}}}
  crate: {kind: container, in: forge, open: false, verbs: {open: {refuse: Stuck.}, open -> tongs: {run: default}}}`;
  expect(play(forge, "take coal with tongs", "open crate with tongs").value("coal in player and crate.open")).toBe(
    true,
  );
  expect(play(forge, "take coal with spoon", "open crate with spoon").value("coal in player or crate.open")).toBe(
    false,
  );
});
