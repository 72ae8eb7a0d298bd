import { expect, test } from "vitest";
import { play, playConfirming, sampleWorld, worldFrom } from "../support/play.js";

const dock = sampleWorld("dock");

test.each([
  "drink",
  "can i drink the rum",
  "drink the rum?",
  "drnik rum",
  "n. row off",
  "maybe take the rum and drink it",
])("%s asks first, and a yes goes on", (line) => {
  const asked = playConfirming(dock, line);
  expect(asked).toMatchObject({ outcome: "asked", ended: null, text: expect.stringContaining("(yes or no)") });
  expect(asked.game.send("yeah, sure").text).toMatch(/Glug|Gone/);
});

test("a no leaves the game as it was, with redo still at hand", () => {
  const after = playConfirming(dock, "take pie", "undo", "drink", "no");
  expect(after.value("rum in desk and turns == 0")).toBe(true);
  expect(after.game.send("redo").text).toContain("take pie");
});

test("what was confirmed is one line to undo", () => {
  expect(playConfirming(dock, "drink", "yes", "undo").text).toContain('"drink the rum"');
});

test.each(["drink rum", "please drink the rum", "n. 4", "can i take the rum?"])("%s is not asked about", (line) => {
  expect(playConfirming(dock, line).outcome).toBe("done");
});

test("where nobody can be asked, a guess goes ahead, but a musing does not", () => {
  expect(play(dock, "can i drink the rum?").text).toContain("Glug.");
  expect(play(dock, "what if i drink the rum")).toMatchObject({ outcome: "refused", turns: 0 });
});

test("/replay meets the same answers", () => {
  const { value } = playConfirming(dock, "n", "row off", "no", "s", "drink", "yes", "/replay");
  expect(value("rum in nowhere and player in office")).toBe(true);
});

test.each([
  ["use ring", "use the rope on the ring"],
  ["use plank on gap", "put the plank on the gap"],
])("the question about %s names the verb and the noun that were guessed", (line, words) => {
  const world = `title: Quay
rooms: {quay: {}}
things:
  ring: {in: quay, fixed: true}
  gap: {in: quay, fixed: true, verbs: {put -> plank: {win: Across.}}}
  plank: {in: player}
  rope: {in: player, asItem: {use -> ring: {win: Moored.}}}`;
  expect(playConfirming(worldFrom(world), line).text).toContain(`"${words}"`);
});
