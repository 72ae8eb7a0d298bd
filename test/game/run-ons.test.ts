// Chatty lines that leave something unsaid or unmarked: a comma, a verb, a noun or a listener.
import { describe } from "vitest";
import { playConfirming, sampleWorld, worldFrom } from "../support/play.js";
import { rowsIn } from "../support/rows.js";

const rows = rowsIn(sampleWorld("cider"));

describe("a deed is found where no mark shows its start", () =>
  rows(`
    that fiddle is weird af grab the rake => rake in player
    u forgot the sack pick it up => sack in player
    i didnt want a hint lol just take the rake => rake in player
    ok im outta here go to the barn => player in barn
    idk what these keys do ill take the brass one => brass_key in player
    why does ann take the rake => rake in yard
    i saw tom take the rake => rake in yard
    take rake | no i didnt want that undo => rake in yard
    I'll examine the fiddle on its stand => "One string."
    k imma grab that rake n then see wat this fiddle is => rake in player
    The sky is bright and clear. I'll take the rake. => not "Cleaning" => rake in player
    lamp on => lamp.on
    Can't see a thing! Lamp back on, please. => lamp.on
  `));

describe("a name alone takes the last verb", () =>
  rows(`
    n | e | ugh. pull the red lever and then the blue one => "Clank."
    n | e | pull red lever | Interesting. Now the blue one. => "Clank."
    n | e | pull red lever | That is not right. Perhaps the blue one next? => "Clank."
    I'll take the rake, and maybe that sack as well. => rake in player and sack in player
    Let me look at the rake. And a fiddle! => not "One string."
  `));

describe("a deed that is agreed to, or wondered about, is done", () =>
  rows(`
    Is this how you play the fiddle? Let me have a go. => "It wails."
    n | e | What does the red lever do if I pull it? => "Clunk."
    Is it safe to go up the ladder? I'll risk it. => player in loft
    Nobody would mind if I took the rake, would they? => rake in player
    Ooh, a rake, that's coming with me. => rake in player
    What an odd fiddle. I'll take a closer look. => "One string."
    Nobody will miss that rake, so I'll have it. => rake in player
    I'll roll up my sleeves and have a go on the fiddle. => "It wails."
    I'll take the rake, never mind my scarf. => rake in player
    Then I might have to sing. Goodbye for now! => not "sing"
  `));

describe("a walk goes where the line means", () =>
  rows(`
    n | s | Before that I want to go into the barn => player in barn
    n | s | I fancy seeing the dairy, so north and east => player in dairy
    Can you go north and open the crate? => letter in player
    I shall call in at the mill presently. First the barn, I think, so north. => player in barn
  `));

describe("a question gets what there is to go on", () =>
  rows(`
    I'll take the rake and see what else I'm carrying. => "scarf"
    Might there be anything in the fiddle? => "One string."
    Could you explain the fiddle to me in simple terms? => "One string."
    n | open crate | read letter | drop letter | s | Would a churn be east? => "east to the churn"
    Ann, do you know about the rake and the rain? => "By the wall." => "Ann expects rain."
    Ann, should somebody go and fetch the rake? => "By the wall." => rake in yard
    hello Ann | Could you list what I'm carrying? => "scarf"
    hello Ann | Lovely. Could you read me the fiddle, please? => "One string."
    n | Ann, is it going to rain? => "last saw Ann"
  `));

describe("a yes plays the command that was asked about", () =>
  rows(
    `
    I'll take the rake and eat the apple, I suppose? | ye => apple in nowhere
    Should I eat the apple? | I was only asking, but yes => apple in nowhere
    Should I eat the apple? | Yes. Let's go north. => apple in nowhere and player in barn
  `,
    playConfirming,
  ));

describe("speech in quotation marks is heard", () =>
  rows(`
    "Ann, will it rain?" => "Ann expects rain."
    I tip my hat and ask, "Tom, will it rain?" => "Tom expects sun."
    "Ann, where is the rake?" I ask. => "By the wall." => not "Well?"
    I point at the fiddle. "Ann, would you sing for me?" => "She sings." => not "Pointing"
    talk to ann | "Take the rake." => rake in yard
    n | "Open the crate." => not (letter in player)
  `));

describe("what a walk is for is done on arrival", () =>
  rows(`
    n | e | w | s | Off to the dairy to look at that red lever. => "Red."
    n | s | I'll go shut the crate => player in barn
    n | So it's east to the dairy, and then west. => player in barn and visits(dairy) == 1
    n | e | w | s | How do I get to the dairy? | OK, please do that. => player in dairy
    I stagger north and open the crate. => letter in player
    Thanks, I'll go up then! => player in loft
    n | Got it. I'll go back out and take the rake. => rake in player
    n | s | Thanks Ann. I'm off to the barn to look for a can. => player in barn
    n | s | We were in the barn, Ann. Shall we go home? => player in yard
    n | go back outside => player in yard
    n | go out => player in barn
    n | e | w | Now back east to look at that red lever. => "Red."
    n | s | e | Okay, back to the yard, and then north from there. => player in barn
    The letter said north to the barn and then east to the churn, so I'll go north. => player in barn
    n | s | e | e | We'll go back the way I came, all the way to the barn. => player in barn
  `));

describe("what only says how or where a thing is changes nothing", () =>
  rows(`
    I want to look at the fiddle hanging from the rafters. => "One string."
    n | open crate | Can you read the letter to me? => "east to the churn"
    n | open crate | Ooh. Give me the gist of the letter. => "east to the churn"
    There's the fiddle! What name is painted on it? => "One string."
    I'm standing right beside it! Let me look at the fiddle. => "One string." => not "stand"
    n | open crate | I want to see what she wrote in the letter. => "east to the churn"
    dig around a bit => not "around"
    take rake | n | open crate | x rake | Phew! On the press it goes. => rake in press
  `));

describe("it is what the line has last been about", () =>
  rows(`
    n | open the crate | Splendid. I'll go south and drop it. => letter in yard
    I can see a rake. I'll take it. => rake in player
    take sack | That must be the rake. I'll pick it up. => rake in player
    There is only one rake! I'll take this one. => rake in player
    I'll take her toothless rake. => rake in player
  `));

describe("one deed that is put twice is done once", () => {
  const toggled = rowsIn(
    worldFrom(`
      title: Weir
      rooms: {weir: {description: Water.}}
      things:
        gate:
          in: weir
          fixed: true
          aliases: [wheel]
          props: {shut: false}
          verbs: {"close, turn": {run: work}}
      scripts:
        work: [{set: gate.shut = not gate.shut}, It moves.]
    `),
  );
  toggled(`
    I should shut the gate, so I'll turn that wheel. => gate.shut
    I'll turn the wheel, and then I'll turn it again. => not gate.shut
  `);
});

describe("words that did not parse are not called unimportant", () =>
  rowsIn(
    worldFrom(`
      title: Shed
      rooms: {shed: {description: It is dark inside.}}
      things: {anvil: {in: shed, fixed: true}}
    `),
  )(`
    examine this great big lump of an anvil inside => not "not important"
    examine the dark => "not important"
  `));
