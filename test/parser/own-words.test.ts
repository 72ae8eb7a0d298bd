// A world whose names and verbs collide with the parser's own words.
import { describe } from "vitest";
import { worldFrom } from "../support/play.js";
import { sentences } from "../support/sentences.js";

const world = worldFrom(`
  title: Collisions
  rooms:
    hall:
      description: A heavy oak door faces the king's throne and two windows.
      exits: {north: {to: yard, door: oak}, south: {to: yard, door: iron}}
      verbs: {burrow: You dig., 'say -> "shine", "look"': It glows.}
    yard: {}
  things:
    oak: {kind: door, name: oak door}
    iron: {kind: door, name: iron door, locked: true, key: key}
    key: {name: small key, in: bag}
    bag: {kind: container, in: player}
    gold: {name: gold coin, copies: 3, in: hall}
    silver: {name: silver coin, copies: 2, in: hall}
    glasses: {worn: false, in: hall}
    knife: {in: hall, verbs: {hone -> *: Keen.}}
    light: {in: hall, on: false}
    candle: {name: All Souls candle, in: hall}
    book: {name: book of then and now, in: hall}
    well: {kind: container, in: hall, fixed: true}
    widow: {kind: person, name: Mrs. O'Brien, aliases: [widow], article: "", pronoun: she, in: hall}
    robot: {name: R2-D2, article: "", in: hall, verbs: {order -> *: Beep.}}
    plate: {name: x-ray, in: hall}
    lunch: {name: Smørrebrød, in: hall}
    ring: {name: One Ring, in: hall}
    pad: {name: keypad, in: hall, fixed: true, verbs: {punch_in -> *: Buzz.}}
  verbs:
    burrow: {patterns: [burrow into A, burrow A], default: No.}
    punch_in: {patterns: [key N on|into A], range: [0, 9999]}
    toll: {patterns: [toll the knell], default: Dong.}
    scrawl: {patterns: [scrawl T on A with B], default: Done.}
    hone: {patterns: [rub A against B], default: No.}
    couple: {patterns: [couple A and B], default: Done.}
`);

describe("names", () => {
  sentences(
    world,
    `
    take all souls candle => take candle
    take book of then and now then x it => take book; examine book
    take one ring => take ring
    well => examine well
    light => examine light
    take knife and light => take knife; take light
    take knives => take knife
    take glasses | wear them => wear glasses
    x mrs. o’brien. x knife => examine widow; examine knife
    x obrien => examine widow
    r2-d2, dance => order robot "dance"
    x r2d2 => examine robot
    x x-ray => examine plate
    x-ray => examine plate
    take smorrebrod => take lunch
    x heavy oak door => examine oak
    x north door => examine oak
    x the door to the south => examine iron
    x east door => misunderstood: "east door"
    x king => unimportant: "king"
    x window => unimportant: "window"
  `,
  );
});

describe("the one that makes sense", () => {
  sentences(
    world,
    `
    open door => open oak
    unlock door => unlock iron
    take coin => asked: the gold coin (1) or the silver coin (2)
    take coin | gold | g => take gold#2
    take gold | drop coin => drop gold#1
    take 2 gold coins and a silver coin => take gold#1; take gold#2; take silver#1
  `,
  );
});

describe("the world's verbs", () => {
  sentences(
    world,
    `
    burrow => burrow
    key 0451 into keypad => punch_in pad 451
    key one two three four => punch_in pad 1234
    toll knell => toll
    shine => say "shine"
    look => look
    rub knife => asked: rub the knife against?
    rub book => rub book
    toll the knell => toll
    take knife | scrawl "on and on" on book | knife => scrawl book knife "on and on"
    take knife | couple light and knife => couple light knife
  `,
  );
});
