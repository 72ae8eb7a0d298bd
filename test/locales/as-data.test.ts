// A language that is not bundled, given by the world itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { memoryFiles } from "../../src/compile/memory-files.js";
import { lampwick, scratchFolder } from "../support/cli.js";
import { play, worldFrom } from "../support/play.js";

const check = (text) => checkWorld(memoryFiles("w.yaml", { "w.yaml": text })).diagnostics;

function untranslated(text) {
  const lists = {};
  for (const { help } of check(text)) {
    const [, key, ids] = /`(\w+)`: (.*)\.$/.exec(help);
    lists[key] = [...(lists[key] ?? []), ...ids.split(", ")];
  }
  return lists;
}

const german = `
title: Der Hof
language: de
phrasings:
  take: [nimm A, heb A auf]
  go: [D, geh nach D]
directions: {north: [Norden, n], south: Süden}
commands: {undo: [zurück]}
words:
  articles: [der, die, das, den]
  listWords: [",", und]
  allWords: alles
  pronouns: {him: ihn, her: sie}
  smallNumbers: {2: zwei}
messages:
  taken: "Du nimmst \${target: den|die|die|die} \${target}."
  things_here: Hier liegen \${things}.
  undone: Erledigt.
rooms: {hof: {exits: {north: stall}}, stall: {exits: {south: hof}}}
things:
  besen: {name: Besen, gender: masculine, article: ein, in: hof}
  lampe: {name: Lampe, gender: feminine, article: eine, in: hof}
`;

test.each([
  ["look", "Hier liegen ein Besen und eine Lampe."],
  ["nimm den Besen", "Du nimmst den Besen."],
  ["heb die lampe auf | drop sie | nimm sie", "Du nimmst die Lampe."],
  ["geh nach norden | exits", "Süden"],
  ["n | zurück", "Erledigt."],
  ["snatch besen", '"snatch"'],
])("%s", (lines, reply) => {
  expect(play(german, ...lines.split(" | ")).text).toContain(reply);
});

test("check lists what is still in English", () => {
  const left = untranslated(german);
  expect(Object.keys(left).sort()).toEqual(["commands", "messages", "phrasings", "words"]);
  const all = Object.values(left).flat();
  expect(all).toEqual(expect.arrayContaining(["dropped", "drop", "save", "thenWords"]));
  expect(["taken", "take", "undo", "articles"].filter((id) => all.includes(id))).toEqual([]);
});

const gamebook = `
title: 森
language: ja
options: {parser: false}
rooms:
  mori: {name: 森, description: 道が二つある。, choices: [{text: 右へ, do: {win: 家だ。}}, {text: 左へ, do: 何もない。}]}
`;

test("a gamebook that gives all that check lists shows no English", () => {
  const { messages, commands, phrasings, words } = untranslated(gamebook);
  expect(messages.length).toBeLessThan(300);
  const given = (key, ids, value) => `${key}:\n${ids.map((id, at) => `  ${id}: ${value(id, at)}\n`).join("")}`;
  const kana = (at) => String.fromCharCode(0x3042 + at);
  const text =
    gamebook +
    given("messages", messages, () => "訳") +
    given("commands", commands, (_, at) => `命${kana(at)}`) +
    given("phrasings", phrasings, (_, at) => `動${kana(at)}`) +
    given("words", words, (id, at) => (id === "confirmations" ? "{true: はい, false: いいえ}" : `語${kana(at)}`));
  expect(check(text)).toEqual([]);
  const world = worldFrom(text);
  const lines = [
    ...commands.map((_, at) => `命${kana(at)}`),
    `動${kana(0)}`,
    `動${kana(1)}`,
    "",
    "9",
    "なに",
    "左",
    "g",
    "2",
    "1",
  ];
  const shown = lines.flatMap((line) => [[], ["2"], ["1"]].map((before) => play(world, ...before, line).text));
  expect(shown.filter((reply) => /[a-z]/i.test(reply))).toEqual([]);
});

test("a number takes the form that the language's plural rules choose", () => {
  const intro = [1, 3, 5].map((count) => `\${${count}: рубль|рубля|рублей}`).join(" ");
  expect(play(`title: T\nlanguage: ru\nrooms: {a: {}}\nintro: "${intro}"`).text).toContain("рубль рубля рублей");
});

test.each([
  ["language: español", "not a language's tag"],
  ["phrasings: {tkae: [nimm A]}", "`take`"],
  ["phrasings: {take: [nimm X]}", "`X`"],
  ["commands: {udno: x}", "`undo`"],
  ["commands: {undo: []}", "is given no phrase"],
  ["words: {artciles: [der]}", "`articles`"],
  ["words: {pronouns: [er]}", "by their meaning"],
  ["words: {pronouns: {er: er}}", "there is no meaning `er`"],
  ["words: {smallNumbers: {zwei: 2}}", "a whole number"],
  ["words: {selfWord: [ich, mich]}", "one word"],
])("%s is a mistake", (line, words) => {
  expect(() => play(`title: T\nrooms: {a: {}}\n${line}`)).toThrow(words);
});

test.each([
  ["en", 'lang="en" dir="ltr"', "wanna", "Has ganado"],
  ["es", 'lang="es" dir="ltr"', "Has ganado", "wanna"],
  ["he", 'lang="he" dir="rtl"', "wanna", "Has ganado"],
])("a page in %s carries only its own locale", (tag, attributes, own, other) => {
  const cwd = scratchFolder({ "w.yaml": `title: T\nlanguage: ${tag}\nrooms: {a: {}}` });
  lampwick(["export", "w.yaml", "--out", "page.html"], { cwd });
  const page = readFileSync(join(cwd, "page.html"), "utf8");
  const script = gunzipSync(Buffer.from(/id="player"[^>]*>([^<]+)/.exec(page)[1], "base64")).toString();
  expect(page).toContain(attributes);
  expect([script.includes(own), script.includes(other)]).toEqual([true, false]);
});
