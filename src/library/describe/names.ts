// What a thing is called in a sentence, and how several are joined.
import { asCalled, shownName } from "../../engine/naming.js";
import { phrase } from "../../engine/output.js";
import type { Play } from "../../engine/play.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { NameForm } from "../../model/expression.js";
import { defineMessages } from "../../model/message.js";
import { thingEnd, thingStart } from "../../model/passage.js";
import { capitalise } from "../../model/text.js";
import { isPerson, isRoom } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { playerOf } from "../../state/whereabouts.js";

export const nameMessages = defineMessages({
  list_and: "${things} and ${name}",
  list_or: "${things} or ${name}",
  nothing: "nothing",
  former_self: "your former self",
});

function isUnnamedHero({ hero, locale }: World, entity: Entity): boolean {
  return entity === hero && entity.name === locale.words.unnamedHero;
}

/** A character with a name keeps it in an author's text, unless the action is about them. */
function isAddressed({ state, action, world }: Play, entity: Entity): boolean {
  if (!isPerson(entity) || entity !== playerOf(state)) return false;
  return entity === action.target || entity === action.item || isUnnamedHero(world, entity);
}

export function takesPluralVerb(play: Play, entity: Entity): boolean {
  return play.world.locale.grammar.agreementOf(asCalled(play, entity)).isPlural || isAddressed(play, entity);
}

export function marked(play: Play, name: string): string {
  return play.marksThings ? thingStart + name + thingEnd : name;
}

function plainNameOf(play: Play, entity: Entity, form: NameForm, isSubject: boolean): string {
  if (entity === nowhere) return phrase(play, nameMessages.nothing);
  const { grammar } = play.world.locale;
  const { pronoun, definite, indefinite } = grammar.agreementOf(asCalled(play, entity));
  const isPlayer = entity === playerOf(play.state);
  if (form === "they" || form === "them" || form === "their")
    return grammar.pronounFor(isPlayer ? "you" : pronoun, form);
  if (isAddressed(play, entity) && form !== "bare") return grammar.addressFor(isSubject);
  if (isUnnamedHero(play.world, entity) && !isPlayer) return marked(play, phrase(play, nameMessages.former_self));
  const name = isRoom(entity) ? shownName(play, entity) : marked(play, shownName(play, entity));
  return form === "bare" ? name : (form === "the" ? definite : indefinite) + name;
}

/** A name with a capital opens a sentence, so the player is "You" there, and "yourself" elsewhere. */
export function nameOf(play: Play, entity: Entity, form: NameForm, capital = false): string {
  const name = plainNameOf(play, entity, form, capital);
  return capital ? capitalise(name) : name;
}

export function joinPhrases(play: Play, phrases: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (phrases.length < 2) return phrases[0] ?? phrase(play, nameMessages.nothing);
  const values = { things: play.world.locale.grammar.series(phrases.slice(0, -1)), name: phrases.at(-1) ?? "" };
  return phrase(play, nameMessages[`list_${conjunction}`], values);
}
