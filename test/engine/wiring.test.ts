import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sendLine } from "../../src/game/input/line.js";
import { openSession } from "../../src/game/open-session.js";
import { loadWorldFile } from "../../src/node/world-files.js";
import { scratchFolder } from "../support/cli.js";
import { play, sampleWorld, worldFrom } from "../support/play.js";

const works = sampleWorld("works");

test("nothing can hold a plate down and leave by its door", () => {
  expect(play(works, "stand on plate", "east").room).toBe("yard");
  expect(play(works, "push block onto plate", "push block east").room).toBe("yard");
});

test("a block comes back to the floor", () => {
  expect(play(works, "push block onto plate", "pull block").value("shutter.open")).toBe(false);
});

test("a door that moves by wire is announced, and one moved by hand only once", () => {
  expect(play(works, "pull lever").text).toContain("The grille opens.");
  expect(play(sampleWorld("study"), "open door").text).toBe("You open the oak door.");
});

describe("a timer", () => {
  const world = worldFrom(`
title: T
options: {secondsPerTurn: 2}
rooms:
  hall:
    verbs:
      jump: {set: fuse.active = not fuse.active}
      listen: {set: fuse.enabled = not fuse.enabled}
things:
  bomb: {props: {gone: false}}
  fuse: {kind: timer, seconds: 5, target: bomb, property: gone, value: true}`);
  const isGone = (...lines) => play(world, ...lines).value("bomb.gone");

  test("lasts its seconds in turns, rounded up, and then goes inactive", () => {
    expect([isGone("jump", "z", "z"), isGone("jump", "z", "z", "z")]).toEqual([false, true]);
    expect(play(world, "jump", "z", "z", "z").value("fuse.active")).toBe(false);
  });

  test("starts afresh after it is cancelled", () => {
    expect(isGone("jump", "z", "z", "jump", "jump", "z", "z")).toBe(false);
  });

  test("is paused while it is disabled", () => {
    const paused = ["jump", "z", "listen", "z", "z", "z", "listen"];
    expect([isGone(...paused), isGone(...paused, "z")]).toEqual([false, true]);
  });
});

test("wires follow the clock, light and the player's place", () => {
  const world = worldFrom(`
title: T
rooms: {hall: {exits: {down: pit}}, pit: {dark: true}}
things:
  lamp: {in: player, on: false, light: true}
  late: {activeWhen: turns >= 2}
  bright: {activeWhen: lit(pit) and player in pit}`);
  expect([play(world, "z").value("late.active"), play(world, "z", "z").value("late.active")]).toEqual([false, true]);
  expect(play(world, "down", "turn on lamp").value("bright.active")).toBe(true);
  expect(play(world, "down", "turn on lamp", "undo", "z").value("bright.active")).toBe(false);
});

test("`changed` rules that undo each other are a runaway", () => {
  const world = `
title: T
rooms: {hall: {}}
things:
  lever: {kind: switch, in: hall, changed: {active: {set: self.active = not self.active}}}`;
  expect(play(world, "pull lever")).toMatchObject({
    outcome: "fault",
    turns: 0,
    text: expect.stringContaining("lever"),
  });
});

test("one lever lights 10,000 lamps, and other turns do not visit them", () => {
  const yaml = `
title: T
vars: {shining: 0}
rooms: {hall: {exits: {north: yard}}, yard: {}}
things:
  lever: {kind: switch, in: hall}
  lamp: {copies: 10000, activeWhen: lever.active, changed: {active: {set: shining += 1}}}`;
  const world = loadWorldFile(`${scratchFolder({ "lamps.yaml": yaml })}/lamps.yaml`);
  const session = openSession(world, { seed: 1, debug: true });
  const { reader } = session.play;
  const { property } = reader;
  let reads = 0;
  reader.property = (entity, name) => {
    reads += 1;
    return property(entity, name);
  };
  expect(sendLine(session, "pull lever").outcome).toBe("done");
  expect(sendLine(session, "/eval shining").passages[0].text).toBe("10000");
  expect(reads).toBe(10000);
  sendLine(session, "wait. north. look");
  expect(reads).toBe(10000);
});

describe("random circuits", () => {
  const switches = ["red", "green", "blue"];
  const size = 7;
  const input = fc.record({ node: fc.nat(switches.length + size - 1), negated: fc.boolean() });
  const gate = fc.record({ left: input, right: input, operator: fc.constantFrom("and", "or", "!=") });
  const nameOf = (node) => switches[node] ?? `gate${node}`;
  const termOf = ({ node, negated }) => `(${negated ? "not " : ""}${nameOf(node)}.active)`;

  function worldOf(gates) {
    const things = gates.map(({ left, right, operator }, index) => {
      const name = nameOf(switches.length + index);
      return `  ${name}: {activeWhen: ${termOf(left)} ${operator} ${termOf(right)}, changed: {active: ${name}}}`;
    });
    const levers = switches.map((name) => `  ${name}: {kind: switch, in: hall}`);
    return ["title: T", "rooms: {hall: {}}", "things:", ...levers, ...things].join("\n");
  }

  /** Passes over every gate in file order. Undefined if they never come to rest. */
  function settleNaively(gates, start) {
    const values = [...start];
    const read = ({ node, negated }) => values[node] !== negated;
    for (let pass = 0; pass <= 2 ** size; pass += 1) {
      const before = values.join();
      gates.forEach(({ left, right, operator }, index) => {
        const [one, other] = [read(left), read(right)];
        values[switches.length + index] = { and: one && other, or: one || other, "!=": one !== other }[operator];
      });
      if (values.join() === before) return values;
    }
    return undefined;
  }

  test("settle and fire as naive repeated passes do, feedback and undo included", () => {
    const gates = fc.array(gate, { minLength: size, maxLength: size });
    const moves = fc.array(fc.nat(switches.length), { minLength: 4, maxLength: 12 });
    const property = fc.property(gates, moves, (circuit, pulls) => {
      const history = [settleNaively(circuit, Array(switches.length + size).fill(false))];
      fc.pre(history[0] !== undefined);
      const { game, value } = play(worldOf(circuit));
      for (const pulled of pulls) {
        const before = history.at(-1);
        const reply = game.send(switches[pulled] ? `pull ${switches[pulled]}` : "undo");
        if (switches[pulled]) {
          const after = settleNaively(circuit, before.with(pulled, !before[pulled]));
          const changed = (after ?? before).flatMap((active, node) => (active === before[node] ? [] : nameOf(node)));
          expect(reply.outcome).toBe(after ? "done" : "fault");
          if (after) expect(reply.text.match(/gate\d+/g) ?? []).toEqual(changed.slice(1));
          if (after) history.push(after);
        } else if (history.length > 1) history.pop();
        expect(before.map((_, node) => value(`${nameOf(node)}.active`))).toEqual(history.at(-1));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
