// When a line is read a second time, and when its first reading must stand.
import { describe, expect, test } from "vitest";
import { play } from "../support/play.js";

describe("a listed choice leaves the world its own words", () => {
  const orchard = `
    title: Orchard
    rooms: {orchard: {}}
    things: {ann: {kind: person, in: orchard, verbs: {talk: {menu: chat}}}}
    menus: {chat: [{text: Ask for a plum, do: She has none.}, {text: Sing a song, do: She winces.}]}
    verbs: {frob: {patterns: [frob T], default: "You frob \${text}."}}
    tables: {noises: [sing]}
    before: {if: verb in noises, then: {stop: The rooks take off.}}`;

  test.each([
    ["frob plum", "You frob plum."],
    ["sing", "The rooks take off."],
    ["could I have a plum", "She has none."],
  ])("%s", (line, reply) => {
    expect(play(orchard, "talk to ann", line).text).toContain(reply);
  });
});
