// What a player is asked before the game begins.
import type { View } from "../../game/types.js";
import type { Passage, Style } from "../../model/passage.js";
import { fold, withoutControls } from "../../model/text.js";
import type { Screen } from "../../terminal/screen.js";
import { bundledWorlds, loadWorldFile } from "../world-files.js";

export function passageOf(style: Style, text: string): Passage {
  return { style, text: withoutControls(text), tight: false };
}

interface Answer<Value> {
  readonly text: string;
  /** What may be typed for it, beside its number and its text. */
  readonly words: readonly string[];
  readonly value: Value;
}

/** A blank line takes the first answer. Undefined if the player leaves instead. */
async function ask<Value>(screen: Screen, question: Passage[], answers: Answer<Value>[]): Promise<Value | undefined> {
  const prompt = { choices: answers.map(({ text }) => text), picks: true };
  screen.show(question, prompt);
  for (let line = await screen.readLine(); line !== undefined; line = await screen.readLine()) {
    const typed = fold(line.trim()) || "1";
    const answer = answers.find(({ text, words }, index) => [`${index + 1}`, fold(text), ...words].includes(typed));
    if (answer) return answer.value;
    if (typed === "quit" || typed === "q") break;
    screen.show([passageOf("refusal", `Type a number from 1 to ${answers.length}, or "quit".`)], prompt);
  }
  return undefined;
}

export function askWhichWorld(screen: Screen): Promise<string | undefined> {
  const answers = bundledWorlds().map(({ name, path }) => {
    const { title } = loadWorldFile(path);
    return { text: `${title} (${name})`, words: [name, fold(title)], value: path };
  });
  return ask(screen, [passageOf("title", "Which world will you play?")], answers);
}

export function askToContinue(screen: Screen, title: string, { room, turns }: View): Promise<boolean | undefined> {
  const question = passageOf("prose", `You have a game of ${title} in progress. Continue it?`);
  return ask(
    screen,
    [question],
    [
      { text: `Continue: ${room}, turn ${turns}`, words: ["y", "yes", "c", "continue"], value: true },
      { text: "Start afresh", words: ["n", "no", "new", "restart"], value: false },
    ],
  );
}
