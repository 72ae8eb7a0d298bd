import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick } from "../support/cli.js";
import { firstReleaseFiles, inPorch, porchFolder } from "../support/porch.js";
import { keys, openShell, playOnTerminal } from "../support/terminal.js";

function continued(cwd: string) {
  return JSON.parse(lampwick([...inPorch, "--saves", "saves", "--json", "--continue"], { cwd }).stdout);
}

function folderWithAutosave(): string {
  const cwd = porchFolder();
  lampwick([...inPorch, "--saves", "saves", "--continue"], { cwd, input: "take ladder\nnorth\n" });
  return cwd;
}

test.each(["c", "d"])("Ctrl-%s leaves the terminal as it was found", async (letter) => {
  const folder = porchFolder();
  const shell = openShell(folder);
  shell.type('stty -g >before; $PLAY --world world.yaml; echo "status $?"; stty -g >after; echo "all" "done"\r');
  await shell.until("Turn 0");
  shell.type(`north\r${keys.ctrl(letter)}`);
  await shell.until("all done");
  expect(shell.text()).toMatch(/A clock ticks[\s\S]*Your game is saved.*\s+status 0/);
  expect(shell.text()).not.toContain("Turn ");
  expect(shell.output().lastIndexOf("[?25h")).toBeGreaterThan(shell.output().lastIndexOf("[?25l"));
  expect(readFileSync(join(folder, "after"), "utf8")).toBe(readFileSync(join(folder, "before"), "utf8"));
});

test("Ctrl-Z hands the terminal to the shell, and fg takes it back with the line half typed", async () => {
  const shell = openShell(porchFolder());
  shell.type("$PLAY --world world.yaml\r");
  await shell.until("Turn 0");
  shell.type(`nor${keys.ctrl("z")}`);
  await shell.until(/Stopped.*\nshell\$$/);
  expect(shell.text()).not.toContain("Turn 0");
  shell.type("fg\r");
  await shell.until(() => shell.cursorRow() === "> nor");
  shell.type("th\r");
  await shell.until("Hall · Turn 1");
  shell.type(keys.ctrl("c"));
  await shell.until("Your game is saved");
});

test.each([[[]], [["--plain"]]])("a closed window loses no turn %j", async (flags) => {
  const folder = porchFolder();
  const terminal = playOnTerminal(folder, [...inPorch, ...flags]);
  await terminal.until("Rain");
  terminal.type("take umbrella\rnorth\rsouth");
  await terminal.until("A clock ticks.");
  terminal.hangUp();
  expect((await terminal.exit).signal).toBe(1);
  expect(continued(folder)).toMatchObject({ room: "hall", inventory: ["umbrella"], turns: 2 });
});

test("a signal removes the live area, then ends the program", async () => {
  const terminal = playOnTerminal(porchFolder(), inPorch);
  await terminal.until("Turn 0");
  terminal.signal("SIGTERM");
  expect((await terminal.exit).signal).toBe(15);
  expect(terminal.text()).not.toContain("Turn 0");
  expect(terminal.emulator.modes.bracketedPasteMode).toBe(false);
});

test("the next start offers to continue", async () => {
  const terminal = playOnTerminal(folderWithAutosave(), inPorch);
  await terminal.until("› 1. Continue: Hall, turn 2");
  terminal.type("\r");
  await terminal.until("Carrying: a ladder");
});

test("the first release's autosave is offered, and its named save loads", async () => {
  const terminal = playOnTerminal(porchFolder(firstReleaseFiles()), inPorch);
  await terminal.until("› 1. Continue: Top, turn 3");
  terminal.type("\r");
  await terminal.until("Carrying: a sack");
  terminal.type("load lever\r");
  await terminal.until("Floor · Score 2/2 · Turn 2");
});

test("the offer to continue takes a load as its answer", async () => {
  const folder = folderWithAutosave();
  lampwick([...inPorch, "--saves", "saves"], { cwd: folder, input: "wait\nsave early\n" });
  const terminal = playOnTerminal(folder, inPorch);
  terminal.type("load early\r");
  await terminal.until("Porch · Turn 1");
  expect(terminal.text()).not.toContain("Choose an answer");
});

test("starting afresh keeps the old autosave until a turn is taken", async () => {
  const folder = folderWithAutosave();
  const terminal = playOnTerminal(folder, inPorch);
  terminal.type("no\rscore\r");
  await terminal.until(/> score[\s\S]*Porch · Turn 0/);
  expect(continued(folder).room).toBe("hall");
  terminal.type("wait\r");
  await terminal.until("Turn 1");
  expect(continued(folder)).toMatchObject({ room: "porch", turns: 1 });
});

test("a damaged autosave is reported, and kept under another name", async () => {
  const folder = porchFolder({ "saves/autosave.json": '{"format": 1, "wor' });
  const terminal = playOnTerminal(folder, inPorch, { columns: 200 });
  await terminal.until(/saves\/autosave\.json[\s\S]*Turn 0/);
  terminal.type("north\r");
  await terminal.until("kept as saves/autosave-kept-1.json");
  expect(readFileSync(join(folder, "saves/autosave-kept-1.json"), "utf8")).toBe('{"format": 1, "wor');
  expect(continued(folder).room).toBe("hall");
});
