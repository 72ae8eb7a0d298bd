// Small worlds of a few features each, with the commands that a player might type in them.
// Every number stays within bounds, so that brute force can visit all their states.

import { placeFeatures } from "./random-places.js";
import { ruleFeatures } from "./random-rules.js";

function diceFrom(seed) {
  let dice = (seed * 2654435761) % 2147483647 || 1;
  const below = (limit) => {
    dice = (dice * 48271) % 2147483647;
    return dice % limit;
  };
  const oneOf = (...options) => options[below(options.length)];
  return { below, oneOf };
}

const draw = (plan, list) => plan.oneOf(...list);
const anyRoom = (plan) => draw(plan, Object.keys(plan.rooms));
const anyPortable = (plan) => draw(plan, plan.portables);
const fixture = (plan, more) => ({ in: anyRoom(plan), fixed: true, ...more });

function condition(plan) {
  const one = () => `${plan.oneOf("", "", "", "not ")}(${draw(plan, plan.conditions)})`;
  return plan.oneOf(one(), one(), `${one()} and ${one()}`, `${one()} or ${one()}`);
}

function effect(plan) {
  return plan.oneOf(
    { set: "flag = true" },
    { set: "flag = true" },
    { set: "flag = not flag" },
    { set: "tally = min(tally + 1, 2)" },
    { move: `${anyPortable(plan)} to ${plan.oneOf("nowhere", "player", "here", anyRoom(plan))}` },
    { go: anyRoom(plan) },
    ...plan.effects,
  );
}

function steps(plan) {
  return plan.oneOf(
    [effect(plan)],
    [effect(plan), effect(plan)],
    [{ if: condition(plan), then: effect(plan) }],
    [{ if: condition(plan), then: { refuse: "No." } }, effect(plan)],
    [{ if: condition(plan), then: effect(plan), else: plan.oneOf({ lose: "Lost." }, effect(plan)) }],
  );
}

/** Gives both ways between two rooms a door. */
function addDoor(plan, door) {
  const [one, other] = plan.doorways.splice(plan.below(plan.doorways.length), 1)[0] ?? [];
  if (!one) return;
  const id = plan.things.gate ? "hatch" : "gate";
  plan.things[id] = { kind: "door", ...door };
  one.door = other.door = id;
  plan.conditions.push(`${id}.open`);
  plan.commands.push(...["open", "close", "unlock", "lock", "enter"].map((verb) => `${verb} ${id}`));
  plan.commands.push(...plan.portables.map((portable) => `open ${id} with ${portable}`));
}

function addHolder(plan, id, thing) {
  plan.things[id] = thing;
  plan.conditions.push(`${anyPortable(plan)} in ${id}`);
  plan.commands.push(
    ...plan.portables.map((portable) => `put ${portable} in ${id}`),
    `enter ${id}`,
    `take ${id}`,
    `drop ${id}`,
  );
}

