// Articles, plurals and pronouns.
import pluralize from "pluralize";
import { phrase } from "../../engine/output.js";
import type { Play } from "../../engine/play.js";
import { type Entity, nowhere, type Pronoun } from "../../model/entity.js";
import type { NameForm } from "../../model/expression.js";
import { defineMessages } from "../../model/message.js";
import { thingEnd, thingStart } from "../../model/passage.js";
import { capitalise, fold } from "../../model/text.js";
import { isPerson, isRoom } from "../../model/traits.js";
import { playerOf } from "../../state/whereabouts.js";

export const englishMessages = defineMessages({
  list_and: "${things} and ${name}",
  list_or: "${things} or ${name}",
  nothing: "nothing",
  former_self: "your former self",
});

interface Grammar {
  /** Each with its space, or empty. */
  readonly definite: string;
  readonly indefinite: string;
  readonly isPlural: boolean;
  readonly pronoun: Pronoun;
}

const unnamedHero = "yourself";
const qualifier = / (?:of|in|on|with|for|from|to) .*/;
const vowelSound =
  /^(?:hour|honest|honou?r|heir|x-|8|1[18](?!\d)|un(?:i[dmn])|(?!eu|ewe|on(?:c?e)\b|u[bkrst][aeiou]|uni|uv|ufo|u-)[aeiou])/;
const vowelLetter = /^[AEFHILMNORSX](?![a-z]|[A-Z]{3})/;
/** `pluralize` counts these as uncountable. */
const pluralOnly = /^(?:pliers|scissors|clothes|premises|cattle|police)$/;
const singularInS = /(?:[aiosu]s|lens|ics)$/;

/** The word that takes the plural: "can" in "can of fuel". */
function headOf(name: string): { readonly before: string; readonly head: string; readonly after: string } {
  const after = qualifier.exec(name)?.[0] ?? "";
  const start = name.slice(0, name.length - after.length);
  const split = start.lastIndexOf(" ") + 1;
  return { before: start.slice(0, split), head: start.slice(split), after };
}

function looksPlural(name: string): boolean {
  const { head } = headOf(name);
  if (pluralOnly.test(head)) return true;
  return /^[a-z]/.test(head) && !singularInS.test(head) && pluralize.isPlural(head) && !pluralize.isSingular(head);
}

function hasPluralName(entity: Entity): boolean {
  const { pronoun, article, name } = entity;
  // One person can be "they".
  if (pronoun) return pronoun === "they" && (!isPerson(entity) || looksPlural(name));
  return (article === undefined || /^(?:some|the|your)$/.test(article)) && looksPlural(name);
}

function indefiniteArticleFor(name: string): string {
  if (/^[A-Z](?![a-z]|[A-Z]{3})/.test(name)) return vowelLetter.test(name) ? "an" : "a";
  return vowelSound.test(fold(name)) ? "an" : "a";
}

