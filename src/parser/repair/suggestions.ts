// Commands to offer someone who was not understood. They come from what is in plain sight, and never from a clause.

import { apparentExits, shutDoorOf } from "../../engine/space/exits.js";
import { phrase } from "../../engine/text/output.js";
import { isLivingPerson } from "../../library/acting.js";
import { joinPhrases } from "../../library/describe/names.js";
import { directionName } from "../../library/directions.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { withoutMarks } from "../../model/text/passage.js";
import { isScenery } from "../../state/properties.js";
import { hereOf, isWithin, playerOf } from "../../state/whereabouts.js";
import { longestName, type Scope, thingsWithWord } from "../nouns/scope.js";
import type { Complaint } from "../types.js";
import type { Tokens } from "../words/tokens.js";
import { complain } from "./complaints.js";

const mostOffered = 3;

/** What the line named is offered first. */
export function notUnderstood(scope: Scope, tokens: Tokens): Complaint {
  const { play, inSight, locale } = scope;
  const { state } = play;
  const player = playerOf(state);
  const { articles, connectives } = locale.words;
  const words = tokens.slice(0, 2 * longestName).filter(({ word }) => !articles.has(word) && !connectives.has(word));
  const named = words.flatMap(({ word }) => thingsWithWord(scope, word)).find((thing) => thing !== player);
  const about = inSight.filter((thing) => thing !== player && !isWithin(state, thing, player));
  const person = named && isLivingPerson(play, named) ? named : about.find((thing) => isLivingPerson(play, thing));
  const thing = named ?? about.find((each) => !isLivingPerson(play, each) && !isScenery(state, each));
  const exit = apparentExits(play).find((each) => !shutDoorOf(state, hereOf(state), each));
  const commands = [
    thing && phrase(play, messages.suggest_examine, { thing }),
    person && phrase(play, messages.suggest_talk, { thing: person }),
    exit && phrase(play, messages.suggest_go, { way: directionName(play, exit.direction) }),
    phrase(play, messages.suggest_look),
  ];
  const offered = commands.flatMap((command) => (command ? withoutMarks(command).toLocaleUpperCase(locale.tag) : []));
  return complain(messages.not_understood, { words: joinPhrases(play, offered.slice(0, mostOffered), "or") });
}
