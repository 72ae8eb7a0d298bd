// The locale that a world asks for, with what it replaces.
import { standardVerbs } from "../../library/catalog.js";
import { canonicalDirection } from "../../library/directions.js";
import { bundledLocales, bundledTagOf, defaultLocale } from "../../locales/bundled.js";
import { plainLocale } from "../../locales/plain.js";
import type { Locale } from "../../model/language/locale.js";
import type { Report } from "../diagnostics/report.js";
import { checkPattern } from "../rules/verbs.js";
import type { WorldData } from "../shapes/world.js";
import { keyIn, type Scalar } from "../yaml/nodes.js";
import { foldedIn, isAmong, replacedWords } from "./words.js";

const rightToLeft = /^(?:ar|arc|ckb|dv|fa|he|ks|ps|sd|syr|ug|ur|yi)\b(?!-Latn)|-(?:Arab|Hebr)\b/;

function tagIn(report: Report, written: Scalar): string | undefined {
  try {
    if (/^[a-z]{2,3}(?:-|$)/i.test(written.text)) return Intl.getCanonicalLocales(written.text)[0];
  } catch {
    // It is reported below.
  }
  const help = "Write one such as `es`, `he` or `pt-BR`.";
  return report.error(written, "bad-language", `\`${written.text}\` is not a language's tag`, help);
}

function baseFor(tag: string | undefined): Locale {
  if (!tag) return defaultLocale;
  const bundled = bundledLocales.get(bundledTagOf(tag) ?? "");
  return bundled ? { ...bundled(), tag } : plainLocale(tag, defaultLocale);
}

function checkVoice(report: Report, { hasVoices, tag }: Locale, { options }: WorldData): void {
  const other = options?.person && options.person !== "second" ? "person" : options?.tense === "past" && "tense";
  if (hasVoices || !options || !other) return;
  const message = `in the language \`${tag}\` the story can be told only in the second person and the present`;
  report.error(keyIn(options.node, other), "no-such-voice", message, "Leave out `person` and `tense`.");
}

function replacedPhrasings(report: Report, base: Locale, { phrasings = [] }: WorldData): Locale["phrasings"] {
  const replaced = new Map(base.phrasings);
  const ids = standardVerbs.map(({ id }) => id);
  for (const { key, value = [] } of phrasings) {
    const sound = value.filter(
      (pattern) => (key.text === "go" && pattern.text === "D") || checkPattern(report, pattern),
    );
    if (isAmong(report, key, ids, "verb"))
      replaced.set(
        key.text,
        sound.map(({ text }) => text),
      );
  }
  return replaced;
}

function replacedDirections(base: Locale, { directions = [] }: WorldData) {
  const [directionNames, directionSpellings] = [new Map(base.directionNames), new Map(base.directionSpellings)];
  for (const { key, value = [] } of directions) {
    const direction = canonicalDirection(key.text);
    const [name] = value;
    if (name) directionNames.set(direction, name.text);
    for (const [word, meant] of directionSpellings) if (meant === direction) directionSpellings.delete(word);
  }
  for (const { key, value = [] } of directions) {
    for (const word of foldedIn(base, value)) directionSpellings.set(word, canonicalDirection(key.text));
  }
  return { directionNames, directionSpellings };
}

function replacedCommands(report: Report, base: Locale, { commands = [] }: WorldData): Locale["commands"] {
  const replaced: Record<string, readonly string[]> = {};
  for (const { key, value = [] } of commands) {
    if (!isAmong(report, key, Object.keys(base.commands), "command")) continue;
    if (value.length > 0) replaced[key.text] = foldedIn(base, value);
    else report.error(key, "missing-key", `\`${key.text}\` is given no phrase`, "A player must be able to type it.");
  }
  return { ...base.commands, ...replaced };
}

/** A world's name for the player does for "yourself" too. */
function withHeroCalled(name: string, { grammar, words }: Locale): Locale["grammar"] {
  if (name === words.unnamedHero) return grammar;
  return {
    ...grammar,
    pronounFor: (subject, form) =>
      subject.person === "second" && form === "themselves" ? name : grammar.pronounFor(subject, form),
  };
}

export function localeOf(report: Report, data: WorldData): Locale {
  const { language, textDirection, phrasings, directions, commands, words } = data;
  const base = baseFor(language && tagIn(report, language));
  checkVoice(report, base, data);
  if (!language && !textDirection && ![phrasings, directions, commands, words].some((map) => map?.length)) return base;
  const replaced = replacedWords(report, base, data);
  return {
    ...base,
    grammar: withHeroCalled(replaced.unnamedHero, base),
    ...replacedDirections(base, data),
    textDirection: textDirection ?? (rightToLeft.test(base.tag) ? "rtl" : "ltr"),
    phrasings: replacedPhrasings(report, base, data),
    commands: replacedCommands(report, base, data),
    words: replaced,
  };
}
