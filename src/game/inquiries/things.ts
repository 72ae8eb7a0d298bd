// Questions about the things in sight: how they stand, what they hold, and whether there are any.

import type { Play } from "../../engine/play.js";
import { barrierTo, viewHolding } from "../../engine/space/reach.js";
import { hasLight, shownWithin, showsContents } from "../../engine/space/sight.js";
import { phrase } from "../../engine/text/output.js";
import { isLivingPerson, ownerOf } from "../../library/acting.js";
import { listOf, phrasesFor } from "../../library/describe/listing.js";
import { joinPhrases } from "../../library/describe/names.js";
import { roomMessages } from "../../library/describe/room.js";
import { sentencesOnContents, thingMessages } from "../../library/describe/thing.js";
import { answerMessages as messages } from "../../locales/messages/answers.js";
import { parserMessages } from "../../locales/messages/parser.js";
import type { Entity } from "../../model/entity.js";
import type { AskedSort, AskedState } from "../../model/language/inquiries.js";
import { capitalise } from "../../model/text/text.js";
import {
  canHoldThings,
  isDevice,
  isMortal,
  isOpenable,
  isPerson,
  isSurface,
  isSwitch,
  isVessel,
  isWeapon,
  isWearable,
} from "../../model/traits.js";
import { isFound, type Subjects, subjectsLike, subjectsOf } from "../../parser/inquiries/subjects.js";
import { distinct } from "../../parser/nouns/choose.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { roomsNamed } from "../../parser/travel/rooms.js";
import { hasSeen } from "../../state/knowledge.js";
import {
  isActive,
  isDead,
  isEdible,
  isEnterable,
  isLocked,
  isOn,
  isOpen,
  isPortable,
  isScenery,
  isWorn,
} from "../../state/properties.js";
import { hereOf, isWithin, playerOf } from "../../state/whereabouts.js";
import { lastSeen } from "../memory/last-seen.js";
import {
  type Answerer,
  type InquiryAnswer,
  lastResort,
  mostSubjects,
  saying,
  sayingOfEach,
  yesOrNo,
} from "./answer.js";
import { looking } from "./looks.js";
import { whatIsItLike } from "./recollections.js";
import { bareWords, unseen, whereItIs, whereItWas, whereTheyAre } from "./whereabouts.js";

const isHeld = ({ state }: Play, thing: Entity): boolean => isWithin(state, thing, playerOf(state));

function contentsOf(play: Play, thing: Entity): string {
  if (isVessel(thing) && !showsContents(play.state, thing)) return phrase(play, messages.answer_shut, { thing });
  const listed = sentencesOnContents(play, thing).join(" ");
  if (listed || isPerson(thing)) return listed || phrase(play, messages.answer_nothing_carried, { thing });
  // Scenery is never listed, but may be all that there is.
  const scenery = shownWithin(play.state, thing).map((each) => whereItIs(play, each));
  return scenery.join(" ") || phrase(play, messages.answer_nothing_on, { thing });
}

/** Whether it is so, and the sentence that says how it is. Undefined if the thing has no such state. */
function verdictOn(play: Play, thing: Entity, asked: AskedState): readonly [boolean, string] | undefined {
  const { state } = play;
  const told = (message: (typeof messages)["answer_here"]): string => phrase(play, message, { thing });
  switch (asked) {
    case "open":
    case "closed":
    case "locked":
    case "unlocked": {
      if (!isOpenable(thing)) return undefined;
      // A lock cannot be tried from afar.
      const isLockKnown = !viewHolding(state, thing);
      const isAboutLock = asked === "locked" || asked === "unlocked";
      const [open, locked] = [isOpen(state, thing), isLockKnown && isLocked(state, thing)];
      if (isAboutLock && !isLockKnown) return undefined;
      const shut = locked ? messages.answer_locked : isAboutLock ? messages.answer_unlocked : thingMessages.is_shut;
      return [{ open, closed: !open, locked, unlocked: !locked }[asked], told(open ? thingMessages.is_open : shut)];
    }
    case "on":
    case "off": {
      if (isWearable(thing) && !isDevice(thing))
        return [isWorn(state, thing) === (asked === "on"), whereItIs(play, thing)];
      const on = isSwitch(thing) ? isActive(state, thing) : isOn(state, thing);
      return isDevice(thing)
        ? [on === (asked === "on"), told(on ? thingMessages.is_on : thingMessages.is_off)]
        : undefined;
    }
    case "dead":
    case "alive": {
      const dead = isDead(state, thing);
      const sentence = told(dead ? thingMessages.is_dead : messages.answer_alive);
      return isMortal(thing) ? [dead === (asked === "dead"), sentence] : undefined;
    }
    case "portable": {
      const portable = isPortable(state, thing);
      return [portable, told(portable ? messages.answer_portable : messages.answer_fixed)];
    }
    case "worn":
      return [isWorn(state, thing) && isHeld(play, thing), whereItIs(play, thing)];
    case "held":
      return [isHeld(play, thing), whereItIs(play, thing)];
    case "here":
    case "empty":
      return undefined;
  }
}

