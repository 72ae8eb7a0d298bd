// Lines as newcomers type them, each beside the terse command that it comes to.
import { describe, expect, test } from "vitest";
import { play, sampleWorld, worldFrom } from "../support/play.js";

const dock = sampleWorld("dock");
const lastLine = ({ text }) => text.split("\n").findLast((line) => line && !line.startsWith("("));

/** Each row is `line => terse`, or `line => -` for one that must take no turn. */
function meanings(before, table) {
  const rows = table.trim().split("\n");
  test.each(rows.map((row) => row.trim().split(" => ")))("%s", (line, terse) => {
    const reply = play(dock, ...before, line);
    if (terse === "-") expect(reply.turns, reply.text).toBe(before.length);
    else expect(reply.text).toContain(lastLine(play(dock, ...before, terse)));
  });
}

describe("wordy commands", () => {
  meanings(
    [],
    `
    pick up the gloves cause my hands are cold => take gloves
    right, lets pull that drawer open => open drawer
    id like to read the chart => read chart
    guess ill head north => n
    gently switch on the radio => turn on radio
    have a quick look round => look
    what have i got in my pockets => i
    empty out my pockets => i
    take a closer look at that chart => x chart
    get the smelly old boots => take boots
    open the creaky wooden drawer => open drawer
    touch her on the arm => touch nan
    put the boots on my feet => wear boots
    pull the gloves onto my hands => wear gloves
    carry the tin to the shed => take tin. e
    bring the radio upstairs => take radio. u
    go to the shed and open the crate with my key => e. open crate with key
    opne hte drawer => open drawer
    put the ticket inot the tin => put ticket in tin
    plz turn on radio ty => turn on radio
    could u get the chart => take chart
    turn the radio on haha => turn on radio
    um, perhaps i could try opening the drawer? => open drawer
    open the drawer and see if theres anything in it => open drawer
    take off my scarf since its warm in here => remove scarf
    run up to the loft real fast => u
    i plonk myself down on the stool for a minute => sit on stool
    also grab the gloves as well => take gloves
    i think i'll just take the chart for now => take chart
    lemme see the chart => x chart
    go ahead and open the drawer => open drawer
    time to put on the boots => wear boots
    I decide to walk north. => n
    get the radio working => turn on radio
    have a go at opening the drawer => open drawer
    take the the chart => take chart
    look at at the chart => x chart
    lookat chart => x chart
    ope n drawer => open drawer
    x chrt => x chart
    wear teh boots plz => wear boots
    drop the ticket on the floor i dont need it => drop ticket
    put the ticket in the tin for safekeeping => put ticket in tin
    take chart from desk and then read it carefully => take chart. read chart
    now that i have the key go east => e
    after that go east => e
    just gonna nip into the shed => e
    im heading upstairs => u
    lets go explore the shed => e
    i wanna go check out the pier => n
    eat some of the pie => eat pie
    take a piece of the pie => take pie
    grab both the boots and the gloves => take boots and gloves
    turn on the radio to listen to the news => turn on radio
    try turning the radio on => turn on radio
    hand the ticket to the woman => give ticket to nan
    sit myself down on that stool => sit on stool
    examine the chart in more detail => x chart
    i need those boots => take boots
    can i have the gloves => take gloves
    `,
  );
});

describe("speech", () => {
  meanings(
    [],
    `
    tell me about the storm => ask nan about storm
    know anything about smugglers? => ask nan about smugglers
    have you seen my brother, nan? => ask nan about brother
    nan what happened in the storm => ask nan about storm
    hiya => greet nan
    morning! => greet nan
    so sorry => apologise to nan
    oops, my bad => apologise to nan
    thanks a lot => thank nan
    cheers nan => thank nan
    thank you for your help => thank nan
    ask her whether she's met my brother => ask nan about brother
    i want to know about the smugglers => ask nan about smugglers
    was the storm bad => ask nan about storm
    any news of my brother? => ask nan about brother
    pleased to meet you => greet nan
    how's it going => greet nan
    hey nan how are you doing today => greet nan
    i apologize for being rude => apologise to nan
    say sorry => apologise to nan
    say thank you => thank nan
    say hello => greet nan
    tell her thanks => thank nan
    tell nan i'm sorry => apologise to nan
    mention the storm => ask nan about storm
    bring up the smugglers => ask nan about smugglers
    my brother is missing => ask nan about brother
    `,
  );
});

