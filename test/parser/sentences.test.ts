import { describe } from "vitest";
import { sampleWorld, worldFrom } from "../support/play.js";
import { sentences } from "../support/sentences.js";

const [study, oddities, lobby, keep, trail] = ["study", "oddities", "lobby", "keep", "trail"].map(sampleWorld);

describe("noise", () => {
  sentences(
    study,
    `
    could you please take the lamp? => take lamp
    I'd like to take the lamp => take lamp
    i take the lamp => take lamp
    please, take lamp => take lamp
    take lamp, please => take lamp
    carefully open the door => open door
    ok now take lamp quickly!!! => take lamp
    take "lamp" => take lamp
    take (lamp) => take lamp
    pick-up lamp => take lamp
    ＴＡＫＥ ＬＡＭＰ => take lamp
    hand over the rope => give butler rope
    go north-east => go northeast
    north east => go northeast
    go to the east => go east
    ... => misunderstood: HELP
    take the => asked: What do you want to take?
  `,
  );
});

describe("derived patterns", () => {
  sentences(
    study,
    `
    pull lamp with rope => pull lamp rope
    pull lamp using rope => pull lamp rope
    take hat | put rope in basket with hat => put basket rope hat
    take brass key | use brass key to unlock box => unlock box brass_key
    put zorch in basket => misunderstood: "zorch"
    put rope in zorch => misunderstood: "zorch"
    turn on zorch => misunderstood: any "zorch"
    give brass key => take brass_key; give butler brass_key
    turn on => turn_on lamp
    give rope to butler | ask rope => ask_for butler rope
    e | give rope => give rope
  `,
  );
  sentences(
    lobby,
    `
    open crowbar => open lift crowbar
    put coin => put dispenser coin
    ask about weather => ask clerk "weather"
    d | paint star with brush => paint hull star brush
    d | paint star on hull => asked: What do you want to paint the star on the hull with?
    x captain => misunderstood: "captain"
  `,
  );
});

describe("chains", () => {
  sentences(
    study,
    `
    take lamp and hat and go east => take lamp; take hat; go east
    take lamp and then go east => take lamp; go east
    take lamp, and then, go east => take lamp; go east
    take lamp; e; drop it => take lamp; go east; drop lamp
    e,w,e => go east; go west; go east
    e.w.e => go east; go west; go east
    e w e => go east; go west; go east
    e. take diary => go east; take diary
    take lamp and please go east => take lamp; go east
    take lamp. zorch. take hat => take lamp
    take lamp. take key. take hat => take lamp
    take lamp. score. take hat => take lamp; take hat
    take lamp. quit. take hat => take lamp
    wait 3 => wait; wait; wait
    x lamp twice => examine lamp; examine lamp
    wait two turns. e => wait; wait; go east
    wait 99 times 99 times => misunderstood: did not follow
    wait. g. again => wait; wait; wait
    take lamp | zorch | score | g => take lamp
    take key | iron | drop it | take key | brass | g => take brass_key
    x key | iron | /goto garden | g => refused: can't see the iron key
    g => refused: no command to repeat
  `,
  );
});

describe("speech and orders", () => {
  sentences(
    oddities,
    `
    say hello, world => say "hello, world"
    say “Hi, there!” => say "Hi, there!"
    say 'go north. now' => say "go north. now"
    say "unclosed. n => say "unclosed. n"
    "Good day" => say "Good day"
    say I don't know => say "I don't know"
    say 'tis the season => say "'tis the season"
    say please => say "please"
    say lverr => say "lverr"
    say hello. n => say "hello"; go north
    say hello and go north => say "hello"; go north
    say push and pull => say "push and pull"
    Dr. West, take the tea and go north => order doctor "take the tea and go north"
    dr west take the tea => order doctor "take the tea"
    ask Dr. West about Dr. No => ask doctor "Dr. No"
  `,
  );
  sentences(
    lobby,
    `
    open sesame => say "open sesame"
    ask marta about the captain => ask clerk captain "the captain"
    ask marta about where Captain Orr sleeps => ask clerk captain "where Captain Orr sleeps"
    ask marta where Captain Orr is => ask clerk captain "where Captain Orr is"
    ask marta about herself => ask clerk clerk "herself"
    x pebble | ask marta about it => ask clerk pebble "it"
    ask marta about the engine => ask clerk "the engine"
    d | u | ask marta about the engine => ask clerk engine "the engine"
  `,
  );
});

describe("questions", () => {
  sentences(
    study,
    `
    take key => asked: Which do you mean, the brass key (1) or the iron key (2)?
    take key | the iron key => take iron_key
    take key | iron, please => take iron_key
    take key | 2 => take iron_key
    take key | the second one => take iron_key
    take key | both => take brass_key; take iron_key
    take key | either => take brass_key
    take key | 7 => asked: Which do you mean
    take key | bras => take brass_key
    take key | brass. e => take brass_key; go east
    take key | e => go east
    take key | /eval turns | iron => take iron_key
    take key | zorch | oops iron => take iron_key
    take key and book | brass | red => take brass_key; take red_book
    take | lamp and hat => take lamp; take hat
    take | lanturn => take lamp
    take | zorch => misunderstood: any "zorch"
    take | key | iron => take iron_key
    put in basket => asked: What do you want to put in the wicker basket?
    put rope | on the desk => put desk rope
    put rope | under the desk => put_under desk rope
    put rope => asked: put the rope in: the oak desk, the wicker basket or the armchair?
    throw rope => asked: throw the rope at?
    give butler => asked: What do you want to give the butler?
    give butler | rope => give butler rope
    go => asked: Which way
    go | garden => go east
    say | good morning => say "good morning"
    say | e => go east
    take iron key | put key in basket => put basket iron_key
  `,
  );
});

describe("choices", () => {
  sentences(
    trail,
    `
    LEAVE. => choose
    take staff => choose
    choose 2 => choose
    two => choose
    2) => choose
    1, 2. 3 => choose; choose; choose
    3 | 2 | pray | g => choose
    1 | g => refused: no longer offered
    0 => refused: from 1 to 3
    x staff => refused: choices
    north => refused: choices
    l => look
    i => inventory
    3 | 3 | look => refused: undo
    3. 3. undo => choose; choose
  `,
  );
  sentences(
    keep,
    `
    talk to warden | ask about the wolf => choose
    talk to warden | take ring => take ring
    1 => refused: no numbered choices
    become pip | d | become hero => become hero
    become pip | become me => become hero
  `,
  );
});

describe("commands about the game", () => {
  const armoury = worldFrom(`
    title: Armoury
    rooms:
      armoury:
        choices:
          - {text: Save the princess, do: She thanks you.}
          - {text: Score, do: You scratch the wall.}
    things:
      gun: {in: player}
      map: {in: armoury}
      rope: {in: armoury}
    verbs:
      reload: {patterns: [load A], default: Click.}
  `);
  sentences(
    armoury,
    `
    load gun => reload gun
    save gun | load "gun" => done: gun
    save rope => done: rope
    save Chapter Two => done: Chapter Two
    please save => done: Saved
    save the princess => choose
    score => done: score
    take rope and map => take rope; take map
    x map => examine map
    help me => done: undo
    ? => done: undo
    exits rope => misunderstood: on its own
  `,
  );
});
