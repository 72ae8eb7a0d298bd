// Chatty lines with several clauses, a listener's name, or a place that has only been read of.
import { describe, expect, test } from "vitest";
import { loadWorld } from "../../src/index.js";
import { play, worldFrom } from "../support/play.js";

const farm = worldFrom(`
  title: Farm
  rooms:
    yard: {description: The barn is north. A ladder goes up., exits: {north: barn, up: roof, east: lane}}
    roof: {description: Slates., exits: {down: yard}}
    lane: {description: Ruts., exits: {west: yard}}
    barn: {description: The dairy is east. A hatch leads down., exits: {south: yard, east: dairy, down: crypt}}
    dairy: {description: Churns., exits: {west: barn}}
    crypt: {description: Bones., exits: {up: barn}}
  things:
    hut: {in: lane, aliases: [waiting room], scenery: true}
    pen: {in: yard}
    can: {in: yard}
    shell: {in: yard, verbs: {listen: Surf., smell: Salt.}}
    picture: {in: yard, description: A cow., verbs: {look_behind: A date., look_under: A label.}}
    piano: {in: yard, aliases: [keyboard], fixed: true, description: Upright., verbs: {play: Plink.}}
    stool: {kind: supporter, in: yard, fixed: true, enterable: true}
    ann:
      kind: person
      name: Ann
      pronoun: she
      in: yard
      description: She limps.
      verbs:
        talk: [Talk., {menu: ann}]
        ask, tell -> "rain": Rain.
        ask, tell -> "bull": Bull.
        order -> "stool", "stay": Obeyed.
        ask, tell -> *: Shrug.
        order -> *: Refused.
  menus:
    ann:
      - {text: I need some milk., do: Milk.}
      - {text: Goodbye., do: {menu: none}}
`);

/** Each row is some lines, parted by `|`, and what the last reply ends with. */
function endings(world, table) {
  const rows = table.trim().split("\n");
  test.each(rows.map((row) => row.trim().split(" => ")))("%s", (lines, ending) => {
    const { text } = play(world, ...lines.split(" | "));
    expect(text.split("\n").findLast((line) => line && !/^\d\. /.test(line))).toContain(ending);
  });
}

describe("words for a listener", () => {
  endings(
    farm,
    `
    Ann would you mind sitting on the stool for me? => Obeyed.
    Ann I need you to sit on the stool => Obeyed.
    Ann would you mind not sitting on the stool => Nothing has been done.
    good Ann, stay right there => Obeyed.
    Ann, where is the bull? => Bull.
    Ann, can you tell me about the bull => Bull.
    Ann, chase the bull => Refused.
    does she have a limp? => She limps.
    may I borrow your pen? => You pick up the pen.
  `,
  );
});

describe("an afterthought is passed over", () => {
  endings(
    farm,
    `
    talk to ann | take the pen, it might rain => You pick up the pen.
    talk to ann | I need some milk, could you spare any? => Milk.
    talk to ann | take the pen. will it rain? => Rain.
    sorry to bother you, have you seen the bull? => Bull.
    good evening Ann, sorry to bother you => Talk.
    talk to ann | could you spare any? => Shrug.
  `,
  );
});

describe("a reason is not carried out", () => {
  endings(
    farm,
    `
    let's go see the farmer, north => The dairy is east.
    time to find the farmer. go north => The dairy is east.
    got it. north => The dairy is east.
    I have to go and eat dinner, can you save? => Saved
  `,
  );

  test("but an errand before a save is", () => {
    expect(play(farm, "I have to go north, save").value("player in barn")).toBe(true);
    expect(play(farm, "n", "I need to go get the pen, then save").value("pen in player")).toBe(true);
  });
});

test.each(["woohoo we did it", "oh no, that's awful", "oh wait thats already right isnt it", "ok got it"])(
  "%s is a comment, and takes no turn",
  (line) => {
    const reply = play(farm, "x pen", line);
    expect(reply.text).toContain("So noted.");
    expect(reply.turns).toBe(1);
  },
);

describe("places that have been read of", () => {
  endings(
    farm,
    `
    n | s | go to the dairy => Churns.
    n | s | how do I get to the dairy? => go north, then east.
    go to the dairy => no way or place
    n | s | go to the crypt => no way or place
    n | s | where is the crypt => not come across
    e | w | go to the zorch room => no way or place
  `,
  );
});

describe("idioms", () => {
  endings(
    farm,
    `
    up the ladder => Slates.
    u | back down we go => Ann
    carry on => Which way
    hold the shell up to my ear => Surf.
    put my ear against the shell => Surf.
    lift the shell to my nose => Salt.
    look at the back of the picture => A date.
    check the underside of the picture => A label.
    have a nosy at the picture => A cow.
    play a little tune on the piano => Plink.
    x pen | how heavy is the shell? | take it => You pick up the shell.
    x pen | that piano looks fun, can I play it? => Plink.
    x pen | the picture looks pretty, tell me more about it => A cow.
  `,
  );
});

describe("the lighthouse", () => {
  const bedroom = "take torch. e. e. n. n. u";
  endings(
    loadWorld("lighthouse"),
    `
    take torch | head up the street towards the lighthouse => Dilly skips up
    any idea where I'd find some paraffin? => pump house
    take torch. e. e. n | let myself in => and then go and tell him
    take torch. e. e. n. n | what do I need to get it working? => Weight in the cradle
    take torch. e. e. e | cross the ford => under nine feet of water
    take torch. e. s. open trapdoor. turn on torch. d | search the pockets => set shut
    ${bedroom} | I think the code is 123 => nothing gives
    ${bedroom} | try 123 on the lock => nothing gives
    take torch. e. e. n. x window. w. w | tell me about the window => BY THIS WE KNOW OUR OWN
  `,
  );
});

describe("what a command can do without", () => {
  endings(
    farm,
    `north to the cows => The dairy is east.
    take pen | put the pen on the stool next to Ann => on the stool
    examine the frame of the picture => A cow.
    examine the keyboard on the piano => Upright.
    examine the pen on the picture => can't see
    take the frame of the picture => can't see
    take pen | throw the pen towards the moon | i => pen
    talk to Ann | 417 => Choose a number
    save the game please => Saved as "game".
    save my game two => Saved as "my game two".`,
  );

  test("a bearing is not cut from a line that holds a negation", () => {
    expect(play(farm, "north to the cows not yet").turns).toBe(0);
  });
});

describe("a need or a plan", () => {
  endings(
    farm,
    `time to find the vicar. go north => The dairy is east.
    I need to get past the bull somehow => Bull.
    take the shield. go north => can't see`,
  );

  test("a step that fails still stops the steps joined to it", () => {
    expect(play(farm, "I need to take the shield, then go north").turns).toBe(0);
  });

  test.each(["I'll help", "wait, I forgot where the pen is"])("%s takes no turn and prints no help", (line) => {
    const { turns, text } = play(farm, line);
    expect(turns).toBe(0);
    expect(text).not.toMatch(/undo/i);
  });
});
