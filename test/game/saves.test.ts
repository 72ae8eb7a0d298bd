import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadWorld } from "../../src/index.js";
import { lampwick, root } from "../support/cli.js";
import { play, sampleWorld, worldFrom } from "../support/play.js";

const original = `
title: T
vars: {gold: 1, mood: calm}
rooms:
  hall:
    exits: {north: yard}
    spots: {nook: the nook}
    verbs:
      jump: [{set: gold = 5}, {set: mood = "wild"}, {mark: jumped}, {menu: chat}]
  yard: {}
menus: {chat: [{text: Hello, do: Hi.}]}
things:
  bag: {kind: container, in: hall}
  box: {kind: container, in: hall}
  coin: {in: hall}
  vase: {in: hall, spot: nook}`;

/** Plays the lines in the original world, and loads the save into an edited one. */
function afterEdit(edit, ...lines) {
  const save = play(original, ...lines).game.save();
  const edited = play(edit(original));
  return { ...edited, ...edited.game.restore(save) };
}

describe("a save outlives an edit", () => {
  test("what is new appears, and what the player never changed takes its new value", () => {
    const edit = (text) => `${text.replace("gold: 1", "gold: 3")}\n  lamp: {in: hall}`;
    const { value, text } = afterEdit(edit, "take coin");
    expect([value("gold"), value("lamp.holder"), value("coin in player")]).toEqual([3, "hall", true]);
    expect(text).not.toContain("dropped");
  });

  test("a thing or player whose holder is gone goes back to its start", () => {
    expect(afterEdit((text) => text.replace(/ {2}bag.*\n/, ""), "put coin in bag").value("coin.holder")).toBe("hall");
    const { room, text } = afterEdit((world) => world.replace("  yard: {}\n", "").replace("north: yard", ""), "north");
    expect([room, text]).toEqual(["hall", expect.stringContaining('"yard"')]);
  });

  test("a var, event, menu or spot that is gone, or has another type, is dropped by name", () => {
    const edit = () => "title: T\nvars: {mood: 2}\nrooms: {hall: {}}\nthings: {vase: {in: hall}}";
    const { text, choices, value } = afterEdit(edit, "go to vase", "jump");
    for (const name of ["gold", "mood", "jumped", "chat", "nook"]) expect(text).toContain(`"${name}"`);
    expect([choices, value("mood"), value("player.spot")]).toEqual([[], 2, ""]);
  });

  test("`was` carries state across a rename", () => {
    const { inventory } = afterEdit((text) => text.replace("coin: {", "penny: {was: coin, "), "take coin");
    expect(inventory).toEqual(["penny"]);
  });

  test("a new first room does not move a player who was in the old one, even by a save that does not say so", () => {
    const edited = original.replace("rooms:", "rooms:\n  gate: {}");
    const save = play(original, "north").game.save();
    expect(afterEdit(() => edited, "take coin").room).toBe("hall");
    delete save.things.hero.holder;
    expect(play(edited).game.restore(save).room).toBe("hall");
  });

  test("the player keeps a thing that gains or loses copies", () => {
    const withCoins = (copies) => original.replace("coin: {", copies ? `coin: {copies: ${copies}, ` : "coin: {");
    const carried = (from, to, ...lines) =>
      play(withCoins(to)).game.restore(play(withCoins(from), ...lines).game.save());
    const lastOnly = ["take coins", "put coin in bag", "put coin in box"];
    expect(carried(0, 3, "take coin")).toMatchObject({
      inventory: ["coin#1"],
      text: expect.stringContaining("two coins"),
    });
    expect(carried(3, 0, "take coin")).toMatchObject({
      inventory: ["coin"],
      text: expect.not.stringContaining("dropped"),
    });
    expect(carried(3, 0, ...lastOnly).inventory).toEqual(["coin"]);
    expect(carried(3, 2, ...lastOnly).inventory).toHaveLength(1);
  });

  test("a new start that would put a thing inside itself is untangled", () => {
    const edit = (text) => text.replace("box: {kind: container, in: hall}", "box: {kind: container, in: bag}");
    expect(afterEdit(edit, "put bag in box").value("box in bag and bag in hall")).toBe(true);
  });
});

