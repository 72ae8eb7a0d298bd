// How each kind of question is answered.
import { listedChoices, textOfChoice } from "../../engine/dialogue/choices.js";
import { peek } from "../../engine/faults.js";
import { apparentExits } from "../../engine/space/exits.js";
import { phrase, print, tell } from "../../engine/text/output.js";
import { joinPhrases } from "../../library/describe/names.js";
import { answerMessages as messages } from "../../locales/messages/answers.js";
import { nowhere } from "../../model/entity.js";
import type { InquiryKind } from "../../model/language/inquiries.js";
import type { GameCommandId } from "../../model/language/locale.js";
import type { Outcome } from "../../model/reply.js";
import { playerOf } from "../../state/whereabouts.js";
import { gameCommands } from "../commands/game-commands.js";
import type { Session } from "../session.js";
import { type Answerer, replying, saying } from "./answer.js";
import { looking } from "./looks.js";
import { recall, whatIsItLike, whatWasSaid } from "./recollections.js";
import { doIHave, howIsIt, isThereAny, whatIsInside, whichAreHere } from "./things.js";
import {
  fetchThing,
  goToThing,
  runErrand,
  whatIsTucked,
  whatLiesThatWay,
  whereDoesItLead,
  whereHaveIBeen,
  whereIs,
} from "./whereabouts.js";

function run(session: Session, id: GameCommandId): Outcome {
  return gameCommands.find((command) => command.id === id)?.run(session, "") ?? "refused";
}

/** Whoever is lost should get more than "there are no hints". */
function hintOrHelp(session: Session): Outcome {
  const outcome = run(session, "hint");
  return outcome === "refused" ? run(session, "help") : outcome;
}

const command =
  (id: GameCommandId): Answerer =>
  () =>
    replying((session) => run(session, id));

const whatIsMyGoal: Answerer = () =>
  replying((session) => {
    const { play, world } = session;
    peek(play, undefined, () => world.intro && print(play, world.intro, nowhere));
    return hintOrHelp(session);
  });

/** Only the story can say whether a thing worked, so its words are given again. */
const whatCameOfIt: Answerer = () =>
  replying(({ play, dialogue }) => {
    const passages = dialogue.lastResult?.filter(({ style }) => ["prose", "refusal", "room"].includes(style)) ?? [];
    tell(play, passages.length > 0 ? messages.answer_result : messages.answer_no_result, {}, "note");
    play.passages.push(...passages);
    return "done";
  });

/** Where choices are the only ways on, they are the answer. */
const whereCanIGo: Answerer = ({ play }) => {
  const listed = apparentExits(play).length > 0 ? [] : listedChoices(play);
  if (listed.length === 0) return replying((session) => run(session, "exits"));
  return saying(() => {
    const texts = listed.map((choice, at) =>
      phrase(play, messages.answer_choice, { words: textOfChoice(play, choice), amount: at + 1 }),
    );
    return [phrase(play, messages.answer_choices, { words: joinPhrases(play, texts, "or") })];
  });
};

export const answerers: Readonly<Record<InquiryKind, Answerer>> = {
  help: command("help"),
  hint: () => replying(hintOrHelp),
  howTo: () => ({ ...replying(hintOrHelp), isAdvice: true }),
  goal: whatIsMyGoal,
  score: command("score"),
  map: command("map"),
  topics: () => ({ ...replying((session) => run(session, "topics")), isAdvice: true }),

  look: (scope) => looking(scope, "look"),
  inventory: (scope) => looking(scope, "inventory"),
  self: (scope) => looking(scope, "examine", [playerOf(scope.play.state)]),
  sort: whichAreHere,
  people: whichAreHere,
  exits: whereCanIGo,
  wayOut: () =>
    replying((session) => {
      run(session, "exits");
      return hintOrHelp(session);
    }),
  way: whatLiesThatWay,
  leadsTo: whereDoesItLead,
  state: howIsIt,
  wearing: howIsIt,
  holding: doIHave,
  contents: whatIsInside,
  under: whatIsTucked,
  behind: whatIsTucked,
  presence: isThereAny,
  read: whatIsItLike,
  describe: whatIsItLike,

  where: whereIs,
  route: whereIs,
  result: whatCameOfIt,
  visited: whereHaveIBeen,
  notes: command("notes"),
  heard: whatWasSaid,
  recall,
  goTo: goToThing,
  fetch: fetchThing,
  errand: runErrand,
};
