import { numbered } from "../../game/controller/prompting.js";
import { joinPassages } from "../../model/text/passage.js";
import type { Screen } from "../../terminal/screen.js";
import { wrap } from "../../terminal/wrap.js";
import { lineBatchesOf } from "./input-lines.js";
import { withoutPrompt, withPrompt } from "./prompt.js";

/** One column is kept for the space that goes before a `>`. */
const wrapped = (text: string) => wrap(text, Math.max(4, (process.stdout.columns || 80) - 1)).join("\n");

async function* typedLines(): AsyncGenerator<string, undefined> {
  for await (const lines of lineBatchesOf(process.stdin)) yield* lines;
}

/** Writes no escape codes and leaves line editing to the terminal, which suits a screen reader. */
export function openPlainScreen(): Screen {
  const lines = typedLines();
  let isPrompting = false;
  function write(text: string): void {
    process.stdout.write(isPrompting ? `\n${text}` : text);
  }
  return {
    show(passages, { choices }) {
      if (isPrompting && passages.length === 0) return;
      const menu = numbered(choices).join("\n");
      write(withPrompt(wrapped([joinPassages(passages), menu].filter(Boolean).join("\n\n"))));
      isPrompting = true;
    },
    async readLine() {
      // Reading fails when the window has closed.
      const line = await lines.next().then(
        ({ value }) => value,
        () => undefined,
      );
      isPrompting = line === undefined;
      return line;
    },
    close(passages = []) {
      write(withoutPrompt(wrapped(joinPassages(passages))));
      isPrompting = false;
    },
  };
}
