import { expect, test } from "vitest";
import { verbDefinitions } from "../../src/library/catalog.js";
import { phrasingsOf } from "../support/phrasings.js";
import { play, worldFrom } from "../support/play.js";

// These take a turn, and so show in a trace, only where a world answers them.
const asides = verbDefinitions.filter((verb) => verb.aboutTheGame).map((verb) => verb.id);

const world = worldFrom(`
title: Yard
options: {implicitActions: false}
rooms: {yard: {verbs: {"${asides.join(", ")}": Answered.}}}
things:
  porter: {kind: person, in: yard}
  pebble: {in: player}
  mallet: {in: player}
`);

const samples = { A: "porter", B: "pebble", C: "mallet", T: "flimflam", N: "7", D: "north" };

test("the parser reads every phrasing as its own verb", () => {
  const { game } = play(world, "/trace");
  const misread = verbDefinitions.flatMap((verb) =>
    phrasingsOf(verb).flatMap((phrasing) => {
      const line = phrasing.replace(/[ABCTND]/g, (slot) => samples[slot]);
      const { text, turns } = game.send(line);
      if (turns > 0) game.send("undo");
      return /\[action\] (\w+)/.exec(text)?.[1] === verb.id ? [] : `${line}: ${text}`;
    }),
  );
  // A bare `load NAME` is about saves, unless the thing has a clause for it.
  // Without a clause, `pay A` goes on to ask what with.
  // With no clause for them, `find` and `remember` are questions.
  const isQuestion = (line) =>
    /^(find|locate|(look|search|hunt) for|where|remember|recall|think)\b.*: (The porter is right|You)/.test(line);
  expect(
    misread.filter((line) => !isQuestion(line) && !/^load porter:|^(pay|bribe) porter: What .* with\?$/.test(line)),
  ).toEqual([]);
}, 120_000);

// The commonest shapes in the ClubFloyd transcripts of the CALM corpus, less those of a single game.
const commonest = `
  DIR, examine X, take X, look, wait, inventory, get X, open X, put X in X, push X, search X, read X, drop X, enter X,
  give X to X, talk to X, put X on X, out, eat X, wear X, look in X, show X to X, look under X, close X, pull X,
  climb X, turn X, yes, turn on X, touch X, listen, press X, throw X at X, in, remove X, smell X, hit X, kiss X,
  break X, shoot X, move X, unlock X with X, look up X, jump, drink X, go to X, hit X with X, say X, turn off X,
  consider, stand on X, look up X in X, play X, exits, stand, tie X to X, sleep, get on X, sing, kill X, cut X,
  look at X, ask, backwards, use X on X, unlock X, cut X with X, light X, use X, ask X, sit on X, give X, smell, no,
  kick X, buy X, throw X, forwards, attack X, go X, burn X, listen to X, pray, ask X for X, follow X, look through X,
  clean X, rub X, remember X, dig, wave X, open X with X, attach X to X, learn X, get in X, think, knock on X,
  jump on X, pour X on X, hello, shake X, look behind X, blow X, sit, consider X, see X, connect X to X, talk X,
  ride X, dance, touch X with X, status, ring X, point X at X, fill X, call X, swim, take X from X, scan X, topics,
  look DIR, say X to X, pet X, discipline X, dig X, reach X, list X, link X to X, aft, memorize X, research X,
  pour X in X, count X, exit, talk, put X under X, untie X, squeeze X, fore, taste X, lick X, switch X, rest, sing X,
  type X, punch X, shout, get up, bite X, hug X, shoot X with X, wake X, lock X, feel X, watch X, pry X with X, enter,
  hint, get X from X, go, concentrate, push X with X, scream, fix X, get out, point at X, turn X on, make X, sit in X,
  empty X, smash X, left, take off X, brief, right, hide, spray X, shoot X at X, attack X with X, unscrew X, dodge,
  wake up, wake, set X to X, spells, go DIR, hold X, take X with X, flip X, raise X, find X, lift X, no X, examine`;

// Our own guess at what comes next.
const longTail = `
  climb, knock, wave, xyzzy, sorry, lie down, look up, look down, look out X, verbose, sit down, stand up, get down,
  get off, get off X, get out of X, get in, leave, leave X, climb up, climb down, climb on X, climb in X,
  climb down X, climb up X, go in X, go through X, run, run DIR, walk DIR, crawl DIR, jump off X, jump in X,
  jump over X, jump DIR, pick X, pick up X, pick X with X, put X, put on X, put down X, put X down, put X behind X,
  put X over X, put X through X, put X around X, put out X, insert X, insert X in X, insert X into X, put X into X,
  drop X in X, drop X on X, throw X in X, throw X DIR, throw X to X, throw X over X, pour X, pour X into X,
  fill X with X, fill X from X, light X with X, burn X with X, dig in X, dig with X, dig X with X, dig in X with X,
  consult X about X, wave at X, wave to X, wave X at X, type X on X, write X, write on X, write X on X,
  remove X from X, turn X DIR, turn X off, turn X to X, turn X over, turn around, think about X, plug in X,
  plug X in X, plug X into X, unplug X, wrap X around X, tie X, untie X from X, break X with X, kill X with X, stab X,
  stab X with X, rub X with X, rub X on X, clean X with X, wash X, wash X in X, lock X with X, poke X, poke X with X,
  push X DIR, push X to X, pull X with X, move X DIR, move X with X, scrape X with X, scratch X, tear X, fold X,
  unfold X, bend X, cover X with X, hang X on X, dip X in X, mix X, mix X with X, combine X and X, combine X with X,
  stir X, cook X, feed X, feed X to X, pay X, sell X, order X, show X, tell X, tell X about X, ask X about X,
  ask about X, ask for X, talk about X, talk to X about X, greet X, thank X, answer X, say, yell, cry, laugh, smile,
  nod, whistle, bow, kneel, relax, breathe, fly, dive, duck, hide in X, hide behind X, hide X, swim in X, swim DIR,
  lie on X, lie in X, sleep on X, wake up X, look around, look for X, look inside X, look into X, look on X,
  listen at X, sniff X, sniff, knock X, knock at X, tap X, swing X, swing on X, spin X, roll X, wind X, lower X,
  drive X, drive DIR, cross X, catch X, help X, shoot, fire X, fire X at X, aim X at X, load X, extinguish X,
  blow on X, blow out X, play with X, reach in X, dial X, set X, start X, stop X, stop, switch on X, switch off X,
  activate X, draw X, paint X, water X, plant X, smoke X, chew X, strike X, slap X, tickle X, fight X, exit X,
  dance with X, cast X, cast X on X, pray to X, undress, diagnose, about, credits, time, goodbye, hi, curse, die, win,
  let go, escape, continue, explore, remember, search, read, drink, eat, open, close, take, drop, touch, push, pull,
  turn, play, call, point, write, fill, dismount`;

test.each(Object.entries({ commonest, longTail }))(
  "each shape of %s is understood",
  (_, shapes) => {
    const lines = shapes.split(",").map((shape) => {
      const nouns = ["pebble", "porter"];
      return shape
        .trim()
        .replace("DIR", "north")
        .replace(/X/g, () => nouns.shift());
    });
    expect(lines.filter((line) => ["misunderstood", "fault"].includes(play(world, line).outcome))).toEqual([]);
  },
  120_000,
);
