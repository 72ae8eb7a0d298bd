// A few words of Spanish, to show that nothing but the locale decides what is read and typed.
import { expect, test } from "vitest";
import { compile } from "../../src/compile/compile-world.js";
import { memoryFiles } from "../../src/compile/memory-files.js";
import { publicWorld } from "../../src/game/public-world.js";
import { standardVerbs } from "../../src/library/catalog.js";
import { defaultLocale as english } from "../../src/locales/bundled.js";
import { defineMessages } from "../../src/model/message.js";
import { fold } from "../../src/model/text.js";
import { play } from "../support/play.js";

const words = (list) => new Set(list.split(" "));
const isFeminine = (thing) => thing.name.endsWith("a");

const spanish = {
  ...english,
  tag: "es",
  messages: new Map(
    Object.entries(
      defineMessages({
        taken: "Coges ${the target}.",
        dropped: "Dejas ${the target}.",
        given: "Das ${the item} a ${the target}.",
        no_way: "Solo puedes ir al ${words}.",
        ask_what: "¿Qué quieres ${words}?",
        unknown_verb: "No entiendo «${word}».",
        undone: "Deshecho.",
      }),
    ),
  ),
  phrasings: new Map([
    ...standardVerbs.map(({ id }) => [id, []]),
    ["take", ["coger|coge A"]],
    ["drop", ["dejar|deja A"]],
    ["give", ["dar|da B a A"]],
    ["go", ["ir|ve a D", "D"]],
  ]),
  directionNames: new Map([["west", "oeste"]]),
  directionSpellings: new Map([["o", "west"]]),
  commands: { ...english.commands, undo: ["deshacer"] },
  words: {
    ...english.words,
    articles: words("el la los las un una"),
    trueArticles: words("el la"),
    listWords: words(", y"),
    allWords: words("todo"),
    exceptions: ["menos"],
    pronouns: new Map([["la", "it"]]),
    smallNumbers: new Map([["dos", 2]]),
  },
  grammar: {
    ...english.grammar,
    fold: (text) => text.toLowerCase().split("ñ").map(fold).join("ñ"),
    spellOut: (word, _, isVerb) =>
      word === "al" ? "a el" : word.endsWith("la") && isVerb(word.slice(0, -2)) ? `${word.slice(0, -2)} la` : undefined,
    agreementOf: (thing) => ({
      definite: isFeminine(thing) ? "la " : "el ",
      indefinite: isFeminine(thing) ? "una " : "un ",
      isPlural: false,
      pronoun: "it",
    }),
    countOf: (count) => (count === 2 ? "dos" : String(count)),
    infinitiveOf: (verb) => (verb.endsWith("r") ? verb : `${verb}r`),
    contract: (text) => text.replaceAll(" a el ", " al "),
  },
};

const yaml = `
title: T
rooms: {patio: {exits: {west: huerto}}, huerto: {}}
things:
  cane: {name: caña, in: patio}
  hair: {name: cana, in: patio}
  coin: {name: moneda, copies: 3, in: huerto}
  lad: {name: mozo, kind: person, obliging: true, in: patio}`;
const world = publicWorld(compile(memoryFiles("world.yaml", { "world.yaml": yaml }), spanish).world);

test.each([
  ["coge la caña", "Coges la caña."],
  ["coge todo menos la caña", "Coges la cana."],
  ["coge la cana y déjala", "Coges la cana.\nDejas la cana."],
  ["coge caña | dala al mozo", "Das la caña al mozo."],
  ["o | coge dos monedas", "Coges dos monedas."],
  ["ve al oeste | coge moneda", "Coges la moneda."],
  ["deja", "¿Qué quieres dejar?"],
  ["north", "Solo puedes ir al oeste."],
  ["west", "No entiendo «west»."],
  ["take caña", "No entiendo «take»."],
  ["coge caña | deshacer", "Deshecho."],
])("%s", (lines, reply) => {
  expect(play(world, ...lines.split(" | ")).text.replaceAll("\n\n", "\n")).toBe(reply);
});