/** "Mrs Pobjoy" and "Ivan the idle" are names, but "Roman soldier" is not, nor is any one of several copies. */
function hasProperName(entity: Entity): boolean {
  if (!isPerson(entity) || entity.copyOf || !/^\p{Lu}/u.test(entity.name)) return false;
  const { before, head } = headOf(entity.name.replace(/(?:,| of | the ).*/, ""));
  return /\p{Lu}/u.test(head) || /^(?:\p{Lu}\S* )*\p{Lu}\S*['’]s /u.test(before);
}

function workOutGrammar(entity: Entity): Grammar {
  const isPlural = hasPluralName(entity);
  const pronoun = entity.pronoun ?? (isPlural || isPerson(entity) ? "they" : "it");
  const needsNone = /^(?:the|an?|your|some) /i.test(entity.name) || hasProperName(entity);
  if (entity.article === undefined ? needsNone : entity.article === "")
    return { definite: "", indefinite: "", isPlural, pronoun };
  const article = entity.article ?? (isPlural ? "some" : indefiniteArticleFor(entity.name));
  const isPossessive = /^(?:your|my|his|her|its|our|their)$|['’]s$/.test(article);
  return { definite: isPossessive ? `${article} ` : "the ", indefinite: `${article} `, isPlural, pronoun };
}

const grammars = new WeakMap<Entity, Grammar>();

function grammarOf(entity: Entity): Grammar {
  let grammar = grammars.get(entity);
  if (!grammar) {
    grammar = workOutGrammar(entity);
    grammars.set(entity, grammar);
  }
  return grammar;
}

export function pronounOf(entity: Entity): Pronoun {
  return grammarOf(entity).pronoun;
}

export function pluralOf(word: string): string {
  return pluralize.plural(word);
}

export function pluralNameOf(entity: Entity): string {
  if (entity.plural) return entity.plural;
  const { before, head, after } = headOf(entity.name);
  return before + pluralOf(head) + after;
}

/** "seat" for "seats". Those of its names that are singular already are left out. */
export function singularNamesOf(entity: Entity): string[] {
  return [entity.name, ...entity.aliases].flatMap((name) => {
    const isDeclared = name === entity.name && entity.pronoun === "they";
    // Most names are ruled out here, without the cost of asking `pluralize`.
    if (!isDeclared && !/s\b/.test(name)) return [];
    const { before, head, after } = headOf(name);
    const isPlural = name === entity.name ? hasPluralName(entity) : looksPlural(name);
    return isPlural ? before + pluralize.singular(head) + after : [];
  });
}

/** A character with a name keeps it in an author's text, unless the action is about them. */
function isAddressed({ state, action, world }: Play, entity: Entity): boolean {
  if (!isPerson(entity) || entity !== playerOf(state)) return false;
  return entity === action.target || entity === action.item || (entity === world.hero && entity.name === unnamedHero);
}

export function takesPluralVerb(play: Play, entity: Entity): boolean {
  return grammarOf(entity).isPlural || isAddressed(play, entity);
}

export function marked(play: Play, name: string): string {
  return play.marksThings ? thingStart + name + thingEnd : name;
}

const pronounForms = {
  it: { they: "it", them: "it", their: "its" },
  he: { they: "he", them: "him", their: "his" },
  she: { they: "she", them: "her", their: "her" },
  they: { they: "they", them: "them", their: "their" },
  you: { they: "you", them: "you", their: "your" },
} as const;

function plainNameOf(play: Play, entity: Entity, form: NameForm, isSubject: boolean): string {
  if (entity === nowhere) return phrase(play, englishMessages.nothing);
  const grammar = grammarOf(entity);
  if (form === "they" || form === "them" || form === "their") {
    return pronounForms[entity === playerOf(play.state) ? "you" : grammar.pronoun][form];
  }
  if (isAddressed(play, entity) && form !== "bare") return isSubject ? "you" : "yourself";
  if (entity === play.world.hero && entity.name === unnamedHero && entity !== playerOf(play.state)) {
    return marked(play, phrase(play, englishMessages.former_self));
  }
  const name = isRoom(entity) ? entity.name : marked(play, entity.name);
  return form === "bare" ? name : (form === "the" ? grammar.definite : grammar.indefinite) + name;
}

/** A name with a capital opens a sentence, so the player is "You" there, and "yourself" elsewhere. */
export function nameOf(play: Play, entity: Entity, form: NameForm, capital = false): string {
  const name = plainNameOf(play, entity, form, capital);
  return capital ? capitalise(name) : name;
}

export function joinPhrases(play: Play, phrases: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (phrases.length < 2) return phrases[0] ?? phrase(play, englishMessages.nothing);
  const values = { things: phrases.slice(0, -1).join(", "), name: phrases.at(-1) ?? "" };
  return phrase(play, englishMessages[`list_${conjunction}`], values);
}

const smallNumbers = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export function numberInWords(number: number): string {
  return smallNumbers[number] ?? String(number);
}

/** Words as they stand in quotes within a sentence: with no full stop, and no double quotes of their own. */
export function quotable(words: string): string {
  const bare = words.replace(/^["“]([^"“”]+)["”]$/, "$1").replace(/(?<=\p{L})\.$/u, "");
  return bare.replaceAll('"', "'").replaceAll("“", "‘").replaceAll("”", "’");
}
