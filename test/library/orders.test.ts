import { describe, expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const house = worldFrom(`
title: The House
player: {health: 9}
vars: {log: "", afters: 0}
after: {if: actor != player, then: [{set: afters += 1}, {set: log = verb}]}
rooms:
  hall:
    exits: {north: {to: study, door: door, say: You squeeze through.}, down: {to: cellar, if: actor == player}}
    verbs:
      jump: {try: {who: cook, verb: put, target: pot, item: carrot}}
      sing: {try: {who: cook, verb: open, target: door}}
      listen: [{try: {who: cook, verb: take, target: stove}}, Went on.]
      smell: {try: {who: player.holder, verb: wait}}
  study: {exits: {south: {to: hall, door: door}, east: garden}}
  garden: {exits: {west: study}}
  cellar: {}
things:
  door: {kind: door}
  red: {name: red ball, in: hall}
  blue: {name: blue ball, in: hall}
  anvil: {in: hall, weight: 20}
  hat: {in: player, worn: false}
  bell: {in: hall, fixed: true, verbs: {pull: "\${The actor} \${actor: rings|ring}.", push: {try: {verb: take, target: red}}}}
  cart: {kind: supporter, in: hall, vehicle: true, fixed: true}
  maid:
    kind: person
    in: hall
    pronoun: she
    capacity: 5
    health: 3
    obeys: verb != "eat" and target != blue
    verbs: {'order -> "dance"': She curtseys., 'order -> "quickly"': [She hurries., {run: default}]}
  cook: {kind: person, in: study, health: 5}
  stove: {in: study, fixed: true}
  pot: {kind: container, in: study, open: false}
  carrot: {in: study}`);
const after = (...lines) => play(house, ...lines);

describe("orders", () => {
  test.each([
    "maid, take red ball",
    "tell maid to get the red ball",
    "ask the maid to pick up red",
    "maid, please tkae red ball",
  ])("are carried out in one turn: %s", (line) =>
    expect(after(line).value('red in maid and turns == 1 and afters == 1 and log == "take"')).toBe(true),
  );

  test("are declined unless `obeys` holds for the action as rules see it", () => {
    expect(after("maid, take blue ball")).toMatchObject({ text: "The maid declines.", outcome: "refused" });
    expect(after("put blue on cart", "maid, take blue from cart").value("blue in cart")).toBe(true);
    for (const words of ["hello", "come here", "follow me"])
      expect(after(`maid, ${words}`).text).toBe("The maid declines.");
    expect(after("n", "cook, take carrot").value("carrot in study")).toBe(true);
    expect(after("attack maid", "g", "g", "maid, take red").text).toContain("dead");
  });

  test("go to a clause first", () => {
    expect(after("maid, dance").text).toBe("She curtseys.");
    expect(after("maid, quickly take red ball").value("red in maid")).toBe(true);
  });

  test("have questions, lists, chains and pronouns", () => {
    expect(after("maid, take ball")).toMatchObject({ outcome: "asked", turns: 0 });
    expect(after("maid, take ball", "red").value("red in maid")).toBe(true);
    expect(after("maid, take unicorn")).toMatchObject({ outcome: "misunderstood", turns: 0 });
    expect(after("maid, take red", "maid, drop all").value("red in hall and hat in player")).toBe(true);
    expect(after("maid, take red", "tell her to put it on the cart").value("red in cart")).toBe(true);
    expect(after("maid, take red then go north").value("red within study and player in hall and turns == 2")).toBe(
      true,
    );
    expect(after("maid, take red. take blue").value("red in maid and blue in player")).toBe(true);
    expect(after("n", "s", "maid, go to the study").value("maid in study and player in hall")).toBe(true);
  });

  test("use the person's own hands", () => {
    expect(after("maid, take anvil").value("anvil in hall")).toBe(true);
    expect(after("maid, take hat").value("hat in player")).toBe(true);
    expect(after("drop hat", "maid, wear hat").value("hat in maid and hat.worn and turns == 2")).toBe(true);
    for (const line of ["maid, give me the red ball", "ask maid for red ball", "maid, hand red ball to me"]) {
      expect(after(line).inventory).toContain("red");
    }
    expect(after("maid, pull bell").text).toBe("The maid rings.");
    expect(after("maid, push bell").value("red in maid")).toBe(true);
    expect(after("maid, hit me").value("player.health == 8 and not player.hostile")).toBe(true);
  });

  test("take the person through exits, and the player only if they are aboard", () => {
    const last = after("maid, north");
    expect(last.text).toMatch(/^The maid opens the door\.\s+The maid leaves to the north\.$/);
    expect(last.text).not.toContain("squeeze");
    expect(after("maid, down").value("maid in hall")).toBe(true);
    expect(after("maid, get on cart", "get on cart", "maid, north")).toMatchObject({ room: "study" });
  });
});

describe("`try` with `who`", () => {
  test("does what is needed first, and is told only in the player's sight", () => {
    const last = after("jump");
    expect(last.text).toBe("Done.");
    expect(last.value("carrot in pot and pot.open and turns == 1")).toBe(true);
    expect(after("sing").text).toBe("The door opens.");
    expect(after("listen").text).not.toMatch(/fixed|Went on/);
    expect(after("/trace", "jump").text).toContain("[actor] cook: take target=carrot");
  });

  test("is a fault for what is not a person", () => {
    expect(after("smell")).toMatchObject({ outcome: "fault", text: expect.stringContaining("not a person") });
  });
});

describe("walkers and doors", () => {
  const yard = (door, key = "nowhere") => `
title: T
rooms: {yard: {exits: {in: {to: shed, door: door}}}, shed: {}}
things:
  door: {kind: door, key: key, ${door}}
  key: {in: ${key}}
  guard: {kind: person, in: yard, eachTurn: {walk: {who: self, toward: shed, doors: true}}}`;

  test("a walker unlocks, opens and passes in one step", () => {
    const last = play(yard("locked: true", "guard"), "wait");
    expect(last.text).toContain("The guard unlocks the door and opens it.");
    expect(last.value("guard in shed and door.open and not door.locked")).toBe(true);
  });

  test.each(["locked: true", "enabled: false", "hidden: true", "active: false"])("but not with %s", (door) => {
    expect(play(yard(door, "player"), "wait").value("guard in yard and not door.open")).toBe(true);
  });
});

describe("follow", () => {
  test("takes the exit by which the person was last seen to leave this room", () => {
    const gone = ["maid, north", "follow her", "maid, east", "save a", "restart", "load a"];
    expect(after(...gone, "follow maid").room).toBe("garden");
    expect(after(...gone, "south", "close door", "follow maid").room).toBe("study");
    expect(after("maid, north", "undo", "follow maid")).toMatchObject({ room: "hall", outcome: "refused" });
    expect(after("n", "s", "follow cook")).toMatchObject({ room: "hall", turns: 3 });
  });
});

test("`topics` lists what has an answer and has been met, and takes no turn", () => {
  const inn = (more = "") => `
title: T
${more}
rooms: {bar: {exits: {up: loft}}, loft: {exits: {down: bar}}}
things:
  war: {kind: topic}
  plot: {kind: topic, hidden: true}
  ring: {in: loft}
  mug: {in: bar, asItem: {ask -> host: Mine.}}
  host: {kind: person, in: bar, verbs: {"ask -> war, plot, ring, loft": Hm., 'ask -> "password"': Shh., ask -> *: Eh?}}`;
  expect(play(inn(), "topics")).toMatchObject({ text: "You could ask the host about the war or the mug.", turns: 0 });
  expect(play(inn(), "u", "d", "topics").text).toContain("the loft, the war, the ring or the mug");
  expect(play(inn(), "u", "topics").text).toBe("There is nobody here to ask.");
  expect(play(inn("verbs: {list: {patterns: topics, default: Mine.}}"), "topics").text).toBe("Mine.");
});

test.each(["take ball", "maid, take ball", "touch"])("an order is no answer to the question after %s", (line) => {
  expect(play(house, line, "maid, take the red ball").value("red.holder")).toBe("maid");
});
