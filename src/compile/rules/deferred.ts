// `later` and `prompt`, whose steps wait. What waits is kept in vars that no world can name, so that saves, undo and
// the solver need nothing new.
import { compileExpression } from "../../expressions/expressions.js";
import { nowhere } from "../../model/entity.js";
import { typeOf, type Variable } from "../../model/expression.js";
import type { Rule, Step } from "../../model/rule.js";
import { formatPlace, type Place } from "../../model/source/place.js";
import { type Build, type Site, topLevel } from "../build.js";
import { countdownCalled, hiddenVariable } from "../declare/countdowns.js";
import { checkId, meantIn } from "../declare/ids.js";
import { reportUnknown } from "../diagnostics/unknown.js";
import type { StepData } from "../shapes/steps.js";
import { keyIn, type Scalar } from "../yaml/nodes.js";
import { compileRule } from "./steps.js";
import { textAt, writtenAt } from "./written.js";

function compileBody(build: Build, { zone, selves }: Site, path: string, data: StepData, at: Place): Rule {
  return compileRule(build, { ...topLevel, path, zone, selves }, data.do ?? [], at);
}

/** A number of turns, for `later` or `elapse`. */
export function turnsAt(build: Build, site: Site, scalar: Scalar | undefined, most = Infinity) {
  const turns = scalar && compileExpression<number>(writtenAt(build, site, scalar, true), "number");
  const value = turns?.tree.node === "literal" ? Number(turns.tree.value) : 0;
  if (!scalar || (value >= 0 && value <= most)) return turns;
  const message = value < 0 ? "a number of turns cannot be negative" : `this is past the limit of ${most} turns`;
  return build.report.error(scalar, value < 0 ? "bad-number" : "limit", message);
}

export function compileLater(build: Build, site: Site, id: Scalar, data: StepData, place: Place): Step | undefined {
  checkId(build, id);
  build.report.spend("deferred", 1, id);
  build.report.refer("countdown", id.text, id, true);
  const countdown = countdownCalled(build, id.text);
  const first = build.declaredAt.get(countdown);
  if (first) {
    const help = `The other is at ${formatPlace(first)}. To start it from several places, put the step in a script.`;
    build.report.error(id, "duplicate-id", `two \`later\` steps have the id \`${id.text}\``, help);
  } else build.declaredAt.set(countdown, id);
  const turns = turnsAt(build, site, data.turns);
  countdown.rule = compileBody(build, site, `later.${id.text}`, data, id);
  return turns && { step: "later", place, countdown, turns };
}

export function compilePrompt(build: Build, site: Site, id: Scalar, data: StepData, place: Place): Step | undefined {
  build.report.spend("deferred", 1, id);
  const text = textAt(build, site, data.say);
  const rule = compileBody(build, site, `prompts.${id.text}`, data, id);
  const variable = answerVariableAt(build, id);
  if (!variable) return undefined;
  const hidden = { wait: hiddenVariable(build, "", 0), owner: hiddenVariable(build, "", nowhere) };
  const range = rangeOf(build, variable, data);
  const prompt = { id: variable.id, rule, ...hidden, question: hiddenVariable(build, "", ""), variable, range };
  // Places in lists are left out, as a new step or choice would change them.
  build.prompts.push(Object.assign(prompt, { home: site.path.replace(/\.\d+(?=\.|$)/g, "") }));
  return { step: "prompt", place, prompt, text };
}

function answerVariableAt(build: Build, id: Scalar): Variable | undefined {
  const variable = build.variables.get(meantIn(id.source, id.text));
  if (!variable) return reportUnknown(build, { sort: "var", word: id.text, zone: "", at: id });
  build.used.add(variable);
  build.report.refer("name", variable.id, id);
  if (["string", "number"].includes(typeOf(variable.initial))) return variable;
  const help = `Start it as \`${id.text}: ""\` or \`${id.text}: 0\`. For yes or no, list two choices.`;
  return build.report.error(id, "type-clash", `\`${id.text}\` can hold neither typed words nor a number`, help);
}

function rangeOf(
  { report }: Build,
  { id, initial }: Variable,
  { range, node }: StepData,
): [number, number] | undefined {
  if (typeof initial !== "number") {
    const help = `Leave it out, or start the var as \`${id}: 0\`.`;
    return (
      range && report.error(keyIn(node, "range"), "type-clash", `\`${id}\` is no number, so it takes no range`, help)
    );
  }
  const [least, most, extra] = range ?? [-(2 ** 31), 2 ** 31 - 1];
  if (least !== undefined && most !== undefined && extra === undefined && least <= most) return [least, most];
  return report.error(keyIn(node, "range"), "wrong-shape", "a range is the least and the most", "Write `[1, 99]`.");
}

const byPlace = ({ rule: one }: { rule: Rule }, { rule: other }: { rule: Rule }): number =>
  one.place.source === other.place.source
    ? one.place.offset - other.place.offset
    : one.place.source.name < other.place.source.name
      ? -1
      : 1;

/** In file order. A save knows a prompt by its var, its rule and its place among such prompts, which few edits change. */
export function deferredOf(build: Build) {
  const prompts = build.prompts.sort(byPlace);
  const counts = new Map<string, number>();
  for (const { id, home, wait, owner, question } of prompts) {
    const name = `prompt ${id} in ${home}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    wait.id = count > 1 ? `${name} ${count}` : name;
    owner.id = `${wait.id}: self`;
    question.id = `${wait.id}: question`;
  }
  return { countdowns: [...build.countdowns.values()].sort(byPlace), prompts };
}
