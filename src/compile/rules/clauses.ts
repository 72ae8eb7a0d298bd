// Clause tables, whose keys read `verb, verb -> item, item`.
import { isWholeNumber } from "../../expressions/words.js";
import { addTo } from "../../model/lookups.js";
import type { Clause, Matcher } from "../../model/rule.js";
import { formatPlace } from "../../model/source/place.js";
import { type Build, type Site, within } from "../build.js";
import { thingOrKindAt, verbAt } from "../declare/references.js";
import type { LayerData } from "../shapes/entities.js";
import { isEmpty, partOf, type Scalar } from "../yaml/nodes.js";
import { compileRule } from "./steps.js";

const reaches = { verbs: "verb", near: "near", far: "far", asItem: "verb" } as const;
const piecePattern = /(?:"[^"]*"|“[^”]*”|'[^']*'|[^,\s])(?:"[^"]*"|[^,])*/g;

export function compileClauses(
  build: Build,
  site: Site,
  data: LayerData,
  tables: (keyof typeof reaches)[],
): Map<string, Clause[]> {
  const clauses = new Map<string, Clause[]>();
  const seen = new Map<string, Scalar>();
  for (const table of tables) {
    for (const { key, value } of data[table] ?? []) {
      const rule = compileRule(build, within(site, `${table}.${key.text}`, true), value ?? [], key);
      if (value?.length === 1 && value.every((step) => "form" in step && isEmpty(step))) {
        const help = 'Give it steps, or `""` for silence. Inside `{…}`, a key that holds a comma needs quotes.';
        build.report.warn(key, "empty-clause", "this clause answers with nothing", help);
      }
      const { verbs, matchers } = parseKey(build, site, key);
      build.report.spend("expansions", verbs.length * matchers.length, key);
      for (const verb of verbs) {
        for (const matcher of matchers) {
          const name = `${verb}${describe(matcher)}`;
          const first = seen.get(name);
          if (first) {
            const help = `It is first answered at ${formatPlace(first)}. Join the two, with \`if\` to tell them apart.`;
            build.report.error(key, "duplicate-clause", `\`${name}\` has two clauses`, help);
          } else seen.set(name, key);
          addTo(clauses, verb, { matcher, reach: reaches[table], level: 0, rule });
        }
      }
    }
  }
  return clauses;
}

export function describe(matcher: Matcher): string {
  switch (matcher.match) {
    case "bare":
      return "";
    case "any":
      return " -> *";
    case "thing":
      return ` -> ${matcher.thing.id}`;
    case "kind":
      return ` -> ${matcher.kind.id}`;
    case "number":
      return ` -> ${matcher.number}`;
    case "words":
      return ` -> "${matcher.fold(matcher.words)}"`;
  }
}

function piecesOf(key: Scalar, from: number, to: number): Scalar[] {
  return [...key.text.slice(from, to).matchAll(piecePattern)].map(({ 0: piece, index }) =>
    partOf(key, { start: from + index, end: from + index + piece.trimEnd().length }),
  );
}

function parseKey(build: Build, site: Site, key: Scalar): { verbs: string[]; matchers: Matcher[] } {
  const arrow = key.text.indexOf("->");
  const verbs = piecesOf(key, 0, arrow === -1 ? key.text.length : arrow);
  const items = arrow === -1 ? undefined : piecesOf(key, arrow + 2, key.text.length);
  if (verbs.length === 0 || items?.length === 0 || /[=–—]>|→/.test(verbs.at(-1)?.text ?? "")) {
    const help = 'Write `verb`, or `verb -> item`, where an item is an id, a number, `*` or "quoted words".';
    build.report.error(key, "bad-clause", `\`${key.text}\` is not a clause's key`, help);
    return { verbs: [], matchers: [] };
  }
  return {
    verbs: verbs.flatMap((verb) => verbAt(build, verb)?.id ?? []),
    matchers: items?.flatMap((item) => parseMatcher(build, site, item) ?? []) ?? [{ match: "bare" }],
  };
}

function parseMatcher(build: Build, site: Site, item: Scalar): Matcher | undefined {
  const { text } = item;
  if (text === "*") return { match: "any" };
  if (/^-?\d+$/.test(text) && isWholeNumber(Number(text))) return { match: "number", number: Number(text) | 0 };
  if (/^("[^"]*"|“[^”]*”|'.*')$/s.test(text) && text.slice(1, -1).trim())
    return { match: "words", words: text.slice(1, -1), fold: build.locale.grammar.fold };
  if (/[\s"'“]/.test(text)) {
    const help = 'Put words that the player types in double quotes, and a comma between items: `-> coin, "old coin"`.';
    return build.report.error(item, "bad-clause", `\`${text}\` is neither an id nor quoted words`, help);
  }
  const found = thingOrKindAt(build, site.zone, item);
  return found && ("members" in found ? { match: "kind", kind: found } : { match: "thing", thing: found });
}
