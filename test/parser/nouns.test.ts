import { describe, expect, test } from "vitest";
import { play, sampleWorld, worldFrom } from "../support/play.js";
import { sentences } from "../support/sentences.js";

const [study, oddities, mine] = ["study", "oddities", "mine"].map(sampleWorld);

describe("names", () => {
  sentences(
    study,
    `
    take lantern => take lamp
    take lamp brass => take lamp
    iron key => examine iron_key
    x me => examine hero
    x book on desk | red => examine red_book
    x apple in the basket => examine apple
    take first key => take brass_key
    take the last book => take blue_book
    take the iron one => take iron_key
    give rope to butler | x butler's rope => examine rope
    give rope to butler | x his rope => examine rope
    e | take jack-in-the-box => take toy
    e | take captains diary => take diary
    e | x CAFÉ => examine menu
    e | take jack in the box and salt and pepper => take toy; take shaker
    e | take salt and pepper and go west => take shaker; go west
    e | take jack | w | put jack in the box on desk => put desk toy
    e | take jack | w | drop jack in the box => drop toy
    e | take jack | w | put basket in the box => asked: wooden box (1) or the jack in the box
    e | take in => misunderstood: "in"
    x room => look
    examine the study => look
  `,
  );
  sentences(
    oddities,
    `
    x Dr. West. n => examine doctor; go north
    x dr west => examine doctor
    x west => examine doctor
    west => go west
    take tea => take tea
    tea tin => examine tin
    oil and vinegar => examine cruet
    take tea and oil and vinegar and tin => take tea; take cruet; take tin
    north lever => examine north_lever
    push north lever => push north_lever
    n | take level 2 pass => take pass
    n | take pass 2 => take pass
    n | take on off sign => take sign
    n | turn on-off sign => turn sign
    n | turn on on-off sign => turn_on sign
    n | turn on sign => turn_on sign
    n | take 人形 => take doll
    n | constructor => examine constructor
    take __proto__ => misunderstood: "__proto__"
    toString => misunderstood: "toString"
  `,
  );
  sentences(
    worldFrom(`
    title: Names
    rooms:
      shed: {description: A heavy door is barred. A gold coin is painted on it.}
    things:
      door: {in: shed, fixed: true}
      coin: {name: silver coin, in: shed}
      a: {name: vitamin A, in: shed}
      b: {name: vitamin B, in: shed}
      goose: {in: shed}
      gander: {name: grey goose, in: shed}
      cactus: {plural: prickles, in: shed}
      button: {kind: switch, name: push button, in: shed}
      ring: {in: shed}
      left: {name: boot, in: shed}
      right: {name: boot, in: shed}
  `),
    `
    take vitamin a => take a
    take a vitamin => asked: vitamin A (1) or the vitamin B
    take goose => take goose
    take geese => take goose; take gander
    take prickles => take cactus
    push button => push button
    ring => examine ring
    take boot => asked: the boot (1) or the boot (2)
    take boot | 2 => take right
    x heavy door => examine door
    take gold coin => unimportant: "gold coin"
  `,
  );
});

describe("lists", () => {
  sentences(
    study,
    `
    take lamp, hat, and silver coin => take lamp; take hat; take silver
    take lamp & hat => take lamp; take hat
    take lamp and lamp => take lamp
    take all keys => take brass_key; take iron_key
    take all of the books => take red_book; take blue_book
    take the two keys => take brass_key; take iron_key
    take three keys => refused: only 2
    take any key => take brass_key
    take brass and iron keys => take brass_key; take iron_key
    take all but keys and books => take basket; take silver; take lamp; take hat
    take everything except for the keys, books, basket and hat => take silver; take lamp
    take all from desk except books => take brass_key; take iron_key
    take all on desk but keys => take red_book; take blue_book
    take all from basket => take_from basket apple
    take all from box => refused: closed
    take lamp and zorch => misunderstood: "zorch"
    take desk and lamp. e => take desk; take lamp
    take iron key | drop keys => drop iron_key
    take basket | drop all => drop basket; drop rope
    drop all | drop all => refused: nothing to drop
    take off all => take_off cloak
    wear all => take hat; wear hat
    take basket | put all in basket => put basket rope
    give all to butler => give butler rope
    d | take all => refused: nothing to take
    put keys in basket and desk => misunderstood: only one part
    take hat | put rope in basket and hat on desk => put basket rope; put desk hat
  `,
  );
});

