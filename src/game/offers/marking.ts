// Finds the things that an author's prose names, so that a screen can mark them as it does those that the library names.
import { peekQuietly } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Entity } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { type Passage, thingEnd, thingStart } from "../../model/text/passage.js";
import { isVerbWord } from "../../parser/grammar/table.js";
import { distinct } from "../../parser/nouns/choose.js";
import { namedInSight, type Scope, scopeOf } from "../../parser/nouns/scope.js";
import { knownDirections } from "../../parser/words/directions.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { tokenise, wordsOf } from "../../parser/words/tokens.js";
import { playerOf } from "../../state/whereabouts.js";

/** The things in sight that these words could mean. */
export function thingsCalled(scope: Scope, words: string): Entity[] {
  const { things } = namedInSight(scope, wordsOf(tokenise(scope.locale, words)));
  return distinct(scope.play, things).filter((thing) => thing !== playerOf(scope.play.state));
}

const longestName = 8;
const wordPattern = /[\p{L}\p{N}\p{M}]+/gu;

export const keyOfName = ({ grammar }: Locale, name: string): string =>
  (grammar.fold(name).match(wordPattern) ?? []).join(" ");

/** The noun in its name, that noun's plural, and its aliases. */
export function looseNamesOf(locale: Locale, { name, aliases }: Entity): string[] {
  const words = wordsInProse(locale, name);
  const linked = words.findIndex((word, at) => at > 0 && locale.words.connectives.has(word));
  const phrase = words.slice(0, linked < 0 ? undefined : linked).filter((word) => !locale.words.trueArticles.has(word));
  const head = phrase.at(locale.grammar.putsNounFirst ? 0 : -1) ?? "";
  return [head, locale.grammar.pluralOf(head), ...aliases];
}

/** By its folded words, each name that is looked for, and whether it is a thing's own name rather than a looser one. */
function namesInSight({ play, locale, inSight }: Scope): Map<string, boolean> {
  const things = inSight.filter((thing) => thing !== playerOf(play.state)).map((thing) => asCalled(play, thing));
  const names = new Map<string, boolean>();
  for (const thing of things) for (const name of looseNamesOf(locale, thing)) names.set(keyOfName(locale, name), false);
  for (const { name } of things) names.set(keyOfName(locale, name), true);
  return names;
}

/** Words such as "can" and "will", which may open any command, and are seldom nouns. */
const helpingWordsOf = remembered(({ words }: Locale) => new Set(words.openers.flatMap((opener) => opener.split(" "))));

/** "The can" and "your can" are nouns, but not "the lamp can" or "that can". */
function isHelpingVerb(locale: Locale, word: string, previous: string): boolean {
  const { articles, trueArticles, commonWords } = locale.words;
  const isArticle = trueArticles.has(previous) || (articles.has(previous) && !commonWords.has(previous));
  return helpingWordsOf(locale).has(word) && !isArticle;
}

/** A name that is marked already, or else a run of words with nothing but spaces and hyphens between them. */
const markedOrWords = new RegExp(
  `${thingStart}[^${thingEnd}]*${thingEnd}|[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}'’ -]*`,
  "gu",
);

/** A looser name is marked only where it stands as a noun does, and only for a thing that is not yet marked. */
function markedText(scope: Scope, names: ReadonlyMap<string, boolean>, text: string): string {
  const { play, locale } = scope;
  const marked = new Set<Entity>();
  // Looked up only if a looser name follows, since a list may hold thousands.
  const listed: string[] = [];
  function isMeant(key: string, written: string, before: readonly string[]): boolean {
    const things = names.has(key) ? thingsCalled(scope, written) : [];
    if (things.length === 0) return false;
    if (isHelpingVerb(locale, key, before.at(-1) ?? "")) return false;
    const followsArticle = before.some((word) => locale.words.articles.has(word));
    const isOtherWord = isVerbWord(play.world, key) || knownDirections(play).includes(key);
    const isLoose = !names.get(key);
    if (isOtherWord && isLoose && !followsArticle) return false;
    for (const name of isLoose ? listed.splice(0) : [])
      for (const thing of thingsCalled(scope, name)) marked.add(thing);
    if (isLoose && things.every((thing) => marked.has(thing))) return false;
    for (const thing of things) marked.add(thing);
    return true;
  }
  return text.replace(markedOrWords, (run) => {
    if (run.startsWith(thingStart)) {
      listed.push(run.slice(1, -1));
      return run;
    }
    const found = [...run.matchAll(wordPattern)];
    const words = found.map(([word]) => locale.grammar.fold(word));
    let [result, copied] = ["", 0];
    for (let at = 0; at < found.length; at += 1) {
      for (let length = Math.min(longestName, found.length - at); length > 0; length -= 1) {
        const [start, last] = [found[at]?.index ?? 0, found[at + length - 1]];
        const end = last ? last.index + last[0].length : start;
        const written = run.slice(start, end);
        if (!isMeant(words.slice(at, at + length).join(" "), written, words.slice(Math.max(0, at - 2), at))) continue;
        result += run.slice(copied, start) + thingStart + written + thingEnd;
        [copied, at] = [end, at + length - 1];
        break;
      }
    }
    return result + run.slice(copied);
  });
}

export function withThingsMarked(play: Play, passages: readonly Passage[]): readonly Passage[] {
  if (!play.marksThings || !play.world.options.parser) return passages;
  return peekQuietly(play, passages, () => {
    const scope = scopeOf(play);
    const names = namesInSight(scope);
    return passages.map((passage) =>
      passage.style === "prose" || passage.style === "refusal"
        ? { ...passage, text: markedText(scope, names, passage.text) }
        : passage,
    );
  });
}
