import { expect, test } from "vitest";
import { play } from "../support/play.js";
import { mistakesIn, worldWith } from "./worlds.js";

const world = worldWith(`
options: {parser: false}
vars: {name: "", age: 0}
eachTurn: Tick.
rooms:
  hall:
    choices:
      - {text: Sign, do: {prompt: name, say: "Name?", do: ["Hello \${name}, in \${self}.", {prompt: age, range: [1, 99], say: "Age?"}]}}
      - {text: Talk, do: {menu: main}}
menus:
  main:
    - {text: Deeper, do: {submenu: deep}}
    - {text: Leave, do: {menu: none}}
  deep:
    - {text: Deepest, do: {submenu: last}}
    - {text: Back, do: {menu: none}}
  last:
    - {text: Once, once: asked, do: Said.}
    - {text: Top, if: not happened(asked), do: {submenu: main}}
`);

test("the question comes last, and the answer takes no turn", () => {
  const [, asked, named, aged] = play(world, "1", "Ann", "forty").replies;
  expect(asked).toMatchObject({ text: "Tick.\n\nName?", outcome: "asked", choices: [], turns: 1 });
  expect(named).toMatchObject({ text: "Hello Ann, in hall.\n\nAge?", turns: 1 });
  expect(aged).toMatchObject({ outcome: "done", choices: ["Sign", "Talk"], turns: 1 });
});

test.each(["look", "1", "help", "again", "undo the knot", "a. b, then c", "${age}", ""])("%s is an answer", (line) => {
  const game = play(world, "1", line);
  expect([game.value("name"), game.text.endsWith("Age?")]).toEqual([line, true]);
});

test.each(["0", "100", "many", "", "1.5"])("%s is not in the range", (line) => {
  expect(play(world, "1", "Ann", line).text).toBe("Please give a whole number from 1 to 99.\n\nAge?");
});

test("undo, save, load and restart are obeyed, and the question is put again", () => {
  expect(play(world, "1", "undo").choices).toEqual(["Sign", "Talk"]);
  expect(play(world, "1", "Ann", "undo").text).toMatch(/Name\?$/);
  expect(play(world, "1", "restart").choices).toEqual(["Sign", "Talk"]);
  const game = play(world, "1", "save a", "Ann", "7", "load a", "Bo");
  expect(game.replies[5].text).toMatch(/Name\?$/);
  expect(game.value("name")).toBe("Bo");
});

test("a prompt stops a line and a list, and two are put in turn", () => {
  const yaml = `
vars: {a: "", b: ""}
things:
  coin: {in: hall, verbs: {take: {prompt: a, say: "A?"}}}
  pen: {in: hall}
eachTurn: {if: turns == 0, then: {prompt: b, say: "B?"}}`;
  const game = play(worldWith(yaml), "take all. north", "x", "y");
  expect(game.replies.slice(1, 3).map(({ text }) => text.slice(-2))).toEqual(["A?", "B?"]);
  expect([game.room, game.inventory, game.value('a == "x" and b == "y"')]).toEqual(["hall", [], true]);
});

test("the first room may ask", () => {
  const game = play(
    worldWith('vars: {a: ""}\nrooms: {hall: {arrive: {prompt: a, say: "Who?", do: "Hi ${a}."}}}'),
    "Al",
  );
  expect(game.replies.map(({ text }) => text.split("\n").at(-1))).toEqual(["Who?", "Hi Al."]);
});

test.each([
  [["talk", "deeper", "back"], "Deeper"],
  [["talk", "deeper", "deepest", "once"], "Deepest"],
  [["talk", "deeper", "deepest", "top", "leave"], "Sign"],
  [["talk", "deeper", "save a", "back", "leave", "load a", "back"], "Deeper"],
  [["talk", "deeper", "back", "undo"], "Deepest"],
])("submenus: %s", (lines, first) => expect(play(world, ...lines).choices[0]).toBe(first));

test.each([
  ['vars: {name: ""}\nafter: {prompt: nmae}', "Did you mean `name`?"],
  ["vars: {a: true}\nafter: {prompt: a}", "neither typed words nor a number"],
  ['vars: {a: ""}\nafter: {prompt: a, range: [1, 2]}', "takes no range"],
  ["vars: {a: 0}\nafter: {prompt: a, range: [2, 1]}", "the least and the most"],
  ["after: {submenu: talk}", "there is no menu"],
])("one mistake in %s", (yaml, words) => expect(mistakesIn(yaml)).toEqual([expect.stringContaining(words)]));

test.each([
  ["2", "Took one."],
  ["2. look", "Took one."],
  ["1", "Took two."],
  ["two", "Took two."],
  ["40", "Took forty."],
])("among choices that are numbers, %s gives %s", (line, text) => {
  const choices = "[{text: Two, do: Took two.}, {text: One, do: Took one.}, {text: '40', do: Took forty.}]";
  expect(play(worldWith(`rooms: {hall: {choices: ${choices}}}`), line).text).toContain(text);
});

test("a saved prompt is not taken for one that an edit has put before it", () => {
  const asks = (reply) => `{prompt: name, say: "Who?", do: ${reply}}`;
  const hall = (things, verbs) =>
    worldWith(`vars: {name: ""}\nthings: {${things}book: {in: hall, verbs: {${verbs}read: ${asks("Signed.")}}}}`);
  const saved = play(hall("", ""), "read book").game.save();
  const { game } = play(hall(`bell: {in: hall, verbs: {pull: ${asks("Rung.")}}}, `, `rub: ${asks("Rubbed.")}, `));
  game.restore(saved);
  expect(game.send("Ann").text).toBe("Signed.");
});
