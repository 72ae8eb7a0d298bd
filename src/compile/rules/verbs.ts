import { foldedPattern } from "../../expressions/patterns.js";
import { standardVerbs } from "../../library/catalog.js";
import type { Pattern, Verb } from "../../model/action.js";
import type { Locale } from "../../model/language/locale.js";
import { formatPlace } from "../../model/source/place.js";
import { type Build, type Mutable, topLevel, within } from "../build.js";
import { checkId } from "../declare/ids.js";
import { verbAt } from "../declare/references.js";
import { didYouMean } from "../diagnostics/nearest.js";
import type { Report } from "../diagnostics/report.js";
import type { Entries } from "../shapes/shape.js";
import type { VerbData } from "../shapes/world.js";
import { keyIn, placeOf, type Scalar } from "../yaml/nodes.js";
import { compileRule } from "./steps.js";

/** Each wording that a world's patterns allow, and who has it. */
type Wordings = Map<string, { readonly verb: string; readonly at: Scalar }>;

function phrasedIn({ phrasings }: Locale, verb: Verb): Mutable<Verb> {
  const patterns = phrasings.get(verb.id)?.map((text): Pattern => ({ text, target: "A", place: undefined }));
  return { ...verb, patterns: patterns ?? verb.patterns };
}

/** Every world gets its own copy of the library's verbs, so that `core` can point at the world's version. */
export function declareVerbs(build: Build, declared: Entries<VerbData>): void {
  const verbs = new Map<string, Mutable<Verb>>(standardVerbs.map((verb) => [verb.id, phrasedIn(build.locale, verb)]));
  const wordings: Wordings = new Map();
  for (const { key, value = { node: key } } of declared) {
    checkId(build, key);
    const verb = declareVerb(build, key, value, verbs);
    verb.patterns = [...compilePatterns(build, key.text, value, wordings), ...verb.patterns];
    verbs.set(key.text, verb);
    build.declaredAt.set(verb, key);
  }
  for (const verb of verbs.values()) {
    verb.core = verb.core && verbs.get(verb.core.id);
    build.verbs.set(verb.id, verb);
  }
  for (const { key, value } of declared) {
    const verb = verbs.get(key.text);
    if (verb && value?.like) linkCore(build, verb, value.like);
  }
}

function declareVerb({ report }: Build, key: Scalar, data: VerbData, verbs: ReadonlyMap<string, Verb>): Mutable<Verb> {
  const library = data.extend ? verbs.get(key.text) : undefined;
  if (data.extend && !library) {
    const help = didYouMean(report.speller.nearest(key.text, verbs.keys())) ?? "Leave out `extend` to make a new verb.";
    report.error(key, "unknown-verb", `the library has no verb \`${key.text}\` to extend`, help);
  }
  const [least, most, extra] = data.range ?? [];
  const range = least !== undefined && most !== undefined && least <= most ? ([least, most] as const) : undefined;
  if (data.range && (!range || extra !== undefined)) {
    report.error(keyIn(data.node, "range"), "wrong-shape", "a range is the least and the most", "Write `[0, 99]`.");
  }
  return {
    id: key.text,
    patterns: [],
    core: undefined,
    standard: false,
    mentionsItem: false,
    fallback: undefined,
    ...library,
    near: data.near ?? library?.near ?? true,
    range: range ?? library?.range,
  };
}

function linkCore(build: Build, verb: Mutable<Verb>, like: Scalar): void {
  const core = verbAt(build, like);
  for (let other = core, depth = 0; other; other = other.core, depth += 1) {
    if (other !== verb && depth < 64) continue;
    const message =
      other === verb ? `\`${verb.id}\` would be like itself` : "verbs are `like` others past the limit of 64 deep";
    build.report.error(like, "verb-cycle", message, "To add to a library verb, write `extend: true`.");
    return;
  }
  verb.core = core;
  verb.mentionsItem ||= core?.mentionsItem ?? false;
}

function compilePatterns(build: Build, verb: string, data: VerbData, wordings: Wordings): Pattern[] {
  const { target = "A", patterns = [] } = data;
  const lacksTarget = patterns.every(({ text }) => !text.split(/\s+/).includes(target));
  if (lacksTarget && patterns.some(({ text }) => /(^|\s)[ABC](\s|$)/.test(text))) {
    const help = "The target is A, unless `target` names another letter.";
    build.report.error(
      keyIn(data.node, data.target ? "target" : "patterns"),
      "bad-pattern",
      `no pattern holds the target, ${target}`,
      help,
    );
  }
  return patterns.map((written) => {
    const pattern = { text: written.text, target, place: placeOf(written) };
    if (checkPattern(build.report, written)) claimWordings(build, pattern, { verb, at: written }, wordings);
    return pattern;
  });
}

export function checkPattern(report: Report, written: Scalar): boolean {
  const fault = faultIn(written.text);
  const help = "Write words, with A, B and C for nouns, T for free text, N for a number and D for a direction.";
  if (fault) report.error(written, "bad-pattern", fault, help);
  return !fault;
}

function faultIn(pattern: string): string | undefined {
  const words = pattern.trim().split(/\s+/);
  const letters = words.filter((word) => /^[A-Z]$/.test(word) && word !== "I");
  const odd = letters.find((letter) => !"ABCTND".includes(letter)) ?? words.find((word) => /[[\]<>{}()$*]/.test(word));
  if (words.length > 32) return "this pattern is past the limit of 32 words";
  if (odd) return `\`${odd}\` has no meaning in a pattern`;
  if (new Set(letters).size < letters.length) return "this pattern uses one letter twice";
  if (words.some((word) => word.split("|").includes(""))) return "a `|` needs a word on each side, with no spaces";
  return letters.length === words.length ? "this pattern has no word of its own" : undefined;
}

function claimWordings(
  { report, locale }: Build,
  pattern: Pattern,
  claim: { verb: string; at: Scalar },
  wordings: Wordings,
): void {
  let lines = [""];
  for (const part of foldedPattern(locale, pattern)) {
    const words =
      "words" in part
        ? part.words
        : [["target", "item", "tool"].includes(part.slot) ? "NOUN" : part.slot.toUpperCase()];
    report.spend("expansions", lines.length * words.length, claim.at);
    lines = lines.flatMap((line) => words.map((word) => `${line} ${word}`));
  }
  for (const line of lines) {
    const first = wordings.get(line) ?? claim;
    wordings.set(line, first);
    // A kit's pattern gives way to the world's, and to an earlier kit's.
    if (first.verb === claim.verb || first.at.source.kit !== claim.at.source.kit) continue;
    const message = `\`${claim.verb}\` and \`${first.verb}\` both have the pattern \`${line.trim()}\``;
    report.error(claim.at, "duplicate-pattern", message, `The other is at ${formatPlace(first.at)}. Reword one.`);
    return;
  }
}

export function compileVerbDefaults(build: Build, declared: Entries<VerbData>): void {
  for (const { key, value } of declared) {
    const verb: Mutable<Verb> | undefined = build.verbs.get(key.text);
    if (!verb || !value?.default) continue;
    const site = within(topLevel, `verbs.${key.text}.default`, true);
    verb.fallback = compileRule(build, site, value.default, keyIn(value.node, "default"));
  }
}
