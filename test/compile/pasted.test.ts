import { expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { worldSchema } from "../../src/compile/shapes/json-schema.js";
import { play } from "../support/play.js";
import { filesOf } from "../support/world-files.js";

const clean = `title: The Café
vars: {mood: café}
rooms:
  office:
    description: |
      Ledgers rise.
      Dust falls.
    exits:
      north: hall
  hall: {description: A hall., aliases: [lobby, foyer]}
things:
  key:
    name: brass key
    in: office
    description: It is small. It is brass.
    verbs:
      take, pull:
        - if: mood == "café"
          then: You lift it.
        - move: key to player
`;

function played(text: string): string {
  expect(checkWorld(filesOf(text)).diagnostics).toEqual([]);
  return play(text, "x key", "take key", "n", "i")
    .replies.map((reply) => reply.text)
    .join("\n");
}

const indents = (space: string) => clean.replace(/^ +/gm, (indent) => space.repeat(indent.length / space.length));

test.each([
  ["a soft break in a sentence", clean.replace("small. ", "small.\u2028")],
  ["Word's soft break", clean.replace("small. ", "small.\v")],
  ["a soft break before a key", clean.replace("key\n    in", "key\u2028    in")],
  ["soft breaks for line ends", clean.replaceAll("\n", "\u2028")],
  ["an escaped soft break", clean.replace("It is small. It is brass.", '"It is small.\\u2028It is brass."')],
  ["zero-width spaces", clean.replace(/key|hall|^ {4}in/gm, "$&\u200b").replace("things", "\ufeffthings")],
  ["soft hyphens", clean.replace("brass key", "bra\u00adss key")],
  ["no-break indents", indents("\u00a0")],
  ["indents as a browser copies them", indents(" \u00a0")],
  ["no-break spaces after keys, dashes and commas", clean.replace(/(?<=[:,-]) /g, "\u00a0")],
  ["no-break spaces at line ends", clean.replace(/(?<!\.)\n/g, "\u00a0\n")],
  [
    "no-break spaces in rules",
    clean.replace("key to player", "key\u00a0to\u00a0player").replace(" == ", "\u00a0==\u00a0"),
  ],
  ["a no-break space before a comment", clean.replace("in: office", "in: office\u00a0# a remark")],
  ["a decomposed accent", clean.replace("mood: café", "mood: cafe\u0301")],
  ["curly quotes round an id, a key and a rule", clean.replace(/(?<=in: )office|north|key to player/g, "“$&”")],
])("%s reads as the author saw it", (_, text) => {
  expect(text).not.toBe(clean);
  expect(played(clean)).toContain("You lift it.");
  expect(played(text)).toBe(played(clean));
});

test("special characters that do work are kept", () => {
  const lines = ["A verse,", "\u00a0\u00a0- its poet", "👩\u200d🚀 می\u200cروم $\u200b{not code}"];
  expect(played(clean.replace("Dust falls.", lines.join("\n      ")))).toContain(lines.join("\n"));
});

test.each([
  ["name: ‘king’s key’", "yaml-curly-quote"],
  ["name: brass key\n    props: {depth: −3}", "yaml-dash"],
  ["eachTurn:\n      - It glints.\n      - #2 is stamped on it.", "yaml-comment"],
  ["eachTurn:\n      - #2 is stamped on it.", "yaml-comment"],
  ["aliases:\n      - key\n       - small tool", "yaml-dash"],
])("%j is warned of", (text, code) => {
  expect(checkWorld(filesOf(clean.replace("name: brass key", text))).diagnostics).toMatchObject([{ code }]);
});

test("merged keys stand where << does, and a map's own value wins", () => {
  const text = "title: T\nrooms:\n  <<: {first: {name: Old}, second: {}}\n  third: {}\n  first: {name: New}";
  const rooms = checkWorld(filesOf({ "world.yaml": text })).world?.kinds.get("room")?.members;
  expect(rooms?.map(({ name }) => name)).toEqual(["New", "second", "third"]);
});

test("the schema allows a key with nothing after it, as the loader does", () => {
  const { room } = Object(worldSchema().definitions);
  expect(room.properties.choices.anyOf).toContainEqual({ type: "null" });
});

test("a bracket that is closed level with its key is blamed, and not one within it", () => {
  const text = "title: T\nrooms:\n  hall: {\n    aliases: [\n      lobby\n    ]\n  }\n";
  expect(checkWorld(filesOf(text)).diagnostics).toMatchObject([{ code: "yaml-indentation", line: 7 }]);
});

test("a decomposed accent that is typed equals the world's own", () => {
  const world = `title: T
vars: {said: ""}
rooms: {hall: {verbs: {say -> *: {set: said = text}, jump: {prompt: said}}}}`;
  expect(play(world, "say ole\u0301").value('said == "olé"')).toBe(true);
  expect(play(world, "jump", "ole\u0301").value('said == "olé"')).toBe(true);
});
