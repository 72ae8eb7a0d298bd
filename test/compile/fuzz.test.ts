import { readFileSync } from "node:fs";
import fc from "fast-check";
import { dump, load } from "js-yaml";
import { expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { formatDiagnostics } from "../../src/compile/diagnostics/world-error.js";
import { sendLine } from "../../src/game/input/line.js";
import { openSession } from "../../src/game/open-session.js";
import { isThorough } from "../support/effort.js";
import { filesOf } from "../support/world-files.js";

const worlds = ["keep", "lobby", "mine", "trail", "works"].map((name) =>
  readFileSync(new URL(`../fixtures/worlds/${name}.yaml`, import.meta.url), "utf8"),
);
const settings = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? (isThorough ? 600 : 60)) };

/** Whatever is wrong has a place in the file, and whatever loads can be played. */
function expectSoundAnswer(yaml: string): void {
  const { world, diagnostics } = checkWorld(filesOf(yaml));
  const lineCount = yaml.split(/\r\n?|\n/).length;
  for (const { line, column, excerpt } of diagnostics) {
    expect(line >= 1 && line <= lineCount && column >= 1 && excerpt.length <= 200).toBe(true);
  }
  expect(formatDiagnostics(diagnostics)).not.toMatch(/[^\P{Cc}\n]|undefined/u);
  expect(world === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
  if (!world) return;
  const session = openSession(world, { seed: 1 });
  for (const line of ["take all", "1", "north", "jump"]) sendLine(session, line);
}

test("worlds with characters cut out and put in", () => {
  const scraps = [..."{}[]:,#'\"*&!|>-?\\\n\t \0\u001b\ud800é", ": ", " #", "${", "- ", "<<: ", "*a", "&a ", "\n---\n"];
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ...scraps));
  fc.assert(
    fc.property(fc.constantFrom(...worlds), fc.array(edit, { minLength: 1, maxLength: 3 }), (original, edits) => {
      let yaml = original;
      for (const [place, cut, scrap] of edits) {
        yaml = yaml.slice(0, place % yaml.length) + scrap + yaml.slice((place % yaml.length) + cut);
      }
      expectSoundAnswer(yaml);
    }),
    settings,
  );
});

type Slot = readonly [holder: Record<string, unknown>, key: string];

function slotsIn(value: unknown): Slot[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value as Slot[0], key] as const, ...slotsIn(child)]);
}

test("worlds with keys and values moved about", () => {
  const odd = fc.constantFrom(undefined, undefined, null, [], {}, 0, -1, true, "", "nowhere", "player", "self", "door");
  const edit = fc.tuple(fc.nat(), fc.nat(), fc.boolean(), odd);
  fc.assert(
    fc.property(fc.constantFrom(...worlds), fc.array(edit, { minLength: 1, maxLength: 2 }), (original, edits) => {
      const data = load(original);
      const slots = slotsIn(data);
      for (const [from, to, takesKey, value] of edits) {
        const [source, sourceKey] = slots[from % slots.length];
        const [holder, key] = slots[to % slots.length];
        holder[takesKey ? sourceKey : key] = structuredClone(value === undefined ? source[sourceKey] : value);
      }
      expectSoundAnswer(dump(data));
    }),
    settings,
  );
});

test("expressions and texts of random words", () => {
  const words = `n lamp hall self item . . holder on fuel ( ) , + - / == < = += not and in is of if to t thing count sum
    roll happened min 0 1 2147483648 "a" ' true \${ \${ } } \${if \${end} \${else} \${cycle} \${or} the list : |`.split(
    /\s+/,
  );
  const places = ["if: %, then: a", "set: %", "move: %", "say: %", "go: %"];
  const line = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(line, fc.constantFrom(...places), (chosen, place) => {
      const step = place.replace("%", () => JSON.stringify(chosen.join(" ")));
      expectSoundAnswer(
        `title: T\nvars: {n: 0}\nthings: {lamp: {in: hall, props: {fuel: 1}}}\nrooms: {hall: {after: {${step}}}}`,
      );
    }),
    { ...settings, numRuns: settings.numRuns * 3 },
  );
});
