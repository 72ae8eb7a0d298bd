// A script runs with its caller's names in force, so it may rely on what holds at every one of its callers.
import { nowhere } from "../../model/entity.js";
import { type Build, type Site, topLevel } from "../build.js";
import { checkId } from "../declare/ids.js";
import type { ScriptData } from "../shapes/functions.js";
import type { Entries } from "../shapes/shape.js";
import type { StepsData } from "../shapes/steps.js";
import { placeOf, type Scalar } from "../yaml/nodes.js";
import { parametersOf, withParameters } from "./locals.js";
import { leadingId } from "./simple-steps.js";
import { compileSteps } from "./steps.js";

interface Call {
  readonly script: string;
  /** The names that the calling script has added by then. */
  readonly names: readonly string[];
  /** Under `later` or `prompt`, where no name from outside is in force. */
  readonly isDeferred: boolean;
}
type Calls = ReadonlyMap<string, readonly Call[]>;

export function declareScripts(build: Build, scripts: Entries<ScriptData>): void {
  for (const { key, value } of scripts) {
    checkId(build, key);
    if (key.text === "default") {
      build.report.error(key, "reserved-word", "`run: default` has its own meaning", "Give this script another id.");
    }
    const parameters = parametersOf(build, value?.takes);
    const script = { label: `scripts.${key.text}`, place: placeOf(key), parameters, steps: [] };
    build.scripts.set(key.text, script);
    build.declaredAt.set(script, key);
  }
}

/** Comes after every other rule, when all the callers are known. */
export function compileScripts(build: Build, scripts: Entries<ScriptData>): void {
  const written = new Map(scripts.map(({ key, value }) => [key.text, value]));
  const calls: Calls = new Map(
    [...written].map(([id, data]) => [id, [...callsIn(data?.do, data?.takes?.map(({ key }) => key.text) ?? [])]]),
  );
  const sites = sitesOf(build, calls);
  const unrun = { ...topLevel, answers: true, locals: build.localNames };
  for (const id of new Set([...callersFirst(build, calls, sites), ...written.keys()])) {
    const script = build.scripts.get(id);
    if (!script) continue;
    const site = sites.get(id);
    if (site) build.used.add(script);
    const outer = { ...(site ? withTypes(build, id, site) : unrun), zone: "", path: script.label };
    script.steps = compileSteps(build, withParameters(outer, script.parameters), written.get(id)?.do);
  }
  for (const script of build.scripts.values()) build.rules.push(script);
}

function* callsIn(steps: StepsData | undefined, outer: readonly string[], isDeferred = false): Generator<Call> {
  let names = outer;
  const adding = (name: Scalar) => [...new Set([...names, leadingId(name).text])];
  for (const step of steps ?? []) {
    if (!("node" in step)) continue;
    if (step.run) yield { script: leadingId(step.run).text, names, isDeferred };
    for (const branch of [step, ...(step.cases ?? [])]) {
      yield* callsIn(branch.then, names, isDeferred);
      yield* callsIn(branch.else, names, isDeferred);
    }
    const name = step.each ?? step.pick;
    if (name) yield* callsIn(step.do, adding(name), isDeferred);
    if (step.later ?? step.prompt) yield* callsIn(step.do, [], true);
    // Any more are refused when the script is compiled.
    if (step.let && names.length < 1000) names = adding(step.let);
  }
}

/** What holds at every call of each script that is ever run, types aside. A site only ever narrows, so this ends. */
function sitesOf(build: Build, calls: Calls): Map<string, Site> {
  const sites = new Map<string, Site>();
  const pending = new Set<string>();
  const narrow = (script: string, caller: Site) => {
    const known = sites.get(script);
    const site = known ? common(known, caller) : caller;
    if (site === known) return;
    sites.set(script, site);
    pending.add(script);
  };
  for (const [script, callers] of build.callers) for (const { site } of callers) narrow(script, site);
  for (const script of pending) {
    pending.delete(script);
    const own = sites.get(script) ?? topLevel;
    for (const { script: callee, names, isDeferred } of calls.get(script) ?? []) {
      const site = isDeferred ? { ...topLevel, selves: own.selves } : own;
      const added = names.map((name) => [name, undefined] as const);
      build.report.spend("expansions", site.locals.size, build.scripts.get(script)?.place ?? nowhere.place);
      narrow(callee, added.length > 0 ? { ...site, locals: new Map([...site.locals, ...added]) } : site);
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

/** The scripts that are ever run, each after all its callers but those that it runs in turn. */
function callersFirst(build: Build, calls: Calls, sites: ReadonlyMap<string, Site>): string[] {
  const finished: string[] = [];
  const met = new Set<string>();
  const pending = [...build.callers.keys()].map((id) => ({ id, isFinished: false }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { id, isFinished } = next;
    if (isFinished) finished.push(id);
    if (met.has(id) || !sites.has(id)) continue;
    met.add(id);
    pending.push({ id, isFinished: true });
    for (const { script } of calls.get(id) ?? []) pending.push({ id: script, isFinished: false });
  }
  return finished.reverse();
}

/** A name counts only if the callers agree on its type. */
function withTypes(build: Build, id: string, site: Site): Site {
  const callers = build.callers.get(id) ?? [];
  const own = new Set(build.scripts.get(id)?.parameters.map(({ name }) => name));
  const typed = [...site.locals.keys()].flatMap((name) => {
    const types = new Set(callers.flatMap((caller) => caller.site.locals.get(name) ?? []));
    return types.size > 1 || own.has(name) ? [] : [[name, [...types][0]] as const];
  });
  const known = callers.length;
  // A script that this one runs may run it again, and is compiled later.
  build.later.push(() => {
    for (const { site: caller, at } of callers.slice(known)) {
      const [name] = typed.find(([each, type]) => type && (caller.locals.get(each) ?? type) !== type) ?? [];
      const message = `\`${name}\` has another type here than where \`${id}\` is first run`;
      if (name) build.report.error(at, "type-clash", message, "Give one of them another name.");
    }
  });
  return { ...site, locals: new Map(typed) };
}
