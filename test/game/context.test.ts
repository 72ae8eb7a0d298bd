// Commands that lean on the last line, its reply, or the last command.
import { expect, test } from "vitest";
import { play, playConfirming, worldFrom } from "../support/play.js";

const farm = worldFrom(`title: T
rooms:
  yard: {exits: {east: {to: barn, door: barn_door}, north: lane, west: dairy}}
  barn: {exits: {west: {to: yard, door: barn_door}}}
  dairy: {exits: {east: yard}}
  lane: {exits: {south: yard, north: ford, east: copse}}
  copse: {exits: {west: lane}}
  ford: {exits: {south: lane, west: mill}}
  mill: {exits: {east: ford, north: copse, west: dairy}}
things:
  barn_door: {kind: door, open: false}
  dairy_front: {name: dairy, in: yard, scenery: true, leads: west}
  cart: {in: yard, scenery: true, verbs: {push: [{if: barn_door.open, then: It rolls in., else: [{refuse: The barn door is in the way.}]}]}}
  hat: {in: yard}
  rake: {in: yard}
  oil: {in: yard}
  shelf: {in: yard, scenery: true, description: A plum lies at one end.}
  plum: {in: yard, verbs: {eat: [{move: plum to nowhere}, {say: Sweet.}]}}
  post: {in: yard, scenery: true, description: A bell hangs from it., verbs: {kick: The post shudders.}}
  bell: {in: yard, scenery: true, verbs: {ring: Dong., kick: Clang.}}
  red_lever: {in: yard, scenery: true, verbs: {pull: The red one creaks.}}
  blue_lever: {in: yard, scenery: true, verbs: {pull: The blue one clicks.}}
  lamp: {in: yard, scenery: true, verbs: {pour -> oil: The lamp is full.}}
  dog: {kind: person, pronoun: he, in: yard, description: A collie., verbs: {touch: He wags., "ask, tell, order -> *": He listens.}}
  maid: {kind: person, pronoun: she, in: yard, obeys: true}`);

test.each([
  ["x post | ring it", "(the bell)\nDong."],
  ["x post | kick it", "The post shudders."],
  ["x post | x rake | ring it", "rake"],
  ["x rake | aw a dog. can I touch it?", "He wags."],
  ["x rake | aw a dog. can I touch it? | why is it barking?", "A collie."],
  ["push cart | open it", "You open the barn door."],
  ["push cart | open door | now push it", "It rolls in."],
  ["pull red lever | no, the blue one!", "The blue one clicks."],
  ["pull red lever | I meant the blue one", "The blue one clicks."],
  ["pull red lever | not that one, the blue one", "The blue one clicks."],
  ["pull red lever | the blue one, not the red one", "The blue one clicks."],
  ["pull red lever | and the blue one", "The blue one clicks."],
  ["take the zzyx | sorry, I meant the rake", "You pick up the rake."],
  ["take hat | pick it up, and the rake too", "You pick up the rake."],
  ["open barn door | go in", "Barn"],
  ["open barn door | e | close door | go out", "Yard"],
  ["go inside", "Dairy"],
  ["let's have a look in the dairy", "Dairy"],
  ["n | go in", "You cannot go that way."],
  ["n | keep going", "Ford"],
  ["n | n | carry on", "Mill"],
  ["n | n | w | carry on", "Dairy"],
  ["keep going", "Which way"],
  ["n | go", "Which way"],
  ["n | oops wrong way", "UNDO"],
  ["take oil | pour in the oil", "The lamp is full."],
  ["ring bell | did that work?", "Dong."],
  ["ring bell | undo | did that work?", "nothing to go by"],
])("%s", (lines, reply) => {
  expect(play(farm, ...lines.split(" | ")).text).toContain(reply);
});

test("a correction can hand the command to somebody else", () => {
  expect(play(farm, "take hat", "drop hat", "take rake", "drop rake", "not me, her!").text).toContain("maid");
  expect(play(farm, "maid, take hat", "no, the rake").value("rake in maid")).toBe(true);
});

test("a correction is of the very last command only", () => {
  expect(play(farm, "take hat", "score", "no, the rake").value("rake in player")).toBe(false);
});

test.each([[["x shelf", "eat it"]], [["eat hat", "no, the plum"]], [["eat hat", "and the plum"]]])(
  "%j does no harm unasked",
  (lines) => {
    expect(play(farm, ...lines).value("plum in yard")).toBe(true);
    expect(playConfirming(farm, ...lines, "yes").text).toContain("Sweet.");
  },
);
