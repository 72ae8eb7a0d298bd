import { expect, test } from "vitest";
import { play, sampleWorld, worldFrom } from "../support/play.js";

const world = worldFrom(`
title: Shed
rooms:
  shed:
    verbs:
      say -> "xyzzy", "friend": The wall shivers.
      think -> mat: You recall a bulge.
things:
  lamp: {in: player, on: false, light: true}
  stove: {in: shed, fixed: true, on: false, verbs: {turn_on: {refuse: No gas.}}}
  candle: {in: shed, verbs: {light -> match: It catches.}}
  match: {in: player}
  mat: {in: shed, verbs: {look_under: A key glints.}}
  apple: {in: shed, edible: true, verbs: {examine: A russet.}}
  stool: {in: shed, kind: supporter, enterable: true}
  keypad: {in: shed, fixed: true, verbs: {type -> "0451": Click., type -> 7: Lucky.}}
  post: {in: shed, fixed: true, verbs: {tie -> match: Knotted.}}
  wolf:
    kind: person
    in: shed
    health: 5
    verbs: {say -> "sit": It sits., talk: It growls., tell -> "hunter": It cowers.}
`);

test.each([
  ["light candle with match", "It catches."],
  ["burn candle with match", "It catches."],
  ["light stove", "No gas."],
  ["light stove with match", "think better"],
  ["lift mat", "A key glints."],
  ["flip mat", "A key glints."],
  ["lift apple", "You pick up the apple."],
  ["attach match to post", "Knotted."],
  ["type 0451 on keypad", "Click."],
  ["type 0451", "Click."],
  ["type 7 on keypad", "Lucky."],
  ["enter seven on keypad", "Lucky."],
  ["xyzzy", "The wall shivers."],
  ["shout friend", "The wall shivers."],
  ["say friend to wolf", "The wall shivers."],
  ["say sit to wolf", "It sits."],
  ["say sit", "It sits."],
  ["say hunter to wolf", "It cowers."],
  ["say nonsense to wolf", "unanswered"],
  ["hello", "It growls."],
  ["think about mat", "You recall a bulge."],
  ["remember mat", "You recall a bulge."],
  ["put match on the floor", "You drop the match."],
  ["sit down", "You get onto the stool."],
])("%s reaches its answer", (line, reply) => {
  expect(play(world, line).text).toContain(reply);
});

test("a lamp is lit and put out", () => {
  expect(play(world, "light lamp").value("lamp.on")).toBe(true);
  expect(play(world, "light lamp", "put out lamp").value("lamp.on")).toBe(false);
});

test("gentle verbs neither wound nor eat", () => {
  const { value } = play(world, "kiss wolf", "hug wolf", "pet wolf", "lick apple", "taste apple", "bite apple");
  expect([value("wolf.health"), value("apple.holder")]).toEqual([5, "shed"]);
  expect(play(world, "kick wolf").value("wolf.health")).toBe(4);
});

test("a world's own floor is put on, not dropped on", () => {
  const tiled = `
title: Hall
rooms: {hall: {}}
things:
  coin: {in: player}
  tiles: {name: tiled floor, in: hall, scenery: true, verbs: {put -> coin: It rolls away.}}`;
  expect(play(tiled, "put coin on floor").text).toBe("It rolls away.");
});

test("looking in a direction tells of an exit there", () => {
  expect(play(sampleWorld("study"), "look east").text).toBe("There is a way on, if you go east.");
  expect(play(sampleWorld("study"), "look west").text).toContain("nothing more");
});

test("a block dragged through an exit goes along", () => {
  expect(play(sampleWorld("works"), "drag block south").value("block.room")).toBe("pumps.house");
});

test("a stand-in is no way round the other verb's range", () => {
  const safe = `
title: Safe
rooms: {office: {}}
things: {dial: {in: office, fixed: true, verbs: {set_to -> *: "It points at \${number}."}}}
verbs: {set_to: {extend: true, range: [1, 9]}}`;
  expect(play(safe, "dial 7 on dial").text).toBe("It points at 7.");
  expect(play(safe, "dial 70 on dial").text).not.toContain("points at");
});

const station = worldFrom(`
title: Station
vars: {seen: ""}
before: {set: seen = verb}
verbs:
  bless: {patterns: []}
  paint: {patterns: [paint B on A with C]}
scripts:
  admit: [Clank., {set: target.locked = false}]
rooms: {hall: {exits: {north: {to: hall, door: gate}}}}
things:
  token: {in: hall}
  penny: {in: player, copies: 2}
  gum: {in: player}
  boot: {in: player}
  brush: {in: player}
  gate:
    kind: door
    locked: true
    near:
      put, throw -> token: {run: admit}
      attack -> token: {refuse: It is too small.}
      put -> gum: It sticks.
      put -> penny: It drops through.
      put -> boot: It jams.
      throw -> boot: It bounces.
      put -> *: Not that.
  bench: {in: hall, fixed: true, verbs: {put -> token: Laid., use -> gum: Stuck., use -> *: Sit.}}
  porter: {kind: person, in: hall, verbs: {ask -> gum: Mint., bless -> boot: Amen., paint -> brush: Daubed.}}
`);

test.each([
  ["use token on gate", "Clank.", "put"],
  ["use token with gate", "Clank.", "put"],
  ["use penny on gate", "It drops through.", "put"],
  ["unlock gate with token", "Clank.", "put"],
  ["open gate with token", "Clank.", "put"],
  ["unlock gate with gum", "does not fit", "unlock"],
  ["lock gate with token", "already locked", "lock"],
  ["use gum on bench", "Stuck.", "use"],
  ["use token on bench", "Sit.", "use"],
  ["use boot on gate", "no way to use", "use"],
  ["use brush on gate", "no way to use", "use"],
  ["use gum on porter", "no way to use", "use"],
  ["use boot on porter", "no way to use", "use"],
  ["use brush on porter", "no way to use", "use"],
])("%s is answered with %j, as %s", (line, reply, verb) => {
  const { text, value } = play(station, line);
  expect(text).toContain(reply);
  expect(value("seen")).toBe(verb);
});

test("use reaches the item's own clause for that target", () => {
  const stable = `
title: Stable
rooms: {stall: {}}
things:
  brush: {in: player, asItem: {rub -> pony: It gleams.}}
  pony: {in: stall, fixed: true}`;
  expect(play(stable, "use brush on pony").text).toBe("It gleams.");
});
