import stringWidth from "string-width";
import { expect, test } from "vitest";
import { play, sampleWorld } from "../support/play.js";

const mapAfter = (world, ...lines) => play(world, ...lines, "map").text;
const worldOf = (rooms, things = {}) => JSON.stringify({ title: "T", rooms, things });

test("it draws the rooms visited, with doors, stairs and ways not yet taken", () => {
  expect(mapAfter(sampleWorld("study"), "north", "up", "down")).toBe(
    [
      "   [Attic]",
      "      :down",
      "      :up",
      "   [*Hall]",
      "      #",
      "      |",
      "   [Study]-?",
      "",
      "From Study: down (not explored).",
      "",
      "* marks where you are. # is a door. ? is a way that you have not explored.",
    ].join("\n"),
  );
});

test("it takes no turn, and shows no secret exit or unvisited room", () => {
  const exits = { north: { to: "vault", if: "false" }, east: { to: "vault", door: "panel" } };
  const { text, turns } = play(
    worldOf({ hall: { exits }, vault: {} }, { panel: { kind: "door", hidden: true } }),
    "map",
  );
  expect([text, turns]).toEqual(["   [*Hall]\n\n* marks where you are.", 0]);
});

test("a room with no light keeps its name", () => {
  expect(mapAfter(sampleWorld("study"), "down")).not.toContain("Cellar");
});

test("a maze is left unsolved", () => {
  const maze = worldOf({
    gate: { exits: { east: "twist" } },
    twist: { maze: true, exits: { north: "turn" } },
    turn: { maze: true, exits: { west: "gate" } },
  });
  expect(mapAfter(maze, "e", "n", "w")).toContain("[*Gate]-~");
  const lost = mapAfter(maze, "e", "n");
  expect(lost).toContain("somewhere in a maze");
  expect(lost).not.toMatch(/Twist|Turn|\*/);
});

test("a one-way exit has an arrow, and one that bends is put in words", () => {
  const text = mapAfter(worldOf({ a: { exits: { east: "b" } }, b: { exits: { north: "a" } } }), "e");
  expect(text).toMatch(/\[A\]-+>\[\*B\]/);
  expect(text).toContain("From *B: north to A.");
});

test("a room whose cell is taken gets a column of its own", () => {
  const spiral = worldOf({
    a: { exits: { north: "b", east: "e" } },
    b: { exits: { south: "a", east: "c" } },
    c: { exits: { west: "b", south: "d" } },
    d: { exits: { north: "c" } },
    e: { exits: { west: "a" } },
  });
  const text = mapAfter(spiral, "e", "w", "n", "e", "s");
  for (const name of ["A", "B", "C", "*D", "E"]) expect(text).toContain(`[${name}]`);
  expect(text).not.toContain("From");
});

test("stairs slant when a compass exit has the straight way", () => {
  const house = worldOf({
    hall: { exits: { north: "den", south: "porch", up: "loft", down: "vault" } },
    den: { exits: { south: "hall", east: "shed" } },
    shed: { exits: { west: "den" } },
    porch: { exits: { north: "hall" } },
    loft: { exits: { down: "hall" } },
    vault: { exits: { up: "hall" } },
  });
  expect(mapAfter(house, "n", "e", "w", "s", "s", "n", "u", "d", "d")).toMatchInlineSnapshot(`
    "    [Loft]       [Den]--------[Shed]
               \\down   |
                up\\    |
                     [Hall]
                       |    \\down
                       |     up\\
                    [Porch]      [*Vault]

    * marks where you are."
  `);
});

test("a long road with long names fits 80 columns, and loses no room", () => {
  const rooms = Array.from({ length: 15 }, (_, index) => [
    `r${index}`,
    { name: `${index} miles along the old road`, exits: index < 14 ? { east: `r${index + 1}` } : {} },
  ]);
  const drawn = mapAfter(worldOf(Object.fromEntries(rooms)), ...Array(14).fill("e")).match(/^.*\[.*$/gm);
  expect(Math.max(...drawn.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  expect(drawn.join("").match(/\[\*?\d+ /g)).toHaveLength(15);
});

test.each(["図書館の奥", "Cafe\u0301 🕯️ 🔑"])("the columns stay straight beside %s", (name) => {
  const rooms = {
    a: { name, exits: { east: "b" } },
    b: { exits: { west: "a", south: "c" } },
    c: { exits: { north: "b" } },
  };
  const [top, line] = mapAfter(worldOf(rooms), "e", "s").split("\n");
  expect(stringWidth(top.slice(0, top.indexOf("[B]") + 1))).toBe(line.indexOf("|"));
});
