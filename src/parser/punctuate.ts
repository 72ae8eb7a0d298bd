// Puts in the punctuation that a player in a hurry leaves out.
import { isOtherPerson } from "../library/acting.js";
import { startsCommand } from "./breaks.js";
import { directionIn } from "./directions.js";
import { longestName, namedInSight, type Scope } from "./scope.js";
import { comma, stop, type Token, type Tokens, tokenFor, tokenise, wordsOf } from "./tokens.js";
import type { GameWords } from "./types.js";

/** `n.e.take lamp` */
function withSpacedStops(scope: Scope, tokens: Tokens, gameWords: GameWords): Tokens | undefined {
  const joinsCommands = ({ word }: Token): boolean =>
    word.includes(stop) &&
    word.split(stop).every((part, place) => place === 0 || startsCommand(scope, part, gameWords));
  if (!tokens.some(joinsCommands)) return undefined;
  return tokens.flatMap((token) =>
    joinsCommands(token) ? tokenise(` ${token.word.replaceAll(stop, `${stop} `)}`) : token,
  );
}

/** `n e n` */
function withStopsBetweenDirections({ play }: Scope, tokens: Tokens): Tokens | undefined {
  const isWalk = tokens.length > 1 && tokens.every((token) => directionIn(play.world, [token]) !== undefined);
  return isWalk ? tokens.flatMap((token) => [token, tokenFor(stop)]) : undefined;
}

/** `butler open the door` */
function withCommaAfterName(scope: Scope, tokens: Tokens, gameWords: GameWords): Tokens | undefined {
  const words = wordsOf(tokens.slice(0, longestName));
  const verb = words.findIndex((word, place) => place > 0 && startsCommand(scope, word, gameWords));
  if (verb < 0 || words.includes(comma)) return undefined;
  const { things } = namedInSight(scope, words.slice(0, verb));
  return things.some((thing) => isOtherPerson(scope.play, thing))
    ? tokens.toSpliced(verb, 0, tokenFor(comma))
    : undefined;
}

export function punctuated(scope: Scope, tokens: Tokens, gameWords: GameWords): Tokens | undefined {
  return (
    withSpacedStops(scope, tokens, gameWords) ??
    withStopsBetweenDirections(scope, tokens) ??
    withCommaAfterName(scope, tokens, gameWords)
  );
}
