// The facts that a plan may need, each with the ways in which rules and the library's verbs bring it about.

import { accepts } from "../../engine/mechanisms/wires.js";
import { isLit } from "../../engine/space/sight.js";
import { effectsIn } from "../../library/declared-effects.js";
import { mayBeNoun } from "../../library/verb-effects.js";
import { type Action, actionOf } from "../../model/action.js";
import { type Entity, type Exit, type FlagKey, nowhere } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import { isBlock, isMortal, isOpenable, isPerson, isRoom, isSwitchable, isWeapon, isWire } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { factAt } from "../../state/facts.js";
import { isConcealed, ownWeightOf, thresholdOf } from "../../state/properties.js";
import { codeAt, keySlotOf, startCodeAt } from "../../state/search/addresses.js";
import { hereOf, holderOf, isIn, isWithin, playerOf, roomOf } from "../../state/whereabouts.js";
import {
  addSubgoal,
  allOf,
  always,
  anyOf,
  enoughOf,
  factIn,
  never,
  type Subgoal,
  shared,
  tollIn,
  type WeightedPart,
  wayIn,
} from "./graph.js";
import { bindingsFor, type Planner, prices, type Shift, type SlotWriter, taskFor } from "./planner.js";
import { isCarriable, isMovable } from "./tracing.js";

export const roomsIn = ({ kinds }: World): readonly Entity[] => kinds.get("room")?.members ?? [];
export const loadsIn = remembered((world: World) =>
  world.entities.filter(
    (thing) => thing !== world.hero && (isCarriable(world, thing) || isBlock(thing) || isPerson(thing)),
  ),
);
const lightsIn = remembered(({ entities }: World) => entities.filter(({ keys }) => keys.light));
export const entrancesIn = remembered((world: World) => {
  const entrances = new Map<Entity, [from: Entity, exit: Exit][]>(roomsIn(world).map((room) => [room, []]));
  for (const room of roomsIn(world)) for (const exit of room.exits) entrances.get(exit.to)?.push([room, exit]);
  return entrances;
});

function study(planner: Planner, id: string, parts: Partial<Action>, room?: Entity): void {
  const verb = planner.world.verbs.get(id);
  if (verb && planner.world.options.parser) planner.study(actionOf(verb, parts), room);
}

/** The library's verbs that make a key false, and true. */
const verbsForKey: Readonly<Record<string, readonly string[]>> = {
  open: ["close", "open"],
  locked: ["unlock", "lock"],
  on: ["turn_off", "turn_on"],
  worn: ["take_off", "wear"],
  active: ["pull", "pull"],
};

export function writesTo(planner: Planner, slot: number): readonly SlotWriter[] {
  const { section, name, entity: target } = factAt(planner.play.state, slot);
  if (section === "fields") for (const id of verbsForKey[name] ?? []) study(planner, id, { target });
  if (section === "fields" && name === "health" && isMortal(target)) {
    for (const item of [nowhere, ...planner.world.entities.filter(isWeapon)])
      study(planner, "attack", { target, item });
  }
  return planner.writes.get(slot) ?? [];
}

function inputOf(planner: Planner, wire: Entity, isWanted: boolean): Subgoal {
  const { graph, world, tracer } = planner;
  if (wire.activeWhen) return planner.condition(wire.activeWhen.tree, isWanted, bindingsFor(wire));
  const { state } = tracer.play;
  const isPlate = wire.base === "plate";
  const loads = isPlate ? [world.hero, ...loadsIn(world)] : world.entities.filter((thing) => accepts(wire, thing));
  const weightOf = (thing: Entity): number => (isPlate ? Math.max(ownWeightOf(state, thing), 0) : 1);
  const weighty = loads.filter((thing) => weightOf(thing) > 0 && thing !== wire);
  const shares = weighty.map(
    (thing): WeightedPart => [(isWanted ? inside : outside)(planner, thing, wire), weightOf(thing)],
  );
  const threshold = isPlate ? thresholdOf(state, wire) : 1;
  const total = shares.reduce((sum, [, weight]) => sum + weight, 0);
  return enoughOf(graph, isWanted ? threshold : total - threshold + 1, shares);
}

