import { describe, expect, test } from "vitest";
import { memorySaveStore } from "../../src/game/saves/memory-save-store.js";
import { saveStoreFor } from "../../src/game/saves/world-save-store.js";
import { porch } from "../support/porch.js";
import { compiled, desk } from "../support/windows.js";

const world = compiled(porch);
const ifid = (digit) => `ifid: ${digit.repeat(8)}-0000-4000-8000-000000000000\n`;

/** A desk on which a game has been left in the hall, at turn 3. */
function afterPlay(played = world) {
  const made = desk();
  made.open(played).type("take ladder", "take lantern", "north");
  return made;
}

describe("continuing", () => {
  test("recaps the last replies, and undo takes back the last real move", () => {
    const window = afterPlay().open(world);
    expect(window.type("continue")).toMatch(/^Previously:\s+> take ladder\nYou pick up the ladder.*> north.*Hall/s);
    expect(window.type("undo")).toMatch(/^Undid "north"/);
    expect(window.view()).toMatchObject({ room: "Porch", turns: 2 });
    expect(window.type("redo")).toMatch(/^Redid "north"/);
    expect(window.type("undo", "undo", "undo", "undo")).toBe("There is nothing to undo.");
  });

  test("a game that was undone is kept, quietly, until play is as far on again", () => {
    const { open, turns } = afterPlay();
    const window = open(world);
    expect(window.type("continue", "undo", "undo")).not.toContain("previous");
    expect(turns()).toEqual({ autosave: 1, "previous-1": 3 });
    window.type("wait", "wait");
    expect(turns()).toEqual({ autosave: 3 });
  });

  test("a damaged undo history costs only the history", () => {
    const { open, stored, saveStore } = afterPlay();
    const save = stored("autosave");
    save.undo[1].before = { game: { turns: "many" }, things: 7 };
    saveStore.write(
      "autosave",
      JSON.stringify({ ...save, recap: [null, { line: "\u001B[2J" }], about: { time: "x" } }),
    );
    const window = open(world);
    expect(window.type("continue")).not.toContain("\u001B");
    expect([window.type("undo"), window.type("undo")]).toEqual([
      expect.stringContaining("north"),
      "There is nothing to undo.",
    ]);
  });

  test("a finished game is called so, and resumes just before its ending", () => {
    const { open } = afterPlay();
    open(world).type("continue", "push bell");
    expect(open(world).text()).toMatch(/was finished/);
    const window = open(world, { start: "continue" });
    expect(window.view()).toMatchObject({ turns: 3, ended: false });
    window.type("wait");
    expect(open(world).text()).toMatch(/in progress/);
  });

  test("the offer stands after a list of saves, or a load that fails", () => {
    const window = afterPlay().open(world);
    expect(window.type("saves")).toMatch(/"autosave": Hall, turn 3, Jun 1[56], 2030, \d+:\d\d/);
    window.type("load nothing");
    expect(window.state().choices).toEqual(["Continue: Hall, turn 3", "Start afresh"]);
  });
});

