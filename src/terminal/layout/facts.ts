import stringWidth from "string-width";
import { screenMessages } from "../../locales/messages/screen.js";
import type { Size } from "../geometry.js";
import { paintedText } from "../past-text.js";
import type { ScreenPrompt } from "../screen.js";
import { wrapWithin } from "../wrap.js";

/** One line of the status, under its heading. Its rows hang from the label. */
export interface StatusLine {
  readonly label: string;
  readonly rows: readonly string[];
}

const tallestFact = 3;

export function fitFacts({ view, say }: ScreenPrompt, { width, height }: Size): StatusLine[] {
  if (!view || height < 1) return [];
  const all = [
    { label: "", text: view.status },
    { label: `${say(screenMessages.screen_exits)} `, text: view.exits.join(", ") },
    { label: `${say(screenMessages.screen_carrying)} `, text: view.inventory.join(", ") },
  ];
  const facts = all.filter(({ text }) => text).slice(0, height);
  const each = Math.min(tallestFact, Math.floor(height / facts.length));
  return facts.map(({ label, text }) => ({
    label,
    rows: wrapWithin(paintedText(text), Math.max(2, width - stringWidth(label)), each),
  }));
}