export function slotIs(planner: Planner, slot: number, code: number): Subgoal {
  const { graph, play, tracer } = planner;
  if (!tracer.canChange(slot)) return startCodeAt(play.state, slot) === code ? always : never;
  const { entity, name } = factAt(play.state, slot);
  const isChore = name === "on" && isCarriable(planner.world, entity);
  return factIn(graph, `${slot} = ${code}`, { holds: () => codeAt(play.state, slot) === code, isChore }, () => {
    if (isWire(entity) && slot === keySlotOf(entity, "active")) {
      return [allOf(graph, keyIs(planner, entity, "enabled", true), inputOf(planner, entity, code !== 0))];
    }
    return writesTo(planner, slot).flatMap(({ way, value }) => (value === code || value === "any" ? way : []));
  });
}

export const keyIs = (planner: Planner, entity: Entity, key: FlagKey, value: boolean): Subgoal =>
  slotIs(planner, keySlotOf(entity, key), Number(value));

export function at(planner: Planner, room: Entity): Subgoal {
  const { graph, play, world } = planner;
  if (!isRoom(room)) return never;
  const traits = { holds: () => hereOf(play.state) === room, room, places: new Set([room]) };
  return factIn(graph, `at ${room.index}`, traits, () => {
    for (const [from, { direction }] of entrancesIn(world).get(room) ?? []) study(planner, "go", { direction }, from);
    return planner.arrivals.get(room) ?? [];
  });
}

/** A fact that comes of merely being where this is so. */
export function visitFor(planner: Planner, place: Subgoal): Subgoal {
  if (place === never || place === always) return place;
  return addSubgoal(planner.graph, [place], { task: taskFor(), price: prices.task });
}

export const shiftsOf = (planner: Planner, thing: Entity): readonly Shift[] => planner.shifts.get(thing) ?? [];

/** The hero stands for whoever is being played. */
const actual = ({ world, play }: Planner, entity: Entity): Entity =>
  entity === world.hero ? playerOf(play.state) : entity;

function studyPlacing(planner: Planner, thing: Entity, holder: Entity): void {
  const { world } = planner;
  if (thing === world.hero) study(planner, "enter", { target: holder });
  else if (holder === world.hero) {
    study(planner, "take", { target: thing });
    if (thing.startsIn?.keys.obliging) study(planner, "ask_for", { target: thing.startsIn, item: thing });
  } else if (holder === nowhere) study(planner, "eat", { target: thing });
  else if (isPerson(holder)) study(planner, "give", { target: holder, item: thing });
  else if (!isRoom(holder)) study(planner, isBlock(thing) ? "push_to" : "put", { target: holder, item: thing });
  else if (!isBlock(thing)) study(planner, "drop", { target: thing });
  else
    for (const [from, { direction }] of entrancesIn(world).get(holder) ?? [])
      study(planner, "push", { target: thing, direction }, from);
}

const staysPut = ({ world }: Planner, thing: Entity): boolean => !isMovable(world, thing) && thing.base !== "door";

export function inside(planner: Planner, thing: Entity, holder: Entity): Subgoal {
  const { graph, play, world } = planner;
  if (thing === world.hero && isRoom(holder)) return at(planner, holder);
  if (thing === holder || thing === nowhere || isRoom(thing)) return never;
  const holds = () => isIn(play.state, actual(planner, thing), actual(planner, holder));
  return factIn(graph, `${thing.index} in ${holder.index}`, { holds }, () => {
    if (!staysPut(planner, thing)) studyPlacing(planner, thing, holder);
    return shiftsOf(planner, thing).map(({ way, to, isSweeping }) => {
      if (to === "here" && isRoom(holder) && !isSweeping) return inRoom(planner, way, holder);
      return to === holder ? way : never;
    });
  });
}

/** The same way, but only in this room. */
function inRoom(planner: Planner, way: Subgoal, room: Entity): Subgoal {
  const { action } = way.task ?? {};
  const { target = nowhere } = action ?? {};
  return wayIn(planner.graph, [...way.parts, at(planner, room), alongTo(planner, target, [room])], way);
}

/** That a thing will be there when the player is in one of these rooms. */
export function alongTo(planner: Planner, thing: Entity, rooms: readonly Entity[]): Subgoal {
  const { graph, world } = planner;
  if (!isMovable(world, thing) || thing === world.hero) return always;
  const isCarried = isCarriable(world, thing);
  if (rooms.length > mostMeetingPlaces) return isCarried ? has(planner, thing) : always;
  const meetings = rooms.map((room) => allOf(graph, within(planner, thing, room), at(planner, room)));
  const brought = isCarried
    ? anyOf(
        graph,
        rooms.map((room) => planner.canBeBrought(thing, room)),
      )
    : never;
  return anyOf(graph, [allOf(graph, has(planner, thing), brought), ...meetings]);
}

