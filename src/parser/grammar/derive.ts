// The patterns that nobody has to write.

import { type PatternPart, slotsOf } from "../../expressions/patterns.js";
import type { Locale } from "../../model/language/locale.js";
import type { Form } from "../types.js";

/** `pull A` gives `pull A with B`, and `put B in A` gives `put B in A with C`. */
export function withInstrument(locale: Locale, form: Form): Form[] {
  const slots = slotsOf(form.parts);
  const isPhysical = form.verb.near && slots.includes("target") && !slots.includes("text");
  if (!isPhysical || slots.includes("tool")) return [];
  const slot = slots.includes("item") ? "tool" : "item";
  const parts: PatternPart[] = [...form.parts, { words: [...locale.words.withWords] }, { slot }];
  return [{ ...form, parts, whole: parts }];
}

/** A number needs no word to set it off: `set A to N` gives `set A N`. */
export function withBareNumber(form: Form): Form[] {
  const [noun, link, last] = form.parts.slice(-3);
  const isLinked =
    noun && "slot" in noun && link && "words" in link && last && "slot" in last && last.slot === "number";
  return isLinked ? [{ ...form, parts: form.parts.toSpliced(-2, 1) }] : [];
}

/** Each way to leave out the slot at this place: with the words that lead up to it, or without. */
function withoutSlotAt(form: Form, place: number): Form[] {
  const { parts } = form;
  const part = parts[place];
  if (!part || !("slot" in part)) return [];
  const [before, after] = [parts.slice(0, place), parts.slice(place + 1)];
  const previous = before.findLastIndex((earlier) => "slot" in earlier);
  const missing = [part.slot, ...form.missing];
  const alone = { ...form, parts: [...before, ...after], missing };
  // In `give A B`, a lone noun is the first.
  if (previous < 0) return after[0] && "slot" in after[0] ? [] : [alone];
  const clipped = { ...form, parts: [...before.slice(0, previous + 1), ...after], missing };
  return after.length === 0 && previous < place - 1 ? [clipped, alone] : [clipped];
}

/** `burn A with B` gives `burn with B`. */
export function withInstrumentAlone(form: Form): Form[] {
  return form.parts.length === 4 && slotsOf(form.parts).length === 2 ? withoutSlotAt(form, 1) : [];
}

/** `put B in A` gives `put B`, `put B in`, `put in A`, `put in` and `put`. */
export function shorterForms(form: Form): Form[] {
  const forms = [form];
  // From the right, so that the places still to come do not move. A pattern keeps its first part.
  for (let place = form.parts.length - 1; place > 0; place -= 1) {
    forms.push(...forms.flatMap((longer) => withoutSlotAt(longer, place)));
  }
  return forms.slice(1);
}
