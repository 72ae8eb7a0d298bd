import { expect, test } from "vitest";
import { completionsFor } from "../../src/game/completion/candidates.js";
import { sendLine } from "../../src/game/input/line.js";
import { openSession } from "../../src/game/open-session.js";
import { loadWorldFile } from "../../src/node/world-files.js";

function completions(world, lines, typed) {
  const session = openSession(loadWorldFile(`test/fixtures/worlds/${world}.yaml`), { seed: 1 });
  for (const line of lines) sendLine(session, line);
  return completionsFor(session, typed);
}

test.each([
  ["study", [], "invent", ["inventory"]],
  ["study", [], "take LAN", ["lantern"]],
  ["study", [], "take lamp. invent", ["inventory"]],
  ["study", [], "take lamp and ba", ["basket"]],
  ["study", [], "put rope in w", ["wicker", "wooden"]],
  ["study", [], "go to gar", ["garden"]],
  ["study", ["n", "u", "d", "s"], "go to att", ["attic"]],
  ["study", ["take brass key", "open box"], "take gol", ["gold"]],
  ["trail", [], "loo", ["look"]],
  ["trail", ["3", "3"], "un", ["undo", "unscript"]],
])("in %s after %j, %j completes", (world, lines, typed, expected) => {
  expect(completions(world, lines, typed)).toEqual(expected);
});

test("a question's answers come before other words", () => {
  const session = openSession(loadWorldFile("test/fixtures/worlds/study.yaml"), { seed: 1 });
  expect(completionsFor(session, "", ["brass key", "iron key"])).toEqual(["brass", "key", "iron"]);
  expect(completionsFor(session, "i", ["brass key", "iron key"])).toEqual(["iron"]);
  expect(completionsFor(session, "invent", ["yes", "no"])).toEqual(["inventory"]);
});

test("everyday verbs come first, and the rest follow", () => {
  expect(completions("study", [], "ta").slice(0, 3)).toEqual(["take", "talk", "tackle"]);
});

test.each([
  ["study", "take gol"],
  ["study", "take dia"],
  ["study", "go to att"],
  ["study", "go to cel"],
  ["keep", "take not"],
  ["lobby", "ask marta about capt"],
  ["trail", "tak"],
])("in %s, %j gives nothing away", (world, typed) => {
  expect(completions(world, [], typed)).toEqual([]);
});
