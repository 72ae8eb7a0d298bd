// The key tables of the format's reference come from the loader's shapes. `npm run docs` rewrites them.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import * as entities from "../../src/compile/shapes/entities.js";
import * as functions from "../../src/compile/shapes/functions.js";
import * as media from "../../src/compile/shapes/media.js";
import type { Fields } from "../../src/compile/shapes/shape.js";
import * as steps from "../../src/compile/shapes/steps.js";
import * as world from "../../src/compile/shapes/world.js";

const page = fileURLToPath(new URL("../../docs/world-format.md", import.meta.url));
const shapes = { ...entities, ...functions, ...media, ...steps, ...world };

function tableOf(fields: Fields): string {
  const rows = Object.entries(fields).map(([key, [{ label }, description]]) => [`\`${key}\``, label, description]);
  const lines = [["key", "value", "meaning"], ["---", "---", "---"], ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`).join("");
}

test("the reference lists every key as the loader knows it", async () => {
  const listed: string[] = [];
  const current = readFileSync(page, "utf8").replace(/<!-- keys: (\w+) -->\n(?:\n?\|.*\n)*/g, (_table, name) => {
    listed.push(name);
    return `<!-- keys: ${name} -->\n\n${tableOf(shapes[name])}`;
  });
  const tables = Object.keys(shapes).filter((name) => name.endsWith("Fields") && name !== "anyThingFields");
  expect(listed.toSorted()).toEqual(tables.toSorted());
  await expect(current).toMatchFileSnapshot(page);
});
