// Tests written as a table, a row to a line.
import { expect, test } from "vitest";
import { play } from "./play.js";

/** Each row is some lines, parted by `|`, then what is true afterwards or, in quotes, what the last reply says. */
export const rowsIn =
  (world) =>
  (table, playing = play) => {
    const all = table.trim().split("\n");
    test.each(all.map((row) => row.trim().split(" => ")))("%s", (lines, ...results) => {
      const last = playing(world, ...lines.split(" | "));
      for (const result of results) {
        if (result.startsWith('"')) expect(last.text).toContain(result.slice(1, -1));
        else if (result.startsWith('not "')) expect(last.text).not.toContain(result.slice(5, -1));
        else expect(last.value(result), `${result}\n${last.text}`).toBe(true);
      }
    });
  };
