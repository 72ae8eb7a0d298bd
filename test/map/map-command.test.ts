import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compass } from "../../src/map/chart.js";
import { arrangeRooms } from "../../src/map/layout/page.js";
import { drawTextMaps } from "../../src/map/text/text-map.js";
import { lampwick, scratchFolder } from "../support/cli.js";

const works = "test/fixtures/worlds/works.yaml";

test("the text has rooms, doors, zones and wiring", () => {
  const { stdout, status } = lampwick(["map", works]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/\[Sluice\]-#-+\[Yard\]-#-+\[Store\]/);
  for (const line of [
    "Yard: north to Vault, by gate",
    "pumps: Pump house",
    "pumps.lever -> gate",
    "clock -> lever (sets active)",
  ]) {
    expect(stdout).toContain(line);
  }
});

test("a wire says what it does to a var or an event", () => {
  const changed = { active: [{ set: "rung = true" }, { mark: "alarm" }, { unmark: "alarm" }] };
  const world = { title: "T", vars: { rung: false }, rooms: { a: {} }, things: { bell: { in: "a", changed } } };
  const cwd = scratchFolder({ "w.json": JSON.stringify(world) });
  expect(lampwick(["map", "w.json"], { cwd }).stdout).toContain(
    "  bell -> rung (sets it)\n  bell -> alarm (marks it)\n  bell -> alarm (unmarks it)\n",
  );
  expect(lampwick(["map", "w.json", "--format", "dot"], { cwd }).stdout).toContain('label="marks"');
});

test("in the SVG, compass exits point the right way", () => {
  const out = join(scratchFolder(), "works.svg");
  expect(lampwick(["map", works, "--out", out])).toMatchObject({ status: 0, stdout: "" });
  const svg = readFileSync(out, "utf8");
  const at = (id) => svg.match(`\\(${id}\\)</title><rect x="(\\d+)" y="(\\d+)"`).slice(1).map(Number);
  const headingTo = (id) => at(id).map((value, axis) => Math.sign(value - at("yard")[axis]));
  expect(["vault", "store", "sluice", "pumps.house"].map(headingTo)).toEqual([
    [0, -1],
    [1, 0],
    [-1, 0],
    [0, 1],
  ]);
});

test("a world's text stays text", () => {
  const name = '<b>&"\\N';
  const cwd = scratchFolder({ "w.json": JSON.stringify({ title: name, rooms: { a: { name, exits: { up: "a" } } } }) });
  const svg = lampwick(["map", "w.json", "--format", "svg"], { cwd }).stdout;
  expect(svg).toContain("&#60;B&#62;&#38;&#34;\\N");
  expect(svg).not.toMatch(/<b>/i);
  expect(lampwick(["map", "w.json", "--format", "dot"], { cwd }).stdout).toContain('label="<b>&amp;\\"\\\\N"');
});

test("wrong usage is refused, and a world is never written over", () => {
  expect(lampwick(["map", works, "--format", "png"]).status).toBe(2);
  const world = "title: T\nrooms: {a: {}}\n";
  const cwd = scratchFolder({ "w.yaml": world });
  expect(lampwick(["map", "w.yaml", "--out", "w.yaml"], { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, "w.yaml"), "utf8")).toBe(world);
});

test("in any tangle, each room has a cell of its own and is drawn once, within the width, and no way is lost", () => {
  const exit = fc.tuple(fc.nat(39), fc.constantFrom(...compass.keys(), "up", "down", "in", "hatch"), fc.nat(39));
  const check = (exits) => {
    const areas = Array.from({ length: 40 }, (_, index) => ({ id: `r${index}`, label: `R${index}`, ways: [] }));
    for (const [from, direction, to] of exits) areas[from].ways.push({ from: areas[from], direction, to: areas[to] });
    const { cells } = arrangeRooms(areas);
    expect(new Set([...cells.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(cells.size);
    const rooms = [...cells.keys()].filter(({ pointsTo }) => pointsTo === undefined);
    const waysIn = (chart) =>
      chart.flatMap(({ ways }) => ways.map((way) => [way.from.label, way.direction, way.to.label]));
    expect(waysIn(rooms).sort()).toEqual(waysIn(areas).sort());
    const drawing = drawTextMaps(areas, 80)
      .map((map) => map.drawing)
      .join("\n");
    expect(drawing.match(/\[R\d+\]/g).sort()).toEqual(areas.map(({ label }) => `[${label}]`).sort());
    expect(Math.max(...drawing.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  };
  fc.assert(fc.property(fc.array(exit, { maxLength: 90, size: "max" }), check), { seed: 1, numRuns: 80 });
});

test("a room does not land between two that an exit joins", () => {
  const [hall, cellar, loft] = ["hall", "cellar", "loft"].map((label) => ({ id: label, label, ways: [] }));
  const exits = [
    [hall, "west", cellar],
    [cellar, "east", hall],
    [loft, "west", cellar],
    [cellar, "up", loft],
  ];
  for (const [from, direction, to] of exits) from.ways.push({ from, direction, to });
  expect([...arrangeRooms([hall, cellar, loft]).cells.values()]).toEqual([
    { x: 1, y: 1 },
    { x: 0, y: 1 },
    { x: 0, y: 0 },
  ]);
});
