import { expect, test } from "vitest";
import { loadWorld } from "../../src/index.js";
import { scratchFolder } from "../support/cli.js";
import { inPorch, porchFolder } from "../support/porch.js";
import { keys, playOnTerminal } from "../support/terminal.js";

const folderWith = (world: object) => scratchFolder({ "world.yaml": JSON.stringify({ title: "Trial", ...world }) });
const count = (text: string, words: string) => text.split(words).length - 1;
const numbered = (word: string, length: number) => Array.from({ length }, (_, index) => `${word} ${index + 1}.`);

function gamebook(length: number): string {
  const choices = numbered("Path", length).map((text) => ({ text, do: `You take ${text}` }));
  return folderWith({ options: { parser: false }, rooms: { fork: { description: "The road forks.", choices } } });
}

test("a resize leaves one live area and all the past text", async () => {
  const terminal = playOnTerminal(porchFolder(), inPorch);
  terminal.type("take umbrella\rtake lantern\rtake ladder\r");
  await terminal.until("Turn 3");
  for (const [index, [columns, rows]] of [
    [24, 24],
    [100, 30],
    [30, 8],
    [80, 24],
  ].entries()) {
    const written = terminal.output().length;
    terminal.resize(columns, rows);
    await terminal.until(() => terminal.output().slice(written).includes("Carrying") && terminal.cursorRow() === ">");
    expect(count(terminal.text(), "Turn "), terminal.text()).toBe(1);
    expect(count(terminal.text(), "Carrying")).toBe(1);
    terminal.type("wait\r");
    await terminal.until(`Turn ${4 + index}`);
  }
  expect(terminal.text()).toMatch(/The Porch[\s\S]*> take ladder\n.+\n\n(> wait\n.+\n\n){4}──/);
});

test("a reply taller than the window is paged, and ends up in the scrollback once", async () => {
  const verses = numbered("Verse", 60);
  const things = { scroll: { in: "cell", description: verses.join("\n") } };
  const terminal = playOnTerminal(folderWith({ rooms: { cell: {} }, things }), inPorch, { rows: 10 });
  terminal.type("read scroll\r");
  await terminal.until(/Verse 6\.\n More.*\n── .* Turn 1\n>$/);
  terminal.type(" ");
  await terminal.until(/Verse 12\.\n More/);
  terminal.type("wait\r");
  await terminal.until("Turn 2");
  expect(terminal.text().match(/Verse \d+\./g)).toEqual(verses);
  expect(terminal.text()).toMatch(/^Trial$[\s\S]*Verse 60\.\n\n> wait$/m);
  expect(terminal.text()).not.toContain("More");
});

