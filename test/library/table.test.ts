import { expect, test } from "vitest";
import { compileMessage } from "../../src/expressions/text/messages.js";
import { messageList, verbDefinitions } from "../../src/library/catalog.js";
import { phrasingsOf } from "../support/phrasings.js";

const ids = verbDefinitions.map(({ id }) => id);
const repeated = (list) => list.filter((each, index) => list.indexOf(each) !== index);

test("the table has at least 100 verbs under at least 440 phrasings", () => {
  expect(verbDefinitions.filter(({ patterns }) => patterns.length > 0).length).toBeGreaterThanOrEqual(100);
  expect(new Set(verbDefinitions.flatMap(phrasingsOf)).size).toBeGreaterThanOrEqual(440);
});

test("no phrasing is given twice", () => {
  const shapes = verbDefinitions.flatMap(phrasingsOf).map((phrasing) => phrasing.replace(/[ABC]/g, "X"));
  expect(repeated(shapes)).toEqual([]);
});

test("no id is used twice", () => {
  expect(repeated(ids)).toEqual([]);
  expect(repeated(messageList.map(({ id }) => id))).toEqual([]);
});

test("verbs refer only to verbs that exist, and a core verb has no core", () => {
  const named = verbDefinitions.flatMap(({ like, means, tries = [] }) => [like ?? [], means ?? [], tries].flat());
  expect(named.filter((id) => !ids.includes(id))).toEqual([]);
  const cores = new Set(verbDefinitions.map(({ like }) => like));
  expect(verbDefinitions.filter(({ id, like }) => like && cores.has(id))).toEqual([]);
});

test("every message compiles", () => {
  for (const message of messageList) expect(() => compileMessage(message), message.id).not.toThrow();
});

test("a verb that can be typed with no target has a reply that names none", () => {
  const optional = verbDefinitions.filter(({ patterns }) => patterns.some((pattern) => !pattern.includes("A")));
  expect(optional.filter(({ alone, reply }) => (alone ?? reply).includes("target")).map(({ id }) => id)).toEqual([]);
});
