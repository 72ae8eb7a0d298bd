import { expect, test } from "vitest";
import { worldWith } from "../format/worlds.js";
import { expectWin, fatalCommands, solved, worldOf } from "./support/solving.js";

const asking = (variable, range, condition) => `
vars: {reply: ${variable}, secret: 41}
functions: {fits: {takes: {n: number}, value: n * 2 == 82}}
tables: {words: [amber, jade]}
things: {grille: {in: yard, fixed: true, verbs: {knock: {prompt: reply, ${range} do: {if: '${condition}', then: {win: }}}}}}`;

test.each([
  ["a word", asking('""', "", 'reply == "Open, sesame"')],
  ["a word from a table", asking('""', "", "reply in words")],
  ["a number with no range", asking(0, "", "reply == secret")],
  ["a number that a function tests", asking(0, "range: [1, 99],", "fits(reply)")],
  [
    "a countdown",
    "things: {cord: {in: hall, verbs: {pull: {later: bell, turns: 4, do: {if: here == yard, then: {win: }}}}}}",
  ],
  ["what was typed", 'things: {cord: {in: hall, verbs: {pull: {if: typed != "", then: {win: }}}}}'],
  [
    "a ride",
    "things: {boat: {kind: container, vehicle: true, fixed: true, in: hall, verbs: {rub: {go: {to: isle, riding: true}}}}}\n" +
      "rooms: {hall: {}, isle: {arrive: {if: boat in here, then: {win: }}}}",
  ],
])("wins by %s", (_, yaml) => {
  const world = worldOf(worldWith(yaml));
  expectWin(world, solved(world, { stopsAtWin: true, moves: 50_000 }));
});

test("an answer outside the range cannot win", () => {
  expect(solved(worldWith(asking(0, "range: [1, 40],", "reply == secret"))).winnable).toBe("no");
});

test.each([
  ["an answer that would be obeyed", asking('""', "", 'reply == "undo"'), "yes"],
  [
    "words that it cannot guess",
    'things: {cord: {in: hall, verbs: {pull: {if: typed == "YANK the cord", then: {win: }}}}}',
    "no",
  ],
])("claims nothing false of %s", (_, yaml, falsehood) => {
  expect(solved(worldWith(yaml), { moves: 5000 }).winnable).not.toBe(falsehood);
});

test("a wrong answer that cannot be given again is a dead end", () => {
  const yaml = `
vars: {reply: 0}
rooms: {hall: {arrive: {prompt: reply, range: [1, 3]}, verbs: {jump: {if: reply == 2, then: {win: }}}}}
things: {}`;
  const findings = solved(worldWith(yaml));
  expect([findings.walkthrough, fatalCommands(findings).toSorted(), findings.complete]).toEqual([
    ["2", "jump"],
    ["1", "3"],
    true,
  ]);
});

test.each([
  ["twice(turns)", true],
  ["twice(twice(2000000000))", false],
  ["twice(big)", false],
])("a proof stands only if the text ${%s} cannot fault", (call, complete) => {
  const yaml = `
vars: {big: 2000000000}
functions: {twice: {takes: {n: number}, value: n + n}}
things: {cord: {in: hall, fixed: true, description: "\${${call}}", verbs: {pull: {win: }}}}`;
  expect(solved(worldWith(yaml)).complete).toBe(complete);
});
