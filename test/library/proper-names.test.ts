import { expect, test } from "vitest";
import { play } from "../support/play.js";

test.each([
  [{ name: "Mrs Bell" }, "Mrs Bell"],
  [{ name: "Alice" }, "Alice"],
  [{ name: "Émile d'Arcy" }, "Émile d'Arcy"],
  [{ name: "Ivan the idle" }, "Ivan the idle"],
  [{ name: "Joan of the marshes" }, "Joan of the marshes"],
  [{ name: "Mrs Bell's cat" }, "Mrs Bell's cat"],
  [{ name: "Roman soldier" }, "a Roman soldier"],
  [{ name: "porter" }, "a porter"],
  [{ name: "Viking", article: "a" }, "a Viking"],
  [{ name: "Viking", copies: 1 }, "a Viking"],
  [{ name: "Colonel", article: "the" }, "the Colonel"],
  [{ name: "Bible", kind: "thing" }, "a Bible"],
])("%j is called %s", (keys, called) => {
  const someone = { kind: "person", in: "hall", description: "Here stands ${a self}.", ...keys };
  const world = JSON.stringify({ title: "T", rooms: { hall: {} }, things: { someone } });
  expect(play(world, `examine ${keys.name}`).text).toContain(`Here stands ${called}.`);
});
