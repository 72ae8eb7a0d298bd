import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundledNames, unhinted } from "../../scripts/unhinted.js";
import { compileWorld, startGame } from "../../src/core.js";
import { lampwick, scratchFolder } from "../support/cli.js";
import { followHints } from "../support/hints.js";
import { play } from "../support/play.js";

const feast = `title: Feast
rooms:
  hall: {exits: {east: pantry, north: gate}}
  pantry: {exits: {west: hall}}
  gate:
    exits: {south: hall}
    arrive: {if: cake in player, then: {win: Fed.}}
things:
  cake: {in: pantry, edible: true}
  bomb: {in: hall, near: {push: {lose: Bang.}}}
`;
const world = compileWorld(feast);
const firstLines = ({ replies }, count) => replies.slice(-count).map(({ text }) => text.split("\n")[0]);

describe("hint", () => {
  test("names a place, a thing and a command, takes no turn, and stays on the last", () => {
    const played = play(world, "e", "w", "hint", "hint", "hint", "hint");
    expect(firstLines(played, 4)).toEqual([
      "There is more to do in a place that you know: Pantry.",
      "Think about the cake.",
      'Try "east", then "take cake".',
      'Try "east", then "take cake".',
    ]);
    expect(played.replies.slice(-4).map(({ suggestion }) => suggestion)).toEqual([
      undefined,
      undefined,
      "east",
      "east",
    ]);
    expect(played.turns).toBe(2);
    expect(played.game.send("undo").text).toContain('Undid "w"');
  });

  test("first names nothing that the player has not seen, and starts over when the game moves on", () => {
    expect(play(world, "hint").text).toMatch(/^Explore onward from where you are: Hall\./);
    expect(play(world, "hint", "hint", "e", "hint").text).toMatch(/^There is more to do where you are: Pantry\./);
    const dark = compileWorld(feast.replace("hall: {", "hall: {dark: true, "));
    expect(play(dark, "hint").text).not.toMatch(/hall|pantry|cake/i);
  });

  test("is the author's while one applies", () => {
    const hinted = compileWorld(`${feast}hints: [{until: cake in player, say: Find a cake.}]`);
    expect(play(hinted, "hint").text).toBe("Find a cake.");
    expect(play(hinted, "e", "take cake", "hint", "hint", "hint").suggestion).toBe("west");
  });

  test("says when the game is lost", () => {
    expect(play(world, "e", "eat cake", "hint").text).toContain("cannot be won");
  });

  test("gives the answer to a prompt with the command that opens it", () => {
    const riddle = compileWorld(`title: Riddle
vars: {word: ""}
rooms: {hall: {}}
things:
  sphinx: {in: hall, fixed: true, near: {push: {prompt: word, say: Well?, do: {if: word == "man", then: {win: Yes.}}}}}`);
    expect(play(riddle, "hint", "hint", "hint").text).toBe('Try "push sphinx", then "man".');
  });

  test.each(["cave", "goose", "swarm"])("suggestions win %s, whatever the dice", (name) => {
    expect(bundledNames).toContain(name);
    const game = startGame(compileWorld(...unhinted(name)), { seed: 7 });
    expect(followHints(game).ended).toBe("won");
  });
});

