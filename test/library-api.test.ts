import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import * as library from "../src/index.js";
import { lampwick, root, scratchFolder } from "./support/cli.js";

const { loadWorld, startGame, WorldError } = library;

test("exports little", () => {
  expect(Object.keys(library).sort()).toEqual(["WorldError", "loadWorld", "startGame"]);
});

test("replies are the objects that --json prints", () => {
  const lines = ["get coin", "", "xyzzy plugh", "give coin to guard"];
  const { stdout } = lampwick(["--world", "cave", "--json", "--seed", "4"], { input: `${lines.join("\n")}\n` });
  const game = startGame(loadWorld("cave"), { seed: 4 });
  const replies = [game.opening, ...lines.map((line) => game.send(line))];
  expect(replies.map((reply) => JSON.stringify(reply))).toEqual(stdout.trimEnd().split("\n"));
});

test("games of one world share nothing", () => {
  const world = loadWorld("cave");
  const [one, other] = [startGame(world), startGame(world)];
  expect([one.send("get coin").inventory, other.send("look").inventory]).toEqual([["silver"], []]);
});

test("a world with mistakes throws them all, with their places", () => {
  const folder = scratchFolder({
    "bad.yaml": "title: T\nrooms:\n  hall: {exits: {north: yrad}}\n  yard: {colour: red}\n",
  });
  const load = () => loadWorld(`${folder}/bad.yaml`);
  expect(load).toThrow(WorldError);
  expect(load).toThrow(
    expect.objectContaining({ diagnostics: [3, 4].map((line) => expect.objectContaining({ line })) }),
  );
});

test("importing the package loads neither Ink nor React", () => {
  const hooks = `export const load = async (url, context, next) => {
    const loaded = await next(url, context);
    if (/react\\.(transitional\\.)?element|calculateLayout/i.test(String(loaded.source ?? ""))) throw new Error(url);
    return loaded;
  };`;
  const script = `
    import { register } from "node:module";
    register("data:text/javascript," + encodeURIComponent(${JSON.stringify(hooks)}));
    const { loadWorld, startGame } = await import("lampwick");
    console.log(startGame(loadWorld("cave")).opening.room);`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root, encoding: "utf8" })).toBe(
    "field\n",
  );
});