function judging(scope: Scope, subjects: Subjects, asked: AskedState): InquiryAnswer | undefined {
  const { inSight, remembered } = subjects;
  if (inSight.length === 0) return sayingOfEach(distinct(scope.play, remembered), whereItWas);
  const things = inSight.slice(0, mostSubjects).filter((thing) => verdictOn(scope.play, thing, asked));
  if (things.length === 0) return looking(scope, "examine", inSight);
  return sayingOfEach(things, (play, thing) => {
    const [isSo = false, sentence = ""] = verdictOn(play, thing, asked) ?? [];
    return things.length === 1 && subjects.isExact ? yesOrNo(play, isSo, sentence) : sentence;
  });
}

export const isThereAny: Answerer = (scope, { thing: words }) => {
  const subjects = subjectsOf(scope, words);
  const { inSight, isExact } = subjects;
  if (!isFound(subjects)) {
    const message = hasLight(scope.play) ? parserMessages.noun_not_here : parserMessages.noun_in_the_dark;
    return lastResort((play) => phrase(play, message, { words: bareWords(scope, words) }));
  }
  return saying((play) => {
    const isCounted = inSight.length > 1 && !inSight.some((thing) => isHeld(play, thing));
    const sentence = isCounted
      ? phrase(play, roomMessages.things_here, listOf(play, inSight))
      : whereTheyAre(play, inSight.length > 0 ? { ...subjects, remembered: [] } : subjects).join(" ");
    return [isExact ? yesOrNo(play, inSight.length > 0, sentence) : sentence];
  });
};

export const whatIsInside: Answerer = (scope, inquiry) => {
  const { play, locale } = scope;
  const words = inquiry.holder.length > 0 ? inquiry.holder : [...locale.words.pronouns.keys()].slice(0, 1);
  const subjects = subjectsOf(scope, words);
  const rooms = subjects.isExact && isFound(subjects) ? [] : roomsNamed(play, words).things;
  const sought = subjectsOf(scope, inquiry.thing);
  if (rooms.includes(hereOf(play.state)) && !isFound(sought)) return looking(scope, "look");
  if (rooms.length > 0 || subjects.inSight.length === 0) {
    const isKnown = rooms.length > 0 || isFound(subjects);
    const [thing, other] = sought.inSight.length === 0 ? sought.remembered : [];
    const wasThere = thing && !other && subjects.remembered.some((each) => lastSeen(play, thing)?.holder === each);
    const told = (): string => whereTheyAre(play, sought).join(" ");
    if (thing && !other && rooms.length === 0 && isKnown) return saying(() => [yesOrNo(play, !!wasThere, told())]);
    if (isFound(sought)) return { ...saying(() => [told()]), isLastResort: !isKnown };
    const places = [...rooms, ...subjects.remembered.filter((thing) => canHoldThings(thing) || isPerson(thing))];
    if (places.length === 0 && isFound(subjects)) return whatIsItLike(scope, { ...inquiry, thing: words });
    return whatWasThere(play, places) ?? unseen(scope, words);
  }
  if (subjects.inSight.includes(playerOf(play.state)))
    return isFound(sought) ? doIHave(scope, inquiry) : looking(scope, "inventory");
  const holders = subjects.inSight.filter((thing) => canHoldThings(thing) || isPerson(thing));
  const isShut = holders.some((thing) => !showsContents(play.state, thing));
  const isBare = holders.every(
    (thing) =>
      thing.description &&
      shownWithin(play.state, thing).every((each) => isPerson(thing) && isScenery(play.state, each)),
  );
  // What a thing holds may be told only in its description, and so may what someone has that is no thing: a name, a limp.
  if (holders.length === 0 || (isBare && !isShut && !(isFound(sought) && holders.some(isPerson))))
    return looking(scope, "examine", subjects.inSight);
  const isThere = sought.inSight.some((thing) => holders.some((holder) => isWithin(play.state, thing, holder)));
  return saying(() => {
    const sentence = holders
      .slice(0, mostSubjects)
      .map((thing) => contentsOf(play, thing))
      .join(" ");
    if (isShut || !isFound(sought)) return [sentence];
    return [yesOrNo(play, isThere, sentence), ...(isThere ? [] : whereTheyAre(play, sought))];
  });
};