describe("a bad save is refused, and the game stays as it was", () => {
  const world = worldFrom(original);
  const good = play(world, "put coin in bag", "jump").game.save();
  const inEachOther = { bag: { holder: { ref: "box" } }, box: { holder: { ref: "bag" } } };

  test.each([
    [null, "no format number"],
    [{ ...good, format: 2 }, "newer lampwick"],
    [{ ...good, world: { id: "elsewhere" } }, '"elsewhere"'],
    [{ ...good, things: undefined }, '"things" is missing'],
    [{ ...good, vars: { gold: 1.5 } }, '"vars.gold"'],
    [{ ...good, game: { turns: "many" } }, '"turns"'],
    [{ ...good, things: { bag: { open: 3 } } }, '"bag.open"'],
    [{ ...good, things: inEachOther }, "inside itself"],
  ])("case %#: $1", (save, cause) => {
    const { game } = play(world, "take vase");
    const before = game.save();
    expect(() => game.restore(save)).toThrow(cause);
    expect(game.save()).toEqual(before);
  });

  test("whatever is done to it", () => {
    const works = sampleWorld("works");
    const save = play(works, "push block onto plate", "pull lever", "drop feather", "east").game.save();
    const ids = ["hero", "yard", "block", "plate", "gate", "clock", "nowhere", "__proto__", "gone"];
    const names = [...ids, "holder", "spot", "player", "menu", "ended", "active", "elapsed", "turns", "them", "chimes"];
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.record({ ref: fc.constantFrom(null, ...ids) }),
      fc.integer(),
    );
    const edit = fc.tuple(fc.constantFrom("game", "vars", "events", ...ids), fc.constantFrom(...names), value);
    const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const mutated = structuredClone(save);
      for (const [where, name, next] of edits) {
        if (ids.includes(where))
          mutated.things = { ...mutated.things, [where]: { ...mutated.things[where], [name]: next } };
        else mutated[where] = { ...mutated[where], [name]: next };
      }
      const { game } = play(works);
      try {
        game.restore(mutated);
      } catch (error) {
        expect(error.name).toBe("InputError");
        expect(game.save()).toEqual(play(works).game.save());
      }
      for (const line of ["look", "take all", "west", "back"]) expect(game.send(line).room).not.toBe("nowhere");
    });
    fc.assert(property, { seed: 3, numRuns: 600 });
  });
});

test("ids that JavaScript treats specially are saved like any other", () => {
  const world = worldFrom("title: T\nrooms: {hall: {}}\nthings: {__proto__: {name: relic, in: hall}}");
  const save = JSON.stringify(play(world, "take relic").game.save());
  expect(play(world).game.restore(JSON.parse(save)).inventory).toEqual(["__proto__"]);
});

test("a save and a world of format 1 still open, whole", () => {
  const folder = join(root, "test/fixtures/format-1");
  const save = JSON.parse(readFileSync(join(folder, "save.json"), "utf8"));
  const { game, value } = play(loadWorld(join(folder, "mill.yaml")));
  expect(game.restore(save)).toMatchObject({
    room: "loft.top",
    inventory: ["sack#1", "cap"],
    choices: ["Nod"],
    score: 2,
  });
  // It also gains where the things now in sight were seen.
  expect(game.save()).toMatchObject(save);
  expect(["heard", "prize", "cap.worn", "lever.pulls", "player.spot"].map(value)).toEqual([
    "flour",
    "cap",
    true,
    1,
    "beam",
  ]);
  expect(game.send("wait").text).toContain("The wheel stops.");
});

test.each(["mill", "mill-saves"])("the transcript %s of format 1 still replays", (name) => {
  expect(lampwick(["test", `test/fixtures/format-1/${name}.txt`])).toMatchObject({ status: 0, stderr: "" });
});
