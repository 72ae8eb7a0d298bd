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

test.each(["cave", "goose", "comet"])("%s is won by offers alone", (name) => {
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
