import { describe, expect, test } from "vitest";
import { play } from "../support/play.js";
import { mistakesIn, worldWith } from "./worlds.js";

const functions = `
vars: {n: 0, said: "", else: 7}
functions:
  blow:
    takes: {attack: number, defence: number}
    value: twice(attack) - defence if attack > defence else 0
  twice: {takes: {x: number}, value: x * 2}
  ticket:
    takes: {ware: thing}
    text: |
      \${a ware} at \${twice(2)} pence
scripts:
  add:
    takes: {amount: number}
    do: [{let: more = amount + bonus}, {run: keep}]
  keep: {set: n += more}
`;
const poking = (steps) => worldWith(`${functions}\nverbs: {poke: {patterns: [poke], default: ${steps}}}`);

describe("functions", () => {
  const { value } = play(poking("{let: bonus = 0}"));
  test.each([
    ["blow(5, 2)", 8],
    ["blow(2, 5)", 0],
    ["ticket(coin)", "a coin at 4 pence"],
    ["1 if false else 2 if true else 3", 2],
    ["true or false if false else false", false],
    ["else if else > 1 else else + 1", 7],
    ["1 if true else 1 / 0", 1],
  ])("%s", (expression, result) => expect(value(expression)).toBe(result));

  test("a script has its arguments and its caller's names", () => {
    const game = play(
      poking('[{let: bonus = 1}, {run: add(2)}, {let: bonus = bonus * 10}, {run: "add(blow(3, 1))"}]'),
      "poke",
    );
    expect(game.value("n")).toBe(18);
  });

  test("a name ends with its list", () => {
    const steps = '[{let: bonus = 0}, {let: x = 1}, {if: true, then: [{let: x = "in"}, "${x}"]}, "${x}"]';
    expect(play(poking(steps), "poke").text).toBe("in\n\n1");
  });

  test("a trace shows calls, arguments and names", () => {
    const { text } = play(poking("[{let: bonus = twice(1)}, {run: add(2)}]"), "/trace", "poke");
    expect(text).toContain("[function] twice(x=1) = 2\n[let] bonus = 2");
    expect(text).toMatch(/scripts\.add \(.*, amount=2\)/);
  });
});

const tables = `
vars: {paid: 0, n: 3}
tables:
  drops: [{ref: yard}]
  words: [red, green]
  fares:
    - {stop: {ref: hall}, price: 2}
    - {stop: {ref: yard}, price: 5}
verbs:
  poke: {patterns: [poke], default: {set: "paid = fares[n].price"}}
  tally: {patterns: [tally], default: "\${List t of thing if t in here and t != player}; \${list w of words}; \${list t of thing if false}."}
  chat: {patterns: [chat], default: "\${shuffle}a\${or}b\${or}c\${or}d\${end}"}
  ride: {patterns: [ride], default: {menu: stops}}
menus:
  stops: {each: fare, of: fares, text: "To \${fare.stop}", do: [{set: paid += fare.price}, {go: fare.stop}]}
`;

describe("tables", () => {
  const { value } = play(worldWith(tables));
  test.each([
    ["fares[2].price", 5],
    ["fares[1].stop == here", true],
    ["sum(f of fares if f.stop in drops, f.price)", 5],
    ['"red" in words and not here in drops', true],
    ["coin in drops[1]", false],
    ["(fares[1] if false else fares[count(fares)]).price", 5],
  ])("%s", (expression, result) => expect(value(expression)).toBe(result));

  test("an index past the end is a fault", () => expect(play(worldWith(tables), "poke").outcome).toBe("fault"));

  test("each row gives a choice", () => {
    const game = play(worldWith(tables), "ride", "2");
    expect([game.replies[1].choices, game.room, game.value("paid")]).toEqual([["To hall", "To yard"], "yard", 5]);
  });

  test("matches are listed", () =>
    expect(play(worldWith(tables), "tally").text).toBe("A coin; red and green; nothing."));

  test("a shuffle gives every entry in each round, and none twice running", () => {
    const said = play(worldWith(tables), ...Array(80).fill("chat"))
      .replies.slice(1)
      .map(({ text }) => text)
      .join("");
    const rounds = said.match(/..../g);
    expect(rounds.map((round) => [...round].sort().join(""))).toEqual(Array(20).fill("abcd"));
    expect(new Set(rounds).size).toBeGreaterThan(5);
    expect(said).not.toMatch(/(.)\1/);
  });

  test("a var called shuffle is still printed", () => {
    const world = worldWith('vars: {shuffle: 4}\nintro: "${shuffle} ${cycle}a${or}b${end}"');
    expect(play(world).text).toContain("4 a");
  });
});

test.each([
  ["functions: {f: {value: g()}, g: {value: f()}}", "calls itself, by way of `g`"],
  ["functions: {f: {value: roll(6)}}", "dice are rolled only in steps"],
  ['functions: {f: {text: "${cycle}a${or}b${end}"}}', "cannot vary"],
  ["functions: {f: {takes: {x: room}, value: x}}", "`boolean`, `number`, `string` or `thing`"],
  ["functions: {f: {takes: {x: number}}}", "needs one of `value` and `text`"],
  ["functions: {f: {takes: {x: number}, value: x}}\neachTurn: {let: y = f(coin)}", "but a number is needed"],
  ["functions: {twice: {value: 2}}\neachTurn: {let: y = twcie()}", "Did you mean `twice`?"],
  ["scripts: {s: {takes: {x: number}, do: Hi.}}\neachTurn: {run: s}", "Write `s(x)`."],
  ['scripts: {s: "${x}"}\neachTurn: [{let: x = 1}, {run: s}, {let: x = coin}, {run: s}]', "with one type"],
  ["eachTurn: [{let: x = 1}, {set: x = 2}]", "`let: x = …`"],
  ['eachTurn: [{let: x = nope}, "${x + 1}"]', "nothing is called `nope`"],
  ["eachTurn: {let: x = 1 if true else coin}", "but a number is needed"],
  ["eachTurn: {let: x = min(1, 2)}", "cuts the call in two"],
  ["tables: {t: [1]}\neachTurn: {let: x = t[1]}", "reads this index as the start of a list"],
  [
    'functions: {f: {takes: {a: string, b: string}, value: a == b}}\nafter: {if: f("a", "b"), then: Hi.}',
    "cuts the call in two",
  ],
  ["scripts: {s: {take: {x: number}, do: Hi.}}", "Did you mean `takes`?"],
  ["tables: {t: [1, a]}", "holds a string here, but starts with a number"],
  ["tables: {t: [{a: 1, b: 2}, {a: 1}]}", "this row needs `b`"],
  ["tables: {t: []}", "at least one entry"],
  ["tables: {door: [1]}", "is the id of a kind"],
  ["tables: {coin: [1]}", "is given twice"],
  ['tables: {t: [{price: 1}]}\nintro: "${t[1].prise}"', "Did you mean `price`?"],
  ['tables: {t: [{price: 1}]}\nintro: "${t[1]}"', "`t[1].price`"],
  ['tables: {t: [{price: 1}]}\nintro: "${1 in t}"', "holds rows"],
  [
    `functions: {${Array.from({ length: 40 }, (_, n) => `f${n}: {value: f${n + 1}()}`).join(", ")}, f40: {value: 1}}`,
    "32 deep",
  ],
  [
    `functions: {${Array.from({ length: 30 }, (_, n) => `f${n}: {value: f${n + 1}() + f${n + 1}()}`).join(", ")}, f30: {value: 1}}`,
    "spelt out",
  ],
])("one mistake in %s", (yaml, words) => expect(mistakesIn(yaml)).toEqual([expect.stringContaining(words)]));
