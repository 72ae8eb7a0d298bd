import { expect, test } from "vitest";
import { startGame } from "../../src/index.js";
import { play, worldFrom } from "../support/play.js";
import { mistakesIn, worldWith } from "./worlds.js";

const world = worldWith(`
vars: {ticks: 0}
eachTurn: [{set: ticks += 1}, {if: ticks == 50, then: {lose: Dawn.}}]
kinds:
  bomb:
    verbs:
      pull: {later: fuse, turns: 3, do: ["\${The self} goes off\${verb}.", {mark: bang}]}
      push: {cancel: fuse}
      rub: [{try: {verb: pull, target: self}}, {elapse: 4}]
      touch: [Ticking., {elapse: 0}]
      kick: "You typed: \${typed}"
verbs:
  doze: {patterns: [doze N], default: {elapse: number}}
things:
  mine: {kind: bomb, in: hall}
  shell: {kind: bomb, in: hall}
`);
const texts = (...lines) =>
  play(world, ...lines)
    .replies.slice(1)
    .map(({ text }) => text.includes("goes off"));

test("a countdown leaves as many actions as a timer, and keeps only self", () => {
  expect(texts("pull mine", "z", "z", "z", "z")).toEqual([false, false, false, true, false]);
  expect(play(world, "pull mine", "n", "z", "z").text).toContain("The mine goes off.");
});

test("starting again resets it, and cancel stops it", () => {
  expect(play(world, "pull mine", "z", "pull shell", "z", "z", "z").text).toContain("The shell goes off");
  expect(play(world, "pull mine", "z", "z", "push shell", "z").value("happened(bang) or pending(fuse)")).toBe(false);
});

test("it is undone and saved", () => {
  expect(
    texts("pull mine", "z", "save a", "z", "z", "undo", "z", "load a", "z", "z").flatMap((isOff, at) =>
      isOff ? at : [],
    ),
  ).toEqual([4, 6, 9]);
});

test("it survives an edit that renames its owner and adds another", () => {
  const save = play(world, "pull mine", "z", "z").game.save();
  const edited = world
    .replace("  mine: {", "  egg: {was: mine, ")
    .replace("eachTurn: [", "eachTurn: [{later: other, turns: 9, do: Hm.}, ");
  const game = startGame(worldFrom(edited));
  game.restore(save);
  expect(game.send("z").text).toContain("The egg goes off");
});

test("an action may take no turn, and is still repeated, undone and named by it", () => {
  const game = play(world, "pull mine", "touch shell", "again", "touch it");
  expect([game.text, game.turns, game.value("ticks")]).toEqual(["Ticking.", 1, 1]);
});

test("an action may take several, up to an ending", () => {
  expect(play(world, "rub mine")).toMatchObject({ turns: 4, text: expect.stringContaining("goes off") });
  expect(play(world, "doze 3").text).toBe("Time passes.");
  expect(play(world, "doze 100")).toMatchObject({ turns: 50, ended: "lost" });
  expect(play(world, "doze 10001")).toMatchObject({ turns: 0, outcome: "fault" });
});

test.each([
  ["KICK the  Mine", "KICK the  Mine"],
  ["z. kick mine. z", "kick mine"],
  ["kcik mine", "kcik mine"],
])("typed, in %s", (line, typed) => expect(play(world, line).text.split("\n")).toContain(`You typed: ${typed}`));

test.each([
  ["after: [{later: a, turns: 1, do: X.}, {later: a, turns: 1, do: Y.}]", "two `later` steps"],
  ["after: [{later: fuse, turns: 1, do: X.}, {cancel: fuze}]", "Did you mean `fuse`?"],
  ["after: {if: pending(fuse), then: X.}", "Start it with"],
  ["after: {later: a, do: X.}", "needs `turns`"],
  ["after: {later: a, turns: -1, do: X.}", "cannot be negative"],
  ["after: {each: t, of: thing, do: {later: a, turns: 1, do: {move: t to here}}}", "keeps none"],
  [
    "after: {each: t, of: thing, do: {run: a}}\nscripts: {a: {later: a, turns: 1, do: {run: b}}, b: {move: t to here}}",
    "keeps none",
  ],
  ["before: {later: a, turns: 1, do: {run: default}}", "no action here"],
  ["after: {elapse: 10001}", "limit"],
])("one mistake in %s", (yaml, words) => expect(mistakesIn(yaml)).toEqual([expect.stringContaining(words)]));

test("elapse at the end of a turn is warned of", () => {
  expect(mistakesIn("eachTurn: {elapse: 2}", "warning")).toEqual([expect.stringContaining("does nothing")]);
});