describe("a game that is replaced is kept", () => {
  test.each([
    [["n", "wait"]],
    [["continue", "restart", "yes", "wait"]],
    [["2", "save autosave", "yes"]],
    [["2", "save early", "load early", "wait"]],
  ])("%j", (lines) => {
    const window = afterPlay().open(world);
    expect(window.type(...lines)).toContain('A previous game is kept as "previous-1": Hall, turn 3');
    expect(window.type("saves")).toMatch(/"previous-1": previous game: Hall, turn 3/);
    window.type("load previous-1");
    expect(window.view()).toMatchObject({ room: "Hall", inventory: ["a lantern", "a ladder"] });
  });

  test("by an old window, and leaving says where each game is", () => {
    const { open, turns } = afterPlay();
    const [old, busy] = [open(world, { start: "continue" }), open(world, { start: "continue" })];
    for (const window of [old, busy, old, busy, busy, old]) window.type("look");
    busy.type("wait", "wait");
    old.type("look");
    expect(Object.values(turns())).toEqual([7, 8]);
    const name = busy.type("quit", "yes").match(/Another game is now the autosave.*load (.*)/)[1];
    expect(turns()[name]).toBe(8);
    expect(old.type("quit", "yes")).toContain("Your game is saved.");
  });

  test("but time that passes by itself replaces nothing", () => {
    const ticking = compiled(`${porch}options: {realtime: true}`);
    const { open, clock, turns } = afterPlay(ticking);
    const window = open(ticking);
    window.type("continue", "wait", "restart", "yes");
    for (const _ of [1, 2]) clock.pass(1000);
    expect([window.view().turns, turns()]).toEqual([2, { autosave: 4 }]);
  });

  test("saving over a save asks, and keeps it only if it is not part of this game", () => {
    const { open, turns } = desk();
    const window = open(world);
    expect(window.type("wait", "save a", "wait", "save a")).toContain("Do you want to replace it?");
    window.type("no");
    expect(turns()).toEqual({ a: 1, autosave: 2 });
    window.type("save a", "yes");
    expect(turns()).toEqual({ a: 2, autosave: 2 });
    window.type("restart", "yes", "save a", "yes");
    expect(turns()).toEqual({ a: undefined, autosave: 2, "previous-1": 2 });
  });
});

describe("two worlds on one store", () => {
  const moor = "id: porch\ntitle: The Moor\nrooms: {moor: {}}";
  test.each([
    ["other ids", porch, porch.replace("id: porch", "id: stoop")],
    ["one id and other ifids", porch + ifid("1"), porch + ifid("2")],
    ["one id and no ifid", porch, moor],
    ["a copied ifid", porch + ifid("1"), `${moor}\n${ifid("1")}`],
  ])("with %s keep their own games", (_, ...sources) => {
    const [one, other] = sources.map(compiled);
    const { open, stored } = desk();
    open(one).type("take ladder", "north", "save a");
    const second = open(other);
    expect(second.view().turns).toBe(0);
    expect(second.type("wait", "save a")).toContain('"a" is a save of another world, The Porch');
    expect(stored("a").game.turns).toBe(2);
    const first = open(one);
    first.type("continue", "wait");
    expect([first.view().turns, open(other, { start: "continue" }).view().turns]).toEqual([3, 1]);
  });

  test("a world that is given an ifid still finds its saves, and no other's", () => {
    const stores = {};
    const deskFor = (played) => desk(saveStoreFor(played, (key) => (stores[key] ??= memorySaveStore())));
    const [other, named] = [compiled(moor), compiled(porch + ifid("1"))];
    deskFor(other).open(other).type("save theirs");
    deskFor(world).open(world).type("north", "save mine");
    const window = deskFor(named).open(named);
    expect(window.type("continue", "wait", "saves")).not.toContain("theirs");
    expect(window.type("load mine")).toContain("A clock ticks.");
    expect(JSON.parse(stores.porch.read("autosave")).game.turns).toBe(1);
    expect(stores[named.ifid].names()).toContain("autosave");
  });
});

test("a restart has new dice unless a seed was given, and /replay meets the same ones", () => {
  const roll = (window) => window.type("restart", "yes", "north", "touch die");
  const rolls = (window) => new Set([1, 2, 3, 4].map(() => roll(window).split("\n")[0]));
  expect(rolls(desk().open(world, { seed: 5 })).size).toBe(1);
  const window = desk().open(world, { debug: true });
  expect(rolls(window).size).toBeGreaterThan(1);
  const pips = window.type("save a", "/eval pips");
  expect(window.type("south", "load a", "/replay", "/replay", "/eval pips")).toBe(pips);
});

test("a slow reply is worked out in slices, and lines that are sent meanwhile wait their turn", () => {
  const { open, clock } = desk();
  const window = open(world);
  const seen = [];
  window.subscribe(() => seen.push(window.state().isThinking ? "thinking" : window.state().echo));
  window.session.deferred = (function* () {
    for (const _ of [1, 2, 3]) yield clock.pass(20);
    return () => "done";
  })();
  window.type("score", "north");
  expect(seen).toEqual(["thinking"]);
  for (const _ of [1, 2, 3]) clock.pass(0);
  expect(seen).toEqual(["thinking", "score", "north"]);
});
