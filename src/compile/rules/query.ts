// What an author types at a running game. Its ids are read from the top level.
import { compileExpression } from "../../expressions/expressions.js";
import type { Expression } from "../../model/expression.js";
import type { Step } from "../../model/rule.js";
import { InputError } from "../../model/source/diagnostic.js";
import { capitalise } from "../../model/text/text.js";
import type { World } from "../../model/world.js";
import { type Build, newBuild, topLevel } from "../build.js";
import { Report } from "../diagnostics/report.js";
import type { Scalar } from "../yaml/nodes.js";
import { compileSet } from "./simple-steps.js";
import { writtenAt } from "./written.js";

export function compileQuery(world: World, source: string): Expression {
  return compileLine(world, source, (build, line) => compileExpression(writtenAt(build, topLevel, line, false)));
}

export function compileSetStep(world: World, source: string): Step {
  return compileLine(world, source, (build, line) => compileSet(build, topLevel, line, line));
}

function buildOf(world: World): Build {
  return {
    ...newBuild(new Report(), world.locale),
    entities: new Map(world.entitiesById),
    variables: new Map(world.variables.map((variable) => [variable.id, variable])),
    zones: new Set(world.entities.map(({ zone }) => zone)),
    exits: world.exits,
    countdowns: new Map(world.countdowns.map((countdown) => [countdown.id, countdown])),
    tables: new Map(world.tables),
    functions: new Map(world.functions),
    kinds: new Map(world.kinds),
    props: new Map(world.props),
    events: new Map(world.events.map((event) => [event.id, event])),
    markedEvents: new Set(world.events.map(({ id }) => id)),
    verbs: new Map(world.verbs),
    directions: new Set(world.directions),
  };
}

function compileLine<Result>(
  world: World,
  text: string,
  read: (build: Build, line: Scalar) => Result | undefined,
): Result {
  const build = buildOf(world);
  const source = { name: "input", text };
  const result = read(build, { form: "scalar", source, offset: 0, end: text.length, text, isPlain: true });
  for (const check of build.later) check();
  if (result && build.report.errorCount === 0) return result;
  const sentences = build.report.diagnostics().map(({ message, help }) => {
    const sentence = message.startsWith("`") ? message : capitalise(message);
    return help ? `${sentence}. ${help}` : `${sentence}.`;
  });
  throw new InputError(sentences.join("\n"));
}
