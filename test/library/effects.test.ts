// Plays every verb, and holds the store's journal against what the verb declares.
import { expect, test } from "vitest";
import { effectiveAction } from "../../src/engine/answers.js";
import { visibleThings } from "../../src/engine/space/sight.js";
import { begin, createPlay } from "../../src/engine/start.js";
import { takeTurn } from "../../src/engine/turn.js";
import { verbDefinitions } from "../../src/library/catalog.js";
import { declaredEffects } from "../../src/library/declared-effects.js";
import { standardLibrary } from "../../src/library/standard-library.js";
import { mayBeNoun } from "../../src/library/verb-effects.js";
import { actionOf } from "../../src/model/action.js";
import { nowhere } from "../../src/model/entity.js";
import { keyAsProperty } from "../../src/model/expression.js";
import { factAt } from "../../src/state/facts.js";
import { propertyOf } from "../../src/state/properties.js";
import { markOf, rewind } from "../../src/state/store.js";
import { isWithin, playerOf } from "../../src/state/whereabouts.js";
import { worldOf } from "../solver/support/solving.js";

// It has no rules, so that whatever changes is a verb's doing. A verb that needs a new sort of thing adds it here.
const world = worldOf(`
title: Showroom
rooms:
  hall: {exits: {north: {to: yard, door: gate}, out: yard}}
  yard: {exits: {south: {to: hall, door: gate}, in: hall}}
things:
  gate: {kind: door, open: true, locked: false, key: key}
  key: {in: player}
  chest: {kind: container, in: hall, locked: true, key: key}
  hat: {in: player, worn: false, edible: true}
  pie: {kind: container, in: player, edible: true}
  plum: {in: pie}
  lamp: {in: hall, on: false}
  sword: {in: player, damage: 2}
  lever: {kind: switch, in: hall}
  crate: {kind: block, in: hall}
  plate: {kind: plate, in: hall}
  cart: {kind: supporter, in: hall, vehicle: true}
  porter: {kind: person, in: hall, obliging: true, playable: true, health: 1000}
`);

const setUps = [
  [],
  ["unlock chest key", "wear hat", "turn_on lamp", "give porter sword", "push_to plate crate", "pull lever"],
  ["close gate", "enter cart"],
  ["become porter"],
];

const bookkeeping = new Set(["turns", "seen", "visits", "cameFrom", "moved", "spot"]);

function actionIn(line) {
  const [verb, target, item] = line.split(" ");
  return actionOf(world.verbs.get(verb), {
    target: world.entitiesById.get(target),
    item: world.entitiesById.get(item),
  });
}

function* everyAction(play, verbs) {
  const nouns = [nowhere, ...visibleThings(play)];
  for (const verb of verbs) {
    const has = (letter) => verb.patterns.some(({ text }) => text.split(" ").includes(letter));
    for (const target of has("A") ? nouns : [nowhere]) {
      for (const item of has("B") ? nouns : [nowhere]) {
        for (const direction of has("D") ? ["", "north"] : [""]) yield actionOf(verb, { target, item, direction });
      }
    }
  }
}

function changesSince(state, mark) {
  const earlier = new Map();
  for (let entry = state.journal.length - 2; entry >= mark - state.forgotten; entry -= 2)
    earlier.set(state.journal[entry], state.journal[entry + 1]);
  return [...earlier]
    .map(([slot, was]) => ({ ...factAt(state, slot), was, value: state.slots[slot] }))
    .filter(
      ({ name, entity, was, value }) =>
        was !== value && !bookkeeping.has(name) && !(name === "active" && entity.base === "plate"),
    );
}

function allows(change, { name, entity, was, value }, action, { player, around }) {
  const nouns = { ...action, player };
  if (change === "travel") return name === "holder" && (entity === player || around.includes(entity));
  if (change === "spill") return name === "holder" && was === action.target.index;
  if (typeof change === "string") return change === "anything" || (name === "player" && value === action.target.index);
  if (change.sets) {
    const isValue = change.to === "less" ? value < was : change.to === undefined || Number(change.to) === value;
    return name === change.sets && entity === nouns[change.of ?? "target"] && isValue;
  }
  if (change.does)
    return declaredEffects.some(
      ({ verb, changes }) =>
        verb === change.does &&
        changes.some((inner) => !inner.does && allows(inner, { name, entity, was, value }, action, { player, around })),
    );
  const holders =
    change.to === "around" ? [...around, ...world.kinds.get("room").members] : [nouns[change.to] ?? nowhere];
  const isMove = name === "holder" ? holders.includes(world.entities[value]) : name === "worn" && value === 0;
  return entity === nouns[change.moves] && isMove;
}

function fits(state, noun, thing, target) {
  if (!noun) return thing === nowhere;
  const keys = Object.entries(noun.has ?? {});
  // `open A with B` unlocks first.
  const hasKeys = keys.every(
    ([key, value]) => key === "locked" || propertyOf(state, thing, keyAsProperty(key)) === value,
  );
  return thing !== nowhere && mayBeNoun(noun, thing, target) && hasKeys;
}

test("every behaviour says what it changes", () => {
  const unknown = declaredEffects.filter(({ verb }) => !verbDefinitions.find(({ id }) => id === verb).effects);
  expect([...new Set(unknown.map(({ verb }) => verb))]).toEqual([]);
});

test("a verb changes only what it declares, and its undoing puts that back", () => {
  const [undeclared, undone, met] = [new Set(), new Set(), new Set()];
  for (const setUp of setUps) {
    const play = createPlay(world, standardLibrary);
    const { state } = play;
    play.silent = true;
    begin(play, 1);
    for (const line of setUp) expect(takeTurn(play, actionIn(line)), line).toBe("done");
    const player = playerOf(state);
    const scene = {
      player,
      around: world.entities.filter((holder) => holder !== nowhere && isWithin(state, player, holder)),
    };
    const mark = markOf(state);
    for (const typed of [...everyAction(play, world.verbs.values())]) {
      const action = effectiveAction(play, typed);
      const { verb, target, item } = action;
      const effects = declaredEffects.filter(
        (effect) =>
          [verb.id, verb.core?.id].includes(effect.verb) &&
          fits(state, effect.target, target, target) &&
          (!effect.item || fits(state, effect.item, item, target)),
      );
      takeTurn(play, typed);
      const changes = changesSince(state, mark);
      const explains = (effect) =>
        changes.every((fact) => effect.changes.some((change) => allows(change, fact, action, scene)));
      const causes = changes.length > 0 ? effects.filter(explains) : [];
      if (changes.length > 0 && causes.length === 0)
        undeclared.add(
          `${verb.id} ${target.id} ${item.id}: ${changes.map(({ entity, name }) => `${entity.id}.${name}`)}`,
        );
      for (const effect of causes) {
        if (effect.undoneBy) met.add(`${effect.verb} by ${effect.undoneBy}`);
        if (!effect.undoneBy || undone.has(`${effect.verb} by ${effect.undoneBy}`)) continue;
        const after = markOf(state);
        for (const back of [...everyAction(play, [world.verbs.get(effect.undoneBy)])]) {
          takeTurn(play, back.direction ? { ...back, direction: "south" } : back);
          if (changesSince(state, mark).length === 0) undone.add(`${effect.verb} by ${effect.undoneBy}`);
          rewind(state, after);
        }
      }
      rewind(state, mark);
    }
  }
  expect([...undeclared]).toEqual([]);
  expect(met.size).toBeGreaterThan(20);
  expect([...met].filter((name) => !undone.has(name))).toEqual([]);
});
