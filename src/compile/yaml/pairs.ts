import { formatPlace, type Source } from "../../model/source/place.js";
import type { Report } from "../diagnostics/report.js";
import { keyOf, type Node, type Pair, type Scalar } from "./nodes.js";
import { withinCurlyQuotes } from "./pasted-text.js";
import { curlyQuotes, slashComment, wrongDash } from "./syntax-traps.js";

/** A map's pairs, less repeated keys and the stray ends of sentences, and with `<<` merged in. */
export function soundPairs(source: Source, pairs: Pair[], isFlow: boolean, report: Report): Pair[] {
  const whole = isFlow && pairs.some(hasNoColon) ? withoutStrays(pairs, report) : pairs;
  if (!isUnusual(whole)) return whole;
  const byName = new Map<string, Pair>();
  for (const pair of whole) {
    const first = byName.get(pair.name);
    if (first) reportRepeat(keyOf(source, pair), keyOf(source, first), report);
    byName.set(pair.name, first ? joined(first, pair) : pair);
  }
  return byName.has("<<") ? merged(source, byName, report) : [...byName.values()];
}

/** Merged keys stand where `<<` does, since the order of rooms and things has a meaning. A map's own value wins. */
function merged(source: Source, own: ReadonlyMap<string, Pair>, report: Report): Pair[] {
  const all = new Map<string, Pair>();
  for (const pair of own.values()) {
    if (pair.name !== "<<") {
      all.set(pair.name, pair);
      continue;
    }
    for (const other of pair.value.form === "list" ? pair.value.items : [pair.value]) {
      if (other.form !== "map") report.error(keyOf(source, pair), "wrong-shape", "`<<` merges maps, such as `*name`");
      else for (const given of other.pairs) if (!all.has(given.name)) all.set(given.name, given);
    }
  }
  return [...all.values()];
}

function isUnusual(pairs: readonly Pair[]): boolean {
  if (pairs.length > 8) {
    const names = new Set(pairs.map(({ name }) => name));
    return names.size < pairs.length || names.has("<<");
  }
  for (let index = 0; index < pairs.length; index += 1) {
    const name = pairs[index]?.name;
    if (name === "<<") return true;
    for (let other = 0; other < index; other += 1) if (pairs[other]?.name === name) return true;
  }
  return false;
}

/** A `//` comment, a typeset dash or curly quotes become part of a key. Undefined, and reported, for what is no key. */
export function nameOfKey(key: Node, report: Report): string | undefined {
  if (key.form !== "scalar") {
    report.hasGaps = true;
    return report.error(
      key,
      "yaml-bracket",
      "YAML reads this as a list or map, where a key belongs",
      "Put it in quotes.",
    );
  }
  if (!key.isPlain) return key.text;
  if (key.text.startsWith("/")) {
    report.hasGaps = true;
    return report.error(key, slashComment.code, slashComment.message, slashComment.help);
  }
  const dashed = /^[‐-―−•] ([a-z]+)$/.exec(key.text)?.[1];
  if (dashed) report.error(key, wrongDash.code, wrongDash.message, wrongDash.help);
  return dashed ?? withinCurlyQuotes(key.text) ?? key.text;
}

export function reportRepeat(key: Scalar, first: Scalar, report: Report): void {
  const help = `It is first given at ${formatPlace(first)}. Join the two, or rename one.`;
  report.error(key, "duplicate-key", `\`${key.text}\` is given twice`, help);
}

/** With two `things:` in a file, what the second declares must not be missed as well. */
function joined(first: Pair, second: Pair): Pair {
  if (first.value.form !== "map" || second.value.form !== "map" || first.value.pairs.length > 1000) return first;
  const known = new Set(first.value.pairs.map(({ name }) => name));
  const pairs = [...first.value.pairs, ...second.value.pairs.filter(({ name }) => !known.has(name))];
  return { ...first, value: { ...first.value, pairs } };
}

function hasNoColon({ end, value }: Pair): boolean {
  if (value.form !== "scalar" || value.text !== "" || !value.isPlain) return false;
  return !/^["']?\s*:/.test(value.source.text.slice(end, end + 80));
}

const isLeftOpen = ({ text, isPlain }: Scalar): boolean =>
  isPlain && /[\p{L}\p{N}_]\(/u.test(text) && text.split("(").length > text.split(")").length;

/** `{run: wound(troll, 3)}` is cut at its comma. It is put together again, so that no other mistake follows. */
function withCallsJoined(pairs: readonly Pair[], report: Report): Pair[] {
  const whole: Pair[] = [];
  for (const pair of pairs) {
    const last = whole.at(-1);
    const cut = last?.value.form === "scalar" && last.value.text.length < 1000 ? last.value : undefined;
    if (!last || !cut || !hasNoColon(pair) || !isLeftOpen(cut)) {
      whole.push(pair);
      continue;
    }
    const { source, offset } = cut;
    const end = pair.end + (/["']/.test(source.text.charAt(pair.end)) ? 1 : 0);
    const comma = source.text.indexOf(",", offset);
    const help = `Put the whole value in quotes, as in \`{${last.name}: "f(a, b)"}\`, or write it on its own line with no braces.`;
    report.error(
      { source, offset: comma, end: comma + 1 },
      "yaml-call",
      "inside `{…}` this comma cuts the call in two",
      help,
    );
    whole[whole.length - 1] = { ...last, value: { ...cut, end, text: source.text.slice(offset, end) } };
  }
  return whole;
}

/** `{refuse: No, thanks}` is to YAML a refusal "No" and a key "thanks". */
function withoutStrays(pairs: Pair[], report: Report): Pair[] {
  let cut: Scalar | undefined;
  return withCallsJoined(pairs, report).filter((pair) => {
    if (!cut || !hasNoColon(pair)) {
      cut = pair.value.form === "scalar" && pair.value.text ? pair.value : undefined;
      return true;
    }
    const offset = cut.end + (cut.isPlain ? 0 : 1);
    const message = `inside \`{…}\` this comma ends the value at \`${cut.text}\`, and what follows has no colon`;
    const help = /^[“‘]/.test(cut.text)
      ? curlyQuotes.help
      : "Put text that holds a comma in quotes. If a new key follows, give it a value, as in `fixed: true`.";
    report.error({ source: cut.source, offset, end: offset + 1 }, "yaml-comma", message, help);
    return false;
  });
}
