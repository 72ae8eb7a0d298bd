import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileWorld as compileFiles } from "../src/compile/compile-world.js";
import { compileWorld, startGame } from "../src/core.js";
import { withEmphasis } from "../src/expressions/text/emphasis.js";
import { openSession } from "../src/game/open-session.js";
import { loadWorld } from "../src/index.js";
import { spansOf } from "../src/model/text/passage.js";
import { lampwick, scratchFolder } from "./support/cli.js";
import { filesOf } from "./support/world-files.js";

const withIntro = (intro, emphasis = true) =>
  JSON.stringify({ title: "T", options: { emphasis }, vars: { n: 2, s: "*x*" }, intro, rooms: { hall: {} } });

function styled(intro, emphasis = true) {
  const world = compileFiles(filesOf({ "world.yaml": withIntro(intro, emphasis) }));
  const { text } = openSession(world, { seed: 1, marksThings: true }).opening.passages[1];
  const tagged = (span) => `${span.isItalic ? "<i>" : ""}${span.isBold ? "<b>" : ""}${span.text}`;
  return spansOf(text).map(tagged).join("|");
}

test.each([
  ["a *b* **c** ***d***", "a |<i>b| |<b>c| |<i><b>d"],
  ["*a **b** c*", "<i>a |<i><b>b|<i> c"],
  ["*${n * n}* and ${n * n}", "<i>4| and 4"],
  ["2 * 3 * 4, *** End ***, a*", "2 * 3 * 4, *** End ***, a*"],
  ["\\*a\\*", "*a|*"],
  ["*a\n\nb*", "*a\n\nb*"],
  ["${s}", "*x*"],
])("emphasis: %j", (intro, spans) => expect(styled(intro)).toBe(spans));

test("emphasis is off unless a world asks for it, and never reaches plain text or what was typed", () => {
  expect(styled("a *b*", false)).toBe("a *b*");
  const world = "title: T\noptions: {emphasis: true}\nrooms: {hall: {verbs: {say -> *: 'You *say* ${text}.'}}}";
  expect(startGame(compileWorld(world)).send("say *hello*").text).toBe("You say *hello*.");
});

test("emphasis changes nothing but asterisks and their backslashes", () => {
  const texts = fc.string({ unit: fc.constantFrom("*", "\\", "a", " ", "\n", "${", "}", "😀") });
  const property = fc.property(texts, (text) => {
    const marked = withEmphasis(text).split("");
    expect(marked.map((each, at) => (each < "\t" && "*\\".includes(text[at]) ? text[at] : each)).join("")).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

const gallery = `title: T
cover: {file: a.png, alt: The cover.}
rooms:
  hall: {description: A hall., picture: {file: ./a.png, alt: Pillars.}, sound: b.ogg, exits: {down: crypt}}
  crypt: {dark: true, picture: {file: a.png, alt: Tombs.}}
things:
  bell:
    in: hall
    picture: {file: a.png, alt: A crack.}
    verbs:
      ring: [{say: Dong., sound: {file: b.ogg, alt: It rings.}}, {picture: {file: a.png, alt: Bats.}}]
`;

test("a reply lists its pictures and sounds, and its text has their alt", () => {
  const game = startGame(compileWorld(gallery));
  expect(game.opening.text).toBe("T\n\nHall\nA hall.\n\n[Pillars.]\n\nYou can see a bell here.");
  expect(game.opening.media).toEqual([
    { type: "picture", file: "a.png", alt: "The cover." },
    { type: "picture", file: "a.png", alt: "Pillars." },
    { type: "sound", file: "b.ogg", alt: "" },
  ]);
  expect(game.send("x bell").text).toContain("[A crack.]");
  expect(game.send("ring bell").text).toBe("[It rings.]\n\nDong.\n\n[Bats.]");
  expect(game.send("down")).not.toHaveProperty("media");
});

test("a file that is missing, too large, of another sort or outside the folder is a located mistake", () => {
  const outer = scratchFolder();
  const folder = join(outer, "game");
  mkdirSync(folder);
  for (const path of ["secret.png", "game/big.png", "game/page.html"]) writeFileSync(join(outer, path), "x");
  truncateSync(join(folder, "big.png"), 5 * 1024 * 1024);
  symlinkSync(join(outer, "secret.png"), join(folder, "link.png"));
  const mistakes = {
    "gone.png": /no such file/,
    "big.png": /limit of 4 MB/,
    "page.html": /not a picture/,
    "../secret.png": /outside the world's folder/,
    "link.png": /link that leads outside/,
  };
  for (const [file, message] of Object.entries(mistakes)) {
    writeFileSync(join(folder, "w.yaml"), `title: T\nrooms:\n  hall: {picture: {file: ${file}, alt: A.}}\n`);
    expect(() => loadWorld(join(folder, "w.yaml"))).toThrow(new RegExp(`w.yaml:3:.*${message.source}`));
  }
});

test("a theme's colours are checked", () => {
  const world = (theme) => `title: T\ntheme: ${theme}\nrooms: {hall: {arrive: {win: }}}\n`;
  expect(() => compileWorld(world('{background: "red;}", text: "#000"}'))).toThrow(/is not a colour/);
  expect(() => compileWorld(world('{accent: "#000"}'))).toThrow(/needs `background`/);
  expect(() => compileWorld(world("\n  background: #fff\n  text: #000"))).toThrow(/in quotes/);
  const path = join(scratchFolder(), "w.yaml");
  writeFileSync(path, world('{background: "#fff", text: "#ccc"}'));
  const { stdout, stderr } = lampwick(["check", path]);
  expect(stdout + stderr).toContain("hard to read");
});