describe("negations, retractions and musings", () => {
  meanings(
    [],
    `
    should i drink the rum => -
    would it be ok to eat the pie => -
    do not tear the ticket => -
    i'd better not drink the rum => -
    no way am i eating that pie => -
    drink the rum. wait, no => -
    tear ticket - actually scratch that => -
    what would happen if i drank the rum => -
    im thinking about eating the pie => -
    i wouldn't eat that pie => -
    please don't burn the ticket => -
    eat the pie? nah => -
    eat pie, on second thought dont => -
    i almost ate the pie => -
    i shouldn't drink the rum => -
    i can't eat the pie => -
    eat the pie or maybe not => -
    i dont think i should eat the pie => -
    is it a good idea to drink the rum => -
    leave the pie alone => -
    `,
  );
});

describe("a talk's choices in other words", () => {
  meanings(
    ["talk to nan"],
    `
    what time is the ferry => 1
    when's the next boat => 1
    ask when the ferry leaves => 1
    what does a ticket cost => 2
    how much to get to the island => 2
    my bags are missing => 3
    tell her i cant find my suitcase => 3
    i lost my stuff => 3
    what's everybody scared of => 4
    why are people afraid => 4
    what happened to your face => 5
    ask about the scar => 5
    can you lend me a boat => 6
    i need a boat => 6
    well, goodbye => 7
    i wont keep you => 7
    thanks anyway, bye => 7
    what do you know about smugglers => ask nan about smugglers
    nice to meet you => greet nan
    do you like cats => ask nan about cats
    `,
  );
});

describe("a room's choices in other words", () => {
  meanings(
    ["n"],
    `
    pull up the pot => 1
    check the lobster trap => 1
    toss a penny in => 2
    make a wish with a coin => 2
    use the telescope => 3
    have a look through that spyglass => 3
    peer into the spy glass => 3
    take the dinghy => 4
    i might row away => -
    eat a lobster => -
    `,
  );
});

describe("names", () => {
  const shop = worldFrom(`
title: Shop
rooms:
  shop:
    exits: {west: lane}
    choices: [{text: 'Write "One"', do: One it is.}, {text: 'Write "Nil"', do: Nil it is.}]
  lane: {exits: {east: shop}}
things:
  boathook: {aliases: [boat hook], in: shop}
  red_cap: {in: shop}
  blue_cap: {in: shop}
  west_window: {in: shop, fixed: true}
  little_bell: {}
  crate: {kind: block, in: shop, verbs: {pull: {try: {verb: push, target: self, direction: west}}}}
  tom: {kind: person, pronoun: he, in: shop}
  ned: {kind: person, pronoun: he, in: lane, description: Ned it is.}
`);

  test.each([
    [["take the shiny boathook"], "You pick up"],
    [["take the little boathook"], "can't see"],
    [["take boat"], "can't see"],
    [["take boat hook"], "You pick up"],
    [["take cap", "west"], "Lane"],
    [["take cap", "um, the blue one i guess"], "blue cap"],
    [["x tom", "w", "x him"], "Ned it is."],
    [["write 1"], "One it is."],
  ])("%j", (lines, words) => {
    expect(play(shop, ...lines).text).toContain(words);
  });

  test("lifting a block does not drag it away", () => {
    expect(play(shop, "lift crate").value("crate in shop")).toBe(true);
  });
});

describe("complaints", () => {
  test.each(["how odd this all is", "i am so bored", "what a dump"])(
    "%s is offered commands that are understood",
    (line) => {
      const offered = play(sampleWorld("study"), line).text.match(/[A-Z]{2}[A-Z ]+[A-Z]/g);
      expect(offered).toHaveLength(3);
      for (const command of offered) expect(play(sampleWorld("study"), command).outcome).toMatch(/^(done|refused)$/);
    },
  );

  test("a thing that the prose tells of, and that is elsewhere, is not called unimportant", () => {
    const world = worldFrom(`
title: Two
rooms: {hall: {description: A note says to ring the gong. Dust lies thick.}, loft: {}}
things: {gong: {in: loft}}
`);
    expect(play(world, "ring gong").text).not.toContain("not important");
    expect(play(world, "x dust").text).toContain("not important");
  });
});
