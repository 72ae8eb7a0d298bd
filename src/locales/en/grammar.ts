// Articles, plurals and pronouns.
import pluralize from "pluralize";
import type { Entity } from "../../model/entity.js";
import type { Agreement, Grammar } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { withoutMarks } from "../../model/text/passage.js";
import { fold } from "../../model/text/text.js";
import { isPerson } from "../../model/traits.js";
import { inflect } from "./conjugation.js";

const preposition = "(?:of|in|on|with|for|from|to|at|by|under|without)";
const participle = "(?:[a-z]{3,}ed|made|full|bound|written|drawn|hung|cut|set|bearing|reading|saying)";
const adjective = "(?:small|large|big|little|old|new|red|blue|green|black|white|\\w+ly)";
/** What follows the head: "of fuel", "marked POISON", "full of sand", "(empty)". In "small marked card" nothing does. */
const qualifier = new RegExp(
  [
    ` (?:${preposition}|called|named|entitled|containing) `,
    `(?<!\\b${adjective}) (?:marked|labell?ed) `,
    `(?<!\\b${adjective}) ${participle} (?:${preposition} |[A-Z]{2}|[\\d"'“‘])`,
    " [a-z]{2,}(?:ing|ed) (?:an?|the|your|his|her|its|their) ",
    " [(]| \\d+$",
  ].join("|"),
);
const vowelSound =
  /^(?:hour|honest|honou?r|heir|x-|8|1[18](?!\d)|un(?:i[dmn])|(?!eu|ewe|on(?:c?e)\b|u[bkrst][aeiou]|uni|uv|ufo|u-)[aeiou])/;
const vowelLetter = /^[AEFHILMNORSX](?![a-z]|[A-Z]{3})/;
/** `pluralize` counts these as uncountable. */
const pluralOnly = /^(?:pliers|scissors|clothes|premises|cattle|police)$/;
/** `pluralize` finds an irregular ending in these. */
const takesS = /(?:\b(?:talis|sha|otto|ger|cai|cay|ro|drago|walk|dober)man|stomach|[ni]arch|epoch|loch)$/i;
const takesEs = /(?:virus|lens|canvas|thermos|pancreas|trellis|ibis|mantis|marquis)$/i;
const singularInS = /(?:[aiosu]s|lens|ics)$/;

/** The word that takes the plural: "can" in "can of fuel". */
function headOf(name: string): { readonly before: string; readonly head: string; readonly after: string } {
  const after = name.slice(qualifier.exec(name)?.index ?? name.length);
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

function agreementOf(entity: Entity): Agreement {
  const isPlural = hasPluralName(entity);
  const pronoun = entity.pronoun ?? (isPlural || isPerson(entity) ? "they" : "it");
  const needsNone = /^(?:the|an?|your|some) /i.test(entity.name) || hasProperName(entity);
  if (entity.article === undefined ? needsNone : entity.article === "")
    return { definite: "", indefinite: "", isPlural, pronoun };
  const article = entity.article ?? (isPlural ? "some" : indefiniteArticleFor(entity.name));
  const isPossessive = /^(?:your|my|his|her|its|our|their)$|['’]s$/.test(article);
  return { definite: isPossessive ? `${article} ` : "the ", indefinite: `${article} `, isPlural, pronoun };
}

function pluralWordOf(word: string): string {
  if (takesS.test(word) || /^[A-Z]*[A-RT-Z]$/.test(word)) return `${word}s`;
  return takesEs.test(word) ? `${word}es` : pluralize.plural(word);
}

function pluralOf(name: string): string {
  const { before, head, after } = headOf(name);
  return before + pluralWordOf(head) + after;
}

function singularNamesOf(entity: Entity): string[] {
  return [entity.name, ...entity.aliases].flatMap((name) => {
    const isDeclared = name === entity.name && entity.pronoun === "they";
    // Most names are ruled out here, without the cost of asking `pluralize`.
    if (!isDeclared && !/s\b/.test(name)) return [];
    const { before, head, after } = headOf(name);
    const isPlural = name === entity.name ? hasPluralName(entity) : looksPlural(name);
    return isPlural ? before + pluralize.singular(head) + after : [];
  });
}

const pronounForms = {
  it: { they: "it", them: "it", their: "its", themselves: "itself" },
  he: { they: "he", them: "him", their: "his", themselves: "himself" },
  she: { they: "she", them: "her", their: "her", themselves: "herself" },
  they: { they: "they", them: "them", their: "their", themselves: "themselves" },
  first: { they: "I", them: "me", their: "my", themselves: "myself" },
  second: { they: "you", them: "you", their: "your", themselves: "yourself" },
} as const;

const smallNumbers = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** With no full stop, and no double quotes of their own. */
function quotable(words: string): string {
  const bare = words.replace(/^["“]([^"“”]+)["”]$/, "$1").replace(/(?<=\p{L})\.$/u, "");
  return bare.replaceAll('"', "'").replaceAll("“", "‘").replaceAll("”", "’");
}

/** "what's", and "9pm" */
function spellOut(word: string, place: number): string | undefined {
  if (place === 0 && /^(?:what|where|who)'?s$/.test(word)) return word.replace(/'?s$/, " is");
  return /^\d[\d:]*[ap]m$/.test(word) ? word.replace(/[ap]m$/, " $&") : undefined;
}

export const grammar: Grammar = {
  fold,
  spellOut,
  withoutPossessive: (word) => word.replace(/'s?$/, ""),
  pluralOf,
  singularNamesOf,
  agreementOf: remembered(agreementOf),
  pluralNameOf: (entity) => entity.plural || pluralOf(entity.name),
  pronounFor: ({ person, pronoun }, form) => pronounForms[person === "third" ? pronoun : person][form],
  possessiveOf: (name) => (/s\W?$/.test(name) && looksPlural(withoutMarks(name)) ? `${name}'` : `${name}'s`),
  inflect,
  countOf: (count) => smallNumbers[count] ?? String(count),
  isPluralCount: (count) => count !== 1,
  series: (phrases) => phrases.join(", "),
  infinitiveOf: (verb) => verb,
  quotable,
  contract: (text) => text,
};
