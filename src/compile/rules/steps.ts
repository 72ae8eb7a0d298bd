// Lists of steps, and the steps that hold further steps.

import type { Loop, Rule, Step } from "../../model/rule.js";
import type { Place } from "../../model/source/place.js";
import { memberTypeOf } from "../../model/table.js";
import type { Build, Site } from "../build.js";
import { collectionAt } from "../declare/references.js";
import { mediaAt } from "../media.js";
import { type StepData, type StepsData, stepFields } from "../shapes/steps.js";
import { entryIn, keyIn, type Node, placeOf, type Scalar } from "../yaml/nodes.js";
import { checkStepAsText } from "../yaml/prose-traps.js";
import { compileLater, compilePrompt } from "./deferred.js";
import { checkLocalCount, withLocal } from "./locals.js";
import { compileEffect, leadingId } from "./simple-steps.js";
import { conditionAt, textAt } from "./written.js";

/** These go beside any step, or stand alone. */
const mediaKeys = ["picture", "sound"] as const;

type StepKey = Exclude<keyof typeof stepFields, (typeof mediaKeys)[number]>;
export type Head = Exclude<StepKey, keyof typeof followers>;

/** The keys that never start a step, and where each belongs. */
const besideIf = "It goes in the same column as its `if`, with no dash.";
const followers = {
  // biome-ignore lint/suspicious/noThenProperty: it is a key of the format
  then: besideIf,
  else: besideIf,
  of: "It goes beside `each` or `pick`.",
  do: "It goes beside `each`, `pick`, `later` or `prompt`.",
  turns: "It goes beside `later`.",
  range: "It goes beside `prompt`.",
};

/** The keys that go with the key that starts a step, and whether each is needed. */
const loopKeys = { of: true, if: false, do: true };
const companions: Partial<Record<Head, Partial<Record<StepKey, boolean>>>> = {
  // biome-ignore lint/suspicious/noThenProperty: it is a key of the format
  if: { then: false, else: false },
  each: loopKeys,
  pick: loopKeys,
  later: { turns: true, do: true },
  prompt: { say: false, range: false, do: false },
};

export function compileRule(build: Build, site: Site, data: StepsData, place: Place): Rule {
  build.report.spend("pieces", 1, place);
  const rule = { label: site.path, place: placeOf(place), steps: compileSteps(build, site, data) };
  build.rules.push(rule);
  return rule;
}

export function compileSteps(build: Build, outer: Site, data: StepsData | undefined): Step[] {
  let site = outer;
  const steps: Step[] = [];
  for (const item of data ?? []) {
    if ("node" in item) {
      const { picture, sound, ...rest } = item;
      const isOnlyMedia = (picture || sound) && Object.keys(rest).length === 1;
      const compiled = isOnlyMedia ? [] : compileKeyedStep(build, site, rest);
      steps.push(...mediaSteps(build, site, item), ...compiled);
      if (item.let) site = afterLet(build, site, item.let, compiled);
    } else if (item.text) {
      checkStepAsText(item, build.report);
      steps.push({ step: "say", place: placeOf(item), text: textAt(build, site, item) });
    }
  }
  return steps;
}

function mediaSteps(build: Build, site: Site, data: StepData): Step[] {
  return mediaKeys.flatMap((sort): Step | [] => {
    const text = data[sort] && mediaAt(build, site, sort, data[sort]);
    return text ? { step: "say", place: placeOf(keyIn(data.node, sort)), text } : [];
  });
}

function afterLet(build: Build, site: Site, written: Scalar, compiled: readonly Step[]): Site {
  const name = leadingId(written);
  checkLocalCount(build, site.locals.size + (site.locals.has(name.text) ? 0 : 1), name);
  return withLocal(build, site, name, compiled.find((step) => step.step === "let")?.value.type);
}

/** A sound map gives one step. All of a faulty one is compiled too, to find what else it marks or gets wrong. */
function compileKeyedStep(build: Build, site: Site, data: StepData): Step[] {
  const keys = Object.keys(data).filter((key) => key !== "node") as StepKey[];
  const leader = takersOfDo.find((key) => keys.includes(key));
  const taken = (leader && companions[leader]) ?? {};
  const heads = keys.filter((key): key is Head => !(key in taken) && !(key in followers));
  checkKeys(build, data.node, heads, keys);
  // With `of`, a stray `do` would use the name of a loop that is not there.
  if (!leader && !data.of) compileSteps(build, site, data.do);
  if (!heads.includes("if")) for (const stray of [data.then, data.else]) compileSteps(build, site, stray);
  return heads.flatMap((head) => compileStep(build, site, head, data) ?? []);
}

