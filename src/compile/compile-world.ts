import { nowhere } from "../model/entity.js";
import { withoutControls } from "../model/text/text.js";
import type { World } from "../model/world.js";
import { type Build, newBuild, topLevel, within } from "./build.js";
import { type Declaration, declareEntities } from "./declare/declare.js";
import { fillExitTable } from "./declare/exit-table.js";
import { declareKinds } from "./declare/kinds.js";
import { declareTables } from "./declare/tables.js";
import { declareProps, declareVariables } from "./declare/values.js";
import { Report } from "./diagnostics/report.js";
import { WorldError } from "./diagnostics/world-error.js";
import { readDocuments, readWalkthrough } from "./documents.js";
import { compileLayers } from "./entities/compile-layers.js";
import { oneLine } from "./entities/names.js";
import { placeEverything } from "./entities/placement.js";
import { compileTimer } from "./entities/timers.js";
import type { WorldFiles } from "./files.js";
import { localeOf } from "./language/locale.js";
import { checkMediaFiles, mediaAt } from "./media.js";
import { compileAwards } from "./rules/awards.js";
import { deferredOf } from "./rules/deferred.js";
import { compileFunctions } from "./rules/functions.js";
import { compileScripts, declareScripts } from "./rules/scripts.js";
import { compileRule } from "./rules/steps.js";
import { compileVerbDefaults, declareVerbs } from "./rules/verbs.js";
import { textAt } from "./rules/written.js";
import type { WorldData } from "./shapes/world.js";
import { compileTheme } from "./theme.js";
import { compileHints, compileMenus, compileMessages, declareMenus } from "./top-level.js";
import { keyIn } from "./yaml/nodes.js";

/** A sound world, with what was learnt on the way. */
export interface Compiled {
  readonly world: World;
  readonly build: Build;
  readonly declarations: readonly Declaration[];
  readonly data: WorldData;
}

/** Throws a `WorldError` that holds every mistake. */
export function compileWorld(files: WorldFiles): World {
  return compile(files).world;
}

export function compile(files: WorldFiles): Compiled {
  const report = new Report();
  const compiled = compileAnyway(files, report);
  if (!compiled || report.errorCount > 0) throw new WorldError(report.diagnostics());
  return compiled;
}

/** As much as can be made of a world. With errors in the report, it must not be played. */
export function compileAnyway(files: WorldFiles, report: Report): Compiled | undefined {
  const data = readDocuments(files, report);
  return data && compileData(newBuild(report, localeOf(report, data), data.options?.emphasis), data, files);
}

function compileData(build: Build, data: WorldData, files: WorldFiles): Compiled {
  const { verbs = [], scripts = [] } = data;
  const kinds = declareKinds(build, data.kinds ?? []);
  const declarations = declareEntities(build, kinds, data);
  declareVariables(build, data.vars ?? []);
  declareProps(build, kinds, declarations);
  declareVerbs(build, verbs);
  declareScripts(build, scripts);
  declareMenus(build, data);
  declareTables(build, data.tables ?? []);
  compileFunctions(build, data.functions ?? []);

  compileLayers(build, kinds, declarations);
  placeEverything(build, data, declarations);
  for (const declaration of declarations.filter(({ kind }) => kind.base === "timer")) {
    for (const timer of declaration.entities) timer.timer = compileTimer(build, declaration, timer);
  }
  compileMenus(build, data);
  compileVerbDefaults(build, verbs);
  const own = compileTopLevel(build, data);
  compileScripts(build, scripts);
  for (const check of build.later) check();
  checkMediaFiles(build, files);

  const world: World = {
    ...headingOf(build, data, files.main),
    ...own,
    walkthrough: data.walkthrough && readWalkthrough(files, build.report, data.walkthrough),
    locale: build.locale,
    entities: [...build.entities.values()],
    entitiesById: build.entities,
    hero: build.entities.get("hero") ?? nowhere,
    kinds: build.kinds,
    props: build.props,
    variables: [...build.variables.values(), ...build.hiddenVariables],
    tables: build.tables,
    exits: fillExitTable(build.exits, build.entities.values()),
    ...deferredOf(build),
    functions: build.functions,
    events: [...build.events.values()],
    variations: build.variations,
    verbs: build.verbs,
    directions: build.directions,
    menus: build.menus,
    rules: build.rules,
    texts: build.texts,
    mediaFiles: [...build.media.keys()],
  };
  return { world: Object.freeze(world), build, declarations, data };
}

function compileTopLevel(build: Build, data: WorldData) {
  const ruleAt = (key: "before" | "after" | "eachTurn") =>
    data[key] && compileRule(build, within(topLevel, key, key === "before"), data[key], keyIn(data.node, key));
  return {
    intro: textAt(build, within(topLevel, "intro"), data.intro),
    cover: data.cover && mediaAt(build, within(topLevel, "cover"), "picture", data.cover),
    credits: textAt(build, within(topLevel, "credits"), data.credits),
    theme: compileTheme(build.report, data.theme),
    status: textAt(build, within(topLevel, "status"), data.status),
    messages: compileMessages(build, data),
    awards: compileAwards(build, data),
    hints: compileHints(build, data),
    before: ruleAt("before"),
    after: ruleAt("after"),
    eachTurn: ruleAt("eachTurn"),
  };
}

function headingOf({ report }: Build, data: WorldData, fileName: string) {
  const title = oneLine(data.title?.text ?? "");
  if (!title && !report.hasGaps && (data.title || !("title" in data))) {
    report.error(
      keyIn(data.node, "title"),
      "missing-key",
      "a world needs a `title`",
      "Add `title: My Game` at the top.",
    );
  }
  if (data.id && !/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.' -]{0,79}$/u.test(data.id.text)) {
    const help = "It names the folder of saves, so keep to letters, digits, `-` and `_`, and to 80 of them.";
    report.error(data.id, "bad-id", `\`${data.id.text}\` cannot be a world's id`, help);
  }
  if (data.ifid && !/^[a-z\d-]{8,63}$/i.test(data.ifid.text)) {
    const help = "Give a UUID, as `uuidgen` prints one: 8 to 63 letters, digits and hyphens.";
    report.error(data.ifid, "bad-id", `\`${data.ifid.text}\` cannot be an ifid`, help);
  }
  const {
    implicitActions = true,
    parser = true,
    secondsPerTurn = 1,
    realtime = false,
    assist = true,
    emphasis = false,
  } = data.options ?? {};
  const { maxScore, person = "second", tense = "present" } = data.options ?? {};
  return {
    id:
      data.id?.text ??
      (withoutControls(fileName)
        .replace(/^.*\/|\.[^./]*$/g, "")
        .replace(/^\.+/, "") ||
        "world"),
    ifid: data.ifid?.text.toUpperCase() ?? "",
    title,
    blurb: oneLine(data.blurb?.text ?? ""),
    author: oneLine(data.author?.text ?? ""),
    version: oneLine(data.version?.text ?? ""),
    options: { implicitActions, parser, secondsPerTurn, realtime, assist, emphasis, maxScore, person, tense },
  };
}
