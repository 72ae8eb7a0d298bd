// `eat it, no wait`: a line that takes back what it has just said.

import type { Locale } from "../../model/language/locale.js";
import { isSeparator } from "../grammar/breaks.js";
import { comma, isPunctuation, phraseLengthAt, stop, type Tokens, wordAt } from "../words/tokens.js";

/** What follows the last retraction, or undefined if there is none. One that opens the line has nothing to take back. */
export function afterRetraction(
  locale: Locale,
  line: Tokens,
  mayBeSpeech: (start: Tokens) => boolean,
): Tokens | undefined {
  const { retractions, retractionLeads, afterthoughts } = locale.words;
  const mayRetract = ({ word }: Tokens[number], place: number): boolean =>
    isPunctuation(word) || (place > 0 && phraseLengthAt(line, place, retractions) > 0);
  if (line.length < 2 || !line.some(mayRetract)) return undefined;
  const close = line.findLastIndex(({ word }) => !isPunctuation(word)) + 1;
  const pause = line.findLastIndex(({ word }, place) => place < close && isPunctuation(word));
  const isTakenBack = pause > 0 && phraseLengthAt(line, pause + 1, afterthoughts) === close - pause - 1;
  if (isTakenBack && !mayBeSpeech(line.slice(0, pause))) return [];
  const tokens = line.filter(({ word }) => word !== comma);
  for (let place = tokens.length - 1; place > 0; place -= 1) {
    const length = phraseLengthAt(tokens, place, retractions);
    const [first, last] = [tokens[place], tokens[place + length - 1]];
    if (length === 0 || !first || !last) continue;
    let [start, end] = [line.indexOf(first), line.indexOf(last) + 1];
    while (retractionLeads.has(wordAt(line, start - 1))) start -= 1;
    while (retractionLeads.has(wordAt(line, end))) end += 1;
    const isSetOff = [comma, stop].includes(wordAt(line, start - 1));
    const isWhole = end === line.length || isSeparator(locale, wordAt(line, end));
    // `never mind my shoes` takes nothing back.
    const hasObject = locale.words.articles.has(wordAt(line, end));
    if (start > 0 && (isSetOff ? isWhole || (length > 1 && !hasObject) : isWhole && !mayBeSpeech(line.slice(0, start))))
      return line.slice(end);
  }
  return undefined;
}
