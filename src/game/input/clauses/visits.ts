// Deeds that are no walks, and yet name somewhere to go: `try the barn`, `ask the cook in the galley`.

import { roomIn, thingIn } from "../../../parser/clauses/names.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { hasExit } from "../../../parser/words/directions.js";
import { fits, isChatWord, lengthAt, type WordList } from "../../../parser/wordy/chat.js";
import { isScenery } from "../../../state/properties.js";
import { hereOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { foundFrom, isCompass, isGoal, toBuilding, toward } from "./destinations.js";
import type { Hearing } from "./hearing.js";
import { areVague, toAny, toGoal, toLandmark, toLastSeen, toTold } from "./journeys.js";
import { toLastNamed } from "./told-ways.js";

/** `try the barn` and `see Ann at the mill` go there. A look at a building from outside does not. */
export function readVisit(
  hearing: Hearing,
  words: WordList,
  isSentOff: boolean,
  said: string,
): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const text = words.join(" ");
  const length = lengthAt(words, 0, wording.visiting);
  if (length === 0) return undefined;
  const phrases = phrasesIn(chat, wording, words.slice(length));
  // `what is in the barn? I will have a look` goes there.
  const isPointed = wording.yonder.test(text) || (phrases.length > 0 ? isSentOff : said.includes("?") || isSentOff);
  const isNameless =
    phrases.length > 0 && phrases.every(({ noun }) => noun.every((word) => isChatWord(chat.wordy, word)));
  const pointed = isPointed && areVague(hearing, phrases) && toLastNamed(hearing, said, isSentOff && isNameless);
  const [first] = phrases;
  if (pointed || !first) return pointed || undefined;
  const seen = thingIn(chat, first)?.things;
  const places = seen && !isSentOff ? [first] : phrases.filter((each) => each === first || isGoal(hearing, each));
  const isFromOutside = !!seen && !isSentOff && wording.viewing.test(text);
  const isPath = phrases.length > 1 && !seen?.some((thing) => !isScenery(play.state, thing));
  const way = isPath && phrases.find(({ direction }) => direction && hasExit(play, direction))?.direction;
  const journey = isFromOutside ? undefined : toAny(hearing, places, toGoal, toBuilding);
  return (
    (journey && { ...journey, rest: journey.rest.length > 0 ? journey.rest : foundFrom(hearing, first) }) ??
    (isSentOff ? toAny(hearing, [first], toLastSeen, toTold) : undefined) ??
    (way ? toward(hearing, way) : undefined)
  );
}

/** Where a deed is to be done, and its words without that. No journey is needed if the player is there. */
export interface Scene {
  readonly journey: NextCommand | undefined;
  readonly words: WordList;
}

/** `report to the cook in the galley`, `fetch the hat from upstairs` */
export function sceneOf(hearing: Hearing, words: WordList): Scene | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const start = words.findLastIndex((word, place) => place > 0 && wording.placeLinks.has(word));
  const [scene, other] = start < 0 ? [] : phrasesIn(chat, wording, words.slice(start));
  if (!scene || (other && other.links[0] !== wording.fetchLink) || fits(wording.going, words)) return undefined;
  const isHere = roomIn(chat, scene)?.things.includes(hereOf(play.state));
  const way = isCompass(scene.direction) && hasExit(play, scene.direction) && scene.direction;
  const journey = isHere
    ? undefined
    : way
      ? toward(hearing, way)
      : toAny(hearing, [scene], ...(roomIn(chat, scene)?.isWhole ? [toGoal] : []), toBuilding, toLandmark);
  return isHere || journey ? { journey, words: words.slice(0, start) } : undefined;
}
