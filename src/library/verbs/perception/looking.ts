import { isWitnessed } from "../../../engine/actors.js";
import type { Behaviour, Flow, Play } from "../../../engine/play.js";
import { shownWithin, showsContents } from "../../../engine/space/sight.js";
import { emit, phrase, refuse, tell } from "../../../engine/text/output.js";
import type { Action } from "../../../model/action.js";
import { nowhere } from "../../../model/entity.js";
import { defineMessages } from "../../../model/language/message.js";
import { isVessel } from "../../../model/traits.js";
import { actorOf } from "../../../state/whereabouts.js";
import { contentsSentences, listedIn, listOf } from "../../describe/listing.js";
import { describeRoom } from "../../describe/room.js";
import { describeThing, sentencesOnContents, thingMessages } from "../../describe/thing.js";
import type { VerbFamily } from "../../verb-definition.js";
import { nothingMore } from "../common-replies.js";
import { find, findingEffect, hidingPlaces, lookingInto, placesToSearch } from "./hiding-places.js";

const messages = defineMessages({
  carrying: "${You are} carrying ${things}.",
  carrying_nothing: "${You are} carrying nothing.",
  looked_around: "${You look} around.",
  looked_at: "${You look} at ${the target}.",
  nothing_found: "${You find} nothing of interest.",
  nothing_written: "There ${:is} nothing written on ${the target}.",
});

function takeStock(play: Play): Flow {
  if (!isWitnessed(play)) return "next";
  const actor = actorOf(play.state);
  const held = listedIn(play, actor);
  if (held.length === 0) return tell(play, messages.carrying_nothing);
  const inner = contentsSentences(play, shownWithin(play.state, actor));
  emit(play, "prose", [phrase(play, messages.carrying, listOf(play, held)), ...inner].join(" "));
  return "next";
}

function examine(play: Play, { target }: Action): Flow {
  // What someone else sees is not for the player to read.
  if (play.state.actor) return tell(play, messages.looked_at);
  describeThing(play, target);
  return "next";
}

/** With nothing to find, a thing that has a description or any contents is simply examined. */
const search: Behaviour = {
  handles: (play, { target }) =>
    placesToSearch(play, target).length > 0 ||
    (!target.description &&
      !isVessel(target) &&
      ["" as const, ...hidingPlaces].every((place) => listedIn(play, target, place).length === 0)),
  perform(play, { target }) {
    const inside = play.silent ? [] : sentencesOnContents(play, target);
    const finds = placesToSearch(play, target);
    if (finds.length === 0) return tell(play, messages.nothing_found);
    if (!play.state.actor) emit(play, "prose", inside.join(" "));
    for (const place of finds) find(play, target, place);
    return "next";
  },
};

const lookInside: Behaviour = {
  handles: (_, { target }) => isVessel(target),
  suits: (_, { target }) => isVessel(target),
  needs: ({ state }, { target }) => (showsContents(state, target) ? undefined : { need: "open", thing: target }),
  perform(play, action) {
    const { target } = action;
    if (!showsContents(play.state, target)) return refuse(play, thingMessages.is_shut, { thing: target });
    if (target.description || play.silent || play.state.actor) return examine(play, action);
    emit(play, "prose", sentencesOnContents(play, target).join(" ") || phrase(play, messages.nothing_found));
    return "next";
  },
};

export const looking: VerbFamily = {
  messages,
  verbs: [
    {
      id: "look",
      patterns: ["look|l", "look|l around|about|round", "where am i"],
      far: true,
      reply: nothingMore,
      behaviour: {
        perform(play) {
          if (play.state.actor) return tell(play, messages.looked_around);
          describeRoom(play);
          return "next";
        },
      },
      effects: [],
    },
    {
      id: "inventory",
      patterns: [
        "inventory|i|inv",
        "take|check|show|list inventory",
        "what am i carrying|holding|wearing",
        "what do i have",
      ],
      far: true,
      reply: nothingMore,
      behaviour: { perform: takeStock },
      effects: [],
    },
    {
      id: "examine",
      patterns: [
        "examine|x|ex|exam|inspect|study|check|describe|view|see|observe|scan|investigate|admire|analyse|analyze A",
        "look|l A",
        "look|l at|on|over A",
        "stare|gaze|glance|peer|peek at A",
        "check out A",
        "take|have a look at A",
        "what|who is|are A",
      ],
      far: true,
      inView: true,
      reply: "You will have to say what to look at.",
      behaviour: { handles: (_, { target }) => target !== nowhere, perform: examine },
      effects: [],
    },
    {
      id: "look_inside",
      patterns: [
        "look|l|peer|peek|x|examine|check in|inside|into A",
        "look|l|peer|peek up|down A",
        "look|l inside of A",
        "list A",
        "what is|are in|inside|on A",
        "what's in|inside|on A",
      ],
      like: "examine",
      far: true,
      reply: nothingMore,
      behaviour: lookInside,
      effects: [],
    },
    {
      id: "look_under",
      patterns: ["look|l|peer|peek|check under|underneath|beneath|below A", "search under|beneath A"],
      like: "examine",
      far: true,
      reply: nothingMore,
      behaviour: lookingInto("under"),
      effects: [findingEffect(["under"])],
    },
    {
      id: "look_behind",
      patterns: ["look|l|peer|peek|check behind A", "search behind A", "look beyond|past A"],
      like: "examine",
      far: true,
      reply: nothingMore,
      behaviour: lookingInto("behind"),
      effects: [findingEffect(["behind"])],
    },
    {
      id: "search",
      patterns: [
        "search|frisk|explore|ransack|loot A",
        "search|rummage in|through|inside A",
        "rifle|sift through A",
        "look|search around A",
        "look between|among A",
      ],
      like: "examine",
      far: true,
      reply: nothingMore,
      behaviour: search,
      effects: [findingEffect(hidingPlaces)],
    },
    {
      id: "read",
      patterns: ["read|peruse|skim|browse|decipher|translate A", "leaf|flip|page|thumb through A"],
      like: "examine",
      far: true,
      reply: nothingMore,
      behaviour: {
        handles: (_, { target }) => !target.description,
        perform: (play) => tell(play, messages.nothing_written),
      },
      effects: [],
    },
  ],
};