const mostMeetingPlaces = 4;

export function outside(planner: Planner, thing: Entity, holder: Entity, isDeep = false): Subgoal {
  const { graph, play, world } = planner;
  const isThere = isDeep ? isWithin : isIn;
  if (thing === holder || thing === nowhere || isRoom(thing)) return always;
  if (thing === world.hero && isRoom(holder)) {
    return anyOf(
      graph,
      roomsIn(world).map((room) => (room === holder ? never : at(planner, room))),
    );
  }
  if (holder === world.hero && !isMovable(world, thing)) return always;
  const isSeat = holder.keys.enterable || holder.keys.vehicle || holder.base === "plate" || holder === thing.startsIn;
  if (thing === world.hero && !isSeat) return always;
  const holds = () => !isThere(play.state, actual(planner, thing), actual(planner, holder));
  return factIn(
    graph,
    `${thing.index} not ${isDeep ? "within" : "in"} ${holder.index}`,
    { holds, isChore: holder === world.hero },
    () => {
      if (thing === world.hero) study(planner, "exit", { target: holder });
      else if (!staysPut(planner, thing)) study(planner, holder === world.hero ? "drop" : "take", { target: thing });
      const ways = shiftsOf(planner, thing).flatMap(({ way, to, isSweeping }) =>
        to === holder || isSweeping ? [] : way,
      );
      const drops = holder === world.hero ? ways.filter(({ task }) => task?.action?.verb.id === "drop") : [];
      return drops.length > 0 ? drops : ways;
    },
  );
}

export function within(planner: Planner, thing: Entity, holder: Entity): Subgoal {
  const { graph, play, world } = planner;
  if (thing === world.hero && isRoom(holder)) return at(planner, holder);
  if (holder === world.hero && !isMovable(world, thing)) return never;
  const holds = () => isWithin(play.state, actual(planner, thing), actual(planner, holder));
  const fact = factIn(graph, `${thing.index} within ${holder.index}`, { holds }, () => {
    const { startsIn = nowhere } = thing;
    const rides = isMovable(world, startsIn) && startsIn !== world.hero && !isCarriable(world, thing);
    const inner = shiftsOf(planner, thing).map(({ way, to }) =>
      typeof to === "object" && to !== holder && isWithin(planner.tracer.play.state, to, holder) ? way : never,
    );
    return [inside(planner, thing, holder), rides ? within(planner, startsIn, holder) : never, ...inner];
  });
  if (holder === world.hero) planner.possessions.set(fact, thing);
  return fact;
}

/** The same fact, for where it is no use to bring it about. */
export const asFound = ({ graph }: Planner, fact: Subgoal): Subgoal =>
  fact.holds && !fact.room ? factIn(graph, `found ${fact.id}`, { holds: fact.holds }, () => []) : fact;

export const has = (planner: Planner, thing: Entity): Subgoal => within(planner, thing, planner.world.hero);

/** That one thing is not in the room where the other is. */
export function apart(planner: Planner, thing: Entity, other: Entity): Subgoal {
  const { state } = planner.play;
  if (!isMovable(planner.world, thing) || thing === other || other === nowhere) return always;
  const holds = () => roomOf(state, thing) !== roomOf(state, other);
  return factIn(planner.graph, `${thing.index} apart ${other.index}`, { holds }, () =>
    shiftsOf(planner, thing).map(({ way, to, isSweeping }) => (to === "here" || isSweeping ? never : way)),
  );
}

/** That no person holds it. */
export function isFree(planner: Planner, thing: Entity): Subgoal {
  const { graph, play, world } = planner;
  const keepers = [thing.startsIn, ...shiftsOf(planner, thing).map(({ to }) => to)].filter(
    (holder): holder is Entity => typeof holder === "object" && isPerson(holder) && holder !== world.hero,
  );
  if (keepers.length === 0) return always;
  return factIn(graph, `free ${thing.index}`, { holds: () => !keepers.includes(holderOf(play.state, thing)) }, () => [
    ...shiftsOf(planner, thing).map(({ way, to }) => (keepers.some((keeper) => keeper === to) ? never : way)),
    ...keepers.filter(isMortal).map((keeper) => deathOf(planner, keeper)),
  ]);
}

