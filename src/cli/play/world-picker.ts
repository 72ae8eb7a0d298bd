// Asks which of the bundled worlds to play.

import { sayIn } from "../../game/controller/labels.js";
import { answerTo, type ScreenAnswer, startsWithCommand } from "../../game/controller/prompting.js";
import { defaultLocale } from "../../locales/bundled.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { passageOf } from "../../model/text/passage.js";
import { readTextFile } from "../../node/text-files.js";
import { bundledWorlds } from "../../node/world-files.js";
import type { Screen } from "../../terminal/screen.js";

/** Bundled worlds give these keys on one line, and loading them all would double the time to the first prompt. */
function plainKeyIn(source: string, key: "title" | "blurb"): string | undefined {
  return new RegExp(`^${key}: "?(.+?)"?$`, "m").exec(source)?.[1];
}

function answerFor({ name, path }: { name: string; path: string }): ScreenAnswer<string> {
  const source = readTextFile(path);
  const [title, blurb] = [plainKeyIn(source, "title") ?? name, plainKeyIn(source, "blurb")];
  const words = [name, defaultLocale.grammar.fold(title)];
  return { text: `${title} (${name})${blurb ? `: ${blurb}` : ""}`, words, value: path };
}

/** Undefined if the player leaves instead. */
export async function askWhichWorld(screen: Screen): Promise<string | undefined> {
  const say = sayIn(defaultLocale);
  const answers = bundledWorlds().map(answerFor);
  const prompt = { choices: answers.map(({ text }) => text), picks: true, say };
  screen.show([passageOf("title", say(screenMessages.screen_which_world))], prompt);
  for (let line = await screen.readLine(); line !== undefined; line = await screen.readLine()) {
    const answer = answerTo(defaultLocale, line, answers);
    if (answer || startsWithCommand(defaultLocale, line, "quit")) return answer?.value;
    screen.show([passageOf("refusal", say(screenMessages.screen_answer_first))], prompt);
  }
  return undefined;
}
