// The names that parameters, loops and `let` bring into force.
import type { Parameter, Type } from "../../model/expression.js";
import type { Build, Site } from "../build.js";
import { checkName } from "../declare/ids.js";
import { limits, pastLimit } from "../limits.js";
import type { FunctionData } from "../shapes/functions.js";
import type { Scalar } from "../yaml/nodes.js";

/** With no type, the name's value was a mistake, and its uses are passed over in silence. */
export function withLocal(build: Build, site: Site, name: Scalar, type: Type | undefined): Site {
  checkName(build, name);
  if (!build.entities.has(name.text) && !build.variables.has(name.text)) build.localNames.set(name.text, type);
  return { ...site, locals: new Map(site.locals).set(name.text, type) };
}

export function checkLocalCount({ report }: Build, count: number, at: Scalar): void {
  if (count > limits.locals.most)
    throw report.refusal(at, pastLimit("locals", "Move some of the work into a function."));
}

export function parametersOf(build: Build, takes: FunctionData["takes"] = []): Parameter[] {
  return takes.map(({ key, value }, index) => {
    checkName(build, key);
    checkLocalCount(build, index + 1, key);
    return { name: key.text, type: value === "thing" ? "entity" : value };
  });
}

export function withParameters(site: Site, parameters: readonly Parameter[]): Site {
  if (parameters.length === 0) return site;
  return { ...site, locals: new Map([...site.locals, ...parameters.map(({ name, type }) => [name, type] as const)]) };
}