const takersOfDo = ["each", "pick", "later", "prompt"] as const;

function checkKeys({ report }: Build, node: Node, [head]: readonly Head[], keys: readonly StepKey[]): undefined {
  const written = node.form === "map" ? node.pairs.map(({ name }) => name) : [];
  if (written.some((key) => !Object.hasOwn(stepFields, key))) return undefined;
  const expected = (head && companions[head]) ?? {};
  const stray = keys.find((key) => key !== head && !(key in expected));
  if (stray) {
    const message = head ? `\`${stray}\` cannot share a step with \`${head}\`` : `\`${stray}\` cannot start a step`;
    return report.error(keyIn(node, stray), "mixed-step", message, strayAdvice(head, stray));
  }
  const blank = written.find(
    (key) =>
      !(head && mediaKeys.some((sort) => sort === key)) &&
      !keys.includes(key as StepKey) &&
      !(key in expected && key !== "of" && key !== "turns"),
  );
  if (blank || !head)
    return report.error(
      keyIn(node, blank ?? ""),
      "missing-key",
      blank ? `\`${blank}\` is given nothing` : "this step is empty",
    );
  const needed =
    head === "if" && !written.includes("else")
      ? ["then"]
      : Object.keys(expected).filter((key) => expected[key as StepKey]);
  const missing = needed.find((key) => !entryIn(node, key));
  if (!missing) return undefined;
  const help = `Put \`${missing}\` on the next line, in the same column as \`${head}\`, with no dash.`;
  return report.error(keyIn(node, head), "missing-key", `\`${head}\` needs \`${missing}\``, help);
}

function strayAdvice(head: Head | undefined, stray: StepKey): string {
  if (head === "if" || stray === "if") return "Write `if: condition`, and beside it `then:` with the steps under that.";
  if (head === "each" || head === "pick") return "A loop's steps go under `do`.";
  if (stray in followers) return followers[stray as keyof typeof followers];
  if (head === "later" || head === "prompt") return "The steps that wait go under `do`.";
  return "Make a list, with a dash before each step.";
}

function compileStep(build: Build, site: Site, head: Head, data: StepData): Step | undefined {
  const place = placeOf(data.node);
  if (head === "if") return { step: "cases", place, cases: compileCases(build, site, [data]) };
  if (head === "cases") {
    checkCases(build, data.cases ?? []);
    return { step: "cases", place, cases: compileCases(build, site, data.cases ?? []) };
  }
  if (head === "later") return data.later && compileLater(build, site, data.later, data, place);
  if (head === "prompt") return data.prompt && compilePrompt(build, site, data.prompt, data, place);
  if (head !== "each" && head !== "pick") return compileEffect(build, site, head, data, place);
  const name = data[head];
  if (!name) return undefined;
  const { loop, inner } = compileLoop(build, site, name, data, true);
  const steps = compileSteps(build, inner, data.do);
  return loop && { step: head, place, loop, steps };
}

type CaseData = Pick<StepData, "node" | "if" | "then" | "else">;

function compileCases(build: Build, site: Site, cases: readonly CaseData[]) {
  return cases.flatMap((data) => [
    ...(data.if || data.then
      ? [{ condition: conditionAt(build, site, data.if, true), steps: compileSteps(build, site, data.then) }]
      : []),
    ...(data.else ? [{ condition: undefined, steps: compileSteps(build, site, data.else) }] : []),
  ]);
}

function checkCases({ report }: Build, cases: readonly CaseData[]): void {
  for (const data of cases) {
    if (data.else && data !== cases.at(-1)) {
      report.error(keyIn(data.node, "else"), "misplaced-else", "no case after this `else` could run", "Put it last.");
    } else if (data.then && !("if" in data)) {
      report.error(
        data.node,
        "missing-key",
        "this case needs `if`",
        "For the last case, write `else` in place of `then`.",
      );
    }
  }
}

export function compileLoop(
  build: Build,
  site: Site,
  name: Scalar,
  data: Pick<StepData, "of" | "if">,
  allowsDice: boolean,
): { loop: Loop | undefined; inner: Site } {
  const of = data.of && collectionAt(build, site.zone, data.of);
  const inner = withLocal(build, site, name, of && memberTypeOf(of));
  const condition = conditionAt(build, inner, data.if, allowsDice);
  return { loop: of && { local: name.text, of, condition }, inner };
}
