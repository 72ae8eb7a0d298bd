import { describe, expect, test } from "vitest";
import { play, sampleWorld, worldFrom } from "../support/play.js";

const study = sampleWorld("study");
const trail = sampleWorld("trail");
const mine = sampleWorld("mine");

describe("undo", () => {
  test("says what it undid, and takes back a restart", () => {
    expect(play(study, "take lamp", "undo").text).toBe('Undid "take lamp".');
    expect(play(trail, "2", "undo").text).toBe('Undid "Warm your hands".');
    expect(play(study, "east", "restart", "undo").room).toBe("garden");
  });

  test.each([
    ['"Good evening."', 'Undid "Good evening".'],
    ["“Who goes there?”", 'Undid "Who goes there?".'],
    ['Write "Nil"', `Undid "Write 'Nil'".`],
    ['"Yes," you say, "gladly"', `Undid "'Yes,' you say, 'gladly'".`],
  ])("of the choice %s doubles no quotes", (text, reply) => {
    const world = JSON.stringify({ title: "T", rooms: { hall: { choices: [{ text, do: "So be it." }] } } });
    expect(play(world, "1", "undo").text).toBe(reply);
  });

  test("of typed speech doubles no quotes", () => {
    expect(play(study, 'say "hello"', "undo").text).toBe(`Undid "say 'hello'".`);
  });

  test("reaches back 1,000 lines", () => {
    const { game } = play(study, ...Array(3500).fill("wait"));
    const replies = Array.from({ length: 1001 }, () => game.send("undo"));
    expect(replies.slice(-2)).toMatchObject([{ outcome: "done" }, { outcome: "refused", turns: 2500 }]);
  });

  test("still finds what was said, after strings are swept", () => {
    const lines = Array.from({ length: 9000 }, (_, index) => `say word${index}`);
    expect(play(sampleWorld("oddities"), ...lines, ...Array(1000).fill("undo")).value("heard")).toBe("word7999");
  });
});

test("redo puts back what was undone, until another move is made, and yields to a world's own word", () => {
  const lines = ["east", "restart", "take all"];
  const redone = play(study, ...lines, "undo", "undo", "undo", "redo", "redo", "redo");
  expect(redone.game.save()).toEqual(play(study, ...lines).game.save());
  expect(play(study, "east", "undo", "wait", "redo").text).toBe("There is nothing to redo.");
  const own = "title: T\nverbs: {redo: {patterns: [redo]}}\nrooms: {hall: {verbs: {redo: You tie it again.}}}";
  expect(play(own, "wait", "undo", "redo").text).toBe("You tie it again.");
});

test("restart gives the opening again", () => {
  const { replies, game } = play(mine, "take all", "look", "hint", "restart");
  expect(replies.at(-1).text).toBe(replies[0].text);
  expect(game.save()).toEqual(play(mine).game.save());
});

test("after an ending, anything else repeats the offer", () => {
  expect(play(trail, "3", "3").text).toMatch(/You have lost[\s\S]*0 out of 15[\s\S]*undo/);
  expect(play(trail, "3", "3", "look")).toMatchObject({ text: expect.stringMatching(/^Would you like/), turns: 2 });
});

test("a save is found in another letter case, and a missing one lists the rest", () => {
  expect(play(study, "east", "save Garden", "west", "load garden").room).toBe("garden");
  expect(play(study, "save one", "load two")).toMatchObject({
    outcome: "refused",
    text: expect.stringContaining('"one"'),
  });
});

test("hints grow stronger, stay on the last, and move on with the game", () => {
  const texts = play(mine, "hint", "hint", "hint", "hint", "set dial to 42", "hint").replies.map(({ text }) => text);
  expect([texts[3], texts[4], texts[6]]).toEqual([
    "Set the dial to 42.",
    "Set the dial to 42.",
    "The cabinet is for show.",
  ]);
});

