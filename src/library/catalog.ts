// Gathers the library's verbs and messages, for the compiler, the parser and the manual.

import { adviceMessages } from "../locales/messages/advice.js";
import { answerMessages } from "../locales/messages/answers.js";
import { gameMessages } from "../locales/messages/game.js";
import { mapMessages } from "../locales/messages/map.js";
import { parserMessages } from "../locales/messages/parser.js";
import { saveMessages } from "../locales/messages/saves.js";
import { screenMessages } from "../locales/messages/screen.js";
import type { Verb } from "../model/action.js";
import type { Message } from "../model/language/message.js";
import { capacityMessages } from "./capacity.js";
import { listingMessages } from "./describe/listing.js";
import { nameMessages } from "./describe/names.js";
import { roomMessages } from "./describe/room.js";
import { thingMessages } from "./describe/thing.js";
import { directionMessages } from "./directions.js";
import { engineMessages } from "./engine-messages.js";
import { families } from "./families.js";
import { implicitMessages } from "./implicit.js";
import type { VerbDefinition } from "./verb-definition.js";

export const verbDefinitions: readonly VerbDefinition[] = families.flatMap((family) => family.verbs);

function buildVerbs(): Verb[] {
  const verbs = new Map<string, Verb>();
  // Core verbs come first, so that the others can point at them.
  for (const definition of verbDefinitions.toSorted((one, other) => Number(!!one.like) - Number(!!other.like))) {
    verbs.set(definition.id, {
      id: definition.id,
      patterns: definition.patterns.map((text) => ({ text, target: "A", place: undefined })),
      core: definition.like ? verbs.get(definition.like) : undefined,
      near: !definition.far,
      standard: true,
      mentionsItem: definition.mentionsItem ?? false,
      fallback: undefined,
      range: definition.range,
    });
  }
  return verbDefinitions.flatMap(({ id }) => verbs.get(id) ?? []);
}

export const standardVerbs: readonly Verb[] = buildVerbs();

const verbsAboutTheGame = new Set(verbDefinitions.flatMap(({ id, aboutTheGame }) => (aboutTheGame ? id : [])));

export function isAboutTheGame({ id, standard }: Verb): boolean {
  return standard && verbsAboutTheGame.has(id);
}

function defaultRepliesOf({ id, reply, alone, toPerson }: VerbDefinition): Message[] {
  const replies = Object.entries({ default: reply, alone, person: toPerson });
  return replies.flatMap(([suffix, text]) => (text === undefined ? [] : { id: `${id}_${suffix}`, text }));
}

const otherMessages: Readonly<Record<string, Message>>[] = [
  capacityMessages,
  roomMessages,
  thingMessages,
  listingMessages,
  directionMessages,
  nameMessages,
  implicitMessages,
  engineMessages,
  parserMessages,
  gameMessages,
  answerMessages,
  adviceMessages,
  mapMessages,
  saveMessages,
  screenMessages,
];

/** A list, so that a test can see that no id is used twice. */
export const messageList: readonly Message[] = [
  ...families.flatMap((family) => [...Object.values(family.messages ?? {}), ...family.verbs.flatMap(defaultRepliesOf)]),
  ...otherMessages.flatMap((messages) => Object.values(messages)),
];

export const standardMessages: ReadonlyMap<string, Message> = new Map(
  messageList.map((message) => [message.id, message]),
);
