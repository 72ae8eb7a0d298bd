// The library as the engine sees it.

import type { Behaviour, Library, Play } from "../engine/play.js";
import { refuse } from "../engine/text/output.js";
import type { Action, Verb } from "../model/action.js";
import { nowhere } from "../model/entity.js";
import type { Message } from "../model/language/message.js";
import { isPerson } from "../model/traits.js";
import { hasClauseFor, isLivingPerson, isOtherPerson, refuseIfDead } from "./acting.js";
import { standardMessages, verbDefinitions } from "./catalog.js";
import { listContents, listValues } from "./describe/listing.js";
import { nameOf } from "./describe/names.js";
import { describeRoom } from "./describe/room.js";
import { phraseDirection } from "./directions.js";
import { engineMessages, reportFault } from "./engine-messages.js";
import { addressesTheDead, heeds, mindsHealthOf } from "./heeding.js";
import { act } from "./implicit.js";
import type { VerbDefinition } from "./verb-definition.js";
import { die, strike } from "./verbs/people/fighting.js";
import { exitToward } from "./verbs/travel/going.js";

function repliesOf(verb: Verb | undefined, suffixes: readonly string[]): Message[] {
  return verb?.standard ? suffixes.flatMap((suffix) => standardMessages.get(`${verb.id}_${suffix}`) ?? []) : [];
}

function defaultReplyTo(play: Play, { verb, target }: Action): Message {
  const suffixes = [target === nowhere ? "alone" : isOtherPerson(play, target) ? "person" : "default", "default"];
  const replies = [...repliesOf(verb, suffixes), ...repliesOf(verb.core, suffixes)];
  // A world may extend a verb with a pattern that has no target for the reply to name.
  const fitting = replies.find(
    ({ id, text }) => target !== nowhere || id.endsWith("_alone") || !text.includes("target"),
  );
  return fitting ?? engineMessages.nothing_happens;
}

/** It does no more than give the default reply, but lets the parser see whom the verb is meant for. */
function addressingPeople(id: string): Behaviour {
  return {
    forPeople: true,
    handles(play, action) {
      const { verb, target } = action;
      if (addressesTheDead(play, action)) return !verb.fallback || !mindsHealthOf(verb.fallback, target);
      return verb.id === id && !verb.fallback && isPerson(target);
    },
    suits: (play, { target }) => isLivingPerson(play, target),
    refuses: (play, action) => refuseIfDead(play, action.target) ?? refuse(play, defaultReplyTo(play, action)),
    perform: () => "refuse",
  };
}

/** `with X` may follow any physical verb. If it had the usual effect, it would get round the thing's own clause. */
function unaided(id: string, behaviour: Behaviour): Behaviour {
  // A clause for the item has had its say, and has passed on.
  const isAided = (play: Play, action: Action): boolean =>
    action.verb.id === id && action.item !== nowhere && !hasClauseFor(play, action);
  return {
    ...behaviour,
    needs: (play, action) => (isAided(play, action) ? undefined : behaviour.needs?.(play, action)),
    refuses: (play, action) =>
      isAided(play, action) ? refuse(play, engineMessages.no_help) : behaviour.refuses?.(play, action),
  };
}

function behaviourFor({ id, patterns, behaviour, forPeople, far }: VerbDefinition): Behaviour | undefined {
  if (!behaviour) return forPeople && addressingPeople(id);
  const own = forPeople ? { ...behaviour, forPeople } : behaviour;
  return far || patterns.some((pattern) => pattern.includes("B")) ? own : unaided(id, own);
}

const behaviours = new Map<string, Behaviour>();
for (const definition of verbDefinitions) {
  const behaviour = behaviourFor(definition);
  if (behaviour) behaviours.set(definition.id, behaviour);
}

const verbsInView = new Set(verbDefinitions.flatMap(({ id, inView }) => (inView ? id : [])));

export const standardLibrary: Library = {
  behaviours,
  messages: engineMessages,
  heeds,
  worksInView: ({ id, standard }) => standard && verbsInView.has(id),
  act,
  defaultReplyTo,
  describeRoom,
  exitToward,
  strike,
  die,
  reportFault,
  nameOf,
  listContents,
  listValues,
  phraseDirection,
};
