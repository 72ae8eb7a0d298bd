import { describe, expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const paragraphs = ({ text }) => text.split(/\n+/);

describe("a turn", () => {
  const world = worldFrom(`
title: Order
before:
  - world before
  - {if: verb == "smell", then: {refuse: refused}}
  - {if: verb == "listen", then: {stop: stopped}}
  - {if: verb == "jump", then: [{go: loft}, list finished]}
after: world after
eachTurn: world each
rooms:
  hall: {before: room before, after: room after, eachTurn: room each}
  loft: {}
things:
  bell:
    in: hall
    eachTurn: bell each
    verbs:
      hit -> stick: [bell hit, {run: default}]
      attack -> *: [bell attack, {run: default}, never]
  stick:
    in: player
    eachTurn: stick each
    asItem:
      hit: [stick, {run: default}]
  ghost: {eachTurn: never}`);
  const each = ["world each", "room each", "bell each", "stick each"];

  test("asks the item, the target, the core verb and then the default, which refuses", () => {
    expect(paragraphs(play(world, "hit bell with stick"))).toEqual([
      ...["world before", "room before", "stick", "bell hit", "bell attack"],
      expect.stringContaining("Hitting"),
      ...each,
    ]);
  });

  test("runs `after` unless something refused", () => {
    expect(paragraphs(play(world, "smell"))).toEqual(["world before", "refused", ...each]);
    expect(paragraphs(play(world, "listen"))).toEqual([
      "world before",
      "stopped",
      "room after",
      "world after",
      ...each,
    ]);
  });

  test("is ended by a `go` in `before`, once its list is finished", () => {
    expect(paragraphs(play(world, "jump")).slice(0, 4)).toEqual([
      "world before",
      "Loft",
      "list finished",
      "world after",
    ]);
  });
});

test("`run: default` in `before` answers the action once", () => {
  const world = "title: T\nbefore: [first, {run: default}, last]\nrooms: {hall: {verbs: {jump: middle}}}";
  expect(paragraphs(play(world, "jump"))).toEqual(["first", "middle", "last"]);
});

test("a named item beats a kind, then quoted words, then *", () => {
  const world = worldFrom(`
title: T
kinds: {gem: {}}
rooms: {hall: {}}
things:
  ruby: {kind: gem, name: red ruby, in: hall}
  opal: {kind: gem, name: red opal, in: hall}
  sage:
    kind: person
    in: hall
    verbs: {ask -> *: any, ask -> "red": words, ask -> gem: kind, ask -> ruby: named}`);
  const answers = ["red ruby", "red opal", "RED herrings", "redwoods"].map(
    (topic) => play(world, `ask sage about ${topic}`).text,
  );
  expect(answers).toEqual(["named", "kind", "words", "any"]);
});

test("`run: default` in a far clause cannot skip a barrier", () => {
  const world = `
title: T
rooms: {hall: {spots: {dais: {name: the dais, if: "false", refuse: A rope bars it.}}}}
things: {crown: {in: hall, spot: dais, far: {take: [You eye it., {run: default}]}}}`;
  expect(play(world, "take crown")).toMatchObject({ text: "You eye it.\n\nA rope bars it.", inventory: [] });
});

test("a guard on `go` holds when a door is entered", () => {
  const world = `
title: T
before: {if: verb == "go", then: {refuse: Stay.}}
rooms: {hall: {exits: {north: {to: yard, door: gate}}}, yard: {}}
things: {gate: {kind: door, open: true}}`;
  expect(play(world, "enter gate")).toMatchObject({ text: "Stay.", room: "hall" });
});

describe("a fault", () => {
  const world = worldFrom(`
title: Faults
vars: {zero: 0, big: 2147483647, luck: 0}
rooms: {hall: {}}
scripts:
  forever: {run: forever}
things:
  pin: {in: hall, props: {bent: false}}
  box:
    kind: container
    in: hall
    verbs:
      push: [printed, {set: "luck = roll(100)"}, {set: luck = 1 / zero}]
      pull: {set: big += 1}
      turn: {move: self to target}
      touch: {run: forever}
      smell: {set: target.bent = true}
      listen: {move: player to nowhere}
      read: "\${1 % zero}"`);

  test.each(["push", "pull", "turn", "touch", "smell", "listen to", "read"])(
    "in %s undoes the turn and names the rule",
    (verb) => {
      const { text, outcome, game } = play(world, `${verb} box. take pin`);
      expect(outcome).toBe("fault");
      expect(text).toMatch(/ box \(test\.yaml:\d+:\d+\)/);
      expect(text).not.toContain("printed");
      const { game: after, ...rest } = game.save();
      const { game: before, ...untouched } = play(world).game.save();
      expect([rest, after.dice, after.turns]).toEqual([untouched, before.dice, before.turns]);
      expect(game.send("take pin").inventory).toEqual(["pin"]);
    },
  );

  test("ends scripts that double at every level", () => {
    const scripts = Array.from(
      { length: 40 },
      (_, level) => `  s${level}: [{run: s${level + 1}}, {run: s${level + 1}}]`,
    );
    const doubling = `title: T\nrooms: {hall: {verbs: {jump: {run: s0}}}}\nscripts:\n${scripts.join("\n")}\n  s40: {mark: done}`;
    expect(play(doubling, "jump").text).toContain("million steps");
  });

  test("in a choice's condition or the opening is reported, and play goes on", () => {
    const broken = `
title: T
vars: {zero: 0}
rooms:
  hall:
    arrive: {set: zero = 1 / zero}
    choices: [{text: Bad, if: 1 / zero == 0, do: x}, {text: Good, do: Fine.}]`;
    expect(play(broken)).toMatchObject({ text: expect.stringContaining("divides by zero"), choices: ["Good"] });
    expect(play(broken, "1").text).toContain("Fine.");
  });
});

test("a far verb of the world's own works its core verb from afar", () => {
  const world = `
title: T
verbs: {zap: {patterns: [zap A], like: push, near: false}}
rooms: {hall: {spots: {ledge: {name: the ledge, if: "false"}}}}
things: {button: {kind: switch, in: hall, spot: ledge}}`;
  expect(["push button", "zap button"].map((line) => play(world, line).value("button.active"))).toEqual([false, true]);
});

test("a default reply never names a target that is not there", () => {
  const world = "title: T\nverbs: {tie: {extend: true, patterns: [macrame]}}\nrooms: {hall: {}}";
  expect(play(world, "macrame").text).toBe("Nothing comes of that.");
});
