import { expect, test } from "vitest";
import { lastEntry, press, type, visit } from "./browser.js";

test("the page works out hints by the packed walkthrough, offers the suggestion, and rewinds", async () => {
  const world = `title: Safe
walkthrough: win.txt
rooms: {hall: {}}
things:
  dial: {in: hall, fixed: true, near: {spin: {if: number * 7 + 3 == 864195, then: {win: Open.}}, hit: {lose: Bang.}}}
verbs: {spin: {patterns: [spin A by N]}}`;
  const { page } = await visit(world, { files: { "win.txt": "world: world.yaml\n\n> spin dial by 123456\n" } });
  await type(page, "hit dial", "rewind");
  await expect.poll(() => lastEntry(page), { timeout: 20_000 }).toContain('just before "hit dial"');
  await type(page, "hint", "hint");
  await press(page, "Hint");
  await press(page, "spin dial by 123456");
  expect(await lastEntry(page)).toContain("You have won");
});