describe("the reply to a list", () => {
  test("runs on without labels while each line names its thing", () => {
    expect(play(study, "touch lamp and hat").text).toMatch(/^[^:\n]* lamp[^:\n]*\n[^:\n]* hat[^:\n]*$/);
  });

  test("labels every line once one does not", () => {
    expect(play(study, "x red book and hat").text).toMatch(/^Red book: It is a history of bees\.\nFelt hat: /);
  });

  test("leaves out what is held, even if it has a clause for taking", () => {
    const world = "{title: T, rooms: {shed: {}}, things: {key: {in: player, verbs: {take: Mine.}}, pot: {in: shed}}}";
    expect(play(world, "take all")).toMatchObject({ turns: 1, inventory: ["key", "pot"] });
  });
});

describe("copies and numbers", () => {
  sentences(
    mine,
    `
    take nugget => take nugget#1
    take nugget | g => take nugget#2
    take nugget and nugget => take nugget#1; take nugget#2
    take 2 nuggets | drop nugget => drop nugget#1
    take two of the nuggets | drop them => drop nugget#1; drop nugget#2
    take five nuggets => refused: only 4
    take all but three nuggets and opal => take slate; take nugget#1
    take nuggets | drop nugget | put nugget on scales => put scales nugget#2
    set dial to forty-two => set_to dial 42
    set dial to four two => set_to dial 42
    turn dial to 042 => set_to dial 42
    set dial 42 => set_to dial 42
    set to zero => set_to dial 0
    set dial | ninety nine => set_to dial 99
    set dial to -1 => refused: from 0 to 99
    set dial to minus one => refused: from 0 to 99
    set dial to a hundred and five => refused: from 0 to 99
    set dial to 99999999999999999999999 => refused: from 0 to 99
    set dial to 4.5 => misunderstood: "4.5"
    set dial to banana => misunderstood: "banana"
  `,
  );
});

describe("pronouns", () => {
  sentences(
    study,
    `
    take lamp and turn it on => take lamp; turn_on lamp
    put rope in basket | take it => take rope
    take brass key | unlock box with it | open it => open box
    take lamp | talk to butler | drop it => drop lamp
    take keys | x butler | drop them => drop brass_key; drop iron_key
    take keys | drop both => drop brass_key; drop iron_key
    x him => examine butler
    x her => misunderstood: "her"
    x it => misunderstood: "it"
    x lamp | e | take it => misunderstood: can't see the brass lamp
    x lamp | x hat | undo | take it => take lamp
    x lamp | save a | x hat | load a | take it => take lamp
  `,
  );
  sentences(
    sampleWorld("keep"),
    `
    take sword | talk to warden | 1 | n | hit wolf with sword | hit it => hit wolf
  `,
  );
});

test("a plural name answers to its singular, unless something else does", () => {
  const gallery = `
title: Gallery
rooms: {gallery: {}}
things:
  seats: {name: red seats, aliases: [benches], plural: true, in: gallery, scenery: true, description: They tip up.}
  geese: {plural: true, in: gallery, description: They hiss.}
  tins: {name: tins of paint, in: gallery, description: All green.}
  glasses: {in: gallery, description: Bifocals.}
  glass: {name: wine glass, in: gallery, description: Chipped.}`;
  const replies = ["seat", "red seat", "bench", "goose", "tin of paint", "glass"].map(
    (name) => play(gallery, `examine ${name}`).text,
  );
  expect(replies).toEqual(["They tip up.", "They tip up.", "They tip up.", "They hiss.", "All green.", "Chipped."]);
});
