import { lstatSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { compileWorld } from "../../compile/compile-world.js";
import { worldSchema } from "../../compile/shapes/json-schema.js";
import { InputError } from "../../model/diagnostic.js";
import { capitalise, withoutControls } from "../../model/text.js";
import { attempt } from "../../node/file-errors.js";
import { writeTextFile } from "../../node/write-file.js";
import { playTranscript } from "../../transcripts/play-transcript.js";
import { parseTranscript, withReplies } from "../../transcripts/transcript.js";
import { starterCommands, starterWorld } from "../starter-world.js";

const worldFile = "world.yaml";
const schemaFile = "world.schema.json";
const transcriptFile = "transcripts/win.txt";

export function run(folder: string): number {
  const name = basename(resolve(folder));
  const words = name.slice(0, 60).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["my", "game"];
  const ifid = crypto.randomUUID().toUpperCase();
  const world = starterWorld(words.join("-").toLowerCase(), ifid, words.map(capitalise).join(" "), schemaFile);
  const files = Object.entries({
    [worldFile]: world,
    [schemaFile]: `${JSON.stringify(worldSchema(), null, 2)}\n`,
    [transcriptFile]: transcriptOf(world),
  }).map(([file, text]) => ({ path: join(folder, file), text }));

  const taken = files.find(({ path }) => attempt(`write ${path}`, () => lstatSync(path, { throwIfNoEntry: false })));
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
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function transcriptOf(text: string): string {
  const world = compileWorld({ main: worldFile, read: () => text, list: () => undefined, label: (path) => path });
  const head = [
    "# After you change the world, `lampwick test --update` rewrites these replies.",
    `world: ../${worldFile}`,
  ];
  const commands = starterCommands.map((command) => `> ${command}`);
  const transcript = parseTranscript([...head, "seed: 1", "", ...commands, ""].join("\n"), transcriptFile);
  const replies = playTranscript(transcript, world).map(({ actual }) => actual);
  return withReplies(transcript, replies);
}
