// A deed that starts with nothing at all to show it: `open the box take the hat`, `that is odd pull the lever`.

import { isIt } from "../nouns/pronouns.js";
import { isPunctuation, stop } from "../words/tokens.js";
import { fits, lengthAt } from "../wordy/chat.js";
import { isKnownName } from "../wordy/strangers.js";
import { deedIn, isAt, isInSight, type Line } from "./line.js";
import { type Opening, openingAt } from "./openings.js";

const longestCry = 2;
/** A verb, an article and a name, or else a subject, a verb and one word more. */
const shortestClause = 3;

/** `yikes open it`: a word or two that name nothing, then a verb with its object. */
export function followsCry(line: Line, { start }: Opening, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const before = words.slice(start, place);
  if (isAt(line, start, wording.subjects) && !isAt(line, place - 1, wording.noises)) return false;
  if (before.some((word) => wordy.negations.has(word)) || words[place] === scope.locale.words.purpose.link)
    return false;
  const isCry = (word: string): boolean =>
    !isKnownName(scope, word) && !wordy.emptyWords.has(word) && !wording.links.has(word);
  // The `right` of `it is right over the hill` is no cry.
  const isNoise =
    lengthAt(words, place - 1, wording.noises) === 1 &&
    !wording.joints.has(words[place] ?? "") &&
    (line.isBare || !isAt(line, place, wording.verbless));
  const isPause = isNoise || (before.length <= longestCry && before.every(isCry));
  const isName = isInSight(scope, words[place] ?? "") && !scope.locale.words.articles.has(words[place + 1] ?? "");
  return isPause && !isName && !isPunctuation(words[place + 1] ?? stop) && openingAt(line, place).mood === "deed";
}

/** A verb in its plain form, and then an article or "it", perhaps after a link. */
function isOrderAt(line: Line, place: number): boolean {
  const { scope, wordy, wording, words } = line;
  const { articles, trueArticles, questionWords } = scope.locale.words;
  const [word = "", second = "", third = ""] = words.slice(place);
  const next = wording.links.has(second) ? third : second;
  const isVerb = deedIn(scope, wordy, word) === word && !wording.links.has(word) && !questionWords.has(word);
  const hasObject = trueArticles.has(next) || (line.isBare && (articles.has(next) || isIt(scope, next)));
  if (
    line.isBare &&
    scope.locale.words.goWords.has(word) &&
    (isAt(line, place + 1, wording.verbless) || fits(wording.yonder, [second]))
  )
    return true;
  return isVerb && hasObject && (!isKnownName(scope, word) || (line.isBare && next === second));
}

/** Only a player who types no marks is taken to run on from a remark or a question. */
export function startsDeed(line: Line, { mood, start, head }: Opening, place: number): boolean {
  const { scope, wording, words } = line;
  const { articles, purpose, listWords } = scope.locale.words;
  const before = words[place - 1] ?? "";
  const isPronoun = line.isBare && isIt(scope, before);
  if ((articles.has(before) && !isPronoun) || listWords.has(before) || before === purpose.link) return false;
  if (!isOrderAt(line, place)) return false;
  if (mood === "deed")
    return isPronoun || (place >= head + shortestClause && (isInSight(scope, before) || wording.links.has(before)));
  const said = words.slice(start, place);
  return (
    line.isBare &&
    said.length >= shortestClause &&
    !fits(wording.unfinished, said) &&
    openingAt(line, place).mood === "deed"
  );
}
