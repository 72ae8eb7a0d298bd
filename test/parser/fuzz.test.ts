import fc from "fast-check";
import { expect, test } from "vitest";
import { startGame } from "../../src/index.js";
import { isThorough } from "../support/effort.js";
import { sampleWorld } from "../support/play.js";

const vocabulary = `take drop put give ask tell say go look x open turn use set become paint enter push pull in on to
  from with about of off up and then but all both it them him the a one two 1 2 -1 42 first again g oops undo back n e
  w d please key keys lamp box basket book butler jack salt Dr. West tea tin lever nugget dial marta captain coin pip
  garden room me lanturn constructor __proto__ , , . . " ' ? ! - 's \${x} 人形 é`.split(/\s+/);

const sentence = fc.array(fc.constantFrom(...vocabulary), { maxLength: 7 }).map((words) => words.join(" "));
const anything = fc.string({ unit: "binary", maxLength: 30 });
const repeated = fc
  .tuple(sentence, sentence)
  .map(([start, rest]) => `${start} ${`${rest} `.repeat(2000)}`.slice(0, 4096));
const line = fc.oneof(
  { arbitrary: sentence, weight: 30 },
  { arbitrary: fc.tuple(sentence, anything).map((parts) => parts.join(" ")), weight: 5 },
  { arbitrary: repeated, weight: 1 },
);

test.each(["study", "oddities", "lobby", "mine", "keep", "trail"])(
  "no line upsets %s",
  { timeout: 120_000 },
  (name) => {
    const world = sampleWorld(name);
    const property = fc.property(fc.array(line, { minLength: 20, maxLength: 40 }), (lines) => {
      const game = startGame(world, { seed: 1 });
      for (const typed of lines) {
        const { text, outcome } = game.send(typed);
        expect(outcome).not.toBe("fault");
        expect(text).not.toMatch(/undefined|\[object|NaN|[^\P{Cc}\n]/u);
        if (outcome !== "done") expect(text).not.toBe("");
      }
    });
    fc.assert(property, { seed: 7, numRuns: isThorough ? 80 : 6 });
  },
);
