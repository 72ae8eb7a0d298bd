import { checkWorld } from "../../src/compile/check-world.js";
import { filesOf } from "../support/world-files.js";

/** Two rooms and a coin, unless the YAML gives its own. */
export function worldWith(yaml) {
  const rooms = /^rooms:/m.test(yaml) ? "" : "rooms: {hall: {exits: {north: yard}}, yard: {exits: {south: hall}}}\n";
  const things = /^things:/m.test(yaml) ? "" : "things: {coin: {in: hall}}\n";
  return `title: Test\n${rooms}${things}${yaml}\n`;
}

export function mistakesIn(yaml, severity = "error") {
  const { diagnostics } = checkWorld(filesOf(worldWith(yaml)));
  return diagnostics.filter((each) => each.severity === severity).map(({ message, help }) => `${message}. ${help}`);
}
