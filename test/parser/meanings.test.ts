import { describe, expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";
import { sentences } from "../support/sentences.js";

const yard = worldFrom(`
title: Yard
rooms:
  yard:
    description: A cave opens to the east.
    exits: {east: cave, north: {to: shed, door: gate}, west: mill, down: {to: crypt, if: happened(dug)}}
    verbs: {dig: {mark: dug}}
  cave: {exits: {west: yard}}
  mill: {name: mill pond, exits: {east: yard}}
  shed: {exits: {south: {to: yard, door: gate}}}
  crypt: {}
things:
  gate: {kind: door, open: true}
  hut: {name: shed, in: yard, scenery: true}
  water: {name: pond, in: yard, scenery: true}
  coin: {copies: 3, in: yard}
  ring: {copies: 2, in: player, worn: false}
  bag: {kind: container, in: player}
  lamp: {name: brass lamp, aliases: [lantern], in: cave, on: false}
  record: {in: player}
  deck: {kind: supporter, in: yard, verbs: {put -> record: Music.}}
  block: {kind: block, copies: 2, in: yard}
  plate: {kind: plate, copies: 2, in: yard}
  switch: {kind: switch, in: yard}
  brake: {in: yard, fixed: true, verbs: {push: Clunk.}}
  war: {kind: topic}
  bob: {kind: person, in: yard, playable: true, obliging: true, verbs: {ask -> war: Grim.}}
  sue: {kind: person, in: yard}
  pipe: {in: sue}
`);

describe("among copies", () => {
  sentences(
    yard,
    `
    take coin | put coin in bag | take coin => take coin#2
    wear ring | drop ring => drop ring#2
    wear ring | put ring in bag => put bag ring#2
    wear ring | give ring to bob => give bob ring#2
    wear ring | drop ring | drop ring => drop ring#1
    push block onto plate | push block onto plate => push_to plate#2 block#2
  `,
  );
});

describe("what is not here", () => {
  sentences(
    yard,
    `
    x cave => refused: To get there, go east.
    e | take the yard => refused: To get there, go west.
    x crypt => misunderstood: any "crypt"
    e | w | x lantern => misunderstood: any "lantern"
    e | w | x brass => misunderstood: any "brass"
    e | w | x the brass lamp => misunderstood: can't see the brass lamp
    e | throw the switch => misunderstood: can't see the switch
    take war => refused: The war is only something to speak of.
    give war => refused: only something to speak of
  `,
  );
});

describe("rooms and their namesakes", () => {
  sentences(
    yard,
    `
    go to pond => approach water
    w | e | go to pond => go west
    enter shed => go north
    push block to cave => push block#1 east
    push the block into the shed => push block#1 north
    push block back to the mill pond => push block#1 west
    push block to crypt => misunderstood: "crypt"
  `,
  );
});

describe("likelier meanings", () => {
  sentences(
    yard,
    `
    toss ring => asked: toss it at?
    put record on => put deck record
    put ring on => wear ring#1
    e | put the lamp on => turn_on lamp
    pay bob => asked: What do you want to pay the bob with?
    ask bob for help => ask bob "help"
    ask sue for pipee => ask_for sue pipe
    ask about bag => asked: ask about the bag:
    ask about zorch => asked: ask about "zorch":
    become bob | x hero => examine hero
    become bob | x my former self => examine hero
    become bob | e | x hero => misunderstood: "hero"
  `,
  );
});

test.each([
  [["push block through gate"], "Shed"],
  [["push block to gate"], "Shed"],
  [["throw the switch"], "The switch clicks on."],
  [["throw brake"], "Clunk."],
  [["pay bob", "ring"], "You give the ring to the bob."],
  [["ask bob for war"], "Grim."],
  [["lower switch"], "The switch clicks on."],
  [["push switch up"], "The switch clicks on."],
  [["close gate", "push gate"], "You open the gate."],
  [["close gate", "pull gate"], "You open the gate."],
  [["use block on plate"], "You push the block onto the plate."],
  [["wheel block over to the plate"], "You push the block onto the plate."],
  [["push block onto plate", "push block off plate"], "You pull the block back onto the floor."],
  [["push block onto plate", "move block off"], "You pull the block back onto the floor."],
  [["push block onto plate", "take block off plate"], "You pull the block back onto the floor."],
  [["pay ring", "bob"], "You give the ring to the bob."],
  [["pay with ring", "bob"], "You give the ring to the bob."],
])("%j becomes another action", (lines, reply) => {
  expect(play(yard, ...lines).text).toContain(reply);
});

describe("keys, stairs and ways in", () => {
  sentences(
    worldFrom(`
    title: Tower
    rooms:
      green: {exits: {north: {to: landing, aliases: [in]}}}
      landing: {exits: {up: roof, down: green}}
      roof: {}
    things:
      stairs: {in: landing, scenery: true, leads: up}
      chest: {kind: container, in: green, locked: true, key: key}
      key: {in: player}
      guard: {kind: person, in: green}
  `),
    `
    enter => go in
    use key => unlock chest key
    turn the key => unlock chest key
    n | use key => use key
    n | climb down the stairs => go down
    n | climb stairs => climb stairs
    run past guard => go_past guard
  `,
  );
});
