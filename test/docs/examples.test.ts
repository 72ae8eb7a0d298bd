// Holds the README and the manual to the program. After a change of wording, `npx vitest run test/docs -u` rewrites
// the replies in every transcript block; read the difference before you commit it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { loadAll } from "js-yaml";
import { describe, expect, test } from "vitest";
import { checkWorld } from "../../src/compile/check-world.js";
import { compileWorld } from "../../src/compile/compile-world.js";
import { type Replay, replyTo, startReplay } from "../../src/transcripts/replay.js";
import { expectedReply, parseTranscript, withReplies } from "../../src/transcripts/transcript.js";
import { root } from "../support/cli.js";
import { filesOf } from "../support/world-files.js";

const pages = [".", "docs"]
  .flatMap((folder) => readdirSync(join(root, folder)).map((name) => join(folder, name)))
  .filter((page) => page.endsWith(".md"));
const fence = /^```(.*)\n([\s\S]*?)^```$/gm;

function blocksOf(text: string, language: string) {
  return [...text.matchAll(fence)]
    .filter(([, info]) => info === language)
    .map((match) => ({ body: match[2], line: text.slice(0, match.index).split("\n").length }));
}

/** A block shows the game's opening only if it has text before its first command. */
function replayed(block: string, replay: Replay): string {
  const head = "world: above\n\n";
  const transcript = parseTranscript(head + block, "a transcript block");
  const replies = transcript.exchanges.map((exchange) =>
    exchange.input === null && expectedReply(exchange) === "" ? "" : replyTo(replay, exchange.input),
  );
  return `${withReplies(transcript, replies).slice(head.length).trimEnd()}\n`;
}

/** Each world starts a game, and the blocks below it play that game on, one after another. */
function withTranscriptsReplayed(text: string): string {
  const settings = { seed: 1, debug: /^> \//m.test(text), confirms: false };
  let replay: Replay | undefined;
  return text.replace(fence, (whole, info, body) => {
    if (info === "yaml") replay = startReplay(compileWorld(filesOf(body)), settings);
    if (info !== "transcript") return whole;
    if (!replay) throw new Error(`No world stands above this transcript:\n${body}`);
    return `\`\`\`transcript\n${replayed(body, replay)}\`\`\``;
  });
}

function anchorsOf(path: string): string[] {
  const prose = readFileSync(path, "utf8").replace(fence, "");
  return [...prose.matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function resolves(link: string, from: string): boolean {
  const [file, anchor] = link.split("#");
  const path = file ? resolve(dirname(from), file) : from;
  return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor));
}

test("the examples are found, so that none passes by being missed", () => {
  const texts = pages.map((page) => readFileSync(join(root, page), "utf8"));
  expect(
    pages.filter((_, index) => texts[index].includes("\r")),
    "pages with CRLF line ends",
  ).toEqual([]);
  for (const language of ["yaml", "transcript"]) {
    const found = texts.flatMap((text) => blocksOf(text, language));
    expect(found.length).toBeGreaterThan(20);
    expect(found).toHaveLength(texts.join("\n").match(new RegExp(`^\\s*\`{3}\\s*${language}\\s*$`, "gim")).length);
  }
});

describe.each(pages)("%s", (page) => {
  const path = join(root, page);
  const text = readFileSync(path, "utf8");

  test.each(blocksOf(text, "yaml"))("the world at line $line loads with no warning", ({ body }) => {
    // An example of another language shows only a few of its words.
    expect(checkWorld(filesOf(body)).diagnostics.filter(({ code }) => !code.startsWith("english-"))).toEqual([]);
  });

  test.each(blocksOf(text, "yaml fragment"))("the fragment at line $line is YAML", ({ body }) => {
    expect(() => loadAll(body)).not.toThrow();
  });

  if (blocksOf(text, "transcript").length > 0) {
    test("its transcripts give the replies shown", async () => {
      await expect(withTranscriptsReplayed(text)).toMatchFileSnapshot(path);
    });
  }

  test("its links lead somewhere", () => {
    const prose = text.replace(fence, "").replace(/`[^`\n]*`/g, "");
    const links = [...prose.matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link);
    expect(links.filter((link) => !/^[a-z]+:/.test(link) && !resolves(link, path))).toEqual([]);
  });
});
