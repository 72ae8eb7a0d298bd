import { expect, test } from "vitest";
import { compileWorld } from "../../src/compile/compile-world.js";
import { mapAsDot } from "../../src/map/as-dot.js";
import { mapAsSvg } from "../../src/map/as-svg.js";
import { mapAsText } from "../../src/map/as-text.js";
import { regionsOf } from "../../src/map/layout/regions.js";
import { surveyRooms } from "../../src/map/survey.js";
import { play } from "../support/play.js";
import { filesOf } from "../support/world-files.js";

const backward = { east: "west", south: "north", up: "down" };
const textOf = (rooms) => JSON.stringify({ title: "T", rooms });
const worldOf = (rooms) => compileWorld(filesOf(textOf(rooms)));

function link(rooms, from, direction, to) {
  rooms[from].exits[direction] = to;
  rooms[to].exits[backward[direction]] = from;
  return rooms;
}

/** Rooms `a0`, `a1` and so on, each joined to its neighbours. */
function grid(prefix, columns, rows, keys = {}) {
  const ids = Array.from({ length: columns * rows }, (_, index) => `${prefix}${index}`);
  const rooms = Object.fromEntries(ids.map((id) => [id, { ...keys, exits: {} }]));
  ids.forEach((id, index) => {
    if (index % columns > 0) link(rooms, ids[index - 1], "east", id);
    if (index >= columns) link(rooms, ids[index - columns], "south", id);
  });
  return rooms;
}

/** For each region, the prefixes of its rooms. */
const regionsIn = (world) =>
  regionsOf(surveyRooms(world)).map(({ areas }) =>
    [...new Set(areas.filter(({ pointsTo }) => !pointsTo).map(({ id }) => id[0]))].join(""),
  );

const twoFloors = () => link({ ...grid("a", 3, 2), ...grid("b", 3, 2) }, "a1", "up", "b4");

test("levels are drawn apart, with a signpost at each end of the stairs", () => {
  const world = worldOf(twoFloors());
  expect(mapAsText(world)).toMatch(/== 1\. Around A1 ==\s+\{B4\}.*== 2\. Around B4 ==.*\{A1\}\n$/s);
  expect(mapAsSvg(world).match(/in region \d|\d\. Around \w+/g)).toEqual([
    "1. Around A1",
    "2. Around B4",
    "in region 2",
    "in region 1",
  ]);
  expect(mapAsDot(world)).toContain('"a1" -> "b4, from a1"');
});

test("an attic stays with its house, and a large grid stays whole", () => {
  expect(regionsIn(worldOf(link({ ...grid("a", 9, 9), ...grid("b", 2, 1) }, "a0", "up", "b0")))).toEqual(["ab"]);
});

test("large parts are cut at the one exit that joins them", () => {
  expect(regionsIn(worldOf(link({ ...grid("a", 4, 4), ...grid("b", 4, 4) }, "a3", "east", "b0")))).toEqual(["a", "b"]);
});

test("a wing that would lie across other rooms is drawn apart", () => {
  const rooms = link({ ...grid("a", 2, 4), ...grid("b", 6, 1) }, "a2", "east", "b0");
  delete rooms.a3.exits.west;
  expect(regionsIn(worldOf(rooms))).toEqual(["a", "b"]);
});

test("zones are drawn apart", () => {
  const [rooms, crypt] = [grid("a", 3, 2), grid("b", 3, 2)];
  rooms.a2.exits.east = "crypt.b0";
  const world = compileWorld(filesOf(JSON.stringify({ title: "T", rooms, zones: { crypt: { rooms: crypt } } })));
  expect(mapAsText(world)).toContain("== 2. crypt: around B1 ==");
});

test("a maze is one box, and the text still lists its exits", () => {
  const world = worldOf(
    link({ ...grid("a", 1, 1), ...grid("m", 3, 3, { name: "Twists", maze: true }) }, "a0", "east", "m0"),
  );
  const text = mapAsText(world);
  expect(text).toMatch(/\[A0\]-+\[Twists \(9 rooms\)\]\n\nMazes\n {2}a0: east to m0\n/);
  expect(text).toContain("m8: west to m7, north to m5");
  expect(mapAsSvg(world).match(/>Twists</g)).toHaveLength(1);
  expect(mapAsDot(world).match(/Twists/g)).toHaveLength(1);
});

test("rooms of one name show their ids to an author, and numbers to a player", () => {
  const rooms = { glade: { name: "Wood", exits: { hatch: "trap" } }, trap: { name: "wood" } };
  expect(mapAsText(worldOf(rooms))).toContain("Wood (glade): hatch to Wood (trap)");
  expect(mapAsSvg(worldOf(rooms))).toContain('class="detail">trap<');
  expect(mapAsDot(worldOf(rooms))).toContain('label="Wood\\ntrap"');
  expect(play(textOf(rooms), "hatch", "map").text).toContain("From Wood (1): hatch to *Wood (2).");
});

test("the player's own region comes last", () => {
  const tour = ["s", "e", "e", "n", "w", "u", "e", "n", "w", "w", "s", "e", "d"];
  expect(play(textOf(twoFloors()), ...tour, "map").text).toMatch(
    /^Around B4:.*\{\*A1\}.*Around A1:.*\{B4\}.*\[\*A1\].*curly brackets/s,
  );
});
