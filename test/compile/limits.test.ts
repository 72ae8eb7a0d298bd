import { expect, test } from "vitest";
import { lampwick, scratchFolder } from "../support/cli.js";

const head = "title: T\nrooms: {hall: {}}\n";
const repeat = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join("");

test.each<[string, string, () => string]>([
  ["a huge file", "16 MB", () => `intro: ${"x".repeat(17 << 20)}`],
  ["a huge list", "2 million values", () => `before: [${"1,".repeat(8e6)}]`],
  [
    "an alias bomb",
    "2 million values",
    () => `a0: &a0 [x]\n${repeat(12, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`)}`,
  ],
  ["a long text under many aliases", "16 MB", () => `intro: &t ${"x".repeat(1e6)}\nbefore: [${"*t,".repeat(99)}]`],
  ["deep lists", "nesting 64 deep", () => `before: ${"[".repeat(1e5)}`],
  ["deep aliases", "nesting 64 deep", () => `a0: &a0 [x]\n${repeat(70, (n) => `a${n + 1}: &a${n + 1} [*a${n}]\n`)}`],
  ["huge copies", "100,000 rooms and things", () => "things: {bead: {copies: 2000000000}}"],
  [
    "a long line of kinds",
    "kinds nesting 64 deep",
    () => `kinds:\n${repeat(2e4, (n) => `  k${n}: {kind: k${n + 1}}\n`)}  k20000: {}`,
  ],
  [
    "a long chain of holders",
    "1,000 deep",
    () => `things:\n${repeat(2e4, (n) => `  t${n}: {in: t${n + 1}}\n`)}  t20000: {}`,
  ],
  ["a deep expression", "64 deep", () => `intro: a\${${"(".repeat(999)}1${")".repeat(999)}}`],
  ["a long expression", "4,000 words and signs", () => `intro: a\${${"1+".repeat(1e5)}1}`],
  ["a deep text", "64 deep", () => `intro: ${"${if true}".repeat(1e4)}`],
  ["a pattern of countless wordings", "2 million clauses", () => `verbs: {z: {patterns: ${"a|b|c|d ".repeat(30)}A}}`],
])("%s is refused by the limit of %s, within a small heap", (_what, limit, write) => {
  const cwd = scratchFolder({ "world.yaml": head + write() });
  const { status, stderr } = lampwick(["check", "world.yaml"], {
    cwd,
    env: { NODE_OPTIONS: "--max-old-space-size=512" },
  });
  expect(stderr.split("\n")[0]).toMatch(new RegExp(`limit of .*${limit}`));
  expect(status).toBe(1);
});
