// Worlds in which a shortcut once took two things, or two scenes, for the same.
import { expect, test } from "vitest";
import { fatalCommands, solved } from "./support/solving.js";

const cups = (rooms) => `
title: Cups
vars: {lucky: {ref: nowhere}}
rooms: ${rooms}
things:
  cup: {copies: 3, in: fair, fixed: true, verbs: {lift: {if: self == lucky, then: {win: The pea!}}}}`;

test("a reference tells copies apart", () => {
  const world = cups("{fair: {arrive: {each: c, of: cup, do: {set: lucky = c}}}}");
  expect(solved(world)).toMatchObject({ walkthrough: ["lift third cup"], complete: true });
});

test.each([1, 2, 5])("a copy that is picked can always be lifted, with seed %i", (seed) => {
  const world = cups(`
    {lane: {exits: {north: fair, south: home}}, home: {arrive: {win: Safe.}},
     fair: {arrive: {pick: c, of: cup, do: {set: lucky = c}}}}`);
  expect(solved(world, { seed })).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
});

test("file order tells copies apart", () => {
  const { winnable } = solved(`
title: Candles
vars: {place: 0}
rooms:
  chapel:
    verbs:
      pray: [{set: place = 0}, {each: c, of: candle, do: [{set: place += 1}, {if: c.burning, then: [{if: place == 4, then: {win: Amen.}}, {stop: No.}]}]}]
things:
  candle: {copies: 4, in: chapel, fixed: true, props: {burning: false}, verbs: {light: {set: self.burning = true}}}`);
  expect(winnable).toBe("yes");
});

test.each([
  'verb == "throw" and target == tree and item != nowhere and item != tree and item != hero',
  'verb == "touch" and target != nowhere and target != tree and target != hero',
  "not (target == nowhere or target == tree or target == player)",
])("a thing that is only ever ruled in by %s", (condition) => {
  const { winnable } = solved(`
title: Stone
rooms: {glade: {before: {if: '${condition}', then: {win: Won.}}}}
things: {stone: {in: glade}, tree: {in: glade, fixed: true}}`);
  expect(winnable).toBe("yes");
});

test("any thing may get a blow past a clause", () => {
  const { winnable } = solved(`
title: Troll
rooms: {cave: {}}
things: {stone: {in: cave}, troll: {kind: person, in: cave, health: 1, dies: {win: Won.}, verbs: {attack: {refuse: Not barehanded.}}}}`);
  expect(winnable).toBe("yes");
});

const isNotClearedOfDeadEnds = (findings) => !findings.complete || fatalCommands(findings).length > 0;

test.each([
  [
    "what has been seen",
    `rooms: {a: {exits: {east: b}}, b: {exits: {west: a}}}
things:
  ring: {in: b, fixed: true}
  clerk: {kind: person, in: a, verbs: {ask -> ring: I know., ask -> *: {if: text == "ring", then: {win: Won.}}}}`,
  ],
  [
    "a choice",
    `rooms: {a: {exits: {down: b}}, b: {choices: [{text: Frob, do: Nothing.}]}}
verbs: {frob: {patterns: [frob], default: {win: Won.}}}`,
  ],
  ...[
    ["Frob one", "frob 1"],
    ["A board", "aboard"],
  ].map(([text, pattern]) => [
    `a choice that reads ${text}, which ${pattern} spells`,
    `rooms: {a: {exits: {down: b}}, b: {choices: [{text: ${text}, do: Nothing.}]}}
verbs: {frob: {patterns: [${pattern}], default: {win: Won.}}}`,
  ]),
  [
    "a choice's number",
    `rooms: {a: {exits: {down: b}}, b: {choices: [{text: Hum, do: Nothing.}]}}
verbs: {frob: {patterns: [choose 1], default: {win: Won.}}}`,
  ],
  [
    "a choice that takes leave",
    `rooms: {a: {exits: {down: b}}, b: {choices: [{text: Say farewell, do: Nothing.}]}}
before: {if: verb == "goodbye" and target == nowhere, then: {win: Won.}}`,
  ],
  ...["${if happened(hummed)}Frob${else}Hum${end}", "${once}Hum${or}Frob${end}"].map((text) => [
    `a choice that reads ${text}`,
    `rooms: {a: {choices: [{text: "${text}", do: {mark: hummed}}]}}
verbs: {frob: {patterns: [frob], default: {win: Won.}}}`,
  ]),
  ...[["${once}Chat${or}Goodbye${end}"], ["Goodbye", "${once}Farewell${or}Chat${end}"]].map((texts) => [
    `a farewell among ${texts.join(" and ")}`,
    `rooms: {a: {choices: ${JSON.stringify(texts.map((text) => ({ text, do: "Hm." })))}}}
before: {if: verb == "say" and text == "bye", then: {win: Won.}}`,
  ]),
  ...["Yodel a tune", "${once}Hum${or}Yodel a tune${end}"].map((text) => [
    `a paraphrase that reads ${text}`,
    `rooms: {a: {exits: {down: b}}, b: {choices: [{text: "${text}", do: Hm.}]}}
vars: {wanted: sing}
phrasings: {sing: [yodel]}
before: {if: verb == wanted and target == nowhere, then: {win: Won.}}`,
  ]),
  [
    "an exit",
    `rooms: {a: {exits: {down: b}}, b: {exits: {xyzzy: b}}}
verbs: {xyzzy: {extend: true, default: {win: Won.}}}`,
  ],
])("the winning words can be lost to %s", (_, yaml) => {
  expect(solved(`title: Words\n${yaml}`)).toSatisfy(isNotClearedOfDeadEnds);
});

test("a choice that varies, but never into a command, leaves the proof standing", () => {
  const findings = solved(`
title: Words
rooms: {a: {choices: [{text: "\${once}Hum\${or}Hum on\${end}", do: Hm.}]}}
verbs: {frob: {patterns: [frob], default: {win: Won.}}}`);
  expect(findings).toMatchObject({ walkthrough: ["frob"], deadEnds: [], complete: true });
});

test.each([
  [
    "a clause answers the farewell",
    'rooms: {a: {verbs: {goodbye: {win: Won.}}, choices: [{text: "${once}Chat${or}Say goodbye${end}", do: Hm.}]}}',
  ],
  [
    "the choice means something else",
    `rooms: {a: {exits: {down: b}}, b: {choices: [{text: Hum, do: Hm.}]}}
before: {if: verb == "say" and text == "plum", then: {win: Won.}}`,
  ],
])("the proof stands where %s", (_, yaml) => {
  expect(solved(`title: Words\n${yaml}`)).toMatchObject({ winnable: "yes", deadEnds: [], complete: true });
});

test("a paraphrase is heeded where there are too many states to count", () => {
  const findings = solved(
    `
title: Words
rooms: {a: {exits: {down: b}}, b: {choices: [{text: Yodel a tune, do: Hm.}]}}
kinds: {fuse: {in: a, fixed: true, on: false, verbs: {kick: {if: self.on, then: {lose: Bang.}}}}}
things: {${Array.from({ length: 20 }, (_, place) => `fuse${place}: {kind: fuse}`).join(", ")}}
vars: {wanted: sing}
phrasings: {sing: [yodel]}
before: {if: verb == wanted and target == nowhere, then: {win: Won.}}`,
    { moves: 100_000 },
  );
  expect(findings).toSatisfy(isNotClearedOfDeadEnds);
});
