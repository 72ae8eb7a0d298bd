import { actingAs } from "../../src/engine/actors.js";
import { phrase } from "../../src/engine/text/output.js";
import { openSession } from "../../src/game/open-session.js";
import { messageList } from "../../src/library/catalog.js";
import { noAction } from "../../src/model/action.js";
import { nowhere } from "../../src/model/entity.js";

const strings = { word: "W", words: "WW", things: "TT", name: "N", way: "D", reason: "R", place: "P" };

/** Every message of the library by id, as `actor` would be told of with these nouns. Two sets of values reach each branch. */
export function renderAll(world, { actor = "hero", target, item, person }) {
  const { play } = openSession(world, { seed: 1 });
  const entity = (id) => world.entitiesById.get(id);
  const nouns = { thing: entity(target), person: entity(person), room: entity(item) };
  const rounds = [
    [
      { item: entity(item), text: "" },
      { holder: entity(item), amount: 1, least: 1, most: 1 },
    ],
    [
      { item: nowhere, text: "T" },
      { holder: entity(target), amount: 2, least: 0, most: 3 },
    ],
  ];
  const render = (message) =>
    rounds.flatMap(([parts, values], round) => {
      if (round > 0 && !/\$\{(?:if|amount:)/.test(world.locale.messages.get(message.id)?.text ?? message.text))
        return [];
      play.action = { ...noAction, target: entity(target), ...parts };
      return actingAs(play, entity(actor), () => phrase(play, message, { ...strings, ...nouns, ...values }));
    });
  return new Map(messageList.map((message) => [message.id, render(message).join(" / ")]));
}
