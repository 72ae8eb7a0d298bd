// What the compiler knows while it works.

import type { Locals } from "../expressions/scope.js";
import type { Verb } from "../model/action.js";
import type { Entity, Kind } from "../model/entity.js";
import type { GameEvent, Property, Template, Type, Variable, Variation, WorldFunction } from "../model/expression.js";
import type { Locale } from "../model/language/locale.js";
import type { Choice, Deferred, Prompt, Rule, Script, Step } from "../model/rule.js";
import type { ExitTable, Table } from "../model/table.js";
import { emptyExitTable } from "./declare/exit-table.js";
import type { Report, SourceRange } from "./diagnostics/report.js";
import type { Scalar } from "./yaml/nodes.js";

export type Mutable<Shape> = { -readonly [Field in keyof Shape]: Shape[Field] };

/** Where a rule or text stands, which decides what its names mean. */
export interface Site {
  /** Its path in the world, such as `things.lift.near.open`. */
  readonly path: string;
  readonly zone: string;
  /** All that `self` can be. Empty when that is known only in play. */
  readonly selves: readonly Entity[];
  readonly locals: Locals;
  /** Whether it is an action's answer or a `before`, where `run: default` has a meaning. */
  readonly answers: boolean;
}

export const topLevel: Site = { path: "", zone: "", selves: [], locals: new Map(), answers: false };

export function within(site: Site, key: string | number, answers = false): Site {
  const { path, zone, selves, locals } = site;
  return { path: path ? `${path}.${key}` : String(key), zone, selves, locals, answers };
}

export interface Build {
  readonly report: Report;
  readonly locale: Locale;
  readonly hasEmphasis: boolean;

  readonly entities: Map<string, Entity>;
  readonly variables: Map<string, Variable>;
  readonly zones: Set<string>;
  readonly kinds: Map<string, Kind>;
  readonly props: Map<string, Property>;
  readonly events: Map<string, GameEvent>;
  readonly verbs: Map<string, Verb>;
  readonly directions: Set<string>;
  readonly scripts: Map<string, Script & { steps: Step[] }>;
  readonly functions: Map<string, WorldFunction>;
  /** Its rows are filled in once every room has its exits. */
  readonly exits: ExitTable;
  readonly countdowns: Map<string, Mutable<Deferred>>;
  readonly prompts: (Prompt & Record<"wait" | "owner" | "question", Mutable<Variable>> & { home: string })[];
  readonly hiddenVariables: Variable[];
  readonly tables: Map<string, Table>;
  readonly menus: Map<string, { readonly id: string; choices: Choice[] }>;

  readonly rules: Rule[];
  readonly texts: Template[];
  /** Where each picture or sound file is first named. */
  readonly media: Map<string, Scalar>;
  readonly variations: Variation[];
  readonly variationsByPath: Map<string, number>;

  readonly markedEvents: Set<string>;
  /** Where each script is run, as far as the rules have been compiled. */
  readonly callers: Map<string, { readonly site: Site; readonly at: SourceRange }[]>;
  /** The names that loops and `let` have taken, and no id has. A script that is not run yet may use any of them. */
  readonly localNames: Map<string, Type | undefined>;
  /** Vars, tables, functions, scripts, menus and verbs that something refers to. */
  readonly used: Set<object>;
  /** Where each of those is declared. */
  readonly declaredAt: Map<object, SourceRange>;
  /** Names whose declaration was a mistake. Their uses are passed over in silence. */
  readonly broken: Set<string>;
  /** Checks that must wait until every rule is compiled. */
  readonly later: (() => void)[];
}

export function newBuild(report: Report, locale: Locale, hasEmphasis = false): Build {
  return {
    report,
    locale,
    hasEmphasis,
    entities: new Map(),
    variables: new Map(),
    zones: new Set(),
    kinds: new Map(),
    props: new Map(),
    events: new Map(),
    verbs: new Map(),
    directions: new Set(),
    scripts: new Map(),
    functions: new Map(),
    exits: emptyExitTable(),
    countdowns: new Map(),
    prompts: [],
    hiddenVariables: [],
    tables: new Map(),
    menus: new Map(),
    rules: [],
    texts: [],
    media: new Map(),
    variations: [],
    variationsByPath: new Map(),
    markedEvents: new Set(),
    callers: new Map(),
    localNames: new Map(),
    used: new Set(),
    declaredAt: new Map(),
    broken: new Set(),
    later: [],
  };
}

export function newVariation({ variations, variationsByPath }: Build, path: string): Variation {
  const count = (variationsByPath.get(path) ?? 0) + 1;
  variationsByPath.set(path, count);
  const variation = { index: variations.length, id: `${path}#${count}` };
  variations.push(variation);
  return variation;
}
