import { describe, expect, test } from "vitest";
import { compileWorld } from "../../src/compile/compile-world.js";
import { memoryFiles } from "../../src/compile/memory-files.js";
import { verbDefinitions } from "../../src/library/catalog.js";
import { inflect } from "../../src/locales/en/conjugation.js";
import { adviceMessages } from "../../src/locales/messages/advice.js";
import { answerMessages } from "../../src/locales/messages/answers.js";
import { gameMessages } from "../../src/locales/messages/game.js";
import { mapMessages } from "../../src/locales/messages/map.js";
import { parserMessages } from "../../src/locales/messages/parser.js";
import { saveMessages } from "../../src/locales/messages/saves.js";
import { screenMessages } from "../../src/locales/messages/screen.js";
import { renderAll } from "../support/messages.js";
import { play } from "../support/play.js";

const yard = (heading) => `
title: Yard
${heading}
rooms: {yard: {exits: {north: shed}}, shed: {}}
things:
  pen: {in: yard}
  box: {in: yard, kind: container}
  pliers: {in: yard}
  porter: {kind: person, pronoun: he, in: yard, obeys: true}
  clerk: {kind: person, in: yard, obeys: true}
  twins: {kind: person, in: yard, obeys: true}
  gong:
    in: yard
    verbs:
      hit: "\${You strike} \${the self}, and \${you hurt} \${yourself}. \${The self: cries} out \${:here|there}. \${Your} ears \${:ring}."
      kick: "\${You can't}, and \${they porter: don't}. \${You smite} it: it \${self: dwells|dwell|dwelled}."
`;
const ann = "player: {name: Ann, pronoun: she}";

const plainIds = new Set([
  ...Object.keys({
    ...adviceMessages,
    ...answerMessages,
    ...gameMessages,
    ...mapMessages,
    ...parserMessages,
    ...saveMessages,
    ...screenMessages,
  }),
  ...verbDefinitions.flatMap(({ id, aboutTheGame }) => (aboutTheGame ? `${id}_default` : [])),
]);
const voicedAmongThem = /^(?:travel_.*|(?:no_)?(?:exits|topics)|no_one_to_ask|(?:elapsed|refused)_quietly)$/;
const isAboutTheStory = (id) => voicedAmongThem.test(id) || !(plainIds.has(id) || /^fault|_banner$/.test(id));

/** Replies that ask the person at the keyboard for a better command. */
const asksForMore =
  /You will have to (?:say|decide|find something|take one|(?:look|search) for that).*|.*\b[Ss]ay (?:which|what)\b.*|.*(?:give it to|no such choice).*/g;
const presentForms =
  /\b(?:am|is|are|has|does|can|cannot|will|must|here|just now)\b|(?:\b(?:I|[Yy]ou|[Ss]?[Hh]e|[Tt]hey|Ann|porter|twins|The pen|[Nn]othing|[Tt]hat|It) |, and )(?:see|have|do|go|come|fit|get|find|make|feel|learn|think|take|give|keep|hear|achieve|pass|open|close)s?\b/;
