// Other ways to put the commands that the bundled worlds turn on.
import { expect, test } from "vitest";
import { loadWorld } from "../src/index.js";
import { play } from "./support/play.js";

const inBackroom = "get coin. pay guard. in. get key. open door. s";
const withBattery = "push meteorite onto plate. e. push battery out. push it to the battery room";
const colonelAwake = "move sofa. knock on gong";

test.each([
  ["cave", "get coin. pay the toll", "stands aside"],
  ["cave", "get money. use it on guard", "stands aside"],
  ["cave", `${inBackroom}. put key in keyhole`, "You unlock"],
  ["cave", `${inBackroom}. turn key. open lid. take treasure. out. leave`, "wishes you good day"],
  ["cave", `${inBackroom}. pick lock`, "never learned"],
  ["comet", "weigh plate down with meteorite", "gate opens"],
  ["comet", `${withBattery}. push battery up ramp. turn on power`, "A hum spreads"],
  ["comet", `${withBattery}. attach cables to battery. throw the switch`, "A hum spreads"],
  ["goose", `${colonelAwake}. pour a glass of sherry. serve sherry`, "hands you the window key"],
  ["goose", `${colonelAwake}. pour him a drink. give sherry`, "hands you the window key"],
  ["goose", "ask elsie for record. play record on the record player", "a soprano starts up"],
  ["goose", "usher the bishop in", "introducing a bishop to a goose"],
  ["swarm", "follow. go to church. speak to tapp", "Went round her twice"],
])("%s: %s", (name, line, reply) => {
  expect(play(loadWorld(name), ...line.split(". ")).text).toContain(reply);
});

test("the sherry that is given is the glass in hand", () => {
  expect(play(loadWorld("goose"), `${colonelAwake}. pour sherry`, "give sherry").text).toMatch(/^\(the glass\)/m);
});

test.each(["lighthouse", "cave", "comet", "goose", "swarm", "campana"])("%s has a blurb", (name) => {
  expect(loadWorld(name).blurb).toMatch(/^.{10,60}$/);
});
