import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { alike, analyse, occurrenceAt } from "../src/analysis/analyse.js";
import { completionsAt } from "../src/analysis/completion.js";
import { fixFor } from "../src/analysis/fixes.js";
import { hoverAt } from "../src/analysis/hover.js";
import { renameEdits } from "../src/analysis/rename.js";
import { memoryFiles } from "../src/compile/memory-files.js";
import { compileWorld, startGame } from "../src/core.js";
import { root } from "./support/cli.js";
import { edited, marked } from "./support/editing.js";

const world = `title: T
vars: {coins: 1}
tables: {drops: [{ref: old_hall}]}
kinds: {treasure: {props: {worth: 1}}}
verbs: {frank: {patterns: [frank A]}}
functions: {twice: {takes: {n: number}, value: n * 2}}
scripts: {chime: [{mark: rung}, {later: fuse, turns: 2, do: Bang.}]}
menus: {chat: [{text: Go, do: {menu: none}}]}
rooms:
  old_hall:
    description: "é \${twice(coins)} \${crypt.lever.worth} \${if happened(rung) or pending(fuse)}!\${end}"
    spots: {far_wall: }
    exits: {down: crypt.vault}
things:
  ruby:
    kind: treasure
    in: old_hall
    spot: far_wall
    was: gem
    verbs:
      frank, put -> nugget, crypt.lever: [{run: chime}, {menu: chat}]
      rub: {if: verb == "frank" or here in drops or self.spot == "far_wall" or item is nugget, then: Hm.}
  nugget: {copies: 2, in: old_hall}
  dust:
zones:
  crypt:
    rooms: {vault: {exits: {up: old_hall}}}
    things:
      lever: {kind: treasure, in: vault, was: [handle]}
`;
const analysisOf = (text, name = "w.yaml") => analyse(memoryFiles(name, { [name]: text }));

function renamed(text, at, word, name = "w.yaml") {
  const analysis = analysisOf(text, name);
  const { position } = marked(text.replace(at.replace("|", ""), () => at));
  return edited({ [name]: text }, renameEdits(analysis, occurrenceAt(analysis, name, position), word))[name];
}

test.each(
  "coins drops treasure worth frank twice chime rung fuse chat old_hall far_wall ruby nugget dust crypt vault lever".split(
    " ",
  ),
)("renaming %s changes every use of it, and nothing that a player sees", (id) => {
  const before = analysisOf(world);
  const chosen = before.occurrences.get("w.yaml").find(({ word }) => word === id);
  const text = edited({ "w.yaml": world }, renameEdits(before, chosen, "zed"))["w.yaml"];
  expect(analysisOf(text).diagnostics.map(({ code }) => code)).toEqual(before.diagnostics.map(({ code }) => code));
  const play = (source) => {
    const game = startGame(compileWorld(source), { seed: 1 });
    return [game.opening.text, ...["take all", "frank ruby", "down"].map((line) => game.send(line).text)];
  };
  expect(play(text)).toEqual(play(world));
});

test.each(["old_|hall:", "ru|by:", "|crypt:", "|lever:", "|nugget:"])("a save loads whole after renaming %s", (at) => {
  const game = startGame(compileWorld(world), { seed: 1 });
  game.send("take all. down. take lever");
  const later = startGame(compileWorld(renamed(world, at, "zed")), { seed: 1 });
  later.restore(game.save());
  expect(later.send("inventory").text).toBe(game.send("inventory").text);
});

test("a rename keeps JSON as JSON", () => {
  const json = JSON.stringify({ title: "T", rooms: { hall: {} }, things: { hat: { in: "hall" } } }, null, 2);
  expect(JSON.parse(renamed(renamed(json, '"h|all":', "foyer", "w.json"), '"h|at"', "cap", "w.json"))).toMatchObject({
    rooms: { foyer: { name: "hall", was: "hall" } },
    things: { cap: { name: "hat", was: "hat", in: "foyer" } },
  });
});

