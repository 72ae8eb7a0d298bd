// Chatty lines whose spare words must not mislead, repeat or get in the way.
import { expect, test } from "vitest";
import { play, playConfirming, worldFrom } from "../support/play.js";

const farm = worldFrom(`title: T
rooms:
  yard: {exits: {east: barn, north: lane}}
  barn: {exits: {west: yard}}
  lane: {exits: {south: yard, north: ford}}
  ford: {exits: {south: lane}}
things:
  pump: {in: yard, scenery: true, description: Green iron., verbs: {turn: It gushes.}}
  cart: {kind: supporter, in: yard, scenery: true, enterable: true}
  hats: {in: yard, scenery: true, description: Straw., verbs: {wear: None fits.}}
  plum: {in: yard}
  dog:
    kind: person
    pronoun: he
    in: yard
    verbs: {"give -> plum": [{move: plum to nowhere}, {say: Gulp.}], talk: He barks.}`);

test.each([
  ["lets try the barn", "barn"],
  ["let's go see the barn first", "barn"],
  ["step outside onto the lane", "lane"],
  ["go see him in the barn", "barn"],
  ["n | n | ok back down to the yard", "yard"],
  ["thanks dog, go north", "lane"],
  ["great, I've already got one. go to the barn", "barn"],
  ["let's not try the barn", "yard"],
  ["lets try the ford", "yard"],
  ["paint the barn", "yard"],
])("%s ends in the %s", (lines, room) => {
  expect(play(farm, ...lines.split(" | ")).room).toBe(room);
});

test.each([
  ["give the pump a good few turns", "It gushes."],
  ["x hats | could I put one on?", "None fits."],
  ["climb aboard the cart", "You get onto the cart."],
])("%s", (lines, reply) => {
  expect(play(farm, ...lines.split(" | ")).text).toContain(reply);
});

test("a question about someone out of sight is not answered with what does not bear on it", () => {
  expect(play(farm, "talk to dog", "n", "how heavy is the dog?").text).not.toContain("barks");
  expect(play(farm, "talk to dog", "n", "who is Zed and where does he live?").text).not.toContain("dog");
});

test("what is asked twice in a line is told once, but a command that is given twice is answered twice", () => {
  expect(play(farm, "why is there a pump in a yard? look at it").text).toBe("Green iron.");
  expect(play(farm, "x pump. x pump").text.match(/Green/g)).toHaveLength(2);
});

test("a guess at an offer is put back as a command", () => {
  expect(playConfirming(farm, "take plum", "here you go dog, have a nice plum").text).toMatch(/"give .*plum.*dog/);
});
