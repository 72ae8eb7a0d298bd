// `player has ring` and `holds(ring)` are no expressions, but what they mean is plain.

import { Unreadable } from "../scope.js";
import { idPattern } from "../words.js";
import type { Term, TokenCursor } from "./cursor.js";

const holdingWords = new Set(["has", "have", "holds", "holding", "carries", "carrying", "contains", "owns"]);
const wearingWords = new Set(["wears", "wearing"]);

/** Throws if such a word stands next. With no `holder`, it starts the condition, and may be a name of the world's. */
export function checkPossession(cursor: TokenCursor, holder?: Term): void {
  const word = cursor.peek();
  if (!holdingWords.has(word.text) && !wearingWords.has(word.text)) return;
  const following = cursor.peek(1);
  const isName = cursor.locals.has(word.text) || cursor.scope.isZone(word.text) || cursor.scope.find(word.text);
  const hasObject = following.sort === "word" || following.sort === "string" || following.text === "(";
  if (!hasObject || (!holder && isName)) return;
  const object = new RegExp(`^[\\s(]*(not? )?(?:(?:the|an?) )?["']?(${idPattern}(?:\\.${idPattern})?)`, "u");
  const [, denial, thing = "coin"] = object.exec(cursor.source.slice(word.end)) ?? [];
  const owner = holder ? cursor.source.slice(holder.start, holder.end) : "player";
  const test = wearingWords.has(word.text) ? `${thing}.worn` : `${thing} in ${owner}`;
  const help = `Write \`${denial ? "not " : ""}${test}\`.`;
  throw new Unreadable({ code: "expression-syntax", message: `there is no operator \`${word.text}\``, help }, word);
}
