// What tells apart things that share a name: the state that they are shown in, and the accents of a word.

import type { Entity } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import type { ShownState } from "../../model/language/words.js";
import { isPrintableAscii } from "../../model/text/text.js";
import { isOpenable, isSwitchable } from "../../model/traits.js";
import { isDead, isEnabled, isOpen, isShining, isWorn } from "../../state/properties.js";
import type { State } from "../../state/state.js";
import { preferring } from "../grammar/sense.js";
import type { Tokens } from "../words/tokens.js";
import type { Scope } from "./scope.js";

const stateTests: Readonly<Record<ShownState, (state: State, thing: Entity) => boolean>> = {
  lit: isShining,
  unlit: (state, thing) => isSwitchable(thing) && !isShining(state, thing),
  worn: isWorn,
  dead: isDead,
  living: (state, thing) => thing.base === "person" && !isDead(state, thing),
  disabled: (state, thing) => !isEnabled(state, thing),
  open: (state, thing) => isOpenable(thing) && isOpen(state, thing),
  closed: (state, thing) => isOpenable(thing) && !isOpen(state, thing),
};

/** Those of the things that are as the word says: `lit`, `open`. None if it is no such word. */
export function inState({ play, locale }: Scope, word: string, things: readonly Entity[]): Entity[] {
  const shown = locale.words.stateWords.get(word);
  return shown ? things.filter((thing) => stateTests[shown](play.state, thing)) : [];
}

const writtenWords = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu) ?? [];

/** Leaves out a thing whose name has one of the words only with other accents, if any is left. */
export function asSpelt({ grammar }: Locale, tokens: Tokens, things: readonly Entity[]): readonly Entity[] {
  if (things.length < 2) return things;
  const typed = tokens.flatMap(({ text }) => writtenWords(text));
  const plainly = (word: string): string => grammar.pluralOf(grammar.fold(word));
  return preferring(things, ({ name, aliases }) => {
    if (isPrintableAscii(name + aliases + typed)) return true;
    const own = [name, ...aliases].flatMap(writtenWords);
    return typed.every((word) => {
      const alike = own.filter((each) => plainly(each) === plainly(word));
      return alike.length === 0 || alike.some((each) => each.startsWith(word) || word.startsWith(each));
    });
  });
}
