// The form in which Spanish words are compared, and lists written in it.

import { fold as foldAccents } from "../../model/text/text.js";
import { wordLists } from "../word-lists.js";

/** `ñ` is a letter of its own. No command needs the article in `al` and `del`, so they count as `a` and `de`. */
export function fold(text: string): string {
  const letters = text.normalize().toLowerCase().split("ñ").map(foldAccents).join("ñ");
  return letters.replace(/[¿¡]+(?=\S)/g, "").replace(/(?<![\wñ'-])(a|de)l(?![\wñ'-])/g, "$1");
}

export const { words, phrases, counted, meanings } = wordLists(fold);

/** Adjectives in -o, in each gender and number. */
export const agreeing = (list: string): string =>
  list
    .split(", ")
    .flatMap((word) => ["o", "a", "os", "as"].map((ending) => word.slice(0, -1) + ending))
    .join(", ");
