import { expect, test } from "vitest";
import { compileWorld } from "../../src/compile/compile-world.js";
import { spansOf } from "../../src/model/text/passage.js";
import { loadWorldFile } from "../../src/node/world-files.js";
import { endingOf } from "../../src/state/progress.js";
import { controllerFor, labelMeant, winsByTouch } from "../support/offers.js";
import { filesOf } from "../support/world-files.js";

const labelsOf = (offers) => offers.map(({ label }) => label);
const storyOf = (controller) =>
  controller
    .state()
    .passages.map(({ text }) => text)
    .join("\n");
const markedIn = (controller) => spansOf(storyOf(controller)).flatMap(({ text, isThing }) => (isThing ? text : []));

function offerAt(controller, path) {
  let offer = { open: () => controller.offersFor() };
  for (const words of path.split("/")) {
    const offers = offer.open();
    offer = offers.find(({ label }) => label === labelMeant(labelsOf(offers), words));
    expect(offer, `${words} in ${path}`).toBeDefined();
  }
  return offer;
}

const shed = (more = "") =>
  controllerFor(
    compileWorld(
      filesOf(`
title: Shed
rooms:
  shed: {description: A brass lamp hangs by the old pots. Watch your step., exits: {north: yard}}
  yard: {description: Mud., exits: {south: shed}}
things:
  lamp: {name: brass lamp, in: shed, verbs: {rub: A genie appears.}}
  kettle: {in: shed}
  red: {name: red pot, in: shed, scenery: true}
  blue: {name: blue pot, in: shed, scenery: true}
  clock: {in: shed, aliases: [watch], scenery: true}
  gem: {in: shed, hidden: true}
  sign: {in: shed, description: It says "frotz".}
${more}`),
    ),
  );

test.each(["cave", "goose", "comet", "campana"])("%s is won by offers alone", (name) => {
  const controller = controllerFor(loadWorldFile(`worlds/${name}.yaml`));
  for (const step of winsByTouch[name]) controller.send(offerAt(controller, step).command);
  expect(endingOf(controller.session.play.state)).toBe("won");
});

test("a thing with a secret is offered just as a plain one is, and a hidden thing not at all", () => {
  const controller = shed();
  const all = (name) => [name, `${name}/more…`].flatMap((path) => labelsOf(offerAt(controller, path).open()));
  expect(all("brass lamp")).toEqual(all("kettle"));
  expect(all("kettle")).toContain("rub");
  expect(labelsOf(controller.offersFor())).not.toContain("gem");
  expect(controller.offersFor("gem")).toEqual([]);
});

test("a world's own word is offered only once the story has said it", () => {
  const controller = shed("verbs: {frotz: {patterns: [frotz], default: Light!}}");
  const offered = () => labelsOf([...controller.offersFor(), ...offerAt(controller, "more…").open()]);
  expect(offered()).not.toContain("frotz");
  controller.send("read sign");
  expect(offered()).toContain("frotz");
});

test("things in an author's prose are marked, but not a verb that is also a name", () => {
  const controller = shed();
  expect(markedIn(controller).slice(0, 3)).toEqual(["brass lamp", "pots", "brass lamp"]);
  expect(labelsOf(controller.offersFor("pots"))).toEqual(["red pot", "blue pot"]);
});

test("a question offers its answers", () => {
  const controller = shed();
  controller.send("examine pot");
  expect(controller.state().offers).toEqual(["red pot", "blue pot"]);
  controller.send("blue pot");
  expect([storyOf(controller), controller.state().offers]).toEqual([expect.stringContaining("blue pot"), []]);
});

test("buttons work where the world owns their words", () => {
  const controller = shed("verbs: {help: {patterns: [help], default: Nobody comes.}}");
  controller.send("help");
  expect(storyOf(controller)).toBe("Nobody comes.");
  controller.run("help");
  expect(storyOf(controller)).toContain("plain words");
  controller.send("north");
  controller.travel("shed");
  expect(controller.state().view.room).toBe("Shed");
  controller.run("undo");
  expect(controller.state().view.room).toBe("Yard");
});

