// Worlds of any size with puzzles that cannot be undone, and traps, for the benchmarks and the solver's tests.
import { diceFrom, opposite, word } from "./make-world.js";

/** Each bars the way from `before` to the next room, and leaves what it needs in `earlier`. It gives the thing that is needed. */
const puzzles = [
  function toll({ things, exit, name, before, earlier }) {
    things[`coin_${name}`] = { name: `${name} coin`, in: earlier };
    const pay = [{ move: "item to nowhere" }, { mark: `paid_${name}` }];
    things[`guard_${name}`] = {
      kind: "person",
      name: `${name} guard`,
      in: before,
      verbs: { [`give -> coin_${name}`]: pay },
    };
    Object.assign(exit, { if: `happened(paid_${name})`, refuse: "The guard bars the way." });
    return `coin_${name}`;
  },
  function crate({ things, name, before, earlier, addDoor }) {
    addDoor({ locked: true, key: `key_${name}` });
    things[`key_${name}`] = { name: `${name} key` };
    things[`axe_${name}`] = { name: `${name} axe`, in: earlier };
    const smash = [{ move: "self to nowhere" }, { move: `key_${name} to here` }];
    things[`crate_${name}`] = {
      name: `${name} crate`,
      in: before,
      fixed: true,
      verbs: { [`break -> axe_${name}`]: smash },
    };
    return `axe_${name}`;
  },
  function fuse({ things, name, before, earlier, addDoor }) {
    addDoor({ activeWhen: `box_${name}.mended` });
    things[`fuse_${name}`] = { name: `${name} fuse`, in: earlier };
    const mend = [{ move: "item to nowhere" }, { set: "self.mended = true" }];
    things[`box_${name}`] = {
      name: `${name} box`,
      in: before,
      fixed: true,
      props: { mended: false },
      verbs: { [`put -> fuse_${name}`]: mend },
    };
    return `fuse_${name}`;
  },
  function secret({ things, name, before, earlier, addDoor }) {
    addDoor({ locked: true, key: `key_${name}` });
    things[`key_${name}`] = { name: `${name} key`, in: before, hidden: true };
    things[`rope_${name}`] = {
      name: `${name} rope`,
      in: earlier,
      fixed: true,
      verbs: { pull: { set: `key_${name}.hidden = false` } },
    };
    return `key_${name}`;
  },
];

/** Each is set in a room on the way to the win, and spoils a thing that will be needed later. It gives the fatal command. */
const traps = [
  function morsel({ things, needed }) {
    things[needed].edible = true;
    return `eat ${things[needed].name}`;
  },
  function well({ things, name, room, needed }) {
    things[`well_${name}`] = {
      name: `${name} well`,
      in: room,
      fixed: true,
      verbs: { [`put -> ${needed}`]: { move: "item to nowhere" } },
    };
    return `put ${things[needed].name} in ${name} well`;
  },
  function pit({ rooms, name, room }) {
    rooms[room].exits.in = { to: `pit_${name}` };
    rooms[`pit_${name}`] = { name: `${name} pit` };
    return "in";
  },
  function beggar({ things, name, room, needed }) {
    things[`beggar_${name}`] = {
      kind: "person",
      name: `${name} beggar`,
      in: room,
      verbs: { [`give -> ${needed}`]: { move: "item to self" } },
    };
    return `give ${things[needed].name} to ${name} beggar`;
  },
  function brake({ things, name, room, exit }) {
    exit.if = [exit.if ?? [], `not happened(jammed_${name})`].flat().join(" and ");
    things[`brake_${name}`] = {
      name: `${name} brake`,
      in: room,
      fixed: true,
      verbs: { pull: { mark: `jammed_${name}` } },
    };
    return `pull ${name} brake`;
  },
];

/**
 * A world whose rooms form a tree, as JSON, with the commands that spring its traps. The last room wins. The puzzles
 * are spread along the way to it and the branches beside, so that many can be solved in any order.
 */
export function makePuzzles({
  rooms: roomCount = 200,
  puzzles: puzzleCount = 30,
  traps: trapCount = 10,
  seed = 1,
} = {}) {
  const below = diceFrom(seed);
  const [rooms, things] = [{}, {}];
  const links = [];
  for (let room = 0; room < roomCount; room += 1) {
    rooms[`r${room}`] = { name: `${word(room)} hall`, exits: {} };
    things[`bead_${room}`] = { name: `${word(room)} bead`, in: `r${room}` };
    if (room === 0) continue;
    const parent = Math.max(0, room - 1 - below(3));
    const { exits } = rooms[`r${parent}`];
    const free = Object.keys(opposite).filter((way) => !(way in exits));
    const way = free[below(free.length)];
    exits[way] = { to: `r${room}` };
    rooms[`r${room}`].exits[opposite[way]] = { to: `r${parent}` };
    links[room] = { parent, exit: exits[way], back: rooms[`r${room}`].exits[opposite[way]] };
  }
  rooms[`r${roomCount - 1}`].arrive = { win: "You are out." };
  const onTheWay = new Set([roomCount - 1]);
  for (const room of onTheWay) if (links[room].parent > 0) onTheWay.add(links[room].parent);

  const stakes = [];
  for (let place = 1; place <= puzzleCount; place += 1) {
    const room = Math.round((place * (roomCount - 1)) / puzzleCount);
    const { parent, exit, back } = links[room];
    const name = word(room);
    const addDoor = (door) => {
      things[`door_${name}`] = { kind: "door", name: `${name} door`, ...door };
      exit.door = back.door = `door_${name}`;
    };
    const site = {
      things,
      exit,
      name,
      addDoor,
      before: `r${parent}`,
      earlier: `r${Math.max(0, room - 1 - below(12))}`,
    };
    const needed = puzzles[(place + seed) % puzzles.length](site);
    if (onTheWay.has(room)) stakes.push({ rooms, things, exit, name, needed, room: `r${parent}` });
  }
  const fatal = stakes.slice(0, trapCount).map((stake, place) => traps[(place + seed) % traps.length](stake));
  return { text: JSON.stringify({ title: "Generated Puzzles", rooms, things }), fatal };
}
