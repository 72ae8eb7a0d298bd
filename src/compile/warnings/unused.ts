import { standardVerbs } from "../../library/catalog.js";
import type { Compiled } from "../compile-world.js";

export function warnOfUnused({ build }: Compiled): void {
  const { report, used, declaredAt } = build;
  const warn = (subject: object, code: string, message: string, help: string) => {
    const at = declaredAt.get(subject);
    if (at && !used.has(subject)) report.warn(at, code, message, help);
  };
  for (const variable of build.variables.values()) {
    warn(variable, "unused-var", `the var \`${variable.id}\` is never used`, "Use it, or remove it.");
  }
  for (const [id, table] of build.tables) {
    warn(table, "unused-table", `the table \`${id}\` is never used`, "Use it, or remove it.");
  }
  for (const [id, callee] of build.functions) {
    warn(callee, "unused-function", `the function \`${id}\` is never called`, "Call it, or remove it.");
  }
  for (const [id, script] of build.scripts) {
    warn(script, "unused-script", `the script \`${id}\` is never run`, `Add the step \`run: ${id}\`, or remove it.`);
  }
  for (const [id, menu] of build.menus) {
    warn(menu, "unused-menu", `the menu \`${id}\` is never opened`, `Add the step \`menu: ${id}\`, or remove it.`);
  }
  const cores = new Set([...build.verbs.values()].map(({ core }) => core));
  for (const [id, verb] of build.verbs) {
    if (verb.patterns.length > 0) continue;
    const replaces = standardVerbs.some((standard) => standard.id === id);
    const help = replaces
      ? "It replaces the library's verb. To add to that, write `extend: true`."
      : "Give it `patterns`.";
    if (replaces || !cores.has(verb)) warn(verb, "unused-verb", `the verb \`${id}\` cannot be typed`, help);
  }
}
