// A script runs with its caller's names in force, so it may rely on what holds at every one of its callers.
import { nowhere } from "../../model/entity.js";
import type { ValueType } from "../../model/expression.js";
import { type Build, type Site, topLevel } from "../build.js";
import { checkId } from "../declare/ids.js";
import type { Entries } from "../shapes/shape.js";
import type { StepsData } from "../shapes/steps.js";
import { placeOf } from "../yaml/nodes.js";
import { compileSteps } from "./steps.js";

interface Call {
  readonly script: string;
  /** The names of the loops around the call, within the calling script. */
  readonly loops: readonly string[];
}

export function declareScripts(build: Build, scripts: Entries<StepsData>): void {
  for (const { key } of scripts) {
    checkId(build, key);
    if (key.text === "default") {
      build.report.error(key, "reserved-word", "`run: default` has its own meaning", "Give this script another id.");
    }
    const script = { label: `scripts.${key.text}`, place: placeOf(key), steps: [] };
    build.scripts.set(key.text, script);
    build.declaredAt.set(script, key);
  }
}

/** Comes after every other rule, when all the callers are known. */
export function compileScripts(build: Build, scripts: Entries<StepsData>): void {
  const calls = new Map(scripts.map(({ key, value }) => [key.text, [...callsIn(value, [])]]));
  const sites = sitesOf(build, calls);
  for (const { key, value } of scripts) {
    const script = build.scripts.get(key.text);
    if (!script) continue;
    const site = sites.get(key.text);
    if (site) build.used.add(script);
    const unrun = { ...topLevel, answers: true, locals: build.loopNames };
    script.steps = compileSteps(build, { ...(site ?? unrun), zone: "", path: script.label }, value);
    build.rules.push(script);
  }
}

function* callsIn(steps: StepsData | undefined, loops: readonly string[]): Generator<Call> {
  for (const step of steps ?? []) {
    if (!("node" in step)) continue;
    if (step.run) yield { script: step.run.text, loops };
    for (const branch of [step, ...(step.cases ?? [])]) {
      yield* callsIn(branch.then, loops);
      yield* callsIn(branch.else, loops);
    }
    const name = step.each ?? step.pick;
    if (name) yield* callsIn(step.do, [...loops, name.text]);
  }
}

/** What holds at every call of each script that is ever run. A site only ever narrows, so this comes to an end. */
function sitesOf(build: Build, calls: ReadonlyMap<string, readonly Call[]>): Map<string, Site> {
  const sites = new Map<string, Site>();
  const pending = new Set<string>();
  const narrow = (script: string, caller: Site) => {
    const known = sites.get(script);
    const site = known ? common(known, caller) : caller;
    if (site === known) return;
    sites.set(script, site);
    pending.add(script);
  };
  for (const [script, callers] of build.callers) for (const caller of callers) narrow(script, caller);
  for (const script of pending) {
    pending.delete(script);
    const site = sites.get(script) ?? topLevel;
    for (const { script: callee, loops } of calls.get(script) ?? []) {
      const names = loops.map((name): [string, ValueType] => [name, "entity"]);
      build.report.spend("expansions", site.locals.size, build.scripts.get(script)?.place ?? nowhere.place);
      narrow(callee, names.length > 0 ? { ...site, locals: new Map([...site.locals, ...names]) } : site);
    }
  }
  return sites;
}

/** Gives `known` itself if the caller takes nothing away from it. */
function common(known: Site, caller: Site): Site {
  const locals = [...known.locals].filter(([name]) => caller.locals.has(name));
  const selves = known.selves === caller.selves || known.selves.length === 0 ? known.selves : [];
  const answers = known.answers && caller.answers;
  const isSame = locals.length === known.locals.size && selves === known.selves && answers === known.answers;
  return isSame ? known : { ...known, locals: new Map(locals), selves, answers };
}
