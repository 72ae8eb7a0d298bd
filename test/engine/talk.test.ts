// Who can still answer, and what a clause for any item is given.
import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const ford = worldFrom(`
title: The Ford
verbs:
  parley: {patterns: [parley with A], like: talk, default: Terms are offered.}
scripts:
  state: "\${if self.health > 0}He scowls.\${else}He is past scowling.\${end}"
rooms:
  ford:
    exits: {east: bank}
    verbs:
      jump: {set: bandit.health = 0}
      listen: {move: bandit to bank}
      sing: {set: bandit.hidden = true}
  bank: {}
things:
  potion: {in: player}
  coin: {in: player, asItem: {show: He whistles.}}
  post: {in: ford, fixed: true, verbs: {"tie -> *": {if: item == player, then: You are lashed fast., else: Tied.}}}
  well: {in: ford, fixed: true, verbs: {"put, throw -> *": [Splash., {move: item to nowhere}]}}
  ghost: {kind: person, in: ford, health: 0, verbs: {talk: Boo.}}
  bandit:
    kind: person
    in: ford
    health: 2
    verbs:
      talk: [He speaks., {menu: chat}]
      ask -> *: He speaks.
      say -> *: He speaks.
      order -> *: He speaks.
      kiss: He speaks.
      insult: {run: state}
      give -> *: [He speaks., {move: item to self}]
      give -> potion: {set: self.health = 2}
      search: Empty pockets.
menus:
  chat:
    - {text: Go on, do: {menu: more}}
    - {text: Send him off, do: [{move: bandit to bank}, {menu: more}]}
  more: [{text: Ponder, do: You ponder.}]`);

test.each([
  "talk to bandit",
  "greet bandit",
  "parley with bandit",
  "ask bandit about the weather",
  "bandit, dance",
  "say boo to bandit",
  "kiss bandit",
  "give coin to bandit",
  "show coin to bandit",
])("the dead do not answer: %s", (line) => {
  expect(play(ford, line).text).toMatch(/He speaks|He whistles/);
  const last = play(ford, "jump", line);
  expect(last).toMatchObject({ outcome: "refused", choices: [] });
  expect(last.text).not.toMatch(/He speaks|He whistles|Terms/);
});

test("a clause that minds their health still answers, as do those that are not talk", () => {
  expect(play(ford, "jump", "insult bandit").text).toBe("He is past scowling.");
  expect(play(ford, "jump", "give potion to bandit").value("bandit.health")).toBe(2);
  expect(play(ford, "jump", "search bandit").text).toBe("Empty pockets.");
  expect(play(ford, "talk to ghost").text).toBe("Boo.");
});

test.each(["jump", "listen", "sing"])("a person's menu closes when they die, leave or vanish: %s", (line) => {
  expect(play(ford, "talk to bandit", "1", "wait").choices).toEqual(["Ponder"]);
  expect(play(ford, "talk to bandit", "1", "save a", "restart", "load a", line).choices).toEqual([]);
  expect(play(ford, "talk to bandit", "1", line, "undo").choices).toEqual(["Ponder"]);
});

test("a menu that opens once the speaker has gone stays open", () => {
  expect(play(ford, "talk to bandit", "2").choices).toEqual(["Ponder"]);
});

test.each(["give me to bandit", "put myself in well", "throw me into well", "give post to bandit"])(
  "a clause for any item is not handed what cannot be held: %s",
  (line) => {
    const last = play(ford, line);
    expect(last.outcome).toBe("refused");
    expect(last.value("player in ford and post in ford")).toBe(true);
  },
);

test("a clause that asks whether the item is the player is given them", () => {
  expect(play(ford, "tie me to post").text).toBe("You are lashed fast.");
});

const inn = worldFrom(`
title: The Inn
rooms: {inn: {}}
things:
  club: {in: player, damage: 9}
  coin: {in: player}
  host: {kind: person, in: inn, health: 3, verbs: {ask -> coin: Asked., tell -> *: Told.}}
  monk: {kind: person, in: inn, verbs: {ask -> coin: The monk nods.}}`);

test.each([
  [["tell host about coin"], "Told."],
  [["kill host", "tell host about coin"], "The host is dead."],
  [["tell monk about coin"], "The monk nods."],
  [["show me to monk"], "The monk glances at you, unmoved."],
])("%j is answered by the one who is named: %s", (lines, text) => {
  expect(play(inn, ...lines).text).toBe(text);
});
