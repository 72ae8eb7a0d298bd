import type { Observer } from "../engine/play.js";
import type { Template, WorldFunction } from "../model/expression.js";
import type { Rule } from "../model/rule.js";
import { type Place, positionOf } from "../model/source/place.js";
import type { World } from "../model/world.js";

type Coverable = Rule | Template | WorldFunction;

/** Notes the rules, functions and texts that run, over any number of games of one world. */
export interface Coverage extends Observer {
  readonly reached: ReadonlySet<Coverable>;
}

export function startCoverage(): Coverage {
  const reached = new Set<Coverable>();
  const note = (part: Coverable) => reached.add(part);
  return { reached, rule: note, text: note, call: note };
}

function excerptOf({ source }: Template): string {
  const letters = [...source.trim().replace(/\s+/g, " ")];
  return letters.length > 60 ? `${letters.slice(0, 59).join("")}…` : letters.join("");
}

function tally(all: readonly Coverable[], { reached }: Coverage, noun: string): string {
  const count = all.filter((part) => reached.has(part)).length;
  // Rounded down, so that 100% means all.
  const percentage = all.length === 0 ? 100 : Math.floor((count * 1000) / all.length) / 10;
  return `${count} of ${all.length} ${noun} (${percentage}%)`;
}

function byPlace({ place: one }: { place: Place }, { place: other }: { place: Place }): number {
  return one.source.name.localeCompare(other.source.name) || one.offset - other.offset;
}

/** Lists what never ran, in file order. A branch within a rule shows through its texts. Kits are left out. */
export function coverageReport(world: World, coverage: Coverage): string {
  const isOwn = ({ place }: Coverable) => !place.source.kit;
  // A function with a text is counted among the texts.
  const functions = [...world.functions.values()].filter(({ body }) => "tree" in body);
  const [rules, texts] = [[...world.rules, ...functions].filter(isOwn), world.texts.filter(isOwn)];
  const missed = [...rules, ...texts].filter((part) => !coverage.reached.has(part)).sort(byPlace);
  const lines = missed.map((part) => {
    const { file, line } = positionOf(part.place);
    return `${file}:${line}: ${"label" in part ? `rule ${part.label}` : `text "${excerptOf(part)}"`}`;
  });
  const totals = `${tally(texts, coverage, "texts")} and ${tally(rules, coverage, "rules")}`;
  const heading = lines.length > 0 ? [`Not reached in ${world.title}:`] : [];
  return [...heading, ...lines, `${world.title}: reached ${totals}.`].join("\n");
}
