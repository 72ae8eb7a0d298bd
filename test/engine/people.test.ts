import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const arena = worldFrom(`
title: Arena
player: {health: 5}
rooms:
  arena:
    verbs:
      jump: {set: player.health -= 9}
      listen: {set: ogre.health = 0}
things:
  dagger: {in: player, damage: 2}
  flail: {in: arena, damage: "roll(2) + 5"}
  feather: {in: player}
  ogre: {kind: person, in: arena, health: 20}
  club: {in: ogre, damage: 3}`);

test("a blow uses the named weapon, else the best in hand, and is answered", () => {
  expect(play(arena, "take flail", "attack ogre with dagger").value("ogre.health")).toBe(18);
  expect(play(arena, "take flail", "attack ogre").value("ogre.health")).toBeLessThan(15);
  expect(play(arena, "drop dagger", "attack ogre with feather").value("ogre.health")).toBe(19);
  expect(play(arena, "attack ogre").value("player.health")).toBe(2);
});

test("health lost to a step kills as a blow does", () => {
  expect(play(arena, "jump").ended).toBe("lost");
  expect(play(arena, "listen").value("club.holder")).toBe("arena");
});

test("`dies` can revive the player", () => {
  const world = `
title: T
player: {health: 1, dies: [{set: player.health = 3}, {go: temple}]}
rooms: {pit: {verbs: {jump: {set: player.health = 0}}}, temple: {}}`;
  expect(play(world, "jump")).toMatchObject({ ended: null, room: "temple" });
});

const corridor = (walk) => `
title: T
rooms:
  a: {exits: {east: b}}
  b: {exits: {west: a, east: c}}
  c: {exits: {west: b}}
things:
  cat: {kind: person, in: a, eachTurn: {walk: {who: self, ${walk}}}}`;

test.each(["along: [a, c]", "along: [a, b, c, b]"])("a walker keeps to its round, %s", (walk) => {
  const { game, value } = play(corridor(walk));
  const rooms = Array.from({ length: 6 }, () => game.send("wait") && value("cat.room"));
  expect(rooms.join(" ")).toBe("b c b a b c");
});

test("the player is told of a walker only when it is in sight", () => {
  const { replies } = play(corridor("along: [a, c]"), "wait", "wait", "wait", "wait");
  expect(replies.slice(1).map(({ text }) => text.replace("Time passes.", "").trim())).toEqual([
    "The cat leaves to the east.",
    "",
    "",
    "The cat arrives.",
  ]);
});

test("a menu closes when it is spent, or the player leaves", () => {
  const world = worldFrom(`
title: T
rooms:
  hall: {exits: {north: yard}, choices: [{text: Chat, do: {menu: chat}}]}
  yard: {}
menus:
  chat: [{text: Greet, once: greeted, do: Hello.}]`);
  expect(play(world, "1").choices).toEqual(["Greet"]);
  expect(play(world, "1", "1").choices).toEqual(["Chat"]);
  expect(play(world, "1", "north").choices).toEqual([]);
});

test("an attacker in the dark is not named", () => {
  const world = `
title: T
player: {health: 5}
rooms: {pit: {dark: true}}
things: {bat: {kind: person, in: pit, health: 1, hostile: true}}`;
  expect(play(world, "wait").text).toBe("Time passes.\n\nSomething hits you for 1 damage.");
});
