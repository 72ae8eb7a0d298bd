// Ways that have only been told of: by the room's description, by the last reply, or earlier in the line.

import type { Play } from "../../../engine/play.js";
import { wayThrough } from "../../../library/verbs/travel/entering.js";
import type { Entity } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import { waysInProse } from "../../../parser/travel/described-ways.js";
import { knownRoute, roomsHeardOf, roomsNamed } from "../../../parser/travel/rooms.js";
import { directionIn, hasExit } from "../../../parser/words/directions.js";
import { findRooms, wordsInProse } from "../../../parser/words/lexicon.js";
import { namedNow } from "../../../parser/words/names.js";
import { tokenFor, tokenise, wordsOf } from "../../../parser/words/tokens.js";
import type { WordList } from "../../../parser/wordy/chat.js";
import { isScenery } from "../../../state/properties.js";
import { hereOf } from "../../../state/whereabouts.js";
import { notesOn } from "../../memory/notes.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { byExitTo, isCompass, toRoom, toward } from "./destinations.js";
import type { Hearing } from "./hearing.js";

/** `a path runs south to the mill`: a step that way, and one more if the mill lies just beyond. */
export function toDescribed(hearing: Hearing, name: WordList): NextCommand | undefined {
  const { play, inSight } = hearing.chat.scope;
  // Directions that somebody here has given start from here.
  const told = inSight
    .filter(isPerson)
    .flatMap((thing) => notesOn(play.state, thing))
    .map(({ text }) => text.replaceAll(/["“”]/g, ""));
  const [exit, other] =
    [undefined, ...told].map((text) => waysInProse(play, name, text)).find((ways) => ways.length > 0) ?? [];
  return exit && !other ? byExitTo(hearing, exit, name) : undefined;
}

function toNamed(hearing: Hearing, name: WordList): NextCommand | undefined {
  const { play } = hearing.chat.scope;
  const { things, wholeLength } = namedNow(play, findRooms(play.world, name), name);
  if (wholeLength === 0 || things.includes(hereOf(play.state))) return undefined;
  const known = [...roomsNamed(play, name).things, ...roomsHeardOf(play, name)];
  const isOpen = (room: Entity): boolean => known.includes(room) && !!knownRoute(play, room);
  return toRoom(hearing, things.filter(isOpen)) ?? toDescribed(hearing, name);
}

function wayTold(play: Play, thing: Entity): string | undefined {
  const [exit, other] = isScenery(play.state, thing)
    ? waysInProse(play, wordsInProse(play.world.locale, thing.name))
    : [];
  return other ? undefined : exit?.direction;
}

/** The first room that the text names, or else the last thing that leads somewhere. */
export function toPlaceIn(hearing: Hearing, text: string): NextCommand | undefined {
  const { scope } = hearing.chat;
  const words = wordsInProse(scope.locale, text);
  for (const start of words.keys()) {
    for (const length of [3, 2, 1]) {
      const name = words.slice(start, start + length).map(scope.locale.grammar.withoutPossessive);
      const journey = name.length === length && toNamed(hearing, name);
      if (journey) return journey;
    }
  }
  const way = thingsNamedIn(scope, text)
    .map((thing) => wayThrough(scope.play, thing) || wayTold(scope.play, thing))
    .findLast(Boolean);
  return way ? toward(hearing, way) : undefined;
}

/** The one way out of here that the text names. */
function towardNamedIn(hearing: Hearing, text: string): NextCommand | undefined {
  const { play, locale } = hearing.chat.scope;
  const words = wordsOf(tokenise(locale, text)).filter((word) => word.length > 2);
  const named = words.flatMap((word) => directionIn(play.world, [tokenFor(word)]) ?? []);
  const [way, other] = new Set(named.filter((each) => isCompass(each) && hasExit(play, each)));
  return way && !other ? toward(hearing, way) : undefined;
}

/** `off I go` and `take me there`. `said` is what the line has said so far. Only `there` reaches back to the last reply. */
export function toLastNamed(hearing: Hearing, said: string, isPointed: boolean): NextCommand | undefined {
  const own = towardNamedIn(hearing, said) ?? toPlaceIn(hearing, said);
  if (own || !isPointed) return own;
  for (const text of hearing.recentTexts) {
    const journey = toPlaceIn(hearing, text);
    if (journey) return journey;
  }
  return undefined;
}
