// A thing that is to be taken somewhere: `lug the sack back west` carries it, and `wheel the cart inside` pushes it.

import { apparentExits } from "../../../engine/space/exits.js";
import { isInHand } from "../../../engine/space/reach.js";
import { wayThrough } from "../../../library/verbs/travel/entering.js";
import type { Entity } from "../../../model/entity.js";
import { isBlock, isPerson } from "../../../model/traits.js";
import { memoryIn, thingIn } from "../../../parser/clauses/names.js";
import type { Phrase } from "../../../parser/clauses/phrases.js";
import { wordFor } from "../../../parser/grammar/table.js";
import { knownRoute } from "../../../parser/travel/rooms.js";
import { directionIn } from "../../../parser/words/directions.js";
import { phraseLengthAt, stop, tokenFor } from "../../../parser/words/tokens.js";
import { split, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { isPortable } from "../../../state/properties.js";
import type { NextCommand } from "../next-command.js";
import type { Bones } from "./bones.js";
import { directionsIn, goalsIn, isGoal, whereLastSeen, wordsForWay } from "./destinations.js";
import type { Hearing } from "./hearing.js";

/** By a direction, to a room, through a door, or just `inside`. */
function wayIn(hearing: Hearing, phrases: readonly Phrase[], room: Entity | undefined): string | undefined {
  const { chat } = hearing;
  const { play } = chat.scope;
  const things = phrases.flatMap((phrase) => thingIn(chat, phrase)?.things ?? []);
  const nounless = phrases.filter(({ noun }) => noun.length === 0);
  const isInward = nounless.some(
    ({ links, direction }) => (direction ?? directionIn(play.world, links.slice(-1).map(tokenFor))) === "in",
  );
  const [doorway, other] = apparentExits(play).filter(({ door }) => door);
  return (
    phrases.find(({ direction }) => direction && direction !== "in")?.direction ??
    (room && knownRoute(play, room)?.[0]?.direction) ??
    things.map((thing) => wayThrough(play, thing)).find(Boolean) ??
    (isInward && !other ? doorway?.direction : undefined) ??
    (things.length === 0 ? directionsIn(hearing, nounless)[0] : undefined)
  );
}

/** The rooms that a phrase names, or that of whoever it names. */
function roomsFor(hearing: Hearing, phrase: Phrase): Entity[] {
  return memoryIn(hearing.chat, phrase)?.things.every(isPerson)
    ? whereLastSeen(hearing, phrase)
    : goalsIn(hearing, phrase);
}

/** `verbs` are all that the deed's own may mean. */
export function asRemoval(
  hearing: Hearing,
  verbs: WordList,
  { keywords: [{ name }], onward }: Bones,
): NextCommand | undefined {
  const { chat } = hearing;
  const { play, locale } = chat.scope;
  const [take, push] = [wordFor(locale, "take"), wordFor(locale, "push")];
  const isLoose = name.things.every((each) => isPortable(play.state, each) && !isBlock(each));
  const isCarried = verbs.includes(take) && isLoose;
  if (!isCarried && !verbs.includes(push)) return undefined;
  const room = onward.flatMap((phrase) => (isGoal(hearing, phrase) ? roomsFor(hearing, phrase) : [])).at(-1);
  const direction = wayIn(hearing, onward, room);
  const links = isCarried && onward.length === 1 && onward[0]?.noun.length === 0 ? onward[0].links : [];
  const back = links.slice(0, phraseLengthAt(links.map(tokenFor), 0, locale.words.backPhrases));
  if (!direction && back.length === 0) return undefined;
  const way = direction ? wordsForWay(hearing, direction) : back;
  if (!isCarried) return hearing.plainly(tokensFor(chat, [push, ...name.words, ...way]));
  const place = room ? [locale.words.purpose.link, ...split(locale.grammar.fold(room.name))] : way;
  const taking = name.things.every((each) => isInHand(play.state, each)) ? [] : [take, ...name.words, stop];
  return hearing.plainly(tokensFor(chat, [...taking, wordFor(locale, "go"), ...place]));
}
