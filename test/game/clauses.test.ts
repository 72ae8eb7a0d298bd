// Lines of several clauses, as a chatty newcomer types them.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { play, playConfirming, sampleWorld, worldFrom } from "../support/play.js";
import { rowsIn } from "../support/rows.js";

const farm = sampleWorld("cider");

const rows = rowsIn(farm);

describe("a deed is found among remarks", () =>
  rows(`
    What a mess. That rake might be useful, so I'll have that. => rake in player
    I don't suppose anyone would mind if I took the sack. => sack in player
    mind if i grab the rake => rake in player
    Allow me to pick up the sack, if it is no trouble. => sack in player
    Nobody is about, so I'm going to have a quick go on the fiddle. => "It wails."
    Does the fiddle still work? I'll try playing a jig. => "It wails."
    should prob turn the lamp on tbh => lamp.on
    grab the old rake pick up the sack and head north => rake in player and sack in player and player in barn
    taking the sack and ill go north => sack in player and player in barn
    unlock the safe, the code is 52 => "It swings open."
    Tom said the sack goes on the press, and he should know => sack in yard
    take sack | n | Tom said the sack goes on the press, so let's do that => sack in press
  `));

describe("what is only spoken of is not done", () =>
  rows(`
    I would never eat that apple. => apple in yard
    If I were hungry I would eat the apple. => apple in yard
    I took a rake like that to school once. => rake in yard
    I used to play the fiddle at weddings. => not "It wails."
    Don't take the rake, eat the apple, or drop the lamp => apple in yard and lamp in player
    It would be a shame to eat the apple. => apple in yard
    I'm afraid to eat the apple => apple in yard
    I nearly ate the apple => apple in yard
    eat the apple? no thanks => apple in yard
    eat the apple. no, keep it => not (apple in nowhere)
    eat the apple and I'll never forgive myself => not (apple in nowhere)
    I'll eat the apple when I get home => not (apple in nowhere)
    Tom should eat the apple => not (apple in nowhere) and not (apple in player)
    take the sack later => sack in yard
    should I take the sack or take the rake => sack in yard and rake in yard
    Is it safe to go up the ladder? => player in yard => "one way to find out"
    Don't take the rake and go north => rake in yard and player in yard
    I'll come back for the sack later. Off to the barn. => sack in yard and player in barn
  `));

test.each([
  "I climbed the ridge yesterday",
  "I'm afraid to climb the ridge",
  "nobody would knock at that cottage",
  "just a second",
  "which one?",
])("a gamebook takes no choice for: %s", (line) => {
  expect(play(sampleWorld("moor"), line).turns).toBe(0);
});

test("a room that only a listed choice leads to is reached by that choice", () => {
  const world = worldFrom(`
    title: Green
    rooms:
      green: {choices: [{text: Visit the pond, do: {go: pond}}]}
      pond: {choices: [{text: Leave by the stile, do: {go: green}}]}
  `);
  expect(play(world, "1", "head back to the green").room).toBe("green");
});

describe("a walk", () =>
  rows(`
    go north n take a look around => player in barn
    I want to take Tom to the barn. => player in barn
    What is in the barn? I'll have a quick peek. => player in barn
    I'll let Tom sleep and stroll east. => player in lane
    What is up the lane to the east? Let's go and see. => player in lane
    n | e | w | s | im going to dairy for a bit => player in dairy
    Right, up the ladder I go. => player in loft
    Off we go to the barn. => player in barn
    I shall stroll east, along the lane. => player in lane
    I should go and see the mill first, so north it is. => player in barn
    n | e | w | s | Excuse me while I pop back to the dairy. => player in dairy
    n | e | w | s | I'm off to the dairy to fetch the cheese. => cheese in player
    n | Now I want to pull the red lever in the dairy. => "Clunk."
    I'll lug the sack north and dump it on the press. => sack in press
    I'll walk north with my lamp. => player in barn
    Ann, could you take me north? Never mind, can you take me to the barn? => player in barn
    n | open crate | read letter | s | How did the letter go? North to the barn. So I'll head north. => player in barn
  `));

describe("a question", () =>
  rows(`
    What is up the ladder? => "up" => player in yard
    n | e | What do the levers do? => "Red." => "Blue."
    n | e | pull red lever | Close! What about the blue one? => "Clank."
    n | open crate | ooh what does it say => "east to the churn"
    n | Ann, where is everybody? => "You can't see Ann here."
    n | e | w | s | the cheese, where was it => "in the dairy"
  `));

describe("talk", () =>
  rows(`
    Ann, where does Tom keep the rake? => "By the wall."
    ask Tom about pigs | ask Ann about pigs | Do you think it will rain? => "Ann expects rain."
    ask Ann about pigs | ask Tom about pigs | Do you think it will rain? => "Tom expects sun."
    ask Ann about pigs | Tom, will it rain? => "Tom expects sun."
    Ann, would you be a perfect angel and sing for us? => "She sings."
    talk to Ann | May I ask, Ann, who it is that lights the stove? => "The maid." => not "shrugs"
    talk to Ann | It is getting late. Let's call him in. => "She whistles."
    talk to Ann | The stove is lit, so I'll go north. => player in barn => not "The maid."
    talk to Ann | I'll take number 2, please. => "Hired."
    Could I get Ann to sing for me? => "She sings."
    Cheerio Ann, I'm off along the lane to the east. => player in lane
  `));

describe("after a question of the game's", () => {
  rows(`
    I'll pick up the key and then head north. | the iron one => iron_key in player and player in barn
    take key. n | iron => iron_key in player and player in yard
  `);
  rows(
    `
    Ann, I found this scarf, here you are. => "Do you really want to?" => scarf in player
    Ann, I think you ought to have a shawl. => "parting with the scarf" => scarf in player
    can I eat the apple? | Yes, that's exactly what I want. => apple in nowhere
    can I eat the apple? | Yes please! I am starving. => apple in nowhere
    can I eat the apple? | yes, and then I'll go north => apple in nowhere and player in barn
    can I eat the apple? | yes but not yet => not (apple in nowhere)
    can I eat the apple? | yes take the rake => not (apple in nowhere) and rake in player
  `,
    playConfirming,
  );
});

test("remarks around a command never change what it does", () => {
  const remark = fc.constantFrom(
    "What a day.",
    "My feet hurt.",
    "Oh well.",
    "This is fun!",
    "Goodness me.",
    "I hope so.",
  );
  const frame = fc.constantFrom("", "I'll ", "Let me ", "I think I should ", "Time to ", "I'd like to ", "Could I ");
  const command = fc.constantFrom("take the rake", "go north", "turn on the lamp", "drop the scarf", "go up");
  const stateAfter = (line) => {
    const last = play(farm, line);
    return [last.room, last.inventory, last.value("lamp.on")];
  };
  fc.assert(
    fc.property(
      fc.array(remark, { maxLength: 2 }),
      frame,
      command,
      fc.array(remark, { maxLength: 1 }),
      (before, lead, deed, after) => {
        expect(stateAfter([...before, `${lead}${deed}.`, ...after].join(" "))).toEqual(stateAfter(deed));
      },
    ),
    { seed: 15, numRuns: 60 },
  );
});
