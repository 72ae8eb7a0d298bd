import { expect, test } from "vitest";
import { inPorch, porchFolder } from "../support/porch.js";
import { keys, playOnTerminal } from "../support/terminal.js";

async function ready(window = {}) {
  const terminal = playOnTerminal(porchFolder(), inPorch, window);
  await terminal.until(() => terminal.cursorRow() === ">");
  const drafts = (row: string) => terminal.until(() => terminal.cursorRow() === row);
  return { terminal, drafts };
}

const commandsOn = (text: string) => text.split("\n").filter((row) => row.startsWith("> "));

test.each([
  ["type-ahead", "take umbrella\rnorth\rsouth\rtake lad"],
  ["a paste with CRLF", "take umbrella\r\nnorth\r\nsouth\r\ntake lad"],
  ["a marked paste with a tab in it", "\u001B[200~take\tumbrella\nnorth\nsouth\ntake lad\u001B[201~"],
])("%s plays its lines in order, and leaves the unfinished one", async (_, typed) => {
  const { terminal, drafts } = await ready();
  terminal.type(typed);
  await drafts("> take lad");
  expect(commandsOn(terminal.text())).toEqual(["> take umbrella", "> north", "> south", "> take lad"]);
  expect(terminal.text()).toMatch(/── Porch · Turn 3\nExits: north\nCarrying: an umbrella\n> take lad$/);
});

test("what is typed before the program has started is played", async () => {
  const terminal = playOnTerminal(porchFolder(), inPorch);
  terminal.type("take umbrella\rnorth\r");
  await terminal.until("Hall · Turn 2");
  expect(terminal.text()).toContain("Carrying: an umbrella");
});

test("the arrows walk through the history, and readline's keys edit", async () => {
  const { terminal, drafts } = await ready();
  terminal.type(`take umbrella\rwait\r${keys.up}${keys.up}`);
  await drafts("> take umbrella");
  terminal.type(`${keys.ctrl("w")}ladder${keys.home}${keys.ctrl("d").repeat(4)}x${keys.end}!`);
  await drafts("> x ladder!");
  terminal.type(`${keys.ctrl("u")}${keys.down}${keys.down}look`);
  await drafts("> look");
});

test("Tab completes verbs and things, and lists the candidates when there are several", async () => {
  const { terminal, drafts } = await ready();
  terminal.type("exami\tumb\t");
  await drafts("> examine umbrella");
  terminal.type("\rtake l\t");
  await terminal.until(/> take la\nladder {2}lantern$/);
  expect(terminal.text()).toContain("It has lost a rib.");
});

test("the cursor counts wide characters as two columns", async () => {
  const { terminal } = await ready({ columns: 20 });
  const cursorIsAt = (row: string, column: number) => () =>
    terminal.cursorRow() === row && terminal.emulator.buffer.active.cursorX === column;
  terminal.type(`x 灯台守${keys.left}`);
  await terminal.until(cursorIsAt("> x 灯台守", 8));
  terminal.type(`${keys.end}の古い日記を読む`);
  await terminal.until(cursorIsAt("  を読む", 8));
  expect(terminal.text()).toContain("> x 灯台守の古い日記\n");
});

test("an input taller than the window scrolls in place, and wipes nothing", async () => {
  const { terminal } = await ready({ columns: 40, rows: 10 });
  terminal.type(`${"box in ".repeat(200)}END`);
  await terminal.until(/END$/);
  expect(
    terminal
      .text()
      .split("\n")
      .filter((row) => row.includes("box in")).length,
  ).toBeLessThan(5);
  terminal.type(`${keys.ctrl("u")}north\r`);
  await terminal.until("Hall · Turn 1");
  expect(terminal.text()).toMatch(/^The Porch/);
  expect(terminal.text()).not.toContain("box in");
});

test("Tab on an empty line opens the offers, which send a line or give way to typing", async () => {
  const { terminal, drafts } = await ready();
  terminal.type("\t");
  await terminal.until(/Here +\[umbrella\][\s\S]*Exits +north/);
  terminal.type("\r");
  await terminal.until("umbrella › ");
  terminal.type(keys.escape);
  await terminal.until("[umbrella]");
  terminal.type(`${keys.down}\r`);
  await terminal.until(/> north\nHall/);
  terminal.type("\tsou");
  await drafts("> sou");
  expect(terminal.text()).not.toContain("Enter picks");
});

test("the offers begin with the answers to a question", async () => {
  const { terminal } = await ready();
  terminal.type("north\rrestart\r\t");
  await terminal.until("[yes] no");
  terminal.type(`${keys.right}\r`);
  await terminal.until("> no\nCarrying on.");
});
