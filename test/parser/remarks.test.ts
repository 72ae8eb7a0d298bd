// Lines that only look like a choice or a command, and those that are one although they do not look it.
import { describe, expect, test } from "vitest";
import { play, playConfirming, sampleWorld, worldFrom } from "../support/play.js";

const [playhouse, dunes] = [sampleWorld("playhouse"), sampleWorld("dunes")];
const lastLine = ({ text }) => text.split("\n").findLast((line) => line && !line.startsWith("("));

/** Each row is `line => terse`, or `line => -` for one that must take no turn. */
function meanings(world, before, table) {
  const rows = table.trim().split("\n");
  test.each(rows.map((row) => row.trim().split(" => ")))("%s", (line, terse) => {
    const reply = play(world, ...before, line);
    if (terse === "-") expect(reply.turns, reply.text).toBe(play(world, ...before).turns);
    else expect(reply.text).toContain(lastLine(play(world, ...before, terse)));
  });
}

describe("a remark that shares one word with a choice is only said", () => {
  meanings(
    playhouse,
    ["talk to oswald"],
    `
    my uncle collects tickets => tell oswald about rain
    tickets are such a waste of paper => tell oswald about rain
    i hate this show => tell oswald about rain
    i visited rome => tell oswald about rain
    i saw a show in paris once => tell oswald about rain
    having fun? => ask oswald about rain
    i need a ticket => 1
    i want to buy a ticket => 1
    im wondering about tickets => 1
    report the missing wallet => 3
    i cant find my wallet => 3
    my wallet is gone => 3
    you seem anxious => 4
    see ya => 5
    `,
  );
  meanings(
    playhouse,
    ["e", "talk to priya"],
    `
    i saw a necklace in a shop once => tell priya about rain
    money is the root of all evil => tell priya about rain
    compliment her necklace => 2
    feeling nervous? => 3
    beg for money => 4
    i'm short of money => 4
    steal her necklace => -
    `,
  );
});

describe("another deed to the same thing is not the choice", () => {
  meanings(dunes, [], "put on my hat => -\nill just stay put until the caravan comes => 5");
  meanings(dunes, ["1"], "swim in the pool => -\ntake a sip from the pool => 3\ngrab a few dates => 1");
  meanings(
    dunes,
    ["2"],
    `
    sneak past the cobra => -
    sharpen my knife => -
    put out the fire => -
    look down the well => -
    climb down the well => -
    drop a rock in the well => 3
    use my knife => 4
    kill the snake => 4
    `,
  );
  meanings(dunes, ["5"], "return the purse => -\nthank the merchant => -\nadmire the merchants purse => -");
});

describe("offers", () => {
  const farm = worldFrom(`
title: Farm
rooms: {paddock: {}}
things:
  pear: {in: player, edible: true}
  turnip: {in: player}
  rake: {in: paddock}
  goat: {kind: person, pronoun: it, in: paddock, verbs: {give -> pear: [{move: pear to nowhere}, Crunch.]}}
  ann: {kind: person, name: Ann, pronoun: she, in: paddock, obliging: true}
`);

  meanings(
    farm,
    [],
    `
    here goat, have a pear => give pear to goat
    here goat, eat this pear => give pear to goat
    have a nice pear, goat => give pear to goat
    here you go ann, take this turnip => give turnip to ann
    would you like a pear, ann? => give pear to ann
    ann, this pear is for you => give pear to ann
    ann, have you got a pear => ask ann about pear
    have a pear => -
    dont have a pear, goat => tell goat about rain
    `,
  );

  meanings(
    playhouse,
    ["take toffee"],
    `
    have a toffee => -
    here, have a toffee => give toffee to oswald
    would you like a toffee => give toffee to oswald
    `,
  );

  test("only what is in hand is offered", () => {
    expect(play(farm, "ann, have a rake").value("rake in paddock")).toBe(true);
  });

  test("one that would lose the thing is asked about", () => {
    const reply = playConfirming(farm, "here goat, have a pear");
    expect(reply.outcome).toBe("asked");
    expect(reply.value("pear in player")).toBe(true);
  });
});

describe("words around a command", () => {
  meanings(
    playhouse,
    ["n"],
    `
    starving. gobble up the sandwich => eat sandwich
    boring! go south => s
    bit quiet in here, turn on the radio => turn on radio
    lets get some music going, switch the radio on => turn on radio
    take the unicorn, go south => -
    stick the comb in side the suit case => put comb in suitcase
    flop onto the couch => sit on sofa
    show me everything im carrying => i
    list everything i own => i
    `,
  );
  meanings(playhouse, ["n", "w", "e", "s"], "run and fetch the hammer => go to alley. take hammer");
  meanings(
    playhouse,
    ["n", "w", "take key", "e", "s"],
    `
    try the key from the alley in the gate => unlock gate with key
    put the key from the back alley in the dish => put key in dish
    show oswald the key from earlier => show key to oswald
    take the torch from the alley => -
    `,
  );
});
