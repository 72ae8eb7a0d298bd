// What free text refers to, for verbs such as `ask`.

import { targetClauses } from "../../engine/clauses.js";
import type { Play } from "../../engine/play.js";
import { asCalled } from "../../engine/text/naming.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { isRoom } from "../../model/traits.js";
import { hasSeen } from "../../state/knowledge.js";
import { isHidden } from "../../state/properties.js";
import { playerOf } from "../../state/whereabouts.js";
import { wordsInProse } from "../words/lexicon.js";
import { answersToWord, namedNow, namesOf } from "../words/names.js";
import { isPunctuation, loosened, type Tokens, wordsOf } from "../words/tokens.js";
import { distinct } from "./choose.js";
import { lastMeaningOf } from "./pronouns.js";
import { asSpelt } from "./qualities.js";
import { longestName, seenThingsWith, topicsWith } from "./scope.js";

function byOwnWord({ state, world }: Play, { target }: Action, word: string): Entity[] {
  const { pronouns, reflexives, selfWords } = world.locale.words;
  if (reflexives.has(word) && target !== nowhere) return [target];
  if (selfWords.has(word)) return [playerOf(state)];
  const pronoun = pronouns.get(word);
  return pronoun ? lastMeaningOf(state, pronoun).slice(0, 1) : [];
}

function matchFor(action: Action, item: Entity): string | undefined {
  return targetClauses(action.target, { ...action, item })[0]?.matcher.match;
}

/** A room can be spoken of before it is visited, as a topic can. */
export function isKnown({ state }: Play, thing: Entity): boolean {
  return thing.base === "topic" ? !isHidden(state, thing) : isRoom(thing) || hasSeen(state, thing);
}

/** What the target's clauses for this verb name. */
function subjectsPreparedFor({ target, verb }: Action): Entity[] {
  return (target.clauses.get(verb.id) ?? []).flatMap(({ matcher }) => (matcher.match === "thing" ? matcher.thing : []));
}

/** `ask her about where the captain sleeps` is about the captain, if she has something to say of him. */
function namedInPassing(play: Play, action: Action): Entity[] {
  const { locale } = play.world;
  const text = ` ${wordsInProse(locale, action.text).join(" ")} `;
  return subjectsPreparedFor(action).filter(
    (thing) =>
      isKnown(play, thing) && namesOf(asCalled(play, thing), locale).wholes.some((name) => text.includes(` ${name} `)),
  );
}

/** Several, if the player should be asked which. */
export function subjectsOf(play: Play, action: Action, text: Tokens): readonly Entity[] {
  const { locale } = play.world;
  const words = wordsOf(loosened(locale, text)).filter((word) => !isPunctuation(word));
  const own = words.length === 1 ? byOwnWord(play, action, words[0] ?? "") : [];
  if (own.length > 0) return own;
  const rooms = subjectsPreparedFor(action).filter(isRoom);
  const known =
    words.length > longestName ? [] : [...topicsWith(play, words), ...seenThingsWith(play, words), ...rooms];
  const answered = known.filter((thing) => ["thing", "kind"].includes(matchFor(action, thing) ?? ""));
  const { things, wholeLength } = namedNow(play, known, words);
  const meant = wholeLength > 0 ? answered.filter((thing) => things.includes(thing)) : answered;
  const best = distinct(play, asSpelt(locale, text, namedNow(play, meant, words).things));
  if (best.length > 0) return best;
  const options = distinct(play, asSpelt(locale, text, things));
  if (options.length === 1) return options;
  if (matchFor(action, nowhere) === "words") return [];
  return options.length > 0 ? options : namedInPassing(play, action).slice(0, 1);
}

/** Whether the action's words could mean this thing, if only the player knew of it. */
export function isUnknownSubject(play: Play, { verb, item, text }: Action, thing: Entity): boolean {
  const { locale } = play.world;
  const { articles, connectives } = locale.words;
  if (!verb.mentionsItem || thing === item || isKnown(play, thing)) return false;
  return wordsInProse(locale, text).some(
    (word) => !articles.has(word) && !connectives.has(word) && answersToWord(play, thing, word),
  );
}
