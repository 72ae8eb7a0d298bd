import { formatPlace, type Source } from "../../model/place.js";
import type { Report } from "../diagnostics/report.js";
import { keyOf, type Node, type Pair, type Scalar } from "./nodes.js";
import { slashComment } from "./syntax-traps.js";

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
  const merge = byName.get("<<");
  if (merge) {
    byName.delete("<<");
    for (const other of merge.value.form === "list" ? merge.value.items : [merge.value]) {
      if (other.form !== "map") report.error(keyOf(source, merge), "wrong-shape", "`<<` merges maps, such as `*name`");
      else for (const pair of other.pairs) if (!byName.has(pair.name)) byName.set(pair.name, pair);
    }
  }
  return [...byName.values()];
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

/** A `//` comment before a key becomes part of it. */
export function reportNoKey(key: Node, report: Report): void {
  report.hasGaps = true;
  if (key.form === "scalar") report.error(key, slashComment.code, slashComment.message, slashComment.help);
  else report.error(key, "yaml-bracket", "YAML reads this as a list or map, where a key belongs", "Put it in quotes.");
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

/** `{refuse: No, thanks}` is to YAML a refusal "No" and a key "thanks". */
function withoutStrays(pairs: Pair[], report: Report): Pair[] {
  let cut: Scalar | undefined;
  return pairs.filter((pair) => {
    if (!cut || !hasNoColon(pair)) {
      cut = pair.value.form === "scalar" && pair.value.text ? pair.value : undefined;
      return true;
    }
    const offset = cut.end + (cut.isPlain ? 0 : 1);
    const message = `inside \`{…}\` this comma ends the value at \`${cut.text}\`, and what follows has no colon`;
    const help = "Put text that holds a comma in quotes. If a new key follows, give it a value, as in `fixed: true`.";
    report.error({ source: cut.source, offset, end: offset + 1 }, "yaml-comma", message, help);
    return false;
  });
}
