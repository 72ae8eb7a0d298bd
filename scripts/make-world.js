// Lock-and-key worlds of any size, for the benchmarks and the solver's tests.
const syllables = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"];
export const opposite = { north: "south", south: "north", east: "west", west: "east", up: "down", down: "up" };

export const word = (number) => [...String(number).padStart(3, "0")].map((digit) => syllables[digit]).join("");

export function diceFrom(seed) {
  let dice = seed;
  return (limit) => {
    dice = (dice * 48271) % 2147483647;
    return dice % limit;
  };
}

function layOut(rooms, below, unwinnable) {
  const exits = Array.from({ length: rooms }, () => ({}));
  const locks = [];
  for (let room = 1; room < rooms; room += 1) {
    const parent = Math.max(0, room - 1 - below(3));
    const free = Object.keys(opposite).filter((way) => !(way in exits[parent]));
    const way = free[below(free.length)];
    const isLast = room === rooms - 1;
    const door = room % 4 === 0 || isLast ? `, door: d${room}` : "";
    exits[parent][way] = `{to: r${room}${door}}`;
    exits[room][opposite[way]] = `{to: r${parent}${door}}`;
    if (!door) continue;
    const keyRoom = isLast && unwinnable ? room : Math.max(0, room - 1 - below(12));
    locks.push(`d${room}: {kind: door, name: ${word(room)} door, locked: true, key: k${room}}`);
    locks.push(`k${room}: {name: ${word(room)} key, in: r${keyRoom}}`);
  }
  return { exits, locks };
}

/**
 * The YAML of a world whose rooms form a tree. Every fourth lies behind a locked door whose key is in an earlier room,
 * and each holds two trinkets. The last room wins. If `unwinnable`, the last door's key lies behind that door.
 */
export function makeWorld({ rooms = 40, seed = 1, unwinnable = false } = {}) {
  const { exits, locks: things } = layOut(rooms, diceFrom(seed), unwinnable);
  const lines = ["title: Generated Halls", "rooms:"];
  exits.forEach((ways, room) => {
    lines.push(`  r${room}:`, `    name: ${word(room)} hall`, "    description: Flagstones run from wall to wall.");
    lines.push("    exits:", ...Object.entries(ways).map(([way, exit]) => `      ${way}: ${exit}`));
    if (room === rooms - 1) lines.push("    arrive: {win: You are out.}");
    things.push(`a${room}: {name: ${word(room)} bead, in: r${room}}`);
    things.push(`b${room}: {name: ${word(room)} shell, in: r${room}}`);
  });
  return `${[...lines, "things:", ...things.map((thing) => `  ${thing}`)].join("\n")}\n`;
}
