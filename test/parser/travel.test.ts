import { describe } from "vitest";
import { sampleWorld, worldFrom } from "../support/play.js";
import { sentences } from "../support/sentences.js";

describe("rooms by name", () => {
  sentences(
    sampleWorld("study"),
    `
    enter garden => go east
    garden => go east
    walk into the garden => go east
    e | go back to the study => go west
    e | return to study => go west
    e | go back => go west
    back => refused: not been anywhere
    go to study => refused: already there
    go to attic => misunderstood: "attic"
    sit on chair | go to garden => exit chair; go east
    n | close door | u | go to study => go down; open door; go south
    n | u | go to study | back => go north
    go to desk => approach desk
    go desk => approach desk
    go down the steps => go down
    n | climb up the ladder => go up
    go down zorch => misunderstood: "zorch"
    go east to the garden => go east
    n | u | go back down to the study => go down; go south
  `,
  );
  sentences(
    sampleWorld("lobby"),
    `
    go to the corner => approach crate
    go to engine room => go down
  `,
  );
});

describe("known ways", () => {
  const estate = worldFrom(`
    title: Estate
    rooms:
      lawn:
        exits:
          north: red_room
          south: hedge
          jump: pond
          rose arch: bower
          down: {to: crypt, if: happened(dug)}
          east: {to: lodge, if: not happened(dug), refuse: A ditch is in the way.}
        verbs: {listen: {mark: dug}}
      red_room: {exits: {south: lawn, north: blue_room}}
      blue_room: {exits: {south: red_room}}
      hedge: {maze: true, exits: {north: lawn, south: fountain}}
      fountain: {exits: {north: hedge}}
      pond: {}
      bower: {exits: {back: lodge}}
      crypt: {}
      lodge: {exits: {west: lawn, east: gate}}
      gate: {exits: {west: lodge}}
    things:
      reeds: {name: pond weed, in: lawn}
  `);
  sentences(
    estate,
    `
    jump => go jump
    rose arch => go rose arch
    go rose arch => go rose arch
    rose arch | back => go back
    go to pond => go jump
    go to crypt => misunderstood: "crypt"
    listen | go to crypt => go down
    jump | back => refused: no way there
    n | n | go to lawn | go to room => asked: red room (1) or the blue room (2)
    n | n | go to lawn | go to room | blue => go north; go north
    s | back => refused: bearings
    s | go to lawn => refused: bearings
    s | s | go to lawn => refused: no way there
    e | e | go to lawn | listen | go to gate. wait => go east
  `,
  );
});

describe("part of this room's name", () => {
  const village = worldFrom(`
    title: Village
    rooms:
      shop: {name: Baker's Corner Shop, exits: {north: path, up: loft, down: cellar, east: porch}}
      path: {name: Garden Path, exits: {north: garden}}
      garden: {}
      loft: {name: Flour Loft}
      cellar: {name: Coal Cellar, dark: true}
      porch: {name: Church Porch, choices: [{text: Search the church tower, do: Bats.}]}
    things:
      flour: {in: shop}
      ladder: {name: loft ladder, in: loft}
  `);
  sentences(
    village,
    `
    x shop => look
    search the corner shop => look
    shop => look
    smell shop => smell
    listen to the room => listen
    leave shop => exit
    take shop => unimportant: "shop"
    x baker => unimportant: "baker"
    n | x path => look
    n | x garden => refused: go north
    n | garden => go north
    u | x loft => examine ladder
    u | x flour => misunderstood: can't see the flour
    d | x cellar => misunderstood: too dark
    e | search church => choose
  `,
  );
});
