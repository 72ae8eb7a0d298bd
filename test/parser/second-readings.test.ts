// When a line is read a second time, and when its first reading must stand.
import { describe, expect, test } from "vitest";
import { play, playConfirming, worldFrom } from "../support/play.js";

describe("a listed choice leaves the world its own words", () => {
  const orchard = `
    title: Orchard
    rooms: {orchard: {}}
    things: {ann: {kind: person, in: orchard, verbs: {talk: {menu: chat}}}}
    menus: {chat: [{text: Ask for a plum, do: She has none.}, {text: Sing a song, do: She winces.}]}
    verbs: {frob: {patterns: [frob T], default: "You frob \${text}."}}
    tables: {noises: [sing]}
    before: {if: verb in noises, then: {stop: The rooks take off.}}`;

  test.each([
    ["frob plum", "You frob plum."],
    ["sing", "The rooks take off."],
    ["could I have a plum", "She has none."],
  ])("%s", (line, reply) => {
    expect(play(orchard, "talk to ann", line).text).toContain(reply);
  });
});

const mill = worldFrom(`
  title: Mill
  rooms:
    mill: {exits: {north: {to: bakery, door: oak}, south: {to: lane, door: pine}}, verbs: {say -> "echo": Echo.}}
    bakery: {name: Baker's Shop}
    lane: {}
  things:
    oak: {kind: door, name: oak door, open: false, verbs: {knock: Who is there?}}
    pine: {kind: door, name: pine door, open: false}
    fiddle: {in: mill, description: It has two strings., verbs: {play: It wails., burn: {lose: The mill burns.}}}
    hoist: {in: mill, fixed: true, aliases: [winch], verbs: {wind: Up it goes.}}
    safe: {in: mill, fixed: true, aliases: [code], verbs: {set_to -> 52: It swings open.}}
    loaf: {in: mill, verbs: {eat: {lose: It was bait.}}}
    plank: {kind: supporter, in: mill, fixed: true}
    acorn: {in: player}
    cap: {in: ann, verbs: {trade -> acorn: Done.}}
    silver: {name: silver fiddle, in: lane}
    ann:
      kind: person
      name: Ann
      article: ""
      pronoun: she
      in: mill
      verbs:
        talk: {menu: chat}
        show -> acorn: A fine one.
        ask -> "flour": It is dear this year.
        ask, order -> "plank": [Ann hops up., {move: ann to plank}]
    bob: {kind: person, name: Bob, article: "", pronoun: he, in: mill, verbs: {talk: Bob grunts.}}
  menus: {chat: [{text: '"What do I need to get it going?"', do: Wind.}, {text: '"Goodbye."', do: {menu: none}}]}
`);

const rowsOf = (table) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" => "));

describe("a line is read again", () => {
  test.each(
    rowsOf(`
      play a merry jig on the fiddle => (taking that as "play on fiddle")
      play somthing on the fiddle => It wails.
      blimey lets play the fiddle => It wails.
      wind up the hoist with the winch => Up it goes.
      unlock the safe, the code is 52 => It swings open.
      knock on the baker's door => Who is there?
      take the fiddle and whatever else is in there => You pick up the fiddle.
      want to swap your cap for this acorn? => Done.
      Look Ann, I found a real acorn! => A fine one.
      get Ann to stand on the plank => Ann hops up.
      have Ann get on the plank => Ann hops up.
      hello => Whom do you want to greet: Ann or Bob?
      hello | bob => Bob grunts.
      talk to bob | hello => Bob grunts.
      talk to ann | I'm so sorry. Of course I'll help, what do I need to get it going? => Wind.
      what does flour cost? => It is dear this year.
      Ann, how does the plank work? => Ann hops up.
      cheers Bob, I need to light the beacon now => thank
    `),
  )("%s", (lines, reply) => {
    expect(play(mill, ...lines.split(" | ")).text).toContain(reply);
  });
});

describe("no word that matters is left out", () => {
  test.each([
    "eat the mould on the loaf",
    "eat some jam on the loaf",
    "blimey lets not play the fiddle",
    "pretend to eat the loaf",
    "why did you play somthing on the fiddle",
    "play a jig on the silver fiddle",
    "play the fiddle with a feather",
    "take a splinter off the fiddle",
    "take the fiddle and the banjo",
    "blimey just take the fiddle case",
    "drop the acorn down the well",
  ])("%s", (line) => {
    expect(play(mill, line).turns).toBe(0);
  });

  test("the things that were recognised are named", () => {
    expect(play(mill, "eat the mould on the loaf").text).toMatch(/^I followed only that you mean the loaf\. .*EXAMINE/);
  });

  test("keywords are a guess, so a fatal one asks first", () => {
    const reply = playConfirming(mill, "blimey lets burn the wretched fiddle for a laugh");
    expect(reply).toMatchObject({ outcome: "asked", ended: null });
  });
});

describe("a clause that asks for nothing does nothing", () => {
  test("a question to nobody sets nobody acting", () => {
    expect(play(mill, "how does this plank work?").value("ann in plank")).toBe(false);
  });

  test("a name that heads the next command is not described", () => {
    expect(play(mill, "ok first the fiddle. take it").text).not.toContain("two strings");
    expect(play(mill, "ok first the fiddle. take it").value("fiddle in player")).toBe(true);
    expect(play(mill, "fiddle. take it").text).toContain("two strings");
  });

  test("an afterthought asks no question", () => {
    expect(play(mill, "x fiddle. maybe I can take some").text).toBe("It has two strings.");
  });
});