test("prose keeps to 88 columns, with emphasis, and things look alike in the story and the status", async () => {
  const description = `A *tall* lamp stands here. ${"It is very quiet. ".repeat(20)}`;
  const world = { options: { emphasis: true }, rooms: { cell: { description } }, things: { lamp: { in: "player" } } };
  const terminal = playOnTerminal(folderWith(world), inPorch, { columns: 160 });
  await terminal.until("Carrying: a lamp");
  const longest = Math.max(
    ...terminal
      .text()
      .split("\n")
      .map((row) => row.length),
  );
  expect(longest).toBeGreaterThan(80);
  expect(longest).toBeLessThanOrEqual(88);
  expect(terminal.output()).toContain("A \u001B[3mtall\u001B[23m \u001B[36mlamp");
  expect(terminal.output()).toMatch(/Carrying:.*a .\[36mlamp/);
});

test("a map that is larger than the window is cropped round the player, and the arrows move it", async () => {
  const names = Array.from({ length: 9 }, (_, index) => `floor${index}`);
  const rooms = names.map((name, index) => [name, { exits: { north: names[index + 1], south: names[index - 1] } }]);
  const terminal = playOnTerminal(folderWith({ rooms: Object.fromEntries(rooms) }), inPorch, { columns: 40, rows: 14 });
  const drawn = () =>
    terminal
      .text()
      .split("> map")[1]
      ?.match(/\[.*\]/g)
      ?.join(" ");
  terminal.type(`${"n\r".repeat(8)}${"s\r".repeat(4)}map\r`);
  await terminal.until(() => drawn() === "[Floor5] [*Floor4] [Floor3]");
  terminal.type(keys.up);
  await terminal.until(() => drawn() === "[Floor6] [Floor5] [*Floor4]");
  terminal.type("wait\r");
  await terminal.until("Turn 13");
  expect(drawn()).toBe("[Floor6] [Floor5] [*Floor4]");
  expect(terminal.text()).not.toContain("Esc closes");
});

test("lines that are typed while a hint is worked out wait their turn", async () => {
  const terminal = playOnTerminal(scratchFolder(), ["--world", "cave"], { rows: 40 });
  terminal.type("winnable\rget coin\r");
  await terminal.until("Turn 1");
  expect(terminal.text()).toMatch(/> winnable\nYes.*\n\n> get coin\nYou pick up/);
});

test("arrow keys pick a choice in a pure gamebook", async () => {
  const terminal = playOnTerminal(gamebook(3), inPorch);
  await terminal.until("› 1. Path 1.");
  terminal.type(keys.down + keys.down + keys.up);
  await terminal.until("› 2. Path 2.");
  terminal.type("\r");
  await terminal.until("> 2. Path 2.\nYou take Path 2.");
  terminal.type("quit\r");
  await terminal.until(/> quit\n.+\n\n── .+\n>$/);
});

test("a menu taller than the window scrolls in place", async () => {
  const terminal = playOnTerminal(gamebook(40), inPorch, { rows: 12 });
  await terminal.until("More");
  terminal.type(" ");
  await terminal.until("1-5 of 40");
  terminal.type(keys.pageDown);
  await terminal.until("6-10 of 40");
  terminal.type(keys.up.repeat(6));
  await terminal.until("› 40. Path 40.");
  expect(count(terminal.text(), "Path")).toBe(5);
});

test("CI and DEV in the environment change nothing, and the text has colour", async () => {
  const terminal = playOnTerminal(porchFolder(), inPorch, { env: { CI: "true", DEV: "true" } });
  await terminal.until("Turn 0");
  terminal.type("nor");
  await terminal.until(() => terminal.cursorRow() === "> nor");
  expect(terminal.output()).toContain("\u001B[32mPorch");
});

test("NO_COLOR turns off every style", async () => {
  const terminal = playOnTerminal(porchFolder(), inPorch, { env: { NO_COLOR: "1" } });
  terminal.type("take sign\r");
  await terminal.until("Turn 1");
  expect(terminal.output()).not.toMatch(/\[[\d;]*m/);
});

test("with no world named, a picker lists the bundled ones, each with its whole blurb", async () => {
  const terminal = playOnTerminal(scratchFolder(), []);
  await terminal.until(/Which world[\s\S]*› 1\. [\s\S]*The Cave \(cave\)/);
  for (const name of ["lighthouse", "cave", "comet", "goose", "swarm"]) {
    const { title, blurb } = loadWorld(name);
    await terminal.until(`${title} (${name}): ${blurb}\n`);
  }
  terminal.type("cave\rget coin\r");
  await terminal.until("Carrying: a silver coin");
});

test("realtime passes turns while the player is idle, and keeps what is being typed", async () => {
  const rooms = { cell: { eachTurn: "${if turns == 1}A drop falls.${end}" } };
  const terminal = playOnTerminal(folderWith({ options: { realtime: true }, rooms }), inPorch);
  terminal.type("loo");
  await terminal.until(/A drop falls\.\n\n── cell · Turn \d+\n> loo$/i);
});

test("--plain wraps, confirms, and writes no escape codes", async () => {
  const terminal = playOnTerminal(porchFolder(), [...inPorch, "--plain"], { columns: 20 });
  await terminal.until("Rain drips from the\neaves.");
  terminal.type("north\rquit\r");
  await terminal.until(/\?[^>]*\n>$/);
  terminal.type("yes\r");
  expect(await terminal.exit).toMatchObject({ exitCode: 0, signal: 0 });
  expect(terminal.output()).not.toContain("\u001B");
});
