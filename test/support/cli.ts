import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = join(root, "bin/lampwick.js");

/** A folder that holds these files, and lasts as long as the running test. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "lampwick-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

interface Circumstances {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** Runs the built program to its end, with pipes for its input and output. */
export function lampwick(words: readonly string[], { input = "", cwd = root, env = {} }: Circumstances = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...words], {
    input,
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}
