// What a player is asked before the game begins.

import { type Answer, answerTo, offerToContinue } from "../../game/controller/prompting.js";
import type { View } from "../../game/response.js";
import { defaultLocale } from "../../locales/bundled.js";
import { type Passage, passageOf } from "../../model/passage.js";
import { fold } from "../../model/text.js";
import { readTextFile } from "../../node/text-files.js";
import { bundledWorlds } from "../../node/world-files.js";
import type { Screen } from "../../terminal/screen.js";

/** Undefined if the player leaves instead. */
async function ask<Value>(
  screen: Screen,
  question: Passage[],
  answers: Answer<Value>[],
  readOther?: (line: string) => Value | undefined,
): Promise<Value | undefined> {
  const prompt = { choices: answers.map(({ text }) => text), picks: true };
  screen.show(question, prompt);
  for (let line = await screen.readLine(); line !== undefined; line = await screen.readLine()) {
    const value = readOther?.(line) ?? answerTo(line, answers)?.value;
    if (value !== undefined) return value;
    if (/^\s*q(uit)?\s*$/i.test(line)) break;
    screen.show([passageOf("refusal", `Type a number from 1 to ${answers.length}, or "quit".`)], prompt);
  }
  return undefined;
}

/** Bundled worlds give these keys on one line, and loading them all would double the time to the first prompt. */
function plainKeyIn(source: string, key: "title" | "blurb"): string | undefined {
  return new RegExp(`^${key}: "?(.+?)"?$`, "m").exec(source)?.[1];
}

export function askWhichWorld(screen: Screen): Promise<string | undefined> {
  const answers = bundledWorlds().map(({ name, path }) => {
    const source = readTextFile(path);
    const [title, blurb] = [plainKeyIn(source, "title") ?? name, plainKeyIn(source, "blurb")];
    return { text: `${title} (${name})${blurb ? `: ${blurb}` : ""}`, words: [name, fold(title)], value: path };
  });
  return ask(screen, [passageOf("title", "Which world will you play?")], answers);
}

/** A player who came back for a named save may ask for it at once, and then the answer is that command. */
export function askToContinue(screen: Screen, title: string, view: View): Promise<boolean | string | undefined> {
  const { question, answers } = offerToContinue(title, view);
  const isLoading = (line: string) =>
    defaultLocale.commands.load.some((word) => fold(line).trim().startsWith(`${word} `));
  return ask<boolean | string>(screen, [question], answers, (line) => (isLoading(line) ? line : undefined));
}
