// Worlds that can be won only by a move that the solver might take for the same as another.
import { expect, test } from "vitest";
import { solved } from "../support/solving.js";

const withGate = (things, rest = "") => `
rooms:
  hall: {exits: {north: {to: lane, door: gate}}}
  lane: {arrive: {win: Won.}}
things: {gate: {kind: door, locked: true, key: key}, ${things}}
${rest}`;

const withExitIf = (condition, rest) => `
rooms:
  hall: {exits: {north: {to: lane, if: '${condition}'}, down: cellar}}
  cellar: {exits: {up: hall}}
  lane: {arrive: {win: Won.}}
${rest}`;

const winning = (things, verbs = "") => withExitIf("false", `things: {${things}}\nverbs: {${verbs}}`);

test.each([
  ["open gate with key", withGate("key: {in: player}", "eachTurn: {if: turns >= 1, then: {lose: Late.}}")],
  ["open gate with key", withGate("key: {in: hall, fixed: true}")],
  ["tiptoe north", withExitIf('verb == "tiptoe"', "verbs: {tiptoe: {patterns: [tiptoe D], like: go}}")],
  [
    "turn on lever",
    withExitIf("lever.active", "things: {lever: {kind: switch, in: hall}}\nverbs: {pull: {patterns: [pull A]}}"),
  ],
  [
    "zap vase",
    winning(
      "vase: {in: hall, verbs: {harm: {win: Won.}}}",
      "harm: {default: No.}, zap: {patterns: [zap A], like: harm}",
    ),
  ],
  [
    "twirl dial to 7",
    winning(
      "dial: {in: hall, verbs: {inch -> 7: {win: Won.}}}",
      "inch: {patterns: [inch A to N], range: [1, 3]}, twirl: {patterns: [twirl A to N], range: [1, 9], like: inch}",
    ),
  ],
  [
    "consult book about newt",
    winning("newt: {kind: person, in: cellar}, book: {in: hall, fixed: true, verbs: {read -> newt: {win: Won.}}}"),
  ],
  [
    "say sesame anything to cat",
    winning(`cat: {kind: person, in: hall, verbs: {'say -> "sesame"': {if: 'text != "sesame"', then: {win: Won.}}}}`),
  ],
  [
    "take coal with tongs",
    withExitIf(
      "coal in player",
      "things: {tongs: {in: player}, coal: {in: hall, verbs: {take: {refuse: Hot.}, take -> tongs: {run: default}}}}",
    ),
  ],
  [
    "open crate with bar",
    withExitIf(
      "crate.open",
      "things: {bar: {in: player}, crate: {kind: container, in: hall, open: false, verbs: {open: {refuse: Nailed.}, open -> bar: {run: default}}}}",
    ),
  ],
  [
    "exit",
    withExitIf(
      "true",
      "player: {in: bed}\noptions: {implicitActions: false}\nthings: {bed: {kind: supporter, in: hall, enterable: true, hidden: true}}",
    ),
  ],
])("%s", (command, yaml) => {
  expect(solved(`title: Test\n${yaml}`)).toMatchObject({
    walkthrough: expect.arrayContaining([command]),
    complete: true,
  });
});