const features = {
  lock: (plan) => addDoor(plan, { locked: true, key: anyPortable(plan) }),
  chest(plan) {
    const lock = plan.oneOf({ open: false }, { locked: true, key: "key" }, { open: false, transparent: true });
    addHolder(plan, "chest", fixture(plan, { kind: "container", ...lock, enterable: plan.below(4) === 0 }));
    plan.things[plan.portables.at(-1)].in = "chest";
    plan.commands.push("open chest", "close chest", "unlock chest", "lock chest", "open chest with key");
  },
  weight(plan) {
    plan.world.player = { capacity: 1 };
    plan.conditions.push(`count(${anyRoom(plan)}) > 1`);
  },
  darkness(plan) {
    plan.rooms[anyRoom(plan)].dark = plan.oneOf(true, true, "not flag");
    Object.assign(plan.things[anyPortable(plan)], { light: true }, plan.oneOf({}, { on: false }));
    plan.conditions.push("lit(here)");
    plan.commands.push(...plan.portables.flatMap((id) => [`turn on ${id}`, `turn off ${id}`]));
  },
  lever(plan) {
    plan.things.lever = { kind: "switch", in: anyRoom(plan), ...plan.oneOf({}, { changed: { active: steps(plan) } }) };
    addDoor(plan, { activeWhen: plan.oneOf("lever.active", "not lever.active", "lever.active and not flag") });
    plan.conditions.push("lever.active");
    plan.commands.push("pull lever", "turn off lever");
  },
  plate(plan) {
    addHolder(plan, "plate", { kind: "plate", in: anyRoom(plan), threshold: plan.oneOf(1, 2, 50) });
    addDoor(plan, { activeWhen: "plate.active" });
    plan.conditions.push("plate.active");
  },
  block(plan) {
    plan.things.block = { kind: "block", in: anyRoom(plan) };
    plan.things.socket = { kind: "receiver", in: anyRoom(plan) };
    plan.conditions.push("socket.active", `block in ${anyRoom(plan)}`);
    plan.commands.push(
      ...["north", "south", "down", "into socket", "onto plate"].map((way) => `push block ${way}`),
      "pull block",
    );
    plan.commands.push(...plan.portables.map((id) => `put ${id} in socket`));
  },
  timer(plan) {
    plan.things.bell = fixture(plan, {
      props: { rung: false },
      verbs: { ring: [{ set: "self.rung = true" }, { set: "clock.active = true" }] },
    });
    plan.things.clock = {
      kind: "timer",
      seconds: 2,
      target: "bell",
      property: plan.oneOf("rung", "hidden"),
      value: plan.oneOf(true, false),
    };
    plan.conditions.push("bell.rung", "clock.active");
    plan.commands.push("ring bell");
  },
  oneWay(plan) {
    plan.rooms[anyRoom(plan)].exits.down = { to: anyRoom(plan) };
    delete draw(plan, Object.values(plan.rooms).slice(1)).exits.south;
    plan.doorways = [];
  },
  barredExit(plan) {
    const [exit] = Object.values(plan.rooms[anyRoom(plan)].exits);
    if (exit) exit.if = condition(plan);
  },
  eating(plan) {
    const id = anyPortable(plan);
    Object.assign(plan.things[id], { edible: true });
    plan.conditions.push(`${id} in nowhere`);
    plan.commands.push(`eat ${id}`);
  },
  clothing(plan) {
    plan.things.key.worn = false;
    plan.conditions.push("key.worn");
    plan.commands.push("wear key", "take off key");
  },
  dice(plan) {
    const gamble = {
      if: plan.oneOf("roll(2) == 1", "roll(2, 3) > 5", "3 <= roll(4)"),
      then: effect(plan),
      else: effect(plan),
    };
    plan.things.wheel = fixture(plan, {
      verbs: { turn: plan.oneOf(gamble, [{ if: "flag", then: { refuse: "No." } }, gamble]) },
    });
    plan.effects.push({ set: "tally = roll(2)" }, { if: "roll(4) == 2", then: "A bird sings." });
    plan.commands.push("spin wheel");
  },
  choices(plan) {
    plan.rooms[anyRoom(plan)].choices = [
      { text: "Kneel down", do: steps(plan), once: "knelt" },
      { text: "Whistle softly", if: condition(plan), do: plan.oneOf(steps(plan), { menu: "chat" }) },
    ];
    plan.world.menus = { ...plan.world.menus, chat: [{ text: "Agree", do: [...steps(plan), { menu: "none" }] }] };
    plan.conditions.push("happened(knelt)");
    plan.commands.push("1", "2");
  },
  person(plan) {
    plan.subject = anyPortable(plan);
    const verbs = {
      [`give -> ${anyPortable(plan)}`]: [{ move: "item to self" }, effect(plan)],
      [`ask -> ${plan.oneOf(plan.subject, '"tide"')}`]: steps(plan),
    };
    const walks = { eachTurn: { walk: { who: "self", ...plan.oneOf({ toward: "here" }, { wander: "room" }) } } };
    plan.things.monk = {
      kind: "person",
      in: anyRoom(plan),
      obliging: plan.oneOf(true, false),
      verbs,
      ...plan.oneOf({}, {}, walks),
    };
    plan.conditions.push("monk in here");
    plan.commands.push(
      ...plan.portables.flatMap((id) => [`give ${id} to monk`, `ask monk for ${id}`, `ask monk about ${id}`]),
      "ask monk about tide",
    );
  },
  fight(plan) {
    plan.things.troll = { kind: "person", in: anyRoom(plan), health: 1 };
    plan.things[plan.portables.at(-1)].in = "troll";
    plan.world.player = { ...plan.world.player, ...plan.oneOf({}, { health: 1 }) };
    plan.commands.push("attack troll");
  },
  ownClause(plan) {
    const id = anyPortable(plan);
    const verb = plan.oneOf("take", "drop", "examine", "rub", "look_under");
    const guarded = [{ if: condition(plan), then: { refuse: "No." } }, { run: "default" }];
    plan.things[id].verbs = { [verb]: plan.oneOf(steps(plan), guarded, [effect(plan), { run: "default" }]) };
    plan.commands.push(`rub ${id}`, `look under ${id}`);
  },
  anyItem(plan) {
    plan.things.well = fixture(plan, {
      verbs: {
        "put -> *": [
          { if: "item == well or item == player", then: { refuse: "No." } },
          { if: "item in player", then: [{ move: "item to nowhere" }, effect(plan)] },
        ],
      },
    });
    plan.commands.push(...plan.portables.map((id) => `put ${id} in well`));
  },
  dial(plan) {
    plan.things.dial = fixture(plan, {
      verbs: { "set_to -> 2": steps(plan), "set_to -> *": { if: "number > 2", then: effect(plan) } },
    });
    plan.world.verbs = { ...plan.world.verbs, set_to: { extend: true, range: [1, 3] } };
    plan.commands.push("set dial to 1", "set dial to 2", "set dial to 3");
  },
  onlooker(plan) {
    const watched = plan.oneOf(
      'verb == "wait"',
      'verb == "examine"',
      'verb == "drop"',
      'direction == "north"',
      "target == key",
    );
    const then = plan.oneOf(steps(plan), [{ if: condition(plan), then: { refuse: "No." } }]);
    plan.oneOf(plan.world, plan.rooms[anyRoom(plan)])[plan.oneOf("before", "after")] = [{ if: watched, then }];
    plan.commands.push("look north", "examine me", ...plan.portables.map((id) => `examine ${id}`));
  },
  clock(plan) {
    plan.world.eachTurn = [
      {
        if: plan.oneOf("turns == 2", "turns > 2", condition(plan)),
        then: plan.oneOf(effect(plan), effect(plan), { lose: "Late." }),
      },
    ];
    plan.countsTurns = true;
  },
  spots(plan) {
    const room = anyRoom(plan);
    plan.rooms[room].spots = { ledge: { name: "the ledge", if: condition(plan) }, mat: "the mat" };
    Object.assign(plan.things.key, { in: room, spot: "ledge" });
  },
  secret(plan) {
    const id = anyPortable(plan);
    plan.things[id].hidden = true;
    plan.things.rug = fixture(plan, {
      verbs: {
        search: { set: `${id}.hidden = ${plan.oneOf("false", "flag")}` },
        pull: { try: { verb: "take", target: id } },
      },
    });
    plan.commands.push("search rug", "pull rug");
  },
  cups(plan) {
    const room = anyRoom(plan);
    plan.world.vars.lucky = { ref: "nowhere" };
    const choose = plan.oneOf(
      { each: "c", of: "cup", do: { set: "lucky = c" } },
      { pick: "c", of: "cup", do: { set: "lucky = c" } },
      { pick: "c", of: "cup", if: "c != lucky", do: { set: "lucky = c" } },
    );
    const lift = plan.oneOf(
      { if: "self == lucky", then: { set: "flag = true" } },
      { if: "self != lucky", then: effect(plan) },
    );
    plan.things.cup = { copies: 3, in: room, fixed: true, verbs: { lift } };
    plan.things.drum = {
      in: room,
      fixed: true,
      verbs: { hit: plan.oneOf(choose, { if: "lucky == nowhere", then: choose }) },
    };
    plan.conditions.push("flag");
    plan.commands.push("hit drum", ...["first", "second", "third"].map((nth) => `lift ${nth} cup`));
    plan.otherNames.push([/^lift .*cup$/, ["lift first cup", "lift second cup", "lift third cup"]]);
  },
  anythingElse(plan) {
    const [tree, stone] = [fixture(plan), { in: anyRoom(plan), ...plan.oneOf({}, { fixed: true }) }];
    Object.assign(plan.things, { tree, stone });
    const named = ["nowhere", "hero", "tree", ...plan.portables];
    const others = (noun) => [...named, ...plan.oneOf([], ["altar"])].map((id) => `${noun} != ${id}`).join(" and ");
    const watched = plan.oneOf(
      `verb == "throw" and target == tree and ${others("item")}`,
      `verb == "touch" and ${others("target")}`,
    );
    plan.oneOf(plan.world, plan.rooms[tree.in]).before = [{ if: watched, then: [effect(plan), { stop: "Thud." }] }];
    plan.commands.push(
      "take stone",
      "drop stone",
      ...["plate", "chest", "socket", "well"].map((id) => `put stone in ${id}`),
    );
    plan.nounCommands.push("throw X at tree", "touch X");
  },
  hearsay(plan) {
    plan.subject = "pearl";
    plan.things.pearl = fixture(plan);
    const heard = plan.oneOf(
      { "ask -> *": { if: 'text == "pearl"', then: steps(plan) } },
      { 'ask -> "pearl"': steps(plan) },
    );
    plan.things.clerk = {
      kind: "person",
      in: anyRoom(plan),
      verbs: { "ask -> pearl": plan.oneOf("I know.", steps(plan)), ...heard },
    };
    plan.commands.push("ask clerk about pearl", "ask clerk about pearl anything");
    plan.mayLackWords = true;
  },
  sameWords(plan) {
    const room = plan.rooms[anyRoom(plan)];
    plan.world.verbs = { ...plan.world.verbs, frob: { patterns: ["frob"], default: steps(plan) } };
    if (plan.below(2) === 0) room.exits.frob = { to: anyRoom(plan) };
    else
      room.choices = [
        { text: "Frob", if: condition(plan), do: plan.oneOf("Nothing.", steps(plan)) },
        ...(room.choices ?? []),
      ];
    plan.commands.push("frob", "go frob", "1", "2", "3");
    plan.mayLackWords = true;
  },
  picking(plan) {
    plan.world.kinds = { ...plan.world.kinds, prize: {} };
    for (const id of plan.portables) plan.things[id].kind = [plan.things[id].kind ?? "thing", "prize"].flat();
    const moved = { move: `p to ${plan.oneOf("nowhere", "here", anyRoom(plan))}` };
    plan.effects.push(
      { pick: "p", of: "prize", if: "p in player", do: moved },
      { pick: "r", of: "room", do: { go: "r" } },
    );
    plan.things.magpie = fixture(plan, { verbs: { rub: plan.effects.at(-1 - plan.below(2)) } });
    plan.commands.push("rub magpie");
  },
  forestalling(plan) {
    const watched = plan.oneOf('verb == "go"', 'verb == "take"', `target == ${anyPortable(plan)}`, condition(plan));
    const then = plan.oneOf([effect(plan)], [{ run: "default" }, effect(plan)], [effect(plan), { refuse: "No." }]);
    plan.oneOf(plan.world, plan.rooms[anyRoom(plan)]).before = [{ if: watched, then }];
    plan.commands.push("east", "take me");
    plan.nounCommands.push("take X");
  },
  severalKinds(plan) {
    const id = anyPortable(plan);
    const passing = [effect(plan), { run: "default" }];
    plan.world.kinds = {
      ...plan.world.kinds,
      charm: { verbs: { touch: steps(plan), take: plan.oneOf(passing, { run: "default" }) } },
      curio: { verbs: { touch: plan.oneOf(passing, steps(plan)) }, weight: 2 },
    };
    plan.things.urn = fixture(plan, {
      kind: plan.oneOf(["charm", "curio", "container"], ["container", "curio", "charm"]),
    });
    plan.things[id].kind = [plan.things[id].kind ?? "thing", "curio", "charm"].flat();
    plan.conditions.push("count(c of charm if c is curio and c within player) > 0", `${id} in urn`);
    plan.commands.push("touch urn", "take urn", ...plan.portables.map((each) => `put ${each} in urn`));
  },
  changingNames(plan) {
    const [test, room] = [condition(plan), anyRoom(plan)];
    const alias = plan.oneOf("stub", "altar");
    plan.things.taper = {
      name: `\${if ${test}}tall\${else}short\${end} \${if self.bent}hook\${else}wand\${end}`,
      aliases: [{ name: alias, if: plan.oneOf("self.bent", "flag") }],
      in: room,
      fixed: true,
      props: { bent: false },
      verbs: { push: plan.oneOf({ set: "self.bent = true" }, { set: "self.bent = not self.bent" }), rub: steps(plan) },
    };
    plan.things.oracle = { kind: "person", in: room, verbs: { 'ask -> "hook"': steps(plan), "ask -> taper": "Wax." } };
    plan.conditions.push('taper.name == "tall hook"', 'taper.name != "short wand"');
    plan.commands.push(
      ...["hook", "wand"].flatMap((name) => [`push ${name}`, `rub ${name}`, `ask oracle about ${name}`]),
    );
    plan.commands.push("ask oracle about hook anything", "pull first altar", "pull second altar");
    plan.commands.push("examine first altar", "examine second altar");
    plan.otherNames.push([/(tall|short) (hook|wand)/, ["hook", "wand"]]);
    plan.subject = "taper";
    plan.mayLackWords = true;
  },
  scoring(plan) {
    plan.world.kinds = { ...plan.world.kinds, trophy: { props: { value: 1 } } };
    for (const id of plan.portables) plan.things[id].kind = [plan.things[id].kind ?? "thing", "trophy"].flat();
    const held = plan.oneOf("t in player", `t in ${anyRoom(plan)}`, "t in player and flag");
    plan.world.points = {
      won: { each: "t", of: "trophy", worth: plan.oneOf("t.value", "t.value + tally"), while: held },
    };
    plan.effects.push({ set: "key.value = 2" });
    plan.conditions.push("score >= 2", "score == 1", "score > 2");
  },
  totalWeight(plan) {
    plan.things.brick = { in: anyRoom(plan), weight: 2 };
    plan.conditions.push("player.totalWeight > 101", "player.totalWeight == 102", `${anyRoom(plan)}.totalWeight < 3`);
    plan.commands.push("take brick", "drop brick");
  },
  arrival(plan) {
    const room = anyRoom(plan);
    plan.rooms[room].arrive = [
      {
        if: plan.oneOf(`visits(${room}) == 2`, condition(plan)),
        then: plan.oneOf({ set: "flag = not flag" }, { move: "key to nowhere" }),
      },
    ];
    plan.countsVisits = true;
  },
};

