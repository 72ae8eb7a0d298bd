import { describe, expect, test } from "vitest";
import { play, sampleWorld, worldFrom } from "../support/play.js";
import { sentences } from "../support/sentences.js";

const study = sampleWorld("study");

describe("typos", () => {
  sentences(
    study,
    `
    tkae lmap => take lamp
    take lammp => take lamp
    take lantrn => take lamp
    take boks => take red_book; take blue_book
    take booc | red => take red_book
    lanturn => examine lamp
    soutj => go south
    go to gardn => go east
    look insdie basket => look_inside basket
    trun on lamp => turn_on lamp
    lokk => misunderstood: LOOK or LOCK
    invetory => inventory
    hlep => done: reading "hlep" as "help"
    x butler's spats => misunderstood: "butler's spats"
    take hta => take hat
    take hut => misunderstood: "hut"
    take frob => misunderstood: "frob"
    tale lamp => misunderstood: Did you mean
    unod => misunderstood: "unod"
    qiut => misunderstood: "qiut"
    restor => misunderstood: "restor"
    frobnitz lamp | oops take => take lamp
    take frobnitz and hat. e | oops lamp => take lamp; take hat; go east
    take frobnitz | oops zorch | oops brass lamp => take lamp
    take frobnitz | wait | oops lamp => refused: no word to correct
    take frobnitz | oops => refused: right word
  `,
  );
});

describe("complaints name the word", () => {
  sentences(
    study,
    `
    frobnitz the lamp => misunderstood: "frobnitz"
    take onyx lamp => misunderstood: The word "onyx"
    take lamp zorch => misunderstood: The word "zorch"
    take brass book => misunderstood: "brass book"
    go zorch => misunderstood: "zorch"
    e | take brass lamp => misunderstood: can't see the brass lamp
    d | x racks => misunderstood: too dark
    panelling => unimportant: "panelling"
    x the wooden panelling => unimportant: "wooden panelling"
    x step => unimportant: "step"
    put rope on steps => unimportant: "steps"
    x red book | x bees => unimportant: "bees"
    x bees => misunderstood: "bees"
    e | x panelling => misunderstood: "panelling"
  `,
  );
  sentences(
    sampleWorld("mine"),
    `
    x nail => unimportant: "nail"
    x sticks => unimportant: "sticks"
    take slate | x nail => misunderstood: "nail"
  `,
  );
});

describe("nothing is given away", () => {
  const worldWith = (secrets) =>
    worldFrom(`
      title: Secrets
      vars: {found: false}
      rooms:
        hall:
          description: A hall.\${if found} A ruby glints.\${end}
          exits: {north: passage}
        passage: {exits: {north: far}}
        far: {name: ${secrets ? "treasure vault" : "yard"}}
      things:
        box: {kind: container, in: hall, open: false}
        key: {name: iron key, in: hall}
        guard: {kind: person, in: hall}
        ${secrets ? "ruby: {name: red ruby, in: box}" : ""}
        ${secrets ? "onyx: {name: onyx key, in: hall, hidden: true}" : ""}
        ${secrets ? "wolf: {kind: person, in: far}" : ""}
        ${secrets ? "plot: {kind: topic, name: secret plot}" : ""}
    `);
  const [full, bare] = [worldWith(true), worldWith(false)];
  const nouns = [
    "ruby",
    "red ruby",
    "rubies",
    "rubby",
    "onyx key",
    "key",
    "keys",
    "wolf",
    "vault",
    "treasure vault",
    "plto",
  ];
  const shapes = [
    "@",
    "take @",
    "x @",
    "go to @",
    "enter @",
    "give @ to guard",
    "ask guard about @",
    "@, jump",
    "take all but @",
  ];

  test.each(shapes)("%s", (shape) => {
    for (const line of nouns.map((noun) => shape.replace("@", noun))) {
      expect(play(full, line).replies[1]).toEqual(play(bare, line).replies[1]);
    }
  });
});
