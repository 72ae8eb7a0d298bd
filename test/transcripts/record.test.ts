import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick } from "../support/cli.js";
import { inPorch, porch, porchFolder } from "../support/porch.js";
import { playOnTerminal } from "../support/terminal.js";

const recording = [...inPorch, "--record", "deep/play.txt"];

/** Replays from another folder, with the saves gone, and returns the transcript. */
function replayed(folder: string): string {
  rmSync(join(folder, "saves"), { recursive: true, force: true });
  const { status, stdout, stderr } = lampwick(["test", join(folder, "deep/play.txt")]);
  expect(status, stdout + stderr).toBe(0);
  return readFileSync(join(folder, "deep/play.txt"), "utf8");
}

test("a recording replays with the dice, saves and odd lines that it was played with", () => {
  const cwd = porchFolder();
  const input = "x sign\n\n# aside\n> look\n  north \nsave one\ntouch die\nload one\n/eval pips\nsaves\nquit\n";
  const { stdout } = lampwick([...recording, "--saves", "saves", "--debug"], { cwd, input });
  expect(replayed(cwd)).toContain(stdout.match(/It shows \d+/)?.[0]);
});

test("a recording carries the saves that it started from and loaded", () => {
  const cwd = porchFolder();
  lampwick([...inPorch, "--saves", "saves"], { cwd, input: "take umbrella\nsave one\nnorth\nsave the second" });
  lampwick([...recording, "--saves", "saves", "--load", "one"], { cwd, input: "i\nload the second\nx die" });
  expect(replayed(cwd)).toMatch(/> i\n[^>]*umbrella[\s\S]*> x die\nA bone die\./);
});

test("a recording made on a terminal replays its confirmations and idle time", async () => {
  const folder = porchFolder({ "world.yaml": `${porch}options: {realtime: true}` });
  const terminal = playOnTerminal(folder, recording);
  await terminal.until(/Turn [1-9]/);
  terminal.type("quit\rno\rnorth\rquit\ryes\r");
  await terminal.exit;
  expect(replayed(folder)).toMatch(/confirm: all[\s\S]*> \/idle[\s\S]*> north\nHall/);
});

test("a recording carries the undo history that it continued with, and keeps its dice at a restart", () => {
  const cwd = porchFolder();
  lampwick([...inPorch, "--saves", "saves", "--continue"], { cwd, input: "take umbrella\nnorth" });
  const input = "undo\nsaves\nrestart\nnorth\ntouch die";
  const { stdout } = lampwick([...recording, "--saves", "saves", "--continue"], { cwd, input });
  expect(replayed(cwd)).toMatch(new RegExp(`Undid "north"[^]*${stdout.match(/It shows \d+/)[0]}`));
});
