import { expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const world = (things: string) => `
title: T
kinds:
  ware: {weight: 2, props: {price: 1, old: false}, verbs: {touch: For sale.}}
  gem: {kind: ware, weight: 3, props: {price: 9}, verbs: {touch: [It glitters., {run: default}]}}
  relic: {kind: ware, description: Dusty., props: {old: true}, verbs: {touch: [It crumbles., {run: default}]}}
  fake: {weight: 7, props: {price: 0}}
  casket: {kind: [relic, container], open: false}
  outdoors: {kind: room, exits: {up: sky, north: sky}}
  cliff: {kind: room, exits: {north: hall}, dark: turns > 5}
rooms: {hall: {}, sky: {}, ledge: {kind: [outdoors, cliff]}}
things: ${things}`;

test("a later kind wins, what two share counts once, and clauses stack", () => {
  const { text, value } = play(world("{orb: {kind: [gem, relic], in: hall}, glass: {kind: [gem, fake]}}"), "touch orb");
  expect(text).toBe("It crumbles.\n\nIt glitters.\n\nFor sale.");
  expect(value("orb.weight == 3 and orb.price == 9 and orb.old and orb is gem and orb is relic")).toBe(true);
  expect(value("glass.weight == 7 and glass.price == 0 and not glass is relic")).toBe(true);
  expect(value("count(w of ware)")).toBe(2);
});

test("a kind, a room, copies and the player can each have several", () => {
  const text = `${world("{box: {kind: [fake, casket], in: hall, copies: 2}}")}\nplayer: {kind: [fake, person]}\nstart: ledge`;
  const { value } = play(text, "north", "open box");
  expect(value("here == hall and player is fake and player is person")).toBe(true);
  expect(value("count(b of box if b is container and b is ware and b.open)")).toBe(1);
  expect(play(text, "up").value("here")).toBe("sky");
});

test.each([
  ["[casket, supporter]", "both a `container` (through `casket`) and a `supporter`"],
  ["[plate, supporter]", "both a `plate` and a `supporter`"],
  ["[gem, outdoors]", "both a `thing` (through `gem`) and a `room`"],
  ["[gem, rellic]", "Did you mean `relic`?"],
])("kind: %s is an error", (kinds, message) => {
  expect(() => worldFrom(world(`{odd: {kind: ${kinds}}}`))).toThrow(message);
});
