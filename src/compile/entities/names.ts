// What a room or thing is called.
import { expressionFrom } from "../../expressions/expressions.js";
import type { ChangingName, DraftEntity } from "../../model/entity.js";
import type { Part } from "../../model/expression.js";
import { tidyName } from "../../model/text/text.js";
import { type Build, type Site, within } from "../build.js";
import { kindAt } from "../declare/references.js";
import { conditionAt, entityExpressionAt, textAt } from "../rules/written.js";
import type { LayerData } from "../shapes/entities.js";
import { booleanIn } from "../shapes/scalars.js";
import type { Node, Scalar } from "../yaml/nodes.js";
import type { Layer } from "./layer.js";

const mostForms = 256;

export function oneLine(text: string): string {
  return (text.includes("\n") ? text.replaceAll("\n", " ") : text).trim();
}

export function compileNames(build: Build, site: Site, data: LayerData, layer: Layer): void {
  const { name, aliases, namedFor, article, plural, pronoun, gender } = data;
  if (name) compileName(build, site, name, layer);
  if (aliases) compileAliases(build, site, aliases, layer);
  if (namedFor?.of) {
    const [thing, kind] = [entityExpressionAt(build, site, namedFor.thing), kindAt(build, site.zone, namedFor.of)];
    layer.namedFor = thing && kind && { thing, kind };
  }
  if (article) layer.article = oneLine(article.text);
  const isPlural = plural && booleanIn(plural);
  if (isPlural) layer.pronoun = "they";
  else if (plural && isPlural === undefined) layer.plural = oneLine(plural.text);
  if (pronoun) layer.pronoun = pronoun;
  if (gender) layer.gender = gender;
}

function compileName(build: Build, site: Site, name: Scalar, layer: Layer): void {
  const { report } = build;
  const hasTags = name.text.includes("${");
  const changes = hasTags && /\$\{\s*if\b/.test(name.text) && !/\$\{(?!\s*(?:if|elif|else|end)\b)/.test(name.text);
  layer.changingName = changes ? changingNameAt(build, site, name) : undefined;
  layer.name = layer.changingName?.forms.at(-1) ?? oneLine(name.text);
  if (!layer.name) report.error(name, "empty-name", "a name cannot be empty", "Leave out `name` to use the id.");
  if (!hasTags || changes) return;
  const help = "A name may choose its words with `${if …}…${else}…${end}`. Put anything else in the `description`.";
  report.warn(name, "fixed-name", "a name is shown as written, so this `${…}` is not worked out", help);
}

function changingNameAt(build: Build, site: Site, name: Scalar): ChangingName | undefined {
  const { errorCount } = build.report;
  const text = textAt({ ...build, hasEmphasis: false }, within(site, "name"), name);
  if (build.report.errorCount > errorCount) return undefined;
  const written = formsOf(text.parts);
  if (written.length > mostForms) {
    const help = "Keep fewer `${if}`s in it, and say the rest in the `description`.";
    return build.report.error(name, "limit", `this name is past the limit of ${mostForms} forms`, help);
  }
  build.report.spend("expansions", written.length * site.selves.length, name);
  const forms = written.map(tidyName);
  if (forms.every(Boolean)) return { text, forms };
  const help = "Keep a word outside the `${if}`, or give it an `${else}`.";
  return build.report.error(name, "empty-name", "this name could be empty", help);
}

/** Every way through, ending with the one in which no condition holds. It stops once there are too many. */
function formsOf(parts: readonly Part[]): string[] {
  let forms = [""];
  for (const part of parts) {
    if (forms.length > mostForms) break;
    const branches = typeof part !== "string" && part.part === "if" ? part.branches : [];
    const ends = typeof part === "string" ? [part] : branches.flatMap((branch) => formsOf(branch.parts));
    if (branches.at(-1)?.condition) ends.push("");
    forms = forms.flatMap((start) => ends.slice(0, mostForms + 1).map((end) => start + end));
  }
  return forms;
}

function compileAliases(build: Build, site: Site, aliases: NonNullable<LayerData["aliases"]>, layer: Layer): void {
  const always: string[] = [];
  const sometimes = aliases.flatMap((alias) => {
    const name = "node" in alias ? alias.name : alias;
    const condition = "node" in alias ? conditionAt(build, site, alias.if) : undefined;
    if (name) checkAlias(build, name, aliases.length === 1);
    const words = oneLine(name?.text ?? "");
    if (words && !condition) always.push(words);
    return words && condition ? [{ name: words, condition }] : [];
  });
  layer.aliases = always;
  layer.conditionalAliases = sometimes;
}

/** Waits until every thing has its own names. */
export function borrowNames(build: Build, entity: DraftEntity, at: Node): void {
  if (!entity.namedFor) return;
  const { thing, kind } = entity.namedFor;
  const borrowed = kind.members.flatMap((lender) => {
    const right = { node: "literal", value: lender } as const;
    const tree = { node: "binary", operator: "==", left: thing.tree, right } as const;
    const condition = expressionFrom<boolean>(tree, "boolean", `${thing.source} == ${lender.id}`, thing.place);
    return [lender.name, ...lender.aliases].map((name) => ({ name, condition }));
  });
  build.report.spend("expansions", borrowed.length, at);
  entity.conditionalAliases = [...entity.conditionalAliases, ...borrowed];
}

function checkAlias({ report }: Build, alias: Scalar, isOnly: boolean): void {
  if (isOnly && alias.isPlain && alias.text.includes(",")) {
    report.warn(alias, "one-alias", "this is one alias, commas and all", `For several, write \`[${alias.text}]\`.`);
  } else if (alias.text.includes("${")) {
    const help = "For one that applies only at times, write `{name: wet, if: self.wet}`.";
    report.warn(alias, "fixed-name", "an alias is read as written, so this `${…}` is not worked out", help);
  }
}