const wharf = () =>
  controllerFor(
    compileWorld(
      filesOf(`
title: Wharf
rooms:
  wharf:
    description: A RING hangs by a bench and a winch. Anyone who comes can sit by the can.
    exits: {west: lane, north: {to: sands, hidden: true}}
  lane: {exits: {east: wharf}}
  sands: {arrive: {win: Out.}}
things:
  ring: {in: wharf, scenery: true, description: It is empty of rope., verbs: {tie -> rope: Fast.}}
  winch: {in: wharf, scenery: true, description: It has a handle to wind and a pawl. You could wind it.}
  pawl: {in: wharf, scenery: true}
  bench: {kind: supporter, in: wharf, scenery: true, enterable: true, verbs: {search: [{move: egg to bench}, Hm.]}}
  egg: {}
  can: {name: oil can, in: wharf, scenery: true}
  crate: {kind: block, in: wharf}
  rope: {in: player}
  nan: {kind: person, name: Nan, in: wharf}`),
    ),
  );
const labelsAt = (controller, path) => labelsOf(offerAt(controller, path).open());

test("another way is offered alike in every room, and finds a hidden exit", () => {
  const controller = wharf();
  const ways = labelsAt(controller, "another way…");
  expect(ways.join(" ")).toBe("north northeast east southeast south southwest west northwest up down in out more…");
  controller.send("west");
  expect(labelsAt(controller, "another way…")).toEqual(ways);
  controller.send("east");
  controller.send(offerAt(controller, "another way…/north").command);
  expect(controller.state().offers).toEqual(["undo", "load", "restart", "quit"]);
});

test("a thing is listed only once the story has named it", () => {
  const controller = wharf();
  const listed = () => [...labelsOf(controller.offersFor()), ...labelsAt(controller, "Nan/ask about…")];
  controller.send("search bench");
  expect(listed().filter((label) => ["pawl", "egg"].includes(label))).toEqual([]);
  controller.send("examine winch. examine bench");
  expect(labelsOf(controller.offersFor())).toEqual(expect.arrayContaining(["pawl", "egg"]));
});

test("a verb that a description names comes to the first menu, once that has been read", () => {
  const controller = wharf();
  const plain = labelsAt(controller, "ring");
  expect(labelsAt(controller, "winch")).toEqual(plain);
  controller.send("examine winch. examine ring");
  expect(labelsAt(controller, "winch")).toEqual([...plain.slice(0, -1), "wind", "more…"]);
  expect(labelsAt(controller, "ring")).toEqual(plain);
});

test("the long list of verbs is sorted by what they are for", () => {
  const offers = offerAt(wharf(), "ring/more…").open();
  const fastening = labelsOf(offers.filter(({ group }) => group === "fasten"));
  expect(fastening).toEqual(["close", "open", "tie", "tie … to it", "untie"]);
  expect(offers.filter(({ group }, at) => group !== offers[at - 1]?.group).length).toBeLessThan(11);
});

test.each([
  ["ring/more…/tie … to it/rope", "tie rope to ring"],
  ["bench/get on", "get on bench"],
  ["bench/put … on it/rope", "put rope on bench"],
  ["a rope/put in/bench", "put rope on bench"],
  ["crate/push west", "push crate west"],
  ["crate/push to…/bench", "push crate to bench"],
  ["Nan/tell to…/get on…/bench", "tell Nan to get on bench"],
  ["Nan/tell to…/go west", "tell Nan to go west"],
  ["Nan/give … to/rope", "give rope to Nan"],
])("%s comes to %s", (path, command) => {
  expect(offerAt(wharf(), path).command).toBe(command);
});

test("a tapped word loses the prose's capitals, and a helping verb is no thing", () => {
  const controller = wharf();
  expect(["RING", "NAN"].map((words) => controller.offersFor(words)[0].command)).toEqual([
    "examine ring",
    "examine Nan",
  ]);
  expect(storyOf(controller)).toContain("comes can sit by the \u0001can\u0002");
});
