import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratchFolder } from "./cli.js";

/** A small world for tests of the command line and the screen. */
export const porch = `
id: porch
title: The Porch
rooms:
  porch:
    name: Porch
    description: Rain drips from the eaves.
    exits: {north: hall}
  hall:
    name: Hall
    description: A clock ticks.
    exits: {south: porch}
things:
  umbrella: {in: porch, description: It has lost a rib.}
  lantern: {in: porch}
  ladder: {in: porch}
  sign: {in: porch, fixed: true, description: "> THIS WAY\\n# 2\\n\\\\ back"}
  die: {in: hall, description: A bone die., verbs: {touch: [{set: "pips = roll(1000)"}, "It shows \${pips}."]}}
  bell: {in: hall, verbs: {push: {win: The door swings wide.}}}
vars: {pips: 0}
`;

export const inPorch = ["--world", "world.yaml"];

/** A scratch folder with that world in it as world.yaml. */
export function porchFolder(files: Record<string, string | Uint8Array> = {}): string {
  return scratchFolder({ "world.yaml": porch, ...files });
}

/** A world, its autosave and a named save, as the first release wrote them. */
export function firstReleaseFiles(): Record<string, string> {
  const read = (file: string) => readFileSync(join(root, "test/fixtures/format-1", file), "utf8");
  const saves = ["saves/autosave.json", "saves/lever.json"].map((file) => [file, read(file)]);
  return { "world.yaml": `${read("mill.yaml")}id: mill\n`, ...Object.fromEntries(saves) };
}
