// Whoever adds a message, a verb, a word list or a command adds it to every bundled language.
import { describe, expect, test } from "vitest";
import { compileWorld } from "../../src/compile/compile-world.js";
import { memoryFiles } from "../../src/compile/memory-files.js";
import { stillInEnglish } from "../../src/compile/warnings/language.js";
import { compileMessage, namesOf } from "../../src/expressions/text/messages.js";
import { standardMessages, standardVerbs } from "../../src/library/catalog.js";
import { standardDirections } from "../../src/library/directions.js";
import { bundledLocales, defaultLocale } from "../../src/locales/bundled.js";

const sizeOf = (list) => list?.size ?? list?.length ?? (list ? 1 : 0);
/** The library gives these messages more names than their English uses. */
const hasMoreNames = /^tag_/;

describe.each([...bundledLocales.keys()].filter((tag) => tag !== "en"))("the locale %s", (tag) => {
  const locale = bundledLocales.get(tag)();

  test("has no pattern that remembers its last match, but where English does", () => {
    const globalsOf = ({ wordy }) =>
      Object.entries(wordy?.() ?? {}).flatMap(([key, pattern]) => (pattern.global ? key : []));
    expect(globalsOf(defaultLocale)).toEqual(expect.arrayContaining(globalsOf(locale)));
  });

  test("has every message, verb and direction, and no other", () => {
    const differences = (own, wanted) => ({
      missing: wanted.filter((id) => !own.has(id)),
      unknown: [...own.keys()].filter((id) => !wanted.includes(id)),
    });
    const none = { missing: [], unknown: [] };
    expect(differences(locale.messages, [...standardMessages.keys()])).toEqual(none);
    expect(
      differences(
        locale.phrasings,
        standardVerbs.map(({ id }) => id),
      ),
    ).toEqual(none);
    expect(differences(locale.directionNames, [...standardDirections])).toEqual(none);
  });

  // Not every language has a word for "twice".
  test.each(["words", "commands"])("fills each of its %s", (table) => {
    expect(
      Object.keys(defaultLocale[table]).filter((name) => sizeOf(locale[table][name]) === 0 && name !== "repetitions"),
    ).toEqual([]);
  });

  test("has each kind of question", () => {
    const kindsOf = ({ inquiries }) => new Set(inquiries.wording().forms.map(([kind]) => kind));
    expect(kindsOf(locale)).toEqual(kindsOf(defaultLocale));
  });

  test("names what the English names", () => {
    // A count may only choose a verb's form, and a pronoun that is joined to its verb is no word to quote.
    const nounsOf = (message) => [
      ...new Set([...namesOf(message), ...(message.text.match(/\b(?:target|item)\b/g) ?? [])]),
    ];
    const unlike = [...locale.messages.values()].filter((message) => {
      compileMessage(message);
      const [own, english] = [nounsOf(message), nounsOf(standardMessages.get(message.id) ?? message)];
      const isGiven = (name) => english.includes(name) || /target|item/.test(name) || hasMoreNames.test(message.id);
      return (
        !english.every((name) => own.includes(name) || name === "amount" || message.id === "pronoun_unset") ||
        !own.every(isGiven)
      );
    });
    expect(unlike.map(({ id }) => id)).toEqual([]);
  });

  test("leaves `check` nothing to list", () => {
    const world = compileWorld(memoryFiles("w.yaml", { "w.yaml": `title: T\nlanguage: ${tag}\nrooms: {a: {}}` }));
    expect(Object.values(stillInEnglish(world)).flat()).toEqual([]);
  });
});
