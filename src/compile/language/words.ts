// A world's replacements for the parser's word lists. Each takes the form of the list that it replaces.
import type { Locale } from "../../model/language/locale.js";
import type { Words } from "../../model/language/words.js";
import { didYouMean, quotedList } from "../diagnostics/nearest.js";
import type { Report } from "../diagnostics/report.js";
import { numberIn } from "../shapes/scalars.js";
import type { Entries } from "../shapes/shape.js";
import type { WorldData } from "../shapes/world.js";
import type { Scalar } from "../yaml/nodes.js";

type Given = Scalar[] | Entries<Scalar[]>;

export function foldedIn({ grammar }: Locale, written: readonly Scalar[]): string[] {
  return written.map(({ text }) => grammar.fold(text).trim().replace(/\s+/g, " ")).filter(Boolean);
}

export function isAmong(report: Report, key: Scalar, ids: readonly string[], sort: string): boolean {
  if (ids.includes(key.text)) return true;
  const help =
    didYouMean(report.speller.nearest(key.text, ids)) ??
    (ids.length < 30 ? `Write ${quotedList([...ids], "or")}.` : undefined);
  report.error(key, sort === "verb" ? "unknown-verb" : "unknown-key", `there is no ${sort} \`${key.text}\``, help);
  return false;
}

const isList = (given: Given): given is Scalar[] => given.every((each) => !("key" in each));

/** Lists by meaning, such as `pronouns: {it: [...]}`, as a map from each word. */
function byMeaning(report: Report, base: Locale, old: ReadonlyMap<string, unknown>, given: Entries<Scalar[]>) {
  const meanings = new Map([...old.values()].map((meaning) => [String(meaning), meaning]));
  const isNumeric = typeof [...old.values(), 0][0] === "number";
  return new Map(
    given.flatMap(({ key, value = [] }) => {
      const number = isNumeric ? numberIn({ ...key, isPlain: true }) : undefined;
      if (isNumeric && number === undefined)
        report.error(key, "wrong-shape", `\`${key.text}\` should be a whole number`);
      else if (!isNumeric) isAmong(report, key, [...meanings.keys()], "meaning");
      return foldedIn(base, value).map((word) => [word, number ?? meanings.get(key.text)] as const);
    }),
  );
}

/** Phrases, for a list that the bundled languages keep as a pattern. */
function patternFor(name: string, phrases: readonly string[]): RegExp {
  const any = `(?:${phrases.map((phrase) => phrase.replace(/[^\p{L}\p{N} ]/gu, "\\$&")).join("|") || "(?!)"})`;
  return new RegExp(name === "sentenceBreaks" ? any : name === "leaveTaking" ? `^${any}(?: |$)` : `^${any}$`);
}

function replacement(report: Report, base: Locale, key: Scalar, given: Given): unknown {
  const old: unknown = base.words[key.text as keyof Words];
  const wrong = (wanted: string) => report.error(key, "wrong-shape", `\`${key.text}\` should be ${wanted}`) ?? old;
  if (old instanceof Map)
    return given.length > 0 && isList(given)
      ? wrong("lists of words by their meaning")
      : byMeaning(report, base, old, given as Entries<Scalar[]>);
  if (!isList(given)) return wrong("a list of words");
  const words = foldedIn(base, given);
  if (old instanceof Set) return new Set(words);
  if (old instanceof RegExp) return patternFor(key.text, words);
  if (Array.isArray(old)) return words.length > 0 || key.text !== "withWords" ? words : wrong("at least one word");
  // The name of the player is printed, and so is not folded.
  if (typeof old === "string")
    return words.length !== 1 ? wrong("one word") : key.text === "unnamedHero" ? given[0]?.text : words[0];
  return words.length === 2
    ? { verb: words[0], link: words[1] }
    : wrong("two words: a verb, and the word that follows it");
}

export function replacedWords(report: Report, base: Locale, { words = [] }: WorldData): Words {
  const known = words.filter(({ key }) => isAmong(report, key, Object.keys(base.words), "word list"));
  const replaced = known.map(({ key, value = [] }) => [key.text, replacement(report, base, key, value)]);
  return { ...base.words, ...Object.fromEntries(replaced) };
}