const slips =
  /\b(?:I (?:is|are|has|were)|(?:[Yy]ou|[Tt]hey|twins) (?:is|was|has|does|sees)|(?:[Ss]he|[Hh]e|Ann|porter|The pen) (?:am|are|were|have|do|see)|(?:not|to|would|could) (?:went|did|was|had|came|goes|does))\b|(?:^|\. )(?:Me|Him|Them|[A-Z]\w+sel(?:f|ves))\b|\$\{/;

describe.each(["present", "past"])("every message in the %s", (tense) => {
  test.each([
    ["first", "", "hero"],
    ["first", ann, "hero"],
    ["second", ann, "hero"],
    ["third", ann, "hero"],
    ["third", "player: {pronoun: he}", "hero"],
    ["third", "", "hero"],
    ["second", "", "porter"],
    ["second", "", "clerk"],
    ["first", "", "twins"],
  ])("%s person, %s, acted by %s", (person, player, actor) => {
    const text = yard(`options: {person: ${person}, tense: ${tense}}\n${player}`);
    const world = compileWorld(memoryFiles("yard.yaml", { "yard.yaml": text }));
    const told = [...renderAll(world, { actor, target: "pen", item: "box", person: "twins" })]
      .filter(([id]) => isAboutTheStory(id) && id !== "former_self")
      .map(([id, reply]) => [id, reply.replace(asksForMore, "")]);
    const faulty = (pattern) => told.filter(([, reply]) => pattern.test(reply));

    expect(told.length).toBeGreaterThan(450);
    expect(faulty(slips)).toEqual([]);
    if (person !== "second" || actor !== "hero") expect(faulty(/\byou(?:rs?|rself)?\b/i)).toEqual([]);
    expect(faulty(tense === "past" ? presentForms : /\b(?:was|were|had|did|saw|could not)\b/)).toEqual([]);
  });
});

test.each([
  ["person: first, tense: past", "", "take pen", "I picked up the pen."],
  ["person: first", "", "i", "I am carrying nothing."],
  ["person: first", ann, "x me", "I see nothing special about myself."],
  ["person: first", "", "eat me", "I am not for eating."],
  ["tense: past", "", "eat pliers", "The pliers were not for eating."],
  ["person: third", ann, "s", "Ann cannot go that way. She can go north."],
  ["person: third", ann, "touch porter", "Ann keeps her hands to herself."],
  ["person: third", "player: {pronoun: he}", "take pen", "He picks up the pen."],
  ["person: third", "", "turn around", "They turn full circle, and see nothing new."],
  ["person: first, tense: past", "", "take moon", `You can't see any "moon" here.`],
  ["", "", "porter, take the pen", "The porter picks up the pen."],
  ["", "", "twins, take the pen", "The twins pick up the pen."],
  ["", "", "porter, hit porter", "Hitting himself would solve nothing."],
  ["", ann, "porter, take pen | porter, give me the pen", "The porter gives the pen to you."],
  ["person: first, tense: past", "", "porter, take pen | porter, give me the pen", "The porter gave the pen to me."],
  ["person: third", ann, "porter, take pen | porter, give me the pen", "The porter gives the pen to Ann."],
  ["", "", "hit gong", "You strike the gong, and you hurt yourself. The gong cries out here. Your ears ring."],
  [
    "person: first, tense: past",
    "",
    "hit gong",
    "I struck the gong, and I hurt myself. The gong cried out there. My ears rang.",
  ],
  [
    "",
    "",
    "clerk, hit gong",
    "The clerk strikes the gong, and they hurt themselves. The gong cries out here. Their ears ring.",
  ],
  ["person: third", ann, "kick gong", "Ann can't, and he doesn't. She smites it: it dwells."],
  ["person: third, tense: past", ann, "kick gong", "Ann couldn't, and he didn't. She smote it: it dwelled."],
])("{%s} %s: %s", (options, player, lines, reply) => {
  expect(play(yard(`options: {${options}}\n${player}`), ...lines.split(" | ")).text).toBe(reply);
});

test("a world's own `you` and its texts with two forms mean what they meant", () => {
  const world = yard('vars: {you: 3}\nmessages: {taken: "You get ${you + 1} ${you} ${target: x|y}, ${you say}."}');
  expect(play(`${world}options: {person: first, tense: past}`, "take pen").text).toBe("You get 4 3 x, I said.");
});

test.each([
  ["options: {person: frist}", "`first`"],
  ["options: {tense: future}", "`present` or `past`"],
  ['intro: "${your hat}"', "nothing can follow `your`"],
  ['intro: "${You: pick}"', "only a verb can follow `you`"],
  ['intro: "${pen:}"', "a colon is followed by a verb"],
  ['intro: "${:a|b|c}"', "3 forms are too many"],
])("%s is a mistake", (heading, words) => {
  expect(() => play(yard(heading))).toThrow(words);
});

test.each(
  `try tries tried, untie unties untied, stop stops stopped, open opens opened, go goes went, push pushes pushed,
  overhear overhears overheard, admit admits admitted, play plays played, fix fixes fixed, doze dozes dozed,
  unzip unzips unzipped, rest rests rested, need needs needed, apply applies applied, focus focuses focused`
    .split(/,\s+/)
    .map((forms) => forms.split(" ")),
)("%s, %s, %s", (plain, singular, past) => {
  const she = { person: "third", isPlural: false, pronoun: "she" };
  for (const written of [plain, singular]) {
    expect(inflect(`gently ${written} up`, she, "present")).toBe(`gently ${singular} up`);
    expect(inflect(written, { ...she, person: "second" }, "present")).toBe(plain);
    expect(inflect(written, she, "past")).toBe(past);
  }
  expect(inflect(past, she, "past")).toBe(past);
});
