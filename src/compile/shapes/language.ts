// The keys that give a world another language.
import { oneOf, term, words } from "./scalars.js";
import { either, listOf, mapOf } from "./shape.js";

const phrases = listOf("a list of words", words);
const byMeaning = mapOf("a map of words", phrases);
const listOrMap = either("a list of words, or lists by meaning", phrases, byMeaning);
const wordList: typeof listOrMap = {
  ...listOrMap,
  read: (node, report) => (node.form === "list" ? phrases : listOrMap).read(node, report),
};

export const languageFields = {
  language: [
    term("a language's tag"),
    "The language that is read and typed: `en` (the default), `es`, or any other tag.",
  ],
  textDirection: [oneOf("ltr", "rtl"), "Which way the page's text runs. Default: as the language's does."],
  phrasings: [
    mapOf("a map of patterns", listOf("a list of patterns", term("a pattern"))),
    "Patterns in place of a library verb's own, by its id.",
  ],
  directions: [mapOf("a map of words", phrases), "By direction, what it is called, and then other words for it."],
  commands: [mapOf("a map of phrases", phrases), "Phrases in place of those for a command about the game, by its id."],
  words: [mapOf("a map of word lists", wordList), "Replacements for the parser's word lists, by name."],
} as const;
