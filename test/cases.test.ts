// Each line of `fixtures/cases/NAME.jsonl` is played in `fixtures/worlds/NAME.yaml`.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { play, playConfirming, sampleWorld } from "./support/play.js";

const folder = new URL("fixtures/cases/", import.meta.url);

for (const file of readdirSync(folder)) {
  const name = basename(file, ".jsonl");
  const lines = readFileSync(new URL(file, folder), "utf8").trim().split("\n");

  describe(name, () => {
    const world = sampleWorld(name);
    for (const line of lines) {
      const {
        kind,
        type,
        expect: conditions = [],
        says = [],
        never = [],
        flags = [],
        terse: _,
        ...fields
      } = JSON.parse(line);
      test(`${kind}: ${type.join(" | ")}`, () => {
        const last = (flags.includes("--confirm") ? playConfirming : play)(world, ...type);
        for (const condition of conditions) expect(last.value(condition), `${condition}\n${last.text}`).toBe(true);
        for (const words of says) expect(last.text.toLowerCase()).toContain(words.toLowerCase());
        for (const words of never) expect(last.text.toLowerCase()).not.toContain(words.toLowerCase());
        expect(last).toMatchObject(fields);
      });
    }
  });
}
