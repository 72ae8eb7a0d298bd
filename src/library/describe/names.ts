// What a thing is called in a sentence, and how several are joined.

import type { Play } from "../../engine/play.js";
import { asCalled, shownName } from "../../engine/text/naming.js";
import { phrase } from "../../engine/text/output.js";
import { isUnnamedHero, pronounFormFor, subjectOf } from "../../engine/text/voice.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { NameForm } from "../../model/expression.js";
import { defineMessages } from "../../model/language/message.js";
import { thingEnd, thingStart } from "../../model/text/passage.js";
import { capitalise } from "../../model/text/text.js";
import { isRoom } from "../../model/traits.js";
import { playerOf } from "../../state/whereabouts.js";

export const nameMessages = defineMessages({
  list_and: "${things} and ${name}",
  list_or: "${things} or ${name}",
  nothing: "nothing",
  former_self: "${their player} former self",
});

export function marked(play: Play, name: string): string {
  return play.marksThings ? thingStart + name + thingEnd : name;
}

function plainNameOf(play: Play, entity: Entity, form: NameForm, isSubject: boolean): string {
  if (entity === nowhere) return phrase(play, nameMessages.nothing);
  const { grammar } = play.world.locale;
  const pronoun = pronounFormFor(play, entity, form, isSubject);
  if (pronoun) return grammar.pronounFor(subjectOf(play, entity, true), pronoun);
  if (isUnnamedHero(play.world, entity)) {
    if (entity !== playerOf(play.state)) return marked(play, phrase(play, nameMessages.former_self));
    return marked(play, grammar.pronounFor(subjectOf(play, entity, true), "themselves"));
  }
  const { definite, indefinite } = grammar.agreementOf(asCalled(play, entity));
  const name = isRoom(entity) ? shownName(play, entity) : marked(play, shownName(play, entity));
  if (form === "your") return grammar.possessiveOf(definite + name);
  return form === "bare" ? name : (form === "a" ? indefinite : definite) + name;
}

/** A name with a capital opens a sentence, so the player is "You" there, and "yourself" elsewhere. */
export function nameOf(play: Play, entity: Entity, form: NameForm, capital = false): string {
  const name = plainNameOf(play, entity, form, capital);
  return capital ? capitalise(name) : name;
}

export function joinPhrases(play: Play, phrases: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (phrases.length < 2) return phrases[0] ?? phrase(play, nameMessages.nothing);
  const { locale, messages } = play.world;
  const message = conjunction === "and" ? nameMessages.list_and : nameMessages.list_or;
  if (locale.grammar.join && !messages.has(message.id)) return locale.grammar.join(phrases, conjunction);
  const values = { things: locale.grammar.series(phrases.slice(0, -1)), name: phrases.at(-1) ?? "" };
  return phrase(play, message, values);
}