describe("winnable and rewind", () => {
  test("winnable says yes or no, even after an ending", () => {
    expect(play(world, "winnable").text).toMatch(/^Yes/);
    expect(play(world, "e", "eat cake", "winnable").text).toMatch(/^No/);
    expect(play(world, "push bomb", "winnable").text).toMatch(/^No[^\n]*$/);
    expect(play(world, "e", "take cake", "w", "n", "winnable").text).toBe("You have already won.");
  });

  test("with neither a win nor a proof, it cannot tell, and hints lead to points", () => {
    const lock = compileWorld(`title: Lock
rooms: {hall: {}}
points: {rich: {worth: 1, while: coin in player}}
things: {coin: {in: hall}, dial: {in: hall, fixed: true, near: {turn: {if: number * 7 + 3 == 864195, then: {win: Open.}}}}}
verbs: {turn: {extend: true, patterns: [spin A by N]}}`);
    expect(play(lock, "spin dial by 123456").ended).toBe("won");
    const { game, text } = play(lock, "winnable");
    expect(text).toMatch(/^I cannot tell/);
    expect(["hint", "hint", "hint"].map(game.send).at(-1)).toMatchObject({
      suggestion: "take coin",
      text: expect.stringContaining("No way has been found to win"),
    });
  });

  test("rewind goes back to just before the mistake, and undo takes that back", () => {
    const { game, text, room, inventory } = play(world, "e", "take cake", "w", "eat cake", "n", "s", "z", "rewind");
    expect([text, room, inventory]).toEqual([expect.stringMatching(/4 lines.*"eat cake"/), "hall", ["cake"]]);
    expect(game.send("rewind")).toMatchObject({ outcome: "refused", turns: 3 });
    expect(game.send("undo")).toMatchObject({ inventory: [], turns: 7 });
    expect(game.send("redo")).toMatchObject({ inventory: ["cake"], turns: 3 });
    expect(game.send("n").ended).toBe("won");
  });

  test("rewind always finds the last winnable line, across endings, undos, restarts and other rewinds", () => {
    const lines = ["e", "w", "take cake", "drop cake", "eat cake", "z", "push bomb", "undo", "rewind", "restart"];
    const isWinnable = (game) => !game.send("winnable").text.startsWith("No");
    const property = fc.property(fc.array(fc.constantFrom(...lines), { minLength: 10, maxLength: 25 }), (typed) => {
      const [rewound, undone] = [play(world, ...typed).game, play(world, ...typed).game];
      rewound.send("rewind");
      while (!isWinnable(undone)) undone.send("undo");
      expect(rewound.save()).toEqual(undone.save());
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test("options.assist turns them off, and a world's own rewind wins", () => {
    const unaided = play(
      compileWorld(`${feast}options: {assist: false}`),
      "e",
      "eat cake",
      "hint",
      "winnable",
      "rewind",
    );
    expect(unaided.replies.slice(-3).map(({ outcome }) => outcome)).toEqual(["refused", "refused", "refused"]);
    const own = compileWorld(`${feast}verbs: {spool: {patterns: [rewind], default: The tape whirrs.}}`);
    expect(play(own, "rewind").text).toBe("The tape whirrs.");
  });
});

describe("a walkthrough", () => {
  const safe = `title: Safe
walkthrough: win.txt
rooms: {hall: {}}
things: {dial: {in: hall, fixed: true, near: {spin: {if: number * 7 + 3 == 864195, then: {win: Open.}}}}}
verbs: {spin: {patterns: [spin A by N]}}`;
  const win = "\uFEFF# My notes\r\nworld: /home/someone/world.yaml\r\n\r\n> spin dial by 123456\r\nA secret reply\r\n";
  const folder = (text = win) => scratchFolder({ "world.yaml": safe, "win.txt": text });

  test("guides hints in piped play and in transcripts", () => {
    const cwd = folder();
    const flags = ["--world", "world.yaml", "--json", "--record", "hints.txt"];
    const { stdout } = lampwick(flags, { cwd, input: "hint\nhint\nhint\n" });
    expect(JSON.parse(stdout.trim().split("\n").at(-1)).suggestion).toBe("spin dial by 123456");
    expect(readFileSync(join(cwd, "hints.txt"), "utf8")).toContain("123456");
    expect(lampwick(["test", "hints.txt"], { cwd }).status).toBe(0);
  });

  test("is exported as its commands alone", () => {
    const cwd = folder();
    lampwick(["export", "world.yaml", "--out", "game.html"], { cwd });
    const packed = readFileSync(join(cwd, "game.html"), "utf8").match(/id="world">([^<]*)/)[1];
    const texts = new Map(JSON.parse(gunzipSync(Buffer.from(packed, "base64")).toString()).texts);
    expect(texts.get("win.txt")).toBe("world: this\nseed: 1\n\n> spin dial by 123456\n");
  });

  test("must exist, and check warns of one that does not win", () => {
    expect(() => compileWorld(safe)).toThrow(/world.yaml:2:14.*Cannot read win.txt/);
    const cwd = folder("world: world.yaml\n\n> wait\n");
    expect(lampwick(["check", "world.yaml"], { cwd }).stdout).toMatch(/2:14: warning.*do not win/);
    const broken = compileWorld(`${feast}walkthrough: win.txt`, { files: { "win.txt": "nonsense" } });
    expect(play(broken, "winnable").text).toMatch(/^Yes/);
  });
});
