import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sees } from "../../src/engine/space/sight.js";
import { gameOf } from "../../src/game/game.js";
import { openSession } from "../../src/game/open-session.js";
import { bundledWorlds, loadWorldFile } from "../../src/node/world-files.js";
import { hereOf } from "../../src/state/whereabouts.js";
import { root } from "../support/cli.js";
import { isThorough } from "../support/effort.js";

const samples = join(root, "test/fixtures/worlds");
// The commands below are English.
const paths = [
  ...readdirSync(samples).map((name) => join(samples, name)),
  ...bundledWorlds().map(({ path }) => path),
].filter((path) => !/^language:/m.test(readFileSync(path, "utf8")));

const shapes = [
  ...["take A", "take A", "take all", "drop A", "drop all", "put A in B", "give A to B", "ask A for B", "open A"],
  ...["close A", "unlock A", "lock A", "enter A", "exit", "wear A", "eat A", "turn on A", "pull A", "push A D"],
  ...["push A onto B", "use A", "use A on B", "x A", "look under A", "talk to A", "ask A about B", "attack A"],
  ...["become A", "D", "D", "D", "D", "back", "wait", "jump", "listen", "look", "1", "2", "3", "take it", "drop them"],
  ...["set A to 42", "say open sesame", "take A and B. D", "hint", "status", "exits", "map"],
  ...["put A under B", "search A", "A, take B", "A, D", "follow A"],
];
const rolls = fc.array(fc.tuple(fc.constantFrom(...shapes), fc.nat(), fc.nat()), { minLength: 25, maxLength: 50 });

describe.each(paths.map((path) => [path.replace(/.*[\\/]/, ""), path]))("random commands in %s", (_, path) => {
  const world = loadWorldFile(path);
  const { entities, entitiesById } = world;
  const nameable = entities.filter(({ base, copyOf }) => base !== "nowhere" && base !== "room" && !copyOf);
  const copies = entities.filter(({ copyOf }) => copyOf);
  // A world of a few things has few states to find.
  const settings = { seed: 20, numRuns: isThorough ? 24 : Math.min(Math.ceil(entities.length / 12), 3) };

  function start(seed = 7) {
    const session = openSession(world, { seed, debug: true });
    return { ...gameOf(session), session };
  }
  const ask = (game, expression) => JSON.parse(game.send(`/eval ${expression}`).text);

  /** Most nouns are things in sight, so that most commands do something. */
  function lineFor({ session: { play } }, [shape, first, second]) {
    const things = [...nameable.filter((thing) => sees(play, thing)), ...copies.slice(0, 1), entities.at(-1)];
    const { exits } = hereOf(play.state);
    const words = { A: things[first % things.length].name, B: things[second % things.length].name };
    return shape.replace(/\b[ABD]\b/g, (letter) => words[letter] ?? exits[second % exits.length]?.direction ?? "north");
  }

  test("leave every thing with one holder, and the player in a room", () => {
    const property = fc.property(rolls, (moves) => {
      const game = start();
      for (const move of moves) expect(entitiesById.get(game.send(lineFor(game, move)).room).base).toBe("room");
      const single = nameable.filter(({ standsIn }) => standsIn.length === 0);
      for (const { id } of single) {
        expect(ask(game, `${id} within ${id}`)).toBe(false);
        expect(ask(game, `count(h of thing if ${id} in h) + count(h of room if ${id} in h)`)).toBe(
          ask(game, `${id} in nowhere`) ? 0 : 1,
        );
      }
      for (const holder of [...nameable, ...entities.filter(({ base }) => base === "room")]) {
        expect(ask(game, `count(${holder.id}) - count(held of thing if held in ${holder.id})`)).toBe(0);
      }
    });
    fc.assert(property, settings);
  });

  test("are each undone to the exact state before them", () => {
    const property = fc.property(rolls, (moves) => {
      const game = start();
      const states = [];
      for (const move of moves) {
        const before = game.save();
        game.send(lineFor(game, move));
        // The answer to a prompt takes no turn, but is undone by itself.
        if (game.session.changed) states.push(before);
      }
      for (const state of states.reverse()) {
        expect(game.send("undo").outcome).toBe("done");
        expect(game.save()).toEqual(state);
      }
      expect(game.send("undo").outcome).toBe("refused");
    });
    fc.assert(property, settings);
  });

  test("play on from a save as they do straight through", () => {
    const property = fc.property(rolls, rolls, (earlier, later) => {
      const game = start();
      for (const move of earlier) game.send(lineFor(game, move));
      // A pending question is not saved.
      game.send("look");
      const resumed = start(99);
      resumed.send("wait");
      resumed.restore(JSON.parse(JSON.stringify(game.save())));
      for (const move of later) {
        const line = lineFor(game, move);
        expect(resumed.send(line)).toEqual(game.send(line));
      }
      expect(resumed.save()).toEqual(game.save());
    });
    fc.assert(property, settings);
  });
});
