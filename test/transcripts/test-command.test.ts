import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick } from "../support/cli.js";
import { porchFolder } from "../support/porch.js";

const bare = "# Top.\nworld: world.yaml\n> x umbrella\n# The sign.\n> x sign\n";

function updated(text: string): string {
  const cwd = porchFolder({ "t.txt": text });
  expect(lampwick(["test", "t.txt", "--update"], { cwd }).status).toBe(0);
  return readFileSync(join(cwd, "t.txt"), "utf8");
}

const check = (text: string | Uint8Array, ...flags: string[]) =>
  lampwick(["test", ".", ...flags], { cwd: porchFolder({ "t.txt": text }) });

test("--update turns bare commands into a test, keeping comments and escaping replies", () => {
  const text = updated(bare);
  expect(text).toMatch(/^# Top\.\nworld: world\.yaml\n\nThe Porch\n/);
  expect(text.slice(text.indexOf("\n\n> x umbrella"))).toBe(
    "\n\n> x umbrella\nIt has lost a rib.\n\n# The sign.\n> x sign\n\\> THIS WAY\n\\# 2\n\\\\ back\n",
  );
  expect(updated(text.replace("a rib", "a spoke"))).toBe(text);
  expect(updated(bare.replaceAll("\n", "\r\n"))).toBe(text.replaceAll("\n", "\r\n"));
});

test("encodings, line ends, trailing spaces and blank lines do not count", () => {
  const text = updated(bare);
  const untidy = `\n${text.replace("world:", "World :").replace("a rib", "a\u00A0rib").replace("> x sign\n", "\n>x sign\n\n")}\n\n`;
  expect(check(Buffer.from(`\uFEFF${untidy.replaceAll("\n", " \r\n")}`, "utf16le")).status).toBe(0);
});

test("a failure shows the file, the line, the command and the difference", () => {
  const text = updated(bare).replace("a rib", "a spoke");
  const line = text.split("\n").indexOf("> x umbrella") + 1;
  const { status, stdout } = check(text);
  expect(status).toBe(1);
  expect(stdout).toContain(`t.txt:${line}: > x umbrella\n- It has lost a spoke.\n+ It has lost a rib.`);
});

test("--coverage lists what no transcript reached, by file and line", () => {
  const { stdout } = check(
    "world: world.yaml\n> x umbrella\n> x sign\n> n\n> touch die\n> x die",
    "--update",
    "--coverage",
  );
  expect(stdout.match(/^world\.yaml:.*/gm)).toEqual([
    "world.yaml:19: rule things.bell.verbs.push",
    'world.yaml:19: text "The door swings wide."',
  ]);
  expect(stdout).toContain("reached 6 of 7 texts (85.7%) and 1 of 2 rules (50%)");
});

test.each([
  ["", /t\.txt: the file is empty/],
  ["world: world.yaml\n\nlook\n  > north", /t\.txt:3: no command was found/],
  ["> look", /t\.txt:1: no world is named/],
  ["world: world.yaml\nsead: 2", /t\.txt:2: "sead: 2" does not belong in the header/],
  ["world: world.yaml\nseed: two", /t\.txt:2: "seed" must be a whole number/],
  ["seed: 2\nworld: gone.yaml", /t\.txt:2: its world cannot be loaded[\s\S]*gone\.yaml/],
])("the transcript %j is refused", (text, message) => {
  expect(check(text, "--update")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test.each([".", "missing"])("the path %s, which holds no transcript, is an error", (path) => {
  expect(lampwick(["test", path], { cwd: porchFolder() })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no transcripts|no such/),
  });
});
