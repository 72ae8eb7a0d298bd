// What to say of a name that nothing declares.
import { parsePattern } from "../../expressions/patterns.js";
import type { NameSort } from "../../expressions/scope.js";
import { canonicalDirection, standardDirections } from "../../library/directions.js";
import type { Build } from "../build.js";
import { lookUp } from "../declare/ids.js";
import { didYouMean, quotedList } from "./nearest.js";
import type { SourceRange } from "./report.js";

type Sort = NameSort | "room" | "thing" | "room or thing" | "script" | "menu" | "var";

interface Unknown {
  readonly sort: Sort;
  readonly word: string;
  readonly zone: string;
  readonly at: SourceRange;
  /** Other words that would do here. */
  readonly nearby?: Iterable<string> | undefined;
}

const declaring: Partial<Record<Sort, string>> = {
  name: "Declare it under `vars`, `rooms` or `things`. If the word itself is meant, put it in quotes.",
  room: "Declare it under `rooms`.",
  thing: "Declare it under `things`.",
  "room or thing": "Declare it under `rooms` or `things`.",
  kind: "Declare it under `kinds`.",
  collection: "Declare it under `kinds` or `tables`.",
  function: "Declare it under `functions`.",
  property: "Give it to a room or thing under `props`.",
  verb: "Declare it under the top-level `verbs`.",
  var: "Declare it under `vars`.",
  script: "Declare it under `scripts`.",
  menu: "Declare it under `menus`.",
};

export function reportUnknown(build: Build, unknown: Unknown): undefined {
  const { report, broken } = build;
  const { sort, word, zone, at, nearby = [] } = unknown;
  if (report.hasGaps || broken.has(word) || broken.has(word.split(".")[0] ?? "")) return undefined;
  const help =
    specialAdvice(build, unknown) ??
    didYouMean(report.speller.nearest(word, nearby, candidatesFor(build, sort, zone))) ??
    (sort === "column" ? `This row has ${quotedList([...nearby].slice(0, 20))}.` : declaring[sort]);
  const noun = sort === "collection" ? "kind" : sort;
  const code = sort.includes("room") || sort === "thing" ? "unknown-id" : `unknown-${sort === "core" ? "verb" : noun}`;
  const message =
    sort === "name"
      ? `nothing is called \`${word}\``
      : `there is no ${sort === "core" ? "core verb" : noun} \`${word}\``;
  return report.error(at, code, message, help);
}

function* candidatesFor(build: Build, sort: Sort, zone: string): Iterable<string> {
  if (sort === "kind") yield* build.kinds.keys();
  else if (sort === "collection") yield* [...build.kinds.keys(), ...build.tables.keys(), "exit"];
  else if (sort === "var") yield* build.variables.keys();
  else if (sort === "function") yield* build.functions.keys();
  else if (sort === "property") yield* build.props.keys();
  else if (sort === "verb" || sort === "core") yield* build.verbs.keys();
  else if (sort === "direction") yield* [...build.directions, ...standardDirections];
  else if (sort === "script") yield* build.scripts.keys();
  else if (sort === "menu") yield* build.menus.keys();
  else if (sort !== "column") {
    if (sort === "name") for (const ids of [build.variables, build.tables]) yield* ids.keys();
    for (const { id, base, copyOf, zone: home } of build.entities.values()) {
      const fits = sort === "room" ? base === "room" : sort !== "thing" || base !== "room";
      // A misfit still costs the speller a little, which keeps this walk bounded.
      yield !fits || copyOf ? "" : zone && home === zone ? id.slice(zone.length + 1) : id;
    }
  }
}

function specialAdvice(build: Build, { sort, word, zone }: Unknown): string | undefined {
  if (sort === "direction") return canonicalDirection(word) === word ? undefined : didYouMean(canonicalDirection(word));
  if (sort === "verb" || sort === "core") return verbAdvice(build, word);
  if (sort === "function" && build.scripts.has(word)) return "That is a script. Start it with the step `run`.";
  if (sort === "script" && build.functions.has(word)) return "That is a function. Call it in an expression or a text.";
  if (sort === "kind" && build.tables.has(word)) return `That is a table. Test it with \`x in ${word}\`.`;
  if (sort === "name" && build.functions.has(word)) return `That is a function. Call it, as in \`${word}(…)\`.`;
  if (sort !== "name" && !sort.includes("room") && sort !== "thing") return undefined;
  if (build.localNames.has(word)) {
    return "That name holds only within its loop, or in the rest of the list after its `let`. A script has it only if every caller has it, with one type. The `do` of `later` or `prompt` keeps none.";
  }
  if (build.zones.has(word)) return `That is a zone. Name something in it, as in \`${word}.id\`.`;
  if (build.variables.has(word)) return "That is a var. Only the id of a room or thing can stand here.";
  if (build.markedEvents.has(word)) return `That is an event. Test it with \`happened(${word})\`.`;
  let zonesLeft = 500;
  for (const other of build.zones) {
    if (zonesLeft-- === 0) break;
    if (build.entities.has(`${other}.${word}`)) return `It is in another zone. Write \`${other}.${word}\`.`;
  }
  if (lookUp(build.kinds, zone, word)) {
    return `That is a kind, which may be many things. Reach them with \`x is ${word}\`, \`count(t of ${word})\`, \`each\` or \`pick\`.`;
  }
  if (sort === "name" && build.props.has(word)) return `That is a prop. Say whose, as in \`self.${word}\`.`;
  return /^(true|false)$/i.test(word) && sort === "name" ? didYouMean(word.toLowerCase()) : undefined;
}

/** Authors often write what the player types, such as `get` or `look at`, for the verb's id. */
function verbAdvice({ verbs }: Build, word: string): string | undefined {
  const core = verbs.get(word)?.core;
  if (core) return `Its core verb is \`${core.id}\`. Compare \`core\` with that, or \`verb\` with this.`;
  const typed = word.toLowerCase().split(/[ _]+/);
  const starting = new Set<string>();
  for (const verb of verbs.values()) {
    for (const pattern of verb.patterns) {
      if (!pattern.text.includes(typed[0] ?? "")) continue;
      const literals = parsePattern(pattern).filter((part) => "words" in part);
      if (!typed.every((each, index) => literals[index]?.words.includes(each))) continue;
      if (literals.length === typed.length) return `Players can type that, but the verb's id is \`${verb.id}\`.`;
      starting.add(verb.id);
    }
  }
  // `insert` only starts a phrasing: `insert B into A`.
  const ids = quotedList([...starting].slice(0, 4), "or");
  return ids ? `Players can type that, but the verb's id is ${ids}.` : undefined;
}
