// The person and tense in which the story is told, and what a verb or a pronoun must know of its subject.
import type { Entity } from "../../model/entity.js";
import type { Inflection, NameForm, PronounForm } from "../../model/expression.js";
import type { Subject } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { capitalise } from "../../model/text/text.js";
import { changesNames, isPerson } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { actorOf, playerOf } from "../../state/whereabouts.js";
import type { Play } from "../play.js";
import { asCalled } from "./naming.js";

export function isUnnamedHero({ hero, locale }: World, entity: Entity): boolean {
  return entity === hero && entity.name === locale.words.unnamedHero;
}

const isActedOn = ({ action }: Play, entity: Entity): boolean => entity === action.target || entity === action.item;

/** A player with a name keeps it in the third person, and in an author's text unless the action is about them. */
function isAddressed(play: Play, entity: Entity, form: NameForm): boolean {
  const { state, world } = play;
  if (entity !== playerOf(state) || !isPerson(entity)) return false;
  if (isUnnamedHero(world, entity)) return true;
  if (world.options.person === "third") return false;
  return form === "you" || form === "your" || isActedOn(play, entity) || state.actor !== undefined;
}

/** The pronoun that stands for the entity here, if it is not called by its name. */
export function pronounFormFor(
  play: Play,
  entity: Entity,
  form: NameForm,
  isSubject: boolean,
): PronounForm | undefined {
  if (form === "they" || form === "them" || form === "their" || form === "themselves") return form;
  if (form === "bare") return undefined;
  const mayBeReflexive = !isSubject && (form === "the" || form === "a") && entity === actorOf(play.state);
  if (mayBeReflexive && isPerson(entity) && isActedOn(play, entity)) return "themselves";
  if (!isAddressed(play, entity, form)) return undefined;
  if (mayBeReflexive && play.world.options.person === "second") return "themselves";
  return form === "your" ? "their" : isSubject ? "they" : "them";
}

/** "The clerk is", but "they are". */
export function subjectOf(play: Play, entity: Entity, isPronoun: boolean): Subject {
  const { options, locale } = play.world;
  const { isPlural, pronoun } = locale.grammar.agreementOf(asCalled(play, entity));
  const person = isPronoun && entity === playerOf(play.state) ? options.person : "third";
  return {
    person,
    pronoun,
    isPerson: isPerson(entity),
    isPlural: person === "third" && (isPlural || (isPronoun && pronoun === "they")),
  };
}

function formFor({ world }: Play, forms: readonly string[], subject: Subject | undefined): string {
  const { grammar } = world.locale;
  const { tense } = world.options;
  if (forms.length === 1) return grammar.inflect(forms[0] ?? "", subject, tense);
  if (!subject) return forms[tense === "past" ? 1 : 0] ?? "";
  if (forms.length === 4) return forms[(subject.isPlural ? 2 : 0) + (subject.pronoun === "she" ? 1 : 0)] ?? "";
  const [singular = "", plural = "", past] = forms;
  if (past !== undefined && tense === "past") return past;
  // "I" takes the same form as "you", but for "am".
  if (subject.person === "first") return grammar.inflect(plural, subject, "present");
  return subject.isPlural || subject.person === "second" ? plural : singular;
}

/** A pronoun comes with its words. */
function wordsFor(play: Play, { forms, isNamed, capital }: Inflection, subject: Subject, isPronoun: boolean): string {
  const { grammar } = play.world.locale;
  const words = formFor(play, forms, subject);
  if (!isNamed || !isPronoun) return words;
  const clause = grammar.omitsSubjects ? words : `${grammar.pronounFor(subject, "they")} ${words}`;
  return capital ? capitalise(clause) : clause;
}

/** Nearly every reply opens with the same words about the same player. An entity belongs to one world, and so to one voice. */
const wordsAboutPlayer = remembered((_: Entity) => new Map<Inflection, string>());

function wordsAbout(play: Play, inflection: Inflection, entity: Entity, isPronoun: boolean): string {
  const known =
    isPronoun && entity === playerOf(play.state) && !changesNames(entity) ? wordsAboutPlayer(entity) : undefined;
  let words = known?.get(inflection);
  if (words === undefined) {
    words = wordsFor(play, inflection, subjectOf(play, entity, isPronoun), isPronoun);
    known?.set(inflection, words);
  }
  return words;
}

export function inflect(play: Play, inflection: Inflection, about: Entity | number | undefined): string {
  const { forms, form, isNamed, capital } = inflection;
  const { grammar } = play.world.locale;
  if (about === undefined) return formFor(play, forms, undefined);
  if (typeof about === "number" && forms.length > 2 && grammar.pluralCategoryOf)
    return forms[grammar.pluralCategoryOf(about)] ?? forms.at(-1) ?? "";
  if (typeof about === "number")
    return formFor(play, forms, { person: "third", pronoun: "it", isPlural: grammar.isPluralCount(about) });
  const isPronoun = pronounFormFor(play, about, form, true) !== undefined;
  const words = wordsAbout(play, inflection, about, isPronoun);
  return isNamed && !isPronoun ? `${play.library.nameOf(play, about, form, capital)} ${words}` : words;
}
