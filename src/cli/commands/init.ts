import { lstatSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { starterFiles, worldFile } from "../../export/starter-world.js";
import { InputError } from "../../model/source/diagnostic.js";
import { withoutControls } from "../../model/text/text.js";
import { withFileErrors } from "../../node/file-errors.js";
import { writeTextFile } from "../../node/write-file.js";

export function run(folder: string): number {
  const files = Object.entries(starterFiles(basename(resolve(folder)))).map(([file, text]) => ({
    path: join(folder, file),
    text,
  }));

  const taken = files.find(({ path }) =>
    withFileErrors(`write ${path}`, () => lstatSync(path, { throwIfNoEntry: false })),
  );
  if (taken) throw new InputError(`${taken.path} already exists, so nothing was written. Choose another folder.`);
  for (const { path, text } of files) writeTextFile(path, text, "other");

  const main = forShell(join(folder, worldFile));
  const lines = [
    ...files.map(({ path }) => `Wrote ${path}`),
    "",
    `Play it while you edit:  lampwick --world ${main} --watch`,
    `Look for mistakes:       lampwick check ${main}`,
    `Replay its transcript:   lampwick test ${forShell(join(folder, "transcripts"))}`,
  ];
  console.log(withoutControls(lines.join("\n")));
  return 0;
}

function forShell(path: string): string {
  if (/^[\p{L}\p{N}_./\\:-]+$/u.test(path)) return path;
  // cmd.exe takes single quotes for part of the name.
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
