// A function's type is that of its body, so each is compiled after those that it calls, and before any rule.
import { compileExpression } from "../../expressions/expressions.js";
import { callsWrittenIn } from "../../expressions/text/tags.js";
import { isReservedFunction } from "../../expressions/words.js";
import type { WorldFunction } from "../../model/expression.js";
import { treesInText } from "../../model/traversal.js";
import { type Build, topLevel } from "../build.js";
import { checkId } from "../declare/ids.js";
import { limits, pastLimit } from "../limits.js";
import type { FunctionData } from "../shapes/functions.js";
import type { Entries } from "../shapes/shape.js";
import { type Entry, keyIn, placeOf, rangeIn } from "../yaml/nodes.js";
import { parametersOf, withParameters } from "./locals.js";
import { textAt, writtenAt } from "./written.js";

type FunctionEntry = Entry<FunctionData | undefined>;

export function compileFunctions(build: Build, functions: Entries<FunctionData>): void {
  const { report } = build;
  const declared = new Map(functions.filter((entry) => hasSoundId(build, entry)).map((each) => [each.key.text, each]));
  const depths = new Map<FunctionEntry, number>();

  function visit(entry: FunctionEntry, callers: readonly FunctionEntry[]): number {
    const { key, value } = entry;
    let depth = depths.get(entry) ?? 1;
    if (depth + callers.length > limits.functionDepth.most) throw report.refusal(key, pastLimit("functionDepth"));
    if (depths.has(entry)) return depth;
    const path = [...callers, entry];
    const body = value?.value ?? value?.text;
    for (const call of body ? callsWrittenIn(body.text, body === value?.text) : []) {
      const callee = declared.get(call.text);
      if (!callee || !body) continue;
      if (!path.includes(callee)) depth = Math.max(depth, visit(callee, path) + 1);
      else {
        const way = callee === entry ? "" : `, by way of \`${key.text}\``;
        const help = "Use `count` or `sum` to look through many things, or a script, which may run itself.";
        report.error(rangeIn(body, call), "recursion", `the function \`${call.text}\` calls itself${way}`, help);
        build.broken.add(call.text);
      }
    }
    depths.set(entry, depth);
    const compiled = compileFunction(build, entry);
    if (compiled) {
      build.functions.set(key.text, compiled);
      build.declaredAt.set(compiled, key);
    } else build.broken.add(key.text);
    return depth;
  }
  for (const entry of declared.values()) visit(entry, []);
}

function hasSoundId(build: Build, { key }: FunctionEntry): boolean {
  if (!isReservedFunction(key.text)) return checkId(build, key);
  const message = `\`${key.text}\` is a word of the expression language`;
  build.report.error(key, "reserved-word", message, "Give this function another id.");
  return false;
}

function compileFunction(build: Build, { key, value: data }: FunctionEntry): WorldFunction | undefined {
  const { report } = build;
  if (!data) return undefined;
  if ("value" in data === "text" in data) {
    const help = "Write `value` for an expression, or `text` for prose.";
    return report.error(
      data.value ? keyIn(data.node, "text") : key,
      "missing-key",
      "a function needs one of `value` and `text`",
      help,
    );
  }
  const parameters = parametersOf(build, data.takes);
  const label = `functions.${key.text}`;
  const site = withParameters({ ...topLevel, path: label }, parameters);
  const [terms, calls, variations] = [report.allowance("terms"), report.allowance("calls"), build.variations.length];
  const [termsLeft, callsLeft] = [terms.left, calls.left];
  const value = data.value && compileExpression(writtenAt(build, site, data.value, false), "any");
  const text = textAt(build, site, data.text);
  if (data.text && build.variations.length > variations) {
    const help = "Put varying text in a script, or where the function is called.";
    report.error(data.text, "varying-function", "a function changes nothing, so its text cannot vary", help);
  }
  const body = value ?? text;
  if (!body) return undefined;
  const size = 1 + termsLeft - terms.left + callsLeft - calls.left;
  const trees = "tree" in body ? [body.tree] : treesInText(body.parts);
  return { id: key.text, label, place: placeOf(key), parameters, type: value?.type ?? "string", body, trees, size };
}