function whatWasThere(play: Play, places: readonly Entity[]): InquiryAnswer | undefined {
  if (places.length === 0) return undefined;
  const isThere = (thing: Entity): boolean => {
    const memory = hasSeen(play.state, thing) && !isScenery(play.state, thing) && lastSeen(play, thing);
    return !!memory && thing !== playerOf(play.state) && places.includes(memory.holder);
  };
  return sayingOfEach(places, (_, holder) => {
    const things = play.world.entities.filter(isThere).filter((thing) => lastSeen(play, thing)?.holder === holder);
    const message = isSurface(holder) ? messages.memory_things_on : messages.memory_things_in;
    const values = { holder, things: joinPhrases(play, phrasesFor(play, things, false)) };
    return phrase(play, things.length > 0 ? message : messages.memory_no_things, values);
  });
}

export const howIsIt: Answerer = (scope, inquiry) => {
  const { thing: words, kind } = inquiry;
  const asked = kind === "wearing" ? "worn" : inquiry.state;
  if (asked === "here") return isThereAny(scope, inquiry);
  if (asked === "empty") return whatIsInside(scope, { ...inquiry, holder: words, thing: [] });
  const subjects = subjectsLike(scope, words, (thing) => !!asked && !!verdictOn(scope.play, thing, asked));
  // `open or shut` has no yes or no.
  const isExact = subjects.isExact && inquiry.words.length === 0;
  return asked && isFound(subjects) ? judging(scope, { ...subjects, isExact }, asked) : unseen(scope, words);
};

export const doIHave: Answerer = (scope, { thing: words }) => {
  const subjects = subjectsOf(scope, words);
  const held = subjects.inSight.filter((thing) => isHeld(scope.play, thing));
  if (!isFound(subjects))
    return lastResort((play) => phrase(play, messages.answer_not_held, { words: bareWords(scope, words) }));
  return saying((play) => {
    const sentence =
      held.length > 0 ? phrase(play, messages.answer_held, listOf(play, held)) : whereTheyAre(play, subjects).join(" ");
    return [subjects.isExact ? yesOrNo(play, held.length > 0, sentence) : sentence];
  });
};

/** These go by what anyone could tell at a glance. A thing's clauses would give its puzzle away. */
const sortTests: Readonly<Record<AskedSort, (play: Play, thing: Entity) => boolean>> = {
  people: isLivingPerson,
  food: ({ state }, thing) => isEdible(state, thing),
  lights: (_, thing) => thing.keys.light === true,
  weapons: (_, thing) => isWeapon(thing),
  clothes: (_, thing) => isWearable(thing),
  containers: (_, thing) => isOpenable(thing),
  seats: ({ state }, thing) => isEnterable(state, thing) && thing.base !== "plate",
  writing: ({ world }, { name }) => world.locale.inquiries.isWritten(name),
  portables: (play, thing) =>
    isPortable(play.state, thing) &&
    !isHeld(play, thing) &&
    !isWithin(play.state, playerOf(play.state), thing) &&
    !ownerOf(play, thing) &&
    !viewHolding(play.state, thing) &&
    !barrierTo(play.state, thing),
};

export const whichAreHere: Answerer = (scope, { kind, sort = "people", words }) => {
  const { play, inSight } = scope;
  const named = subjectsOf(scope, words);
  if (kind === "sort" && sort !== "people" && isFound(named)) return saying(() => whereTheyAre(play, named));
  const things = inSight.filter((thing) => sortTests[sort](play, thing));
  return saying(() => {
    if (things.length === 0) {
      const none = sort === "people" ? messages.answer_nobody_here : messages.answer_none_here;
      const isSought = (thing: Entity): boolean => hasSeen(play.state, thing) && sortTests[sort](play, thing);
      const elsewhere = sort === "people" || sort === "portables" ? [] : play.world.entities.filter(isSought);
      const memories = whereTheyAre(play, { inSight: [], remembered: elsewhere, isExact: true });
      return [phrase(play, hasLight(play) ? none : roomMessages.dark), ...memories];
    }
    if (sort === "people") return [capitalise(phrase(play, roomMessages.people_here, listOf(play, things)))];
    if (sort === "portables") return [phrase(play, messages.answer_portables, listOf(play, things))];
    return whereTheyAre(play, { inSight: things, remembered: [], isExact: true });
  });
};
