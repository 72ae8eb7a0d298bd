// One reading of a world's files, which gives an editor its diagnostics, symbols and references, mistakes or not.
import { warnOfAll } from "../compile/check-world.js";
import { type Compiled, compileAnyway } from "../compile/compile-world.js";
import { Report } from "../compile/diagnostics/report.js";
import { WorldError } from "../compile/diagnostics/world-error.js";
import type { WorldFiles } from "../compile/files.js";
import { addTo } from "../model/lookups.js";
import type { Diagnostic } from "../model/source/diagnostic.js";
import type { Place } from "../model/source/place.js";
import type { IdSort, Reference } from "../model/source/reference.js";
import type { World } from "../model/world.js";
import { asSaved, covers, type Location, linesOf, locationOf, type TextPosition } from "./ranges.js";
import { type Declared, declarationsIn } from "./symbols.js";

/** One word of the text that declares or uses an id. */
export interface Occurrence {
  readonly sort: IdSort;
  readonly id: string;
  readonly declares: boolean;
  readonly place: Place;
  /** As it is written there: the id less any zone, or `player` for the hero. */
  readonly word: string;
}

export interface Analysis {
  readonly diagnostics: readonly Diagnostic[];
  /** Undefined if there is any error. */
  readonly world: World | undefined;
  /** As much as could be made of it. Undefined if the main file is no world at all. */
  readonly compiled: Compiled | undefined;
  readonly symbols: readonly Declared[];
  /** By the label of their file. */
  readonly occurrences: ReadonlyMap<string, readonly Occurrence[]>;
  /** The lines of every file that was read, by its label. */
  readonly lines: ReadonlyMap<string, readonly string[]>;
}

/** `crypt.lever` is two words, each of which names something. */
function occurrencesIn({ sort, id, at, declares }: Reference): Occurrence[] {
  const { source, offset } = at;
  const written = source.text.slice(offset, at.end);
  const dot = written.lastIndexOf(".");
  const last = { sort, id, declares, word: written.slice(dot + 1), place: { source, offset: offset + dot + 1 } };
  const zone = written.slice(0, dot);
  return dot < 0 ? [last] : [{ sort: "name", id: zone, declares, word: zone, place: at }, last];
}

function occurrencesOf(symbols: readonly Declared[], references: readonly Reference[]): Map<string, Occurrence[]> {
  const declaredAs = (sort: IdSort) => new Set(symbols.flatMap((symbol) => (symbol.sort === sort ? symbol.id : [])));
  const [names, kinds] = [declaredAs("name"), declaredAs("kind")];
  const isSetOfCopies = ({ sort, id }: Reference) => sort === "kind" && !kinds.has(id) && names.has(id);
  const all = [
    ...symbols.map(({ sort, id, key }) => ({ sort, id, at: key, declares: true })),
    ...references.map((each) => (isSetOfCopies(each) ? { ...each, sort: "name" as const } : each)),
  ];
  const byFile = new Map<string, Occurrence[]>();
  // A kind or a YAML alias brings the loader to one place many times.
  const seen = new Set<string>();
  for (const occurrence of all.flatMap(occurrencesIn)) {
    const { source, offset } = occurrence.place;
    const key = `${source.name} ${offset} ${occurrence.sort} ${occurrence.id}`;
    if (!seen.has(key)) addTo(byFile, source.name, occurrence);
    seen.add(key);
  }
  for (const each of byFile.values()) each.sort((one, other) => one.place.offset - other.place.offset);
  return byFile;
}

/** Throws an `InputError` only if the main file cannot be read. */
export function analyse(files: WorldFiles, warnOfMore?: (compiled: Compiled) => void): Analysis {
  const references: Reference[] = [];
  const report = new Report(references);
  const lines = new Map<string, string[]>();
  function read(path: string): string {
    const text = files.read(path);
    lines.set(files.label(path), linesOf(text));
    return text;
  }
  let compiled: Compiled | undefined;
  let refusal: WorldError | undefined;
  try {
    compiled = compileAnyway({ ...files, read }, report);
    if (compiled && report.errorCount === 0) for (const warn of [warnOfAll, warnOfMore]) warn?.(compiled);
  } catch (error) {
    if (!(error instanceof WorldError)) throw error;
    refusal = error;
  }
  const all = refusal?.diagnostics ?? report.diagnostics();
  const symbols = compiled ? declarationsIn(compiled) : [];
  return {
    diagnostics: withoutEchoes(all, report),
    world: refusal || report.errorCount > 0 ? undefined : compiled?.world,
    compiled,
    symbols,
    occurrences: occurrencesOf(symbols, references),
    lines,
  };
}

/** Where a file does not parse, what is read past the mistake is a guess, and is not complained of. */
function withoutEchoes(diagnostics: readonly Diagnostic[], { unread }: Report): Diagnostic[] {
  const names = new Set([...unread].map(({ name }) => name));
  return diagnostics.filter(({ file, code }) => !names.has(file) || /^(?:yaml|json|limit)/.test(code));
}

export function savedLocationOf({ lines }: Analysis, { place, word }: Pick<Occurrence, "place" | "word">): Location {
  const { file, range } = locationOf(place, word.length);
  return { file, range: asSaved(range, lines.get(file)?.[range.start.line] ?? "", word) };
}

export function occurrenceAt(analysis: Analysis, file: string, position: TextPosition): Occurrence | undefined {
  return analysis.occurrences.get(file)?.find((each) => covers(savedLocationOf(analysis, each).range, position));
}

/** Every declaration and use of the same id. */
export function alike({ occurrences }: Analysis, { sort, id }: Pick<Occurrence, "sort" | "id">): Occurrence[] {
  return [...occurrences.values()].flatMap((each) => each.filter((other) => other.id === id && other.sort === sort));
}
