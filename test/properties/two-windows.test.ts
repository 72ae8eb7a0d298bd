import fc from "fast-check";
import { expect, test } from "vitest";
import { saveOf } from "../../src/game/saves/snapshot.js";
import { isThorough } from "../support/effort.js";
import { compiled, desk } from "../support/windows.js";

// Each word is noted in a var of its own, so one game grew out of another just when its story starts with the other's.
const places = Array.from({ length: 100 }, (_, place) => place);
const world = compiled(`
title: Tally
options: {realtime: true}
vars: {count: 0, ${places.map((place) => `word${place}: ""`)}}
rooms:
  hall:
    verbs:
      say -> *: [${places.map((place) => `{if: count == ${place}, then: {set: word${place} = text}}`)}, {set: count += 1}]
      jump: {win: You are out.}
`);

const commandsOf = (...lines) => fc.constantFrom(...lines.map((line) => line.split(", ")));
const moves = commandsOf("say a", "say b", "say c, say a, say b");
const others = commandsOf(
  ...["save x, yes", "save y, yes", "save autosave, yes", "save previous-1, yes", "restart, yes", "jump", "score"],
  ...["load x", "load y", "load autosave", "load previous-1", "load previous-2", "IDLE"],
  ...["quit, yes, OPEN, continue", "CLOSE, OPEN, continue", "OPEN, continue", "OPEN, 2", "OPEN, load x"],
);
const undoing = commandsOf("undo", "undo, undo, undo", "redo");
const steps = (...commands) => fc.array(fc.tuple(fc.nat(1), fc.oneof(...commands)), { minLength: 10, maxLength: 30 });

/** Calls `check` after each line, with every game that has been in the store and those that are there now. */
function interleave(script, check) {
  const { open, clock, saveStore, stored } = desk();
  const windows = [open(world), open(world)];
  const ever = new Map();
  for (const [which, lines] of script) {
    for (const line of lines) {
      if (line === "OPEN") {
        windows[which].leave();
        windows[which] = open(world);
      } else if (line === "CLOSE") windows[which].leave();
      else if (line === "IDLE") clock.pass(1000);
      else windows[which].type(line);
      const now = saveStore.names().map((name) => {
        const { game, vars } = stored(name);
        return { name, turns: game.turns ?? 0, story: places.map((place) => vars[`word${place}`] ?? "").join("") };
      });
      for (const game of now) ever.set(`${game.turns} ${game.story}`, game);
      check([...ever.values()], now, windows[which]);
    }
  }
  return { open, ever: [...ever.values()] };
}

test("whatever two windows do on one store, the furthest game can be got back", () => {
  const furthestOf = (games) => Math.max(0, ...games.map(({ turns }) => turns));
  const property = fc.property(steps(moves, moves, others, others, undoing), (script) => {
    let played = 0;
    const { open, ever } = interleave(script, (before, now, window) => {
      const view = window.view();
      if (view && !view.ended && window.state().echo?.startsWith("say")) played = Math.max(played, view.turns);
      expect(furthestOf(now)).toBeGreaterThanOrEqual(Math.max(played, furthestOf(before)));
    });
    const window = open(world);
    const listed = [...window.type("saves").matchAll(/^"(.*?)": .*turn (\d+)/gm)];
    const [, name] = listed.find(([, , turns]) => Number(turns) === furthestOf(ever)) ?? [];
    if (furthestOf(ever) === 0) return;
    window.type(`load "${name}"`);
    expect(window.view().turns).toBe(furthestOf(ever));
  });
  fc.assert(property, { seed: 12, numRuns: isThorough ? 1000 : 30 });
});

test("unless its moves are undone, every game that was ever stored is part of one that still is", () => {
  const property = fc.property(steps(moves, others), (script) => {
    interleave(script, (ever, now) => {
      const isHeld = ({ turns, story }) => now.some((game) => game.turns >= turns && game.story.startsWith(story));
      expect(ever.filter((game) => !isHeld(game))).toEqual([]);
    });
  });
  fc.assert(property, { seed: 13, numRuns: isThorough ? 1000 : 30 });
});

test("after continuing, undo and redo pass through the very games that were played", () => {
  const property = fc.property(fc.array(fc.oneof(moves, undoing), { maxLength: 12 }), (script) => {
    const { open } = desk();
    const first = open(world);
    first.type(...script.flat(), "say z");
    const second = open(world);
    second.type("continue");
    const depth = Math.min(20, first.view().turns);
    for (const line of [...Array(depth).fill("undo"), ...Array(depth).fill("redo")]) {
      expect(second.type(line).split("\n")[0]).toBe(first.type(line).split("\n")[0]);
      expect(saveOf(second.session)).toEqual(saveOf(first.session));
    }
  });
  fc.assert(property, { seed: 14, numRuns: isThorough ? 300 : 10 });
});
