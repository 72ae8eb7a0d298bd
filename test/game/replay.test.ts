import { expect, test } from "vitest";
import { compileWorld } from "../../src/compile/compile-world.js";
import { moveToWorld } from "../../src/game/author/reload.js";
import { sendLine } from "../../src/game/input/line.js";
import { openSession } from "../../src/game/open-session.js";
import { replyOf } from "../../src/game/view.js";
import { filesOf } from "../support/world-files.js";

function cafe(...texts: string[]) {
  const choices = texts.map((text) => ({ text, do: `Served: ${text}.` }));
  return compileWorld(filesOf(JSON.stringify({ title: "Cafe", rooms: { cafe: { choices } } })));
}

/** What the last replay says, when each edit is followed by one. */
function replayed(line: string, ...edits: string[][]): string {
  const session = openSession(cafe("Tea", "Cake", "Soup"), { seed: 1, debug: true });
  sendLine(session, line);
  const replies = edits.map((texts) => {
    moveToWorld(session, cafe(...texts));
    return replyOf(session, sendLine(session, "/replay")).text;
  });
  return replies.at(-1) ?? "";
}

const servedIn = (text: string) => [...text.matchAll(/Served: (.*)\./g)].map(([, dish]) => dish);

test.each([
  ["2", ["Pie", "Tea", "Cake", "Soup"], ["Cake"]],
  ["3", ["Soup"], ["Soup"]],
  ["1. wait. 3. 1", ["Soup", "Cake", "Tea"], ["Tea", "Soup", "Tea"]],
  ["2. again", ["Cake", "Tea"], ["Cake", "Cake"]],
  ["2", ["Tea", "Gateau", "Soup"], ["Gateau"]],
  ["cake", ["Tea", "Gateau", "Soup"], ["Gateau"]],
])("%s, replayed among %j, takes %j", (line, texts, served) => {
  expect(servedIn(replayed(line, texts))).toEqual(served);
});

test("a choice that is gone does not hand its number to a neighbour, and is found again when it returns", () => {
  const text = replayed("2", ["Tea", "Soup"]);
  expect(text).toContain('The choice "Cake" is no longer listed.');
  expect(servedIn(text)).toEqual([]);
  expect(servedIn(replayed("2", ["Tea", "Soup"], ["Cake", "Tea", "Soup"]))).toEqual(["Cake"]);
});

test("a choice is followed through a rewording and then a move", () => {
  expect(servedIn(replayed("2", ["Tea", "Gateau", "Soup"], ["Gateau", "Tea", "Soup"]))).toEqual(["Gateau"]);
});
