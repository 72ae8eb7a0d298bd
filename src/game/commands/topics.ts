// `topics`: what the people here can be asked about, of all that the player has met.

import type { Play } from "../../engine/play.js";
import { viewHolding } from "../../engine/space/reach.js";
import { visibleThings } from "../../engine/space/sight.js";
import { tell } from "../../engine/text/output.js";
import { isLivingPerson } from "../../library/acting.js";
import { joinPhrases, nameOf } from "../../library/describe/names.js";
import { gameMessages } from "../../locales/messages/game.js";
import type { Entity } from "../../model/entity.js";
import { byFileOrder } from "../../model/file-order.js";
import { remembered } from "../../model/lookups.js";
import type { Outcome } from "../../model/reply.js";
import type { Matcher } from "../../model/rule.js";
import { isOfKind, isRoom } from "../../model/traits.js";
import type { World } from "../../model/world.js";
import { distinct } from "../../parser/nouns/choose.js";
import { isKnown } from "../../parser/nouns/topics.js";
import { visitsOf } from "../../state/knowledge.js";
import type { Session } from "../session.js";
import { decline } from "./decline.js";

const thingsWithAnswersIn = remembered(({ entities }: World) => entities.filter(({ asItem }) => asItem.has("ask")));

/** A clause for anything at all is a brush-off, and one for free text would give its words away. */
function subjectsNamedBy(matcher: Matcher): readonly Entity[] {
  if (matcher.match === "thing") return [matcher.thing];
  return matcher.match === "kind" && matcher.kind.id !== "thing" ? matcher.kind.members : [];
}

function isFor(matcher: Matcher, person: Entity): boolean {
  if (matcher.match === "thing") return matcher.thing === person;
  return matcher.match === "kind"
    ? isOfKind(person, matcher.kind)
    : matcher.match === "any" || matcher.match === "bare";
}

export function subjectsFor(play: Play, person: Entity): Entity[] {
  const own = (person.clauses.get("ask") ?? []).flatMap(({ matcher }) => subjectsNamedBy(matcher));
  const others = thingsWithAnswersIn(play.world).filter(({ asItem }) =>
    asItem.get("ask")?.some(({ matcher }) => isFor(matcher, person)),
  );
  const isMet = (thing: Entity): boolean => (isRoom(thing) ? visitsOf(play.state, thing) > 0 : isKnown(play, thing));
  return distinct(play, own.concat(others).filter(isMet).sort(byFileOrder));
}

export function showTopics({ play }: Session): Outcome {
  const isPresent = (thing: Entity): boolean => isLivingPerson(play, thing) && !viewHolding(play.state, thing);
  const people = distinct(play, visibleThings(play).filter(isPresent));
  if (people.length === 0) return decline(play, gameMessages.no_one_to_ask);
  const lists = people.map((person) => ({ person, subjects: subjectsFor(play, person) }));
  const filled = lists.filter(({ subjects }) => subjects.length > 0);
  for (const { person, subjects } of filled.length > 0 ? filled : lists) {
    const things = joinPhrases(
      play,
      subjects.map((subject) => nameOf(play, subject, "the")),
      "or",
    );
    tell(play, subjects.length > 0 ? gameMessages.topics : gameMessages.no_topics, { person, things });
  }
  return "done";
}
