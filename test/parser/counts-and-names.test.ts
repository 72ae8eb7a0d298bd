import { describe, expect, test } from "vitest";
import { play, worldFrom } from "../support/play.js";

const roomWith = (things) => worldFrom(`title: T\nrooms: {hall: {}}\nthings:\n${things.replace(/^ */gm, "  ")}`);
const after = (world, lines) => play(world, ...lines.split(" | "));
const carried = (world, lines) =>
  after(world, lines)
    .inventory.map((id) => id.replace(/#.*/, ""))
    .join(" ");

describe("an exception with a count", () => {
  const world = roomWith("plum: {copies: 4, in: hall}\npear: {copies: 2, in: hall}");
  test.each([
    ["take all but one plum", "plum plum plum pear pear"],
    ["take all but a pear", "plum plum plum plum pear"],
    ["take plums except 3 of them", "plum"],
    ["take all but two plums and one pear", "plum plum pear"],
    ["take all but nine plums", "pear pear"],
    ["take all four plums", "plum plum plum plum"],
    ["take two plums | drop plums but one", "plum"],
    ["take all | drop all but the pears and a plum", "plum pear pear"],
  ])("%s", (lines, things) => expect(carried(world, lines)).toBe(things));
});

describe("a name", () => {
  const world = roomWith(`rose: {in: hall}
    wine: {name: rosé, in: hall}
    fiver: {name: 5 pound note, in: hall}
    tenner: {name: 10 pound note, in: hall, copies: 3}
    card: {name: seven of hearts, in: hall}
    sign: {name: 2nd floor sign, in: hall}
    key21: {name: key 21, in: hall}
    key2: {name: key 2, in: hall}
    bright: {name: taper, in: hall, light: true, on: true}
    dull: {name: taper, in: hall, light: true, on: false}
    gaping: {name: box, kind: container, open: true, in: hall}
    sealed: {name: box, kind: container, open: false, in: hall}`);
  test.each([
    ["take rose", "rose"],
    ["take ROSÉ | take rosé", "wine"],
    ["take rose | take rose", "rose wine"],
    ["take five pound note", "fiver"],
    ["take ten-pound note", "tenner"],
    ["take two ten pound notes", "tenner tenner"],
    ["take note | ten", "tenner"],
    ["take 7 of hearts", "card"],
    ["take second floor sign", "sign"],
    ["take key twenty one", "key21"],
    ["take two keys", "key21 key2"],
    ["take unlit taper", "dull"],
    ["take taper (lit)", "bright"],
    ["take taper | the unlit one", "dull"],
    ["take the lit one", "bright"],
    ["take tapers but the lit taper", "dull"],
    ["take closed box", "sealed"],
    ["take lit box", ""],
  ])("%s", (lines, things) => expect(carried(world, lines)).toBe(things));

  test.each([
    ["shaman", "shamans"],
    ["foreman", "foremen"],
    ["stomach", "stomachs"],
    ["lens", "lenses"],
    ["DVD", "DVDs"],
    ["jar labelled honey", "jars labelled honey"],
    ["small marked card", "small marked cards"],
    ["wooden carved Buddha", "wooden carved Buddhas"],
    ["bag full of sand", "bags full of sand"],
    ["card bearing a crest", "cards bearing a crest"],
    ["poster showing the king", "posters showing the king"],
    ["bottle stamped 1887", "bottles stamped 1887"],
  ])("%s has the plural %s", (name, plural) => {
    const last = after(roomWith(`one: {name: ${name}, copies: 2, in: hall}`), `take ${plural}`);
    expect(last.text).toBe(`You pick up two ${plural}.`);
  });
});

describe("a tool that is left unsaid", () => {
  const world = roomWith(`shovel: {in: player}
    spoon: {in: hall}
    knife: {in: player, asItem: {cut -> rope: Snip.}}
    rope: {in: hall, verbs: {burn: Too damp., burn -> knife: Never.}}
    sand: {in: hall, scenery: true, verbs: {dig -> shovel: A scarab., dig -> spoon: Slow work.}}`);
  test.each([
    ["dig sand", "(with the shovel)\nA scarab."],
    ["slice the rope", "(with the knife)\nSnip."],
    ["burn rope", "Too damp."],
    ["dig with knife", "Digging like that gets you nowhere."],
    ["drop shovel | dig sand", "Digging like that gets you nowhere."],
    ["take spoon | dig sand", "What do you want to dig the sand with: the shovel or the spoon?"],
    ["take spoon | dig sand | spoon", "Slow work."],
  ])("%s", (lines, text) => expect(after(world, lines).text).toBe(text));
});

describe("an order to give", () => {
  const world = roomWith(`butler: {kind: person, obliging: true, in: hall}
    rope: {in: butler}
    maid: {kind: person, obliging: true, in: hall, verbs: {order -> *: Certainly not.}}
    pin: {in: maid}`);
  test.each([
    ["butler, give me the rope", "rope"],
    ["butler, please hand the rope to me", "rope"],
    ["tell butler to pass me the rope", "rope"],
    ["butler, hand over the rope", "rope"],
    ["butler, give the rope to the maid", ""],
    ["maid, give me the pin", ""],
  ])("%s", (lines, things) => expect(carried(world, lines)).toBe(things));
});

test.each(["wait 101", "wait two hundred turns", "jump 1000 times"])("%s names the limit", (line) => {
  expect(after(roomWith("cat: {in: hall}"), line)).toMatchObject({ text: expect.stringContaining("100"), turns: 0 });
});

test("a dial reads a number in words, unless a clause has the word", () => {
  const world = roomWith(
    `dial: {in: hall, verbs: {set_to -> -3: Cold., set_to -> 7: Digit., 'set_to -> "seven"': Word.}}`,
  );
  expect(after(world, "set dial to minus three").text).toBe("Cold.");
  expect(after(world, "set dial to seven").text).toBe("Word.");
});

test("a world's pattern may start with words that are otherwise dropped", () => {
  const world = "title: T\nverbs: {plead: {patterns: [let me in], default: Never.}}\nrooms: {hall: {}}";
  expect(after(world, "let me in").text).toBe("Never.");
  expect(after(world, "let me wait").text).toBe("Time passes.");
});
