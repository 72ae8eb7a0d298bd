import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { compileWorld } from "../../src/compile/compile-world.js";
import { play } from "../support/play.js";
import { filesOf } from "../support/world-files.js";

const samples = new URL("../fixtures/worlds/", import.meta.url);
const sampleNames = ["keep", "lobby", "mine", "oddities", "study", "trail", "works"];
const compile = (files: Parameters<typeof filesOf>[0]) => compileWorld(filesOf(files));
const doubtsAbout = (yaml: string) => checkWorld(filesOf(yaml)).diagnostics.map(({ message }) => message);

test.each(sampleNames)("%s has no mistake or warning, as YAML or as JSON", (name) => {
  const yaml = readFileSync(new URL(`${name}.yaml`, samples), "utf8");
  expect(doubtsAbout(yaml)).toEqual([]);
  for (const indent of [undefined, "\t"]) {
    const world = compile({ "world.json": JSON.stringify(load(yaml), null, indent) });
    expect(world.texts.map(({ source }) => source)).toEqual(compile(yaml).texts.map(({ source }) => source));
  }
});

test("what looks like a number, a date or a constant is text as written", () => {
  const world = compile(`
title: 2024-01-01
version: 1.10
author: Null
rooms: {hall: {name: 0451, description: True, aliases: [1e3, no]}}`);
  expect(world).toMatchObject({ title: "2024-01-01", version: "1.10", author: "Null" });
  expect(world.entitiesById.get("hall")).toMatchObject({
    name: "0451",
    aliases: ["1e3", "no"],
    description: { source: "True" },
  });
});

test("control characters are dropped, whether raw or escaped", () => {
  const world = compile(
    'title: "A\\e[2J\\u202eB"\nrooms:\n  hall:\n    name: ha\u001bll\u0007\n    description: |\n      a\tb\r\n      c\n\n',
  );
  expect(world.title).toBe("A[2JB");
  expect(world.entitiesById.get("hall")).toMatchObject({ name: "hall", description: { source: "a b\nc" } });
});

test("ordinary comments, lists, anchors and merges raise no doubt", () => {
  const yaml = `
title: T # a working title
rooms:
  hall:
    name: great hall # the start
    description: Bare. # more later
    arrive: [One., Two!, "Three, four."]
things:
  cup: &ware {in: hall, weight: 2}
  jug: {<<: *ware, weight: 3}
hints: [{say: [nudge, clue, answer]}]`;
  expect(doubtsAbout(yaml)).toEqual([]);
  expect(compile(yaml).entitiesById.get("jug")).toMatchObject({ keys: { weight: 3 }, startsIn: { id: "hall" } });
});

test("what loops and references can reach raises no doubt", () => {
  const yaml = `
title: T
vars: {home: {ref: attic}}
kinds: {ware: {}}
rooms:
  hall:
    choices: [{each: w, of: ware, text: Buy, do: [{move: w to player}, {go: home}]}]
  attic: {}
things:
  candle: {kind: ware}
  flags: {props: {seen: false}}`;
  expect(doubtsAbout(yaml)).toEqual([]);
});

test("kinds merge their maps, and the instance wins", () => {
  const world = compile(`
title: T
kinds:
  cell: {kind: room, dark: turns > 3, exits: {up: hall, n: hall}, spots: {bed: the bed}, props: {damp: 1, rats: 2}}
  deep_cell: {kind: cell, props: {damp: 5}}
rooms:
  hall: {}
  pit: {kind: deep_cell, dark: false, exits: {north: pit}, spots: {drain: the drain}}`);
  const pit = world.entitiesById.get("pit");
  expect(pit).toMatchObject({ keys: { dark: false }, darkWhen: undefined });
  expect(pit?.exits.map(({ direction, to }) => `${direction} ${to.id}`)).toEqual(["up hall", "north pit"]);
  expect([...(pit?.spots.keys() ?? [])]).toEqual(["bed", "drain"]);
  expect(Object.fromEntries(pit?.props ?? [])).toEqual({ damp: 5, rats: 2 });
});

test("a script sees the loop names of its callers, even where a thing has that id", () => {
  const yaml = `
title: T
kinds: {gem: {}}
rooms: {hall: {verbs: {jump: {each: t, of: gem, do: {run: outer}}}}}
things: {t: {in: hall}, ruby: {kind: gem}}
scripts:
  inner: You think of \${a t}.
  outer: {run: inner}`;
  expect(play(yaml, "jump").text).toBe("You think of a ruby.");
});

test("included files and zone files join one world, a folder's by name", () => {
  const world = compile({
    "game.yaml": "title: T\ninclude: [acts/]\nzones: {crypt: acts/crypt.yaml}\nrooms: {hall: {exits: {d: crypt.hall}}}",
    "acts/b.yaml": "things: {bell: {in: crypt.hall}}\nbefore: B.",
    "acts/a.json": '{"things": {"axe": {"in": "hall"}}, "before": "A.", "include": "game.yaml"}',
    "acts/crypt.yaml": "rooms: {hall: {}}\nthings: {urn: {in: hall, was: urn}}",
    "acts/notes.txt": "not: [yaml",
  });
  expect(world.id).toBe("game");
  expect(world.before?.steps).toHaveLength(2);
  expect(world.entities.slice(2).map(({ id, startsIn }) => [id, startsIn?.id])).toEqual([
    ["hall", undefined],
    ["axe", "hall"],
    ["bell", "crypt.hall"],
    ["crypt.hall", undefined],
    ["crypt.urn", "crypt.hall"],
  ]);
});

test("ids that JavaScript objects have are ordinary ids", () => {
  const yaml = `
title: T
vars: {toString: 1}
kinds: {valueOf: {props: {__proto__: 2}}}
rooms: {__proto__: {arrive: {mark: constructor}}}
things: {constructor: {kind: valueOf, in: __proto__}}`;
  expect(play(yaml).value("happened(constructor) and constructor.__proto__ + toString == 3")).toBe(true);
});

test("the count of a varying text keeps its id when other parts are added", () => {
  const idsOf = (extra: string) =>
    compile(`
title: T
hints: [${extra && "{say: First.},"} {until: turns > 3, say: Wait.}]
rooms:
  ${extra}
  hall:
    arrive: [${extra && "Hello.,"} "\${once}a\${or}b\${end}"]`).variations.map(({ id }) => id);
  expect(idsOf('yard: {description: "${cycle}a${or}b${end}"}')).toEqual(expect.arrayContaining(idsOf("")));
});

test("a comment in a JSON world is named as the mistake", () => {
  const json = '// exported\n{\n  "title": "Hall",\n  "rooms": {"hall": {}}\n}';
  expect(() => compile({ "world.json": json })).toThrow(/1:1.*JSON has no comments/);
});
