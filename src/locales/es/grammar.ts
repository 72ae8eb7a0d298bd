// Agreement, pronouns and the words that fuse.
import type { PronounForm } from "../../model/expression.js";
import type { Grammar, Subject } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { capitalise } from "../../model/text/text.js";
import { intlGrammar } from "../intl.js";
import { agreementOf, pluralOf, singularNamesOf } from "./nouns.js";
import { respell } from "./respell.js";
import { fold } from "./spelling.js";
import { infinitiveOf, verbFormsOf } from "./verb-forms.js";

const endingOf = ({ pronoun, isPlural }: Subject): string => (pronoun === "she" ? "a" : "o") + (isPlural ? "s" : "");

function pronounFor(subject: Subject, form: PronounForm): string {
  const isPlayer = subject.person !== "third";
  const ending = endingOf(subject);
  if (form === "their") return isPlayer ? "tu" : "su";
  if (form === "themselves") return `${isPlayer ? "ti" : "sí"} mism${ending}`;
  if (isPlayer) return form === "they" ? "tú" : "ti";
  return ending === "o" ? "él" : `ell${ending}`;
}

/** It is written for `tú` or for `él`. */
function conjugate(verb: string, { person, isPlural }: Subject): string {
  if (verb === "es" || verb === "eres") return person !== "third" ? "eres" : isPlural ? "son" : "es";
  if (verb === "hay") return verb;
  return verb.replace(/s$/, "") + (person !== "third" ? "s" : isPlural ? "n" : "");
}

/** The first word that is none of the small ones is a verb, unless it ends in -o. Those that do are adjectives. */
function inflect(words: string, subject: Subject | undefined): string {
  if (!subject) return words;
  if (words === "a") return subject.isPerson ? "a " : "";
  const isPlayer = subject.person !== "third";
  let hasVerb = false;
  return words.replace(/\p{L}+/gu, (written) => {
    const word = written.toLowerCase();
    const like = (other: string): string => (word === written ? other : capitalise(other));
    if (/^(?:no|ya|aún|todavía|también|tampoco|solo|nunca|casi|apenas|muy|demasiado)$/.test(word)) return written;
    if (word === "te" || word === "se") return like(isPlayer ? "te" : "se");
    if (word === "le") return like(isPlayer ? "te" : subject.isPlural ? "les" : "le");
    if (word === "lo") return like(isPlayer ? "te" : `l${endingOf(subject)}`);
    if (word.endsWith("o")) return written.slice(0, -1) + endingOf(subject);
    if (hasVerb) return written;
    hasVerb = true;
    return like(conjugate(word, subject));
  });
}

const strandedPreposition =
  /^¿(Qué|A quién|Hacia dónde) (quieres .*?) ((?:debajo|detras|dentro|encima|delante|alrededor|acerca|cerca|a traves) de|junto a|a|con|contra|de|en|hacia|para|por|sobre|bajo|tras)(?=[?:])/;

/** The parser builds its question as English would, with the preposition last. */
function withPrepositionFirst(text: string): string {
  return text
    .replace(strandedPreposition, (_, what: string, rest: string, preposition: string) => {
      const asked = what === "Hacia dónde" ? what : `${capitalise(preposition)} ${what === "Qué" ? "qué" : "quién"}`;
      return `¿${asked} ${rest}`;
    })
    .replace(/^¿Qué(?= quieres (?:entrar|meterte|sentarte|subirte|acercarte)[?:])/, "¿Dónde");
}

/** It also gives back the accents of the prepositions in a pattern, whose words are folded. */
function contract(text: string): string {
  return (text.startsWith("¿") ? withPrepositionFirst(text) : text)
    .replace(/(?<=[Dd]etr)as(?= de)/, "ás")
    .replace(/(?<=[Aa] trav)es(?= de)/, "és")
    .replace(/(?<![\p{L}-])([Aa]|[Dd]e) (\p{Cc}|\p{Co})?el /gu, "$1l $2")
    .replace(/\bcon (ti|sí)(?!\p{L})/gu, (_, who) => (who === "ti" ? "contigo" : "consigo"))
    .replace(/(?<=[aeií]r) a (ti|sí)(?= mism)/g, (rest, who) => (who === "ti" ? "te" : "se") + rest)
    .replace(
      /(?<=[Hh]acia )(?:hacia |(?=(?:norte|sur|(?:nor|sur)?o?este)\b)|(?=izquierda|derecha))/g,
      (twice, at: number, whole: string) => (twice ? "" : /^[id]/.test(whole.slice(at)) ? "la " : "el "),
    );
}

const smallNumbers = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce".split(" ");

export const grammar: Grammar = {
  ...intlGrammar("es"),
  fold,
  respell,
  verbFormsOf,
  spellOut: () => undefined,
  withoutPossessive: (word) => word,
  putsNounFirst: true,
  pluralOf,
  singularNamesOf,
  agreementOf: remembered(agreementOf),
  gendersAllNames: true,
  pluralNameOf: (entity) => entity.plural || pluralOf(entity.name),
  pronounFor,
  omitsSubjects: true,
  possessiveOf: () => "su",
  inflect,
  countOf: (count) => smallNumbers[count] ?? String(count),
  infinitiveOf,
  quotable: (words) => words.replace(/^["“«]([^"“”«»]+)["”»]$/, "$1").replace(/(?<=\p{L})\.$/u, ""),
  contract,
};