test.each([
  ["ru|by:", "coins", /taken/],
  ["ru|by:", "player", /taken/],
  ["ru|by:", "a b", /An id is/],
  ["|put ->", "place", /lampwick's own/],
])("%s cannot become %s", (at, word, reason) => expect(() => renamed(world, at, word)).toThrow(reason));

test.each(["  hat: {in: old_", '  hat:\n    description: "open', "  hat:\n    in: [", "  hat:\n   in: x\n    descr"])(
  "symbols and references outlast half-typed text: %j",
  (half) => {
    const analysis = analysisOf(world.replace("  dust:", half));
    expect(analysis.world).toBeUndefined();
    expect(analysis.diagnostics[0].severity).toBe("error");
    expect(analysis.symbols.map(({ id }) => id)).toEqual(expect.arrayContaining(["ruby", "crypt.lever", "coins"]));
    expect(alike(analysis, { sort: "name", id: "coins" })).toHaveLength(2);
  },
);

test.each([
  ["  hat:\n    desc|", "description", "ruby"],
  ["  hat:\n    kind: |", "container", "true"],
  ["  hat: {kind: [treasure, |", "supporter", "ruby"],
  ["  hat: {in: o|}", "old_hall", "coins"],
  ["  hat: {in: old_hall, fi|}", "fixed", "old_hall"],
  ["  hat:\n    fixed: |", "true", "ruby"],
  ["  hat:\n    pronoun: |", "she", "true"],
  ["  hat:\n    verbs:\n      take, |", "frank", "ruby"],
  ["  hat:\n    verbs:\n      put -> |", "nugget", "frank"],
  ["  hat:\n    verbs:\n      rub:\n        - Prose: so.\n        - |", "mark", "ruby"],
  ["  hat:\n    verbs:\n      rub:\n        - run: |", "chime", "twice"],
  ["  hat:\n    verbs:\n      rub:\n        - if: happened(|", "rung", "coins"],
  ["  hat:\n    verbs:\n      rub:\n        - if: a\n          then: {set: ruby.|", "worth", "coins"],
  ["  hat:\n    verbs:\n      rub:\n        - It is ${co|", "coins", "say"],
  ["  hat:\n    description: >\n      A hat: old.\n      It is ${crypt.|", "lever", "worth"],
  ['  hat: {activeWhen: verb == "|', "take", "coins"],
  ["rooms:\n  a:\n    exits:\n      |", "north", "old_hall"],
  ["rooms:\n  a:\n    exits:\n      north: |", "crypt.vault", "ruby"],
  ["messages:\n  ta|", "taken", "ruby"],
  ["ro|", "rooms", "description"],
])("completion in %j offers %s, not %s", (typed, offered, unfit) => {
  const { text, position } = marked(typed.startsWith(" ") ? `things:\n${typed}` : typed);
  const labels = completionsAt(analysisOf(world), "w.yaml", text, position).words.map(({ label }) => label);
  expect(labels).toContain(offered);
  expect(labels).not.toContain(unfit);
});

test("prose is not completed", () => {
  const { text, position } = marked("things:\n  hat:\n    description: A ru|");
  expect(completionsAt(analysisOf(world), "w.yaml", text, position).words).toEqual([]);
});

test.each([
  ["  sp|ots:", "Places within the room"],
  ["{cop|ies:", "interchangeable"],
  ["in: old_|hall", "room `old_hall`"],
  ["twice(co|ins)", "Starts as `1`"],
  ["p|ut ->", "B in|into"],
])("hovering over %s", (at, told) => {
  const { position } = marked(world.replace(at.replace("|", ""), at));
  expect(hoverAt(analysisOf(world), "w.yaml", position)).toContain(told);
});

test.each([
  "  hat: {in: old_hal}",
  "  hat: {in: old_hall, descripton: Tall.}",
  "  hat: {in: old_hall, fixed: yes}",
  "  hat:\n    in: old_hall\n    description: It's a sign: keep out.",
  '  hat: {in: old_hall, activeWhen: verb == "frnak"}',
])("a quick fix mends %j", (line) => {
  const text = world.replace("  dust:", line);
  const error = analysisOf(text).diagnostics.find(({ severity }) => severity === "error");
  const { edit } = fixFor(error, text.split("\n")[error.line - 1]);
  expect(analysisOf(edited({ "w.yaml": text }, [edit])["w.yaml"]).world).toBeDefined();
});

test.each([
  ["description:Tall.\n    verbs:\n      rub: No.", "description: Tall.\n    verbs:\n      rub: No."],
  ["in:old_hall", "in: old_hall"],
  ["verbs:\n      rub:No.", "verbs:\n      rub: No."],
  ["verbs:\n      rub:\n        - win:At last.", "verbs:\n      rub:\n        - win: At last."],
  ["verbs:\n      rub:\n        - go old_hall", "verbs:\n      rub:\n        - go: old_hall"],
  ["verbs:\n      rub:\n        -win: At last.", "verbs:\n      rub:\n        - win: At last."],
  ["verbs:\n      rub:\n        – It shines.", "verbs:\n      rub:\n        - It shines."],
  ['description: "Mine," it says.', `description: '"Mine," it says.'`],
])("a quick fix gives what was meant by %j", (slip, meant) => {
  const worldWith = (lines) => `title: T\nrooms: {old_hall: {}}\nthings:\n  hat:\n    ${lines}\n`;
  const text = worldWith(slip);
  const fixes = analysisOf(text).diagnostics.flatMap((each) => fixFor(each, text.split("\n")[each.line - 1]) ?? []);
  expect(fixes.map(({ edit }) => edited({ "w.yaml": text }, [edit])["w.yaml"])).toEqual([worldWith(meant)]);
});

test("no cut of a world upsets the analysis, or what is asked of it", () => {
  const worlds = readdirSync(join(root, "test/fixtures/kits")).filter((name) => name.endsWith(".yaml"));
  const texts = [world, ...worlds.map((name) => readFileSync(join(root, "test/fixtures/kits", name), "utf8"))];
  const property = fc.property(fc.constantFrom(...texts), fc.nat(), fc.nat(30), (whole, place, length) => {
    const at = place % whole.length;
    const lines = whole.slice(0, at).split("\n");
    const position = { line: lines.length - 1, character: lines.at(-1).length };
    const text = whole.slice(0, at) + whole.slice(at + length);
    const analysis = analysisOf(text);
    expect(analysis.world !== undefined).toBe(analysis.diagnostics.every(({ severity }) => severity === "warning"));
    expect(completionsAt(analysis, "w.yaml", text, position).range.end).toEqual(position);
    hoverAt(analysis, "w.yaml", position);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
