import { describe, expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { startGame } from "../../src/index.js";
import { play, worldFrom } from "../support/play.js";
import { filesOf } from "../support/world-files.js";

const source = `
title: The Attic
player: {capacity: 10}
rooms:
  attic:
    exits: {down: landing}
    verbs:
      jump: {move: rug to nowhere}
      sing: {set: secret.hidden = false}
      listen: {move: cot to attic}
      smell: {set: cat.health = 0}
  landing: {exits: {up: attic}}
things:
  rug: {in: attic, weight: 9, verbs: {examine: Threadbare.}}
  ingot: {in: rug, place: under, weight: 8}
  trunk: {kind: container, in: attic, fixed: true, open: false, enterable: true, places: [under], capacity: 101}
  handle: {in: trunk, place: part, verbs: {pull: It rattles.}}
  dress: {in: trunk}
  note: {in: trunk, place: behind}
  secret: {in: trunk, place: behind, hidden: true}
  scale: {kind: plate, in: attic, places: [under]}
  pan: {in: scale, place: part}
  cot: {kind: supporter}
  rattle: {in: cot, place: under}
  clock: {in: attic, weight: 2}
  pendulum: {in: clock, place: part, weight: 3, worn: false}
  sock: {in: player}
  nose: {in: player, place: part}
  cat: {kind: person, in: attic, health: 1, obliging: true}
  tail: {in: cat, place: part}
  mouse: {in: cat, place: behind}`;
const attic = worldFrom(source);
const after = (...lines) => play(attic, ...lines);

describe("under and behind", () => {
  test("what is there is unseen until it is looked for in that place", () => {
    expect(after("look").text).not.toMatch(/ingot|note|mouse/);
    expect(after("x trunk", "look under trunk", "open trunk").value("sees(note)")).toBe(false);
    expect(after("look behind trunk").text).toBe("You find a note behind the trunk.");
    expect(after("look behind trunk", "look").text).toContain("Behind the trunk is a note.");
    expect(after("look behind trunk", "undo").value("sees(note)")).toBe(false);
    expect(after("search trunk", "take note").text).not.toContain("first");
    expect(after("search cat", "take mouse").inventory).toContain("mouse");
    expect(after("sing", "look behind trunk").text).toContain("a note and a secret");
  });

  test("a clause for `examine` does not keep it from being found", () => {
    for (const line of ["look under rug", "search rug"]) expect(after(line).text).toContain("an ingot");
    expect(after("search rug", "search rug").text).toBe("Threadbare.");
  });

  test("it stays behind, and weighs nothing to its holder", () => {
    const last = after("drop sock", "take rug");
    expect(last.text).toBe("You pick up the rug.\n\nThat uncovers an ingot.");
    expect(last.value('rug in player and ingot in attic and ingot.place == ""')).toBe(true);
    expect(after("jump").value("ingot in attic and sees(ingot)")).toBe(true);
    expect(after("listen").value('rattle in cot and rattle.place == "under"')).toBe(true);
    expect(after("put sock under scale").value('sock.place == "under" and not scale.active')).toBe(true);
    expect(after("put sock under scale", "put sock on scale").value('sock.place == "" and scale.active')).toBe(true);
  });

  test("a thing can be put only in a place that its holder has", () => {
    expect(after("put sock under trunk").text).toBe("You put the sock under the trunk.");
    expect(after("put sock behind trunk", "take sock from behind trunk").text).toBe(
      "You take the sock from behind the trunk.",
    );
    expect(after("put sock under trunk", "open trunk").text).toBe("You open the trunk, revealing a dress.");
    for (const line of ["put sock behind rug", "put sock under clock", "put rug under rug"]) {
      expect(after(line)).toMatchObject({ outcome: "refused", turns: 1 });
    }
    expect(after("drop sock", "take rug", "put sock under rug").text).toContain("being carried");
  });

  test("from inside a shut trunk, its parts can be reached but not what is under it", () => {
    const inside = ["put sock under trunk", "enter trunk", "close trunk"];
    expect(after(...inside).value("player in trunk and sees(sock)")).toBe(false);
    expect(after(...inside.slice(0, 2), "take sock").inventory).toContain("sock");
  });

  test("a light gives none until it is found, and nothing is found in the dark", () => {
    const cellar = `
title: T
rooms: {cellar: {dark: true}}
things:
  torch: {in: player, light: true, on: false}
  sofa: {kind: supporter, in: cellar, enterable: true}
  ember: {in: sofa, place: under, light: true}`;
    expect(play(cellar).value("lit(cellar)")).toBe(false);
    const seated = ["turn on torch", "sit on sofa"];
    expect(play(cellar, ...seated, "turn off torch", "look under sofa").value("lit(cellar)")).toBe(false);
    expect(play(cellar, ...seated, "look under sofa", "turn off torch").value("lit(cellar)")).toBe(true);
  });
});

describe("parts", () => {
  test("a part is not listed, and needs no lid opened", () => {
    expect(after("look").text + after("i").text + after("x trunk").text).not.toMatch(/handle|pan|nose|tail|pendulum/);
    expect(after("pull handle").text).toBe("It rattles.");
  });

  test.each([
    "take handle",
    "drop nose",
    "give nose to cat",
    "wear pendulum",
    "put pendulum on scale",
    "ask cat for tail",
  ])("it cannot be parted from its holder: %s", (line) => expect(after("take clock", line).outcome).toBe("refused"));

  test("it goes with its holder, weighs with it, and is kept by the dead", () => {
    expect(after("take clock", "down").value("pendulum in clock and clock.totalWeight == 5")).toBe(true);
    expect(after("drop all").value("nose in player and sock in attic")).toBe(true);
    expect(after("smell").value("tail in cat")).toBe(true);
  });
});

describe("views", () => {
  const lane = worldFrom(`
title: The Lane
vars: {fog: false}
rooms:
  lane:
    view: [{room: field, if: not fog}, barn]
    exits: {east: field}
    verbs: {jump: {set: fog = not fog}, sing: {set: lamp.on = true}}
  field: {view: hill, exits: {west: lane}}
  barn: {dark: true}
  hill: {}
things:
  stone: {in: player, asItem: {throw: It falls short.}}
  near_apple: {name: apple, in: lane}
  far_apple: {name: apple, in: field}
  lamp: {in: barn, light: true, on: false}
  cairn: {in: hill}
  hedge: {in: [field, lane], scenery: true, verbs: {touch: Prickly.}}
  box: {kind: container, in: field, open: false, verbs: {use -> stone: Thud.}}
  egg: {in: box}
  shepherd:
    kind: person
    in: field
    obeys: "true"
    description: He leans on a crook.
    verbs: {talk: Hello.}
    far: {wave: He waves back., throw -> stone: He ducks., touch: {run: default}}`);

  test("what is in view can be examined, and answers by its far clauses", () => {
    expect(play(lane, "x shepherd").text).toBe("He leans on a crook.");
    expect(play(lane, "wave shepherd").text).toBe("He waves back.");
    expect(play(lane, "throw stone at shepherd").text).toBe("He ducks.");
    expect(play(lane, "touch hedge").text).toBe("Prickly.");
  });

  test.each([
    "talk to shepherd",
    "touch shepherd",
    "shepherd, jump",
    "use stone on box",
    "open box",
    "search box",
    "put stone in box",
    "hit hedge with box",
  ])("anything else is too far away: %s", (line) =>
    expect(play(lane, line)).toMatchObject({
      text: expect.stringMatching(/^The \w+ is too far away\.$/),
      outcome: "refused",
    }),
  );

  test("it follows its condition and the other room's light, and goes no further", () => {
    expect(play(lane).value("sees(box) and not (sees(egg) or sees(cairn) or sees(lamp))")).toBe(true);
    expect(play(lane, "jump", "x shepherd").text).toContain("can't see");
    expect(play(lane, "sing", "x lamp").text).toBe("The lamp is on.");
    expect(play(lane, "east").value("sees(near_apple)")).toBe(false);
  });

  test("what is here comes first, and `all` goes no further", () => {
    for (const line of ["take apple", "take apples", "take all"]) {
      expect(play(lane, line)).toMatchObject({ inventory: ["stone", "near_apple"], outcome: "done" });
    }
  });
});

test("a save keeps places, and survives an edit that changes them", () => {
  const { game } = after("put sock under scale", "look behind trunk", "take note");
  const restored = (yaml) => {
    const next = startGame(worldFrom(yaml), { debug: true });
    next.restore(game.save());
    return (expression) => next.send(`/eval ${expression}`).text;
  };
  expect(restored(source)('sock.place == "under" and note.place == "" and not sees(ingot)')).toBe("true");
  expect(restored(source.replace("attic, places: [under]}", "attic}"))('sock.place == "" and scale.active')).toBe(
    "true",
  );
  const sewnOn = source
    .replace("sock: {in: player}", "sock: {in: trunk, place: part}")
    .replace("place: behind}", "place: part}");
  expect(restored(sewnOn)('note in player and note.place == ""')).toBe("true");
});

test("a world's own `place`, `view` and `actor` keep their meaning", () => {
  const world = `
title: T
rooms: {hall: {props: {view: 3}}}
things:
  actor: {in: hall, props: {place: Verona}, verbs: {touch: "\${target.place}, \${here.view}, \${the actor}."}}`;
  expect(play(world, "touch actor").text).toBe("Verona, 3, the actor.");
});

test("a room that is only there to be looked into draws no warning", () => {
  const world = (view) => filesOf(`title: T\nrooms: {shore: {${view}}, isle: {}}`);
  expect(checkWorld(world("")).diagnostics.map(({ code }) => code)).toEqual(["unreachable-room"]);
  expect(checkWorld(world("view: isle")).diagnostics).toEqual([]);
});
