import { expect, test } from "vitest";
import { play } from "../support/play.js";

function porch(texts: string[], more = {}, options = {}) {
  return JSON.stringify({
    title: "Porch",
    options,
    rooms: { porch: { arrive: { menu: "chat" } } },
    things: { aunt: { kind: "person", in: "porch" }, ...more },
    menus: { chat: ["Ask about the roses", ...texts].map((text) => ({ text, do: ["She waves.", { menu: "none" }] })) },
  });
}

test.each(["bye", "goodbye", "farewell", "say bye", "bye aunt", "say goodbye to aunt", "bye. wait"])(
  "%s takes the choice that says goodbye",
  (line) => {
    expect(play(porch(["Say goodbye"]), line).text).toContain("She waves.");
  },
);

test.each([
  "Goodbye",
  '"Thanks. Bye!"',
  "Bid the old lady farewell",
  "Thank her and say good night",
  "Take your leave",
])("%s is a farewell", (text) => {
  expect(play(porch([text]), "bye").text).toContain("She waves.");
});

test.each([
  [["Ask why he never said goodbye"]],
  [["Refuse to say goodbye"]],
  [["Say goodbye warmly", "Say goodbye coldly"]],
])("%j has no plain farewell", (texts) => {
  expect(play(porch(texts), "bye").text).toContain("You say your goodbyes.");
});

test("a clause for the farewell comes first, and one for somebody else is not this one", () => {
  const dog = { kind: "person", in: "porch" };
  const barking = { ...dog, verbs: { goodbye: "Woof." } };
  expect(play(porch(["Say goodbye"], { dog: barking }), "bye dog").text).toContain("Woof.");
  expect(play(porch(["Say goodbye to your aunt"], { dog }), "bye dog").text).not.toContain("She waves.");
  expect(play(porch(["Say goodbye to your aunt"], { dog }), "bye aunt").text).toContain("She waves.");
});

test("a gamebook takes it too", () => {
  expect(play(porch(["Say goodbye"], {}, { parser: false }), "bye").text).toContain("She waves.");
});
