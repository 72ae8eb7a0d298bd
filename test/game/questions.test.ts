import { describe, expect, test } from "vitest";
import { startGame } from "../../src/index.js";
import { play, worldFrom } from "../support/play.js";

const yaml = `
title: The Ferry House
version: "2"
intro: Find the fare.
messages: {help: HELP TEXT}
hints: [{say: [HINT TEXT]}]
rooms:
  porch: {description: Wet boards., exits: {east: parlour, north: {to: loft, door: hatch}}}
  parlour: {description: A low room., exits: {west: porch, east: shed}}
  shed: {exits: {west: parlour}}
  loft: {exits: {south: {to: porch, door: hatch}}}
things:
  hatch: {kind: door, locked: true}
  notice: {in: porch, fixed: true, aliases: [verse], description: "It says: Row at the ebb."}
  trunk: {kind: container, in: porch, fixed: true, open: false}
  pearl: {in: trunk}
  torch: {in: porch, on: false, light: true}
  scarf: {in: player, worn: true}
  tray: {kind: supporter, in: parlour}
  bun: {in: tray, edible: true}
  red_cup: {in: parlour}
  blue_cup: {in: parlour}
  oar: {in: shed}
  fare: {in: loft}
  nan:
    kind: person
    name: Nan
    pronoun: she
    in: parlour
    far:
      ask -> "tide": '"It turns at six."'
eachTurn:
  if: turns == 20
  then: {move: oar to loft}
`;
const world = worldFrom(yaml);

function answers(setup, table) {
  for (const [line, text] of Object.entries(table)) {
    test(line, () => {
      const { game, turns } = play(world, ...setup);
      expect(game.send(line)).toMatchObject({ text: expect.stringContaining(text), turns });
    });
  }
}

describe("a question about what is in sight takes no turn", () =>
  answers([], {
    "is the hatch locked?": "Yes. The hatch is closed and locked.",
    "i wonder if the trunk is open": "No. The trunk is closed.",
    "um, is my torch switched on or not": "No. The torch is off.",
    "is my scarf on": "Yes. You are wearing the scarf.",
    "whats in the trunk": "closed, so you cannot see inside",
    "is there a pearl in the trunk": "closed, so you cannot see inside",
    "can you tell me what the notice says": "Row at the ebb",
    "how old is that notice": "Row at the ebb",
    "have i got the torch": "No. The torch is right here.",
    "anything worth taking?": "You could take a torch.",
    "am i alone": "nobody else",
    "what's to the east": "not yet seen",
    "which way can i go": "east or north",
    "what room is this": "Wet boards",
    "i have no idea what to do": "HINT TEXT",
    "how do i get this open": "HINT TEXT",
    "how does this game work": "HELP TEXT",
    "what's the point of this": "Find the fare.",
  }));

describe("memory", () => {
  const tour = ["read notice", "take torch", "e", "ask nan about tide", "drop torch", "e"];
  answers(tour, {
    "where did i leave my torch": "You last saw the torch in the parlour.",
    "where was the bun again?": "on the tray, in the parlour",
    "what was on the tray": "you last saw a bun",
    "how do i get back to the notice": "go west, then west",
    "how did that verse go": "Row at the ebb",
    "what did nan say about the tide": "It turns at six",
    "recall tide": "It turns at six",
  });

  test("a person is not read for what they never said", () => {
    for (const setup of [["e"], tour]) {
      expect(play(world, ...setup, "what did nan say about the moon").text).toBe(
        "You remember nothing of the sort from Nan.",
      );
    }
    const legible = worldFrom(yaml.replace("    far:", "    far:\n      read: Her apron reads FERRY."));
    expect(play(legible, "e", "what does nan say").text).toBe("Her apron reads FERRY.");
  });

  test("it leads back to a thing", () => {
    expect(play(world, ...tour, "go to the notice").room).toBe("porch");
    expect(play(world, ...tour, "w", "w", "go back and grab the oar")).toMatchObject({ room: "shed" });
    expect(play(world, ...tour, "go to the torch and take it").inventory).toContain("torch");
    expect(play(world, "is the trunk shut?", "open it").value("trunk.open")).toBe(true);
    expect(play(world, ...tour, "go get the bun").inventory).toContain("bun");
    expect(play(world, "take torch", "e", "go back and drop the torch").value("torch in porch")).toBe(true);
  });

  test("an unseen thing is answered for as one that does not exist", () => {
    for (const line of ["where is the @", "is the @ locked", "go get the @", "recall @", "what does the @ say"]) {
      const [real, unreal] = ["pearl", "walrus"].map((name) =>
        play(world, ...tour, line.replace("@", name)).text.replace(name, "@"),
      );
      expect(real).toBe(unreal);
    }
  });

  test("it does not know what moved unseen", () => {
    const { game, value } = play(world, ...tour, "w", "w", ...Array(15).fill("z"));
    expect(value("oar in loft")).toBe(true);
    expect(game.send("where is the oar").text).toBe("You last saw the oar in the shed.");
    game.send("go to the oar");
    expect(game.send("where is the oar").text).toContain("not any more");
  });

  test("it is undone", () => {
    expect(play(world, "read notice", "undo", "e", "recall verse").text).toContain("never looked closely");
    expect(play(world, "e", "e", "undo", "where is the oar").text).toContain("not come across");
  });

  test("it is saved, and outlasts an edit", () => {
    const save = play(world, ...tour).game.save();
    const game = startGame(worldFrom(yaml.replace("things:", "things:\n  mat: {in: porch}").replace("ebb", "flood")));
    game.restore(save);
    expect(game.send("where is the torch").text).toContain("parlour");
    expect(game.send("recall verse").text).toContain("ebb");
  });
});

test("a world's own pattern, clause or choice answers first", () => {
  const own = worldFrom(`
title: Cell
rooms:
  cell:
    verbs: {remember: It all comes back.}
    choices: [{text: "Where is the door?", do: Nobody knows.}]
verbs: {inquire: {patterns: [is A locked], default: Try it and see.}}
things: {box: {kind: container, in: cell, locked: true, verbs: {read: [{mark: studied}, Runes.]}}}
`);
  const lines = ["is box locked", "remember", "where is the door", "what does the box say"];
  const { replies, value } = play(own, ...lines);
  expect(replies.slice(1).map(({ text }) => text)).toEqual([
    "Try it and see.",
    "It all comes back.",
    "Nobody knows.",
    "Runes.",
  ]);
  expect(value("happened(studied)")).toBe(true);
});

test("a list is one sentence, and a question numbers its things", () => {
  expect(play(world, "e", "take all").text).toBe("You pick up the tray, the bun, the red cup and the blue cup.");
  expect(play(world, "e", "take cup").text).toBe("Which do you mean, the red cup (1) or the blue cup (2)?");
  expect(play(world, "e", "take cup", "2").inventory).toContain("blue_cup");
});
