import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { lampwick, program } from "../support/cli.js";
import { inPorch, porchFolder } from "../support/porch.js";

const play = (input: string | Uint8Array, ...flags: string[]) =>
  lampwick([...inPorch, ...flags], { cwd: porchFolder(), input });
const repliesTo = (input: string | Uint8Array, ...flags: string[]) =>
  play(input, "--json", ...flags)
    .stdout.trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each plain reply ends with the prompt, and no other line starts like it", () => {
  const { stdout, status } = play("x sign\n\nx umbrella\n");
  expect(status).toBe(0);
  expect(stdout.match(/^>.*/gm)).toEqual([">", ">", ">", ">"]);
  expect(stdout).toContain("\n > THIS WAY\n");
  expect(stdout).toMatch(/It has lost a rib\.\n\n>$/);
});

test.each([
  ["LF", "north\n\nx café\n"],
  ["no final line break", "north\n\nx café"],
  ["a BOM and CRLF", "\uFEFFnorth\r\n\r\nx café\r\n"],
  ["CR", "north\r\rx café\r"],
  ["UTF-16", Buffer.from("\uFEFFnorth\r\n\r\nx café\r\n", "utf16le")],
])("input with %s gets one JSON line for each line", (_, input) => {
  expect(repliesTo(input).map((reply) => reply.input)).toEqual([null, "north", "", "x café"]);
});

test("a line of 50 MB is refused within a small heap, and play goes on", () => {
  const input = `${"x".repeat(50_000_000)}\nnorth\n`;
  const env = { NODE_OPTIONS: "--max-old-space-size=32" };
  const { stdout } = lampwick([...inPorch, "--json"], { cwd: porchFolder(), input, env });
  const [, long, next] = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(long.text).toMatch(/long/);
  expect(next.room).toBe("hall");
});

test("quit ends the play, and the seed fixes the dice", () => {
  const rolled = (seed: string) => repliesTo("north\ntouch die\nquit\nsouth\n", "--seed", seed);
  const replies = rolled("7");
  expect(replies).toHaveLength(4);
  expect(rolled("7")).toEqual(replies);
  expect(rolled("8")[2].text).not.toBe(replies[2].text);
});

test("piped play with no world plays the cave", () => {
  expect(JSON.parse(lampwick(["--json"]).stdout).room).toBe("field");
});

test("each reply is flushed before the next line is awaited, and a closed pipe ends play quietly", async () => {
  const child = spawn(process.execPath, [program, ...inPorch], { cwd: porchFolder() });
  let complaints = "";
  child.stderr.on("data", (data) => (complaints += data));
  expect(`${await once(child.stdout, "data")}`).toMatch(/\n>$/);
  child.stdin.write("north\n");
  expect(`${await once(child.stdout, "data")}`).toMatch(/A clock ticks[\s\S]*\n>$/);
  child.stdout.destroy();
  child.stdin.write("south\n");
  expect(await once(child, "close")).toEqual([0, null]);
  expect(complaints).toBe("");
});

test.each([
  [["--world", "missing.yaml"], 1, /missing\.yaml/],
  [["--world", "empty.yaml"], 1, /empty\.yaml/],
  [["--world", "broken.yaml"], 1, /broken\.yaml:\d+/],
  [["--world", "folder"], 1, /folder/],
  [[...inPorch, "--load", "lost", "--saves", "saves"], 1, /no save or file called "lost"/],
  [[...inPorch, "--record", "world.yaml"], 1, /would replace a world/],
  [[...inPorch, "--record", "folder"], 1, /Cannot write folder/],
  [["--seed", "1.5"], 2, /whole number/],
  [["--wrold", "cave"], 2, /--world/],
  [["--load", "one", "--continue"], 2, /cannot be used with/],
  [["chekc"], 2, /unknown command 'chekc'/],
  [["test"], 2, /missing required argument/],
])("%j ends with status %i and a plain message", (words, status, message) => {
  const cwd = porchFolder({ "empty.yaml": "", "broken.yaml": "title: [", "folder/notes.md": "" });
  const result = lampwick(words, { cwd });
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at |error of its own/m);
});

test("--version and --help succeed", () => {
  expect(lampwick(["--version"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(lampwick(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--world") });
});
