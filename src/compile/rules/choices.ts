import type { Choice } from "../../model/rule.js";
import { type Build, type Site, within } from "../build.js";
import { markedEvent } from "../declare/references.js";
import type { ChoiceData } from "../shapes/steps.js";
import { compileLoop, compileRule } from "./steps.js";
import { conditionAt, textAt } from "./written.js";

export function compileChoices(build: Build, site: Site, choices: readonly ChoiceData[]): Choice[] {
  return choices.flatMap((data, index) => compileChoice(build, within(site, index + 1, true), data) ?? []);
}

function compileChoice(build: Build, site: Site, data: ChoiceData): Choice | undefined {
  if ("each" in data !== "of" in data) {
    build.report.error(data.node, "missing-key", "`each` and `of` go together", "Write `each: w` and `of: ware`.");
  }
  const { loop, inner = site } = data.each ? compileLoop(build, site, data.each, data, false) : {};
  const condition = data.each ? loop?.condition : conditionAt(build, site, data.if);
  const text = textAt(build, within(inner, "text"), data.text);
  const once = data.once && markedEvent(build, data.once);
  const rule = compileRule(build, inner, data.do ?? [], data.node);
  return text && { text, condition, once, each: loop && { local: loop.local, of: loop.of }, rule };
}
