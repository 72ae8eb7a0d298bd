// Reads the words of an order as a command, for a person who may obey it.
import { actingAs } from "../engine/actors.js";
import { behaviourOf } from "../engine/answers.js";
import type { Play } from "../engine/play.js";
import { asCalled } from "../engine/text/naming.js";
import { actionFor, hasClauseFor, isLivingPerson } from "../library/acting.js";
import { type Action, actionOf } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { isRoom } from "../model/traits.js";
import { playerOf } from "../state/whereabouts.js";
import { type Command, readCommand } from "./command.js";
import { withOrder } from "./grammar/bind.js";
import { endsOfCommand, withoutSeparators } from "./grammar/breaks.js";
import type { Scope } from "./nouns/scope.js";
import { withoutOpeners } from "./repair/rephrase.js";
import { knownRoute } from "./travel/rooms.js";
import type { GameWords, Order, Plan, Understanding } from "./types.js";
import { replacing, type Tokens, textOf, tokenFor, tokenise } from "./words/tokens.js";

/** Nobody is sent anywhere by a command about the game. */
const noGameWords: GameWords = new Map();

/** An order is one action, so one to go to a room is its first step. */
function firstStepOf(play: Play, action: Action): Action {
  if (!isRoom(action.target)) return action;
  return actionOf(action.verb, { direction: knownRoute(play, action.target)?.[0]?.direction });
}

/** What the player does, turn by turn. For an order, the plan itself has what the other person does. */
export function playersActions(play: Play, { reading: { order }, actions }: Plan): readonly Action[] {
  if (!order) return actions;
  const { person: target, text } = order;
  return actions.map((action) => actionFor(play, "order", { target, text, ordered: firstStepOf(play, action) }));
}

/** `boy, hello` and `boy, follow me` are said to him, and are nothing that he can do in one action. */
function isMereTalk(play: Play, person: Entity, understanding: Understanding): boolean {
  const [action] = understanding.sort === "plan" ? understanding.actions : [];
  if (!action || action.verb.near) return false;
  const isSpeech =
    action.verb.id === "follow" || behaviourOf(play, action.verb.core ?? action.verb)?.forPeople === true;
  return isSpeech && [nowhere, person, playerOf(play.state)].includes(action.target);
}

/** The words that say whom the order is for. */
function addressIn({ play, locale }: Scope, { reading: { tokens, text } }: Plan, person: Entity): Tokens {
  const start = text?.[0] ? tokens.indexOf(text[0]) : -1;
  return start > 0 ? tokens.slice(0, start) : tokenise(locale, `${asCalled(play, person).name},`);
}

/** Whatever is read again must still be addressed to them. */
function readdressed(understanding: Understanding, address: Tokens): Understanding {
  if (understanding.sort === "punctuated") return { ...understanding, tokens: [...address, ...understanding.tokens] };
  if (!("mistake" in understanding) || !understanding.mistake) return understanding;
  const { token, command } = understanding.mistake;
  return { ...understanding, mistake: { token, command: [...address, ...command] } };
}

function readFor(scope: Scope, order: Order, words: Tokens): Command {
  const ends = endsOfCommand(scope, words, noGameWords);
  const { understanding, length } = actingAs(scope.play, order.person, () =>
    readCommand(scope, words, ends, noGameWords),
  );
  return { understanding: withOrder(understanding, order), length };
}

/** People are told all sorts of things, so `boy, come here` is no slip for `comb`, unless that makes a whole command. */
function isIdleGuess(scope: Scope, person: Entity, understanding: Understanding): boolean {
  if (understanding.sort !== "typo") return false;
  const { token, command } = understanding.mistake;
  if (token !== command[0]) return false;
  const mended = replacing(command, token, [tokenFor(understanding.word)]);
  return readFor(scope, { person, text: "" }, mended).understanding.sort === "question";
}

/** The plan as it was, unless it is an order to someone who may obey. */
export function withOrderRead(scope: Scope, plan: Plan): Understanding {
  const { play } = scope;
  const [action, other] = plan.actions;
  const { text, order } = plan.reading;
  if (!action || other || !text || order || action.verb.id !== "order" || !action.verb.standard) return plan;
  const { target: person } = action;
  if (!person.obeys || !isLivingPerson(play, person)) return plan;

  const words = withoutOpeners(scope, text, noGameWords);
  const { understanding, length } = readFor(scope, { person, text: textOf(text) }, words);
  const rest = withoutSeparators(scope.locale, words, length);
  if (isMereTalk(play, person, understanding) || isIdleGuess(scope, person, understanding)) return plan;
  // A clause has its say on any words at all. It may pass them on with `run: default`, if they come to one action.
  if (hasClauseFor(play, action) || (action.verb.fallback && understanding.sort === "complaint")) {
    const [only, second] = understanding.sort === "plan" ? playersActions(play, understanding) : [];
    return only && !second && rest.length === 0 ? { ...plan, actions: [only] } : plan;
  }
  const address = addressIn(scope, plan, person);
  if (rest.length === 0) return readdressed(understanding, address);
  return { sort: "punctuated", tokens: [...address, ...words.slice(0, length), tokenFor("."), ...address, ...rest] };
}
