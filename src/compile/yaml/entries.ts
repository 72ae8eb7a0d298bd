import { formatPlace } from "../../model/place.js";
import type { Report } from "../report.js";
import type { Entry, Node, Scalar } from "./nodes.js";
import { slashComment } from "./syntax-traps.js";

/** A map's entries, less repeated keys and the stray ends of sentences, and with `<<` merged in. */
export function soundEntries(entries: Entry[], isFlow: boolean, report: Report): Entry[] {
  const whole = isFlow && entries.some(hasNoColon) ? withoutStrays(entries, report) : entries;
  if (whole.length <= 8 && !whole.some(isUnusual)) return whole;
  const byKey = new Map<string, Entry>();
  for (const entry of whole) {
    const first = byKey.get(entry.key.text);
    if (first) reportRepeat(entry.key, first.key, report);
    byKey.set(entry.key.text, first ? joined(first, entry) : entry);
  }
  const merge = byKey.get("<<");
  if (merge?.key.isPlain) {
    byKey.delete("<<");
    for (const other of merge.value.form === "list" ? merge.value.items : [merge.value]) {
      if (other.form !== "map") report.error(merge.key, "wrong-shape", "`<<` merges maps, such as `*name`");
      else for (const entry of other.entries) if (!byKey.has(entry.key.text)) byKey.set(entry.key.text, entry);
    }
  }
  return [...byKey.values()];
}

function isUnusual({ key }: Entry, index: number, entries: Entry[]): boolean {
  for (let other = 0; other < index; other += 1) if (entries[other]?.key.text === key.text) return true;
  return key.text === "<<";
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
function joined(first: Entry, second: Entry): Entry {
  if (first.value.form !== "map" || second.value.form !== "map" || first.value.entries.length > 1000) return first;
  const known = new Set(first.value.entries.map(({ key }) => key.text));
  const entries = [...first.value.entries, ...second.value.entries.filter(({ key }) => !known.has(key.text))];
  return { key: first.key, value: { ...first.value, entries } };
}

function hasNoColon({ key, value }: Entry): boolean {
  if (value.form !== "scalar" || value.text !== "" || !value.isPlain) return false;
  return !/^["']?\s*:/.test(key.source.text.slice(key.end, key.end + 80));
}

/** `{refuse: No, thanks}` is to YAML a refusal "No" and a key "thanks". */
function withoutStrays(entries: Entry[], report: Report): Entry[] {
  let cut: Scalar | undefined;
  return entries.filter((entry) => {
    if (!cut || !hasNoColon(entry)) {
      cut = entry.value.form === "scalar" && entry.value.text ? entry.value : undefined;
      return true;
    }
    const offset = cut.end + (cut.isPlain ? 0 : 1);
    const message = `inside \`{…}\` this comma ends the value at \`${cut.text}\`, and what follows has no colon`;
    const help = "Put text that holds a comma in quotes. If a new key follows, give it a value, as in `fixed: true`.";
    report.error({ source: cut.source, offset, end: offset + 1 }, "yaml-comma", message, help);
    return false;
  });
}