const parts = { anyRoom, anyPortable, fixture, condition, effect, steps };
Object.assign(features, ruleFeatures(parts), placeFeatures(parts));

export const featureNames = Object.keys(features);

export function randomWorld(seed) {
  const dice = diceFrom(seed);
  const ids = ["hall", "yard", "loft"].slice(0, dice.oneOf(2, 2, 3));
  const portables = ["key", "gem", "pin", "orb"].slice(0, dice.oneOf(1, 1, 1, 2, 2, 2, 2, 3, 4));
  const rooms = Object.fromEntries(ids.map((id) => [id, { exits: {} }]));
  const doorways = ids.slice(1).map((id, place) => {
    rooms[ids[place]].exits.north = { to: id };
    rooms[id].exits.south = { to: ids[place] };
    return [rooms[ids[place]].exits.north, rooms[id].exits.south];
  });
  const things = Object.fromEntries(portables.map((id) => [id, { in: dice.oneOf(...ids, "player") }]));
  const world = {
    title: `World ${seed}`,
    options: { implicitActions: dice.oneOf(true, true, false) },
    vars: { flag: false, tally: 0 },
    rooms,
    things,
  };
  const conditions = [
    "flag",
    "tally >= 2",
    ...portables.flatMap((id) => [`${id} in player`, `${id} within ${dice.oneOf(...ids)}`]),
  ];
  const commands = ["north", "south", "down", "exit", "wait", "sing", "take all", "pull altar", "examine altar"];
  commands.push(...portables.flatMap((id) => [`take ${id}`, `drop ${id}`, `examine ${id}`, `touch ${id}`]));
  const plan = {
    ...dice,
    world,
    rooms,
    things,
    portables,
    doorways,
    conditions,
    commands,
    nounCommands: [],
    otherNames: [],
    finishing: [],
    effects: [],
  };
  const chosen = [...new Set([0, 1, 2].map(() => draw(plan, featureNames)))];
  for (const name of chosen) features[name](plan);
  for (const finish of plan.finishing) finish();
  const errand = dice.oneOf(...conditions.slice(-2), ...portables.map((id) => `${id} in player`));
  things.altar = {
    in: dice.oneOf(ids.at(-1), ...ids),
    fixed: true,
    verbs: { ...plan.oneOf({}, { examine: steps(plan) }, { examine: { set: "flag = true" } }) },
  };
  things.altar.verbs.pull = {
    if: dice.oneOf(errand, condition(plan), `(${errand}) and (${condition(plan)})`),
    then: { win: "Won." },
  };
  for (const command of plan.nounCommands)
    commands.push(...["me", ...Object.keys(things)].map((id) => command.replace("X", id)));
  return { ...plan, data: world, features: chosen, commands: [...new Set(commands)] };
}
