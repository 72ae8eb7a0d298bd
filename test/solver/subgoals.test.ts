import { describe, expect, test } from "vitest";
import { inquireInto } from "../../src/solver/inquiry.js";
import { probeAlong } from "../../src/solver/probes/probes.js";
import { recordWin } from "../../src/solver/rehearsal.js";
import { reportOn } from "../../src/solver/report.js";
import { climbToWin, finderFor } from "../../src/solver/search/finder.js";
import { beginGame, positionOf } from "../../src/solver/simulator.js";
import { expectWin, finish, worldOf } from "./support/solving.js";

/** By the subgoals alone, so that no other method can come to the rescue. */
function climbed(yaml) {
  const world = worldOf(`title: Trial\n${yaml}`);
  const inquiry = inquireInto(world, 1);
  const finder = finish(finderFor(inquiry));
  beginGame(finder.simulator);
  const climb = climbToWin(finder, positionOf(finder.simulator), (moves) => recordWin(inquiry, moves));
  let step = climb.next();
  while (!step.done && inquiry.transitions < 3000) step = climb.next();
  expectWin(world, inquiry);
  return { inquiry, finder, moves: step.value };
}

const listOf = (count, entry) => Array.from({ length: count }, (_, number) => entry(number)).join(", ");
const corridor = (length) =>
  listOf(
    length,
    (n) => `r${n}: {exits: {${n > 0 ? `west: r${n - 1}, ` : ""}${n < length - 1 ? `east: r${n + 1}` : ""}}}`,
  );

describe("a few thousand moves win", () => {
  test("a treasure hunt with a limit on the load", () => {
    climbed(`player: {capacity: 2}
kinds: {gem: {weight: 1}}
rooms: {${corridor(12)}}
things: {chest: {kind: container, in: r0, fixed: true, open: false}, ${listOf(10, (n) => `gem${n}: {kind: gem, in: r${n + 2}}`)}}
points: {kept: {each: g, of: gem, worth: 2, while: g in chest}}
eachTurn: {if: score == 20, then: {win: Rich.}}`);
  });

  test("where a tool must go down in a basket, since it cannot be carried", () => {
    const { inquiry } = climbed(`rooms:
  top: {exits: {east: {to: bottom, if: count(player) == 0}}}
  bottom: {exits: {west: top}}
things:
  pick: {in: top}
  basket: {kind: container, in: top, fixed: true, verbs: {lower: {move: basket to bottom}}}
  seam: {in: bottom, fixed: true, verbs: {dig -> pick: {win: Gold.}}}`);
    expect(inquiry.walkthrough).toContain("lower basket");
  });

  test("where a rule for every action waits for one, and a word carries the player off", () => {
    climbed(`verbs: {zap: {patterns: [zap], default: No.}}
rooms: {${corridor(8)}, den: {verbs: {zap: {go: r0}}}}
start: den
things: {bird: {in: r7}, snake: {in: r3, fixed: true}}
after: {if: verb == "drop" and target == bird and here == r3, then: {win: It flees.}}`);
  });

  test("through a function, a countdown and a prompt", () => {
    climbed(`vars: {code: 0}
functions: {isReady: {takes: {jar: thing}, value: jar.open and jar in player}}
rooms: {${corridor(8)}}
things:
  jar: {kind: container, in: r7, open: false}
  bell:
    in: r0
    fixed: true
    verbs:
      ring:
        if: isReady(jar)
        then: {later: echo, turns: 9, do: {prompt: code, range: [1, 99], say: Code?, do: {if: code == 42, then: {win: Yes.}}}}`);
  });

  test("where the item's clause passes its target on by `try`", () => {
    climbed(`use: [liquids]
rooms: {${corridor(12)}}
things:
  brandy: {kind: liquid}
  bottle: {kind: stoppered, in: r11, props: {liquid: {ref: brandy}}}
  aunt: {kind: person, in: r0, verbs: {pour -> brandy: {win: She stirs.}}}`);
  });

  test("down a rope and up again, though a rule works out where it leads", () => {
    climbed(`use: [rope]
rooms: {${corridor(12)}, pit: {}}
things:
  cord: {kind: rope, in: r11}
  stump: {kind: anchor, in: r4, fixed: true, props: {overhangs: {ref: pit}}}
  pearl: {in: pit}
  aunt: {kind: person, in: r0, verbs: {give -> pearl: {win: She smiles.}}}`);
  });

  test("where props refer to things", () => {
    const { inquiry } = climbed(`use: [liquids]
tables: {mixtures: [{first: {ref: water}, second: {ref: syrup}, makes: {ref: cordial}}]}
rooms: {${corridor(5)}}
things:
  water: {kind: liquid}
  syrup: {kind: liquid}
  cordial: {kind: liquid, far: {drink: {win: Just the thing.}}}
  pump: {kind: source, in: r0, props: {liquid: {ref: water}}}
  jug: {kind: vessel, in: r2, props: {measures: 3}}
  phial: {kind: vessel, in: r4, props: {liquid: {ref: syrup}}}`);
    expect(inquiry.walkthrough.at(-1)).toMatch(/^drink/);
  });
});

describe("the probes alone find", () => {
  function probed(things, rest = "") {
    const { inquiry, finder, moves } = climbed(`rooms:
  hall: {exits: {east: yard, west: {to: shed, if: not happened(barred)}}}
  shed: {exits: {east: hall}}
  yard: {exits: {west: hall, east: lane}}
  lane: {exits: {west: yard}}
things: {key: {in: hall}, horn: {in: yard, fixed: true, verbs: {blow: {mark: barred}}}, ${things}}
${rest}`);
    finish(probeAlong(finder, moves));
    return { plays: [...inquiry.deadEnds.values()].map(({ commands }) => commands), report: reportOn(inquiry) };
  }
  const gate = "gate: {in: lane, fixed: true, verbs: {open -> key: {win: Out.}}}";

  test("a thing left in a room that a harmless step shuts", () => {
    const { plays, report } = probed(gate);
    expect(plays).toEqual([expect.arrayContaining(["drop key", "blow horn"])]);
    expect(report).toContain("lost:  key can never be reached again");
  });

  test("a deadline, however late, and tell it briefly", () => {
    const { report } = probed(gate, "eachTurn: {if: turns >= 2000, then: {lose: Dawn.}}");
    expect(report).toMatch(/Dead end: "wait".*\n.*\(turns >= 2000\)\n.*wait \(1,99\d times\)/);
  });

  test("two things of which either would do, both spoilt", () => {
    const spoilable = (id) => `${id}: {in: hall, verbs: {break: {move: self to nowhere}}}`;
    const stove = "stove: {in: lane, fixed: true, verbs: {'light -> flint, taper': {win: Warm.}}}";
    const { plays } = probed([spoilable("flint"), spoilable("taper"), stove].join());
    expect(plays.some((commands) => commands.includes("break flint") && commands.includes("break taper"))).toBe(true);
  });
});
