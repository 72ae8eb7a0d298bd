// The one writer of files. It replaces a file whole or not at all, and never with a different sort of thing.
import {
  accessSync,
  appendFileSync,
  chmodSync,
  constants,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../model/source/diagnostic.js";
import { contentsInTheWay, type FileKind } from "./file-contents.js";
import { withFileErrors } from "./file-errors.js";

const draftName = `.lampwick-${process.pid}.tmp`;
const swept = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A run that is killed cannot remove its draft, so the next one to write in that folder does. */
function sweepDrafts(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of readdirSync(folder)) {
      const pid = /^\.lampwick-(\d+)\.tmp$/.exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
    }
  } catch {
    // A folder that cannot be tidied may still be written to.
  }
}

function replace(file: string, text: string, old: Stats | undefined): void {
  if (old) accessSync(file, constants.W_OK);
  mkdirSync(dirname(file), { recursive: true });
  sweepDrafts(dirname(file));
  const draft = join(dirname(file), draftName);
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, text, { flag: "wx", flush: true, mode: old?.mode });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** True of `/dev/stdout`, and of the file that the shell sends the output to. */
export function isStandardOutput(path: string): boolean {
  const [stats, output] = [statSync(path, { throwIfNoEntry: false }), fstatSync(1)];
  return stats !== undefined && stats.ino !== 0 && stats.ino === output.ino && stats.dev === output.dev;
}

/** What is there now, if it may be written over. */
function guarded(path: string, contents: FileKind): Stats | undefined {
  const old = statSync(path, { throwIfNoEntry: false });
  const other = old?.isFile() && contentsInTheWay(path, old.size, contents);
  if (other) throw new InputError(`Cannot write ${path}: that would replace ${other}. Choose another name.`);
  return old;
}

/** Gives where to append: a path, or the descriptor of a stream. */
function begin(path: string, text: string, contents: FileKind): string | number {
  const old = guarded(path, contents);
  if (isStandardOutput(path)) {
    process.stdout.write(text);
    return 1;
  }
  // A device, a pipe, or a link to a file that is not there yet, is written through.
  if (old ? !old.isFile() : lstatSync(path, { throwIfNoEntry: false })) {
    const stream = openSync(path, "w");
    writeFileSync(stream, text);
    return stream;
  }
  replace(old ? realpathSync(path) : path, text, old);
  return path;
}

/** Throws what `writeTextFile` would, if this file must not be replaced. For asking before long work. */
export function checkWritable(path: string, contents: FileKind): void {
  withFileErrors(`write ${path}`, () => guarded(path, contents));
}

/** Writes `text`, making the folder if need be. Gives a function that adds to the file. */
export function writeTextFile(path: string, text: string, contents: FileKind): (more: string) => void {
  const target = withFileErrors(`write ${path}`, () => begin(path, text, contents));
  return (more) => {
    if (target === 1) process.stdout.write(more);
    else withFileErrors(`write ${path}`, () => appendFileSync(target, more));
  };
}