export function deathOf(planner: Planner, person: Entity): Subgoal {
  const slot = keySlotOf(person, "health");
  const health = () => codeAt(planner.play.state, slot);
  return factIn(planner.graph, `dead ${person.index}`, { holds: () => health() <= 0, gap: health }, () =>
    writesTo(planner, slot).map(({ way, value }) => (value === "up" || Number(value) > 0 ? never : way)),
  );
}

export function litIn(planner: Planner, room: Entity): Subgoal {
  const { graph, world, play } = planner;
  return shared(graph, `lit ${room.index}`, () => {
    const isBright = room.darkWhen
      ? planner.condition(room.darkWhen.tree, false, bindingsFor(room, room))
      : keyIs(planner, room, "dark", false);
    if (isBright === always) return always;
    const isOn = (lamp: Entity) => (isSwitchable(lamp) ? keyIs(planner, lamp, "on", true) : always);
    const lamps = lightsIn(world);
    const carried = factIn(graph, `lamp carried ${room.index}`, {}, () =>
      lamps.map((lamp) => allOf(graph, has(planner, lamp), isOn(lamp), planner.canBeBrought(lamp, room))),
    );
    const fixed = lamps.flatMap((lamp) =>
      !isMovable(world, lamp) && isWithin(planner.tracer.play.state, lamp, room) ? isOn(lamp) : [],
    );
    // A lamp that the player carries lights other rooms too, so it counts by way of being carried.
    const isLeftLit = () =>
      lamps.some((lamp) => isWithin(play.state, lamp, room) && !isWithin(play.state, lamp, playerOf(play.state))) &&
      isLit(play, room);
    const left = factIn(graph, `lamp left ${room.index}`, { holds: isLeftLit }, () => []);
    return anyOf(graph, [isBright, carried, left, ...fixed]);
  });
}

/** Better so, but not needed. */
export const preferably = ({ graph }: Planner, wish: Subgoal): Subgoal =>
  anyOf(graph, [wish, tollIn(graph, prices.risk)]);

/** That what it holds is before the player. The estimate links it to whatever it holds at the time. */
export function insideOf(planner: Planner, holder: Entity): Subgoal {
  const { graph, world } = planner;
  return factIn(
    graph,
    `inside ${holder.index}`,
    { holder, holds: holder === world.hero ? () => true : undefined },
    () => {
      if (isRoom(holder)) {
        return [
          allOf(
            graph,
            at(planner, holder),
            litIn(planner, holder),
            preferably(planner, planner.welcomeIn(holder, "act")),
          ),
        ];
      }
      const isLidded = holder.base === "container" || isOpenable(holder);
      return [allOf(graph, inSight(planner, holder), isLidded ? keyIs(planner, holder, "open", true) : always)];
    },
  );
}

export function inSight(planner: Planner, thing: Entity): Subgoal {
  const { graph, world } = planner;
  if (thing === nowhere || thing === world.hero) return always;
  const presence = factIn(graph, `present ${thing.index}`, { thing }, () =>
    shiftsOf(planner, thing).map(({ way, to, isSweeping }) => {
      // Only what brings it out of nowhere or out of hiding can help, and the player's own handling never does.
      if (
        isSweeping ||
        to === "away" ||
        to === nowhere ||
        way.task?.action?.target === thing ||
        way.task?.action?.item === thing
      )
        return never;
      return to === "here" ? way : allOf(graph, inside(planner, thing, to), insideOf(planner, to));
    }),
  );
  return allOf(graph, presence, keyIs(planner, thing, "hidden", false), isFound(planner, thing));
}

/** Of a thing that starts under or behind another. */
function isFound(planner: Planner, thing: Entity): Subgoal {
  const { graph, play, world, tracer } = planner;
  const { startsIn: target } = thing;
  if (!target || !isConcealed(tracer.play.state, thing)) return always;
  const searches = effectsIn(world).filter(
    ({ changes, target: noun }) => changes.includes("find") && noun && mayBeNoun(noun, target),
  );
  return factIn(graph, `unconcealed ${thing.index}`, { holds: () => !isConcealed(play.state, thing) }, () =>
    searches.flatMap(({ verb: id }) => {
      const verb = world.verbs.get(id);
      return verb
        ? wayIn(graph, [inSight(planner, target)], {
            task: taskFor(actionOf(verb, { target })),
            price: prices.task,
            isChancy: false,
          })
        : [];
    }),
  );
}