test("`exits` names only rooms already visited, and keeps secret ways secret", () => {
  const world =
    "title: T\nrooms: {hall: {exits: {north: yard, up: loft, down: {to: loft, if: 'false'}}}, yard: {exits: {south: hall}}, loft: {}}";
  expect(play(world, "north", "south", "exits").text).toBe("You can go north to the yard or up.");
});

test("a line over 4,096 characters is refused", () => {
  expect(play(study, `say ${"a".repeat(4093)}`)).toMatchObject({ turns: 0, text: expect.stringContaining("4096") });
  expect(play(study, `say ${"😀".repeat(4092)}`).turns).toBe(1);
});

test("what the player types is never evaluated, and loses its control characters", () => {
  const world = "title: T\nrooms: {hall: {verbs: {say -> *: 'You said ${text}'}}}";
  expect(play(world, "say ${turns}\u001b[2J").text).toBe("You said ${turns}[2J");
});

test("a world can reword any reply", () => {
  const world =
    "title: T\nrooms: {hall: {}}\nthings: {pin: {in: hall}}\nmessages: {taken: 'Got ${a target}.', undone: 'Rewound ${words}.'}";
  expect(play(world, "take pin", "undo").replies.slice(1)).toMatchObject([
    { text: "Got a pin." },
    { text: "Rewound take pin." },
  ]);
});

describe("an author's commands", () => {
  test("/eval disturbs neither a question, again nor undo", () => {
    expect(play(study, "take key", "/eval here", "brass").inventory).toContain("brass_key");
    expect(play(study, "wait", "/eval turns", "again", "/eval 1 / 0", "undo").turns).toBe(1);
    expect(["here", "nowhere", '"a"', "1 < 2"].map(play(study).value)).toEqual(["study", null, "a", true]);
    expect(play(study, "/eval lampp.on")).toMatchObject({
      outcome: "misunderstood",
      text: expect.stringContaining("lamp"),
    });
  });

  test("/goto, /take and /set cheat, and can be undone", () => {
    const lines = ["/goto attic", "/take wine", "/set lamp.on = true"];
    expect(play(study, ...lines).value("here == attic and wine in player and lamp.on and turns == 0")).toBe(true);
    expect(play(study, ...lines, "undo", "undo", "undo").game.save()).toEqual(play(study).game.save());
  });

  test("/trace shows the action and its rules, with their places", () => {
    const world = worldFrom("title: T\nrooms: {hall: {}}\nthings:\n  pin: {in: hall, verbs: {take: {run: default}}}");
    expect(play(world, "/trace", "get pin").text).toMatch(
      /\[action] take target=pin\n\[rule] .*test\.yaml:4:.*\n\[built in] take/,
    );
  });

  test("/trace says why a clause for an unknown subject was passed over", () => {
    const world = worldFrom(`
title: T
rooms: {hall: {exits: {east: pool}}, pool: {exits: {west: hall}}}
things:
  ring: {name: gold ring, in: pool}
  war: {kind: topic, hidden: true}
  clerk: {kind: person, in: hall, far: {ask -> ring: Sunk., ask -> war: Over., ask -> *: No idea.}}`);
    const traceOf = (...lines) => play(world, "/trace", ...lines).text;
    expect(traceOf("ask clerk about the ring")).toMatch(
      /\[passed over] .*ask -> ring .*: the player has not seen ring/,
    );
    expect(traceOf("ask clerk about war")).toMatch(/\[passed over] .*: the topic war is hidden/);
    expect(traceOf("ask clerk about the rain")).not.toContain("passed over");
    expect(traceOf("e", "w", "ask clerk about ring")).not.toContain("passed over");
  });

  test("/replay arrives at the same state", () => {
    const lines = ["3", "2", "2", "save a", "2", "undo", "1"];
    expect(play(trail, ...lines, "/replay", "/replay").game.save()).toEqual(play(trail, ...lines).game.save());
  });
});
