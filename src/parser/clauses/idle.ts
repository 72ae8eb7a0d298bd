// Clauses that speak of a deed and do not ask for it: fears, tales, plans for later, and what is taken back.

import { stop, wordAt } from "../words/tokens.js";
import { fits, verbIn } from "../wordy/chat.js";
import { isKnownName } from "../wordy/strangers.js";
import type { Clause } from "./clause.js";
import type { Line } from "./line.js";

/** `I climbed it once`, `the cook sleeps there` */
function isTale({ scope, wordy, wording }: Line, { mood, said }: Clause): boolean {
  const isInflected = (word: string): boolean =>
    ![undefined, word].includes(verbIn({ scope, wordy }, word)) &&
    !wording.isOngoing(word) &&
    !wording.copulas.has(word) &&
    !wordy.speechVerbs.has(verbIn({ scope, wordy }, word) ?? "") &&
    !isKnownName(scope, word);
  const isSupposed = (place: number): boolean => fits(wording.subjunctives, said.slice(0, place));
  return mood === "remark" && said.some((word, place) => place > 0 && isInflected(word) && !isSupposed(place));
}

/** `don't open it, eat it or burn it` forbids all three. */
function isInForbiddenList({ wordy, wording, typed }: Line, clauses: readonly Clause[], place: number): boolean {
  const ends = clauses.map(({ end }) => wordAt(typed, end) === stop);
  const first = ends.findLastIndex((isEnd, at) => isEnd && at < place) + 1;
  const last = ends.findIndex((isEnd, at) => isEnd && at >= place);
  const [head, ...others] = clauses.slice(first, last < 0 ? undefined : last + 1);
  const isList =
    others.every(({ frame }) => frame.length === 0) && others.some((each) => hasAlternative(wording, each));
  return place > first && isList && fits(wordy.refusals, head?.whole);
}

const hasAlternative = ({ alternatives }: Line["wording"], { whole }: Clause): boolean =>
  whole.some((word) => alternatives.has(word));

function isIdle(line: Line, clauses: readonly Clause[], clause: Clause, place: number): boolean {
  const { wordy, wording } = line;
  const next = clauses[place + 1];
  if (clause.mood === "question" || clause.mood === "courtesy") return false;
  if (fits(wording.dissuasions, clause.whole) || isTale(line, clause)) return true;
  if (clause.mood !== "deed") return false;
  // `should I take it or leave it` has not decided.
  const isTorn = (one: Clause | undefined, other: Clause | undefined): boolean =>
    fits(wordy.musings, one?.frame) && wording.alternatives.has(other?.whole[0] ?? "") && other?.mood === "deed";
  const isTakenBack = fits(wording.secondThoughts, next?.whole);
  return (
    isTakenBack || isTorn(clause, next) || isTorn(clauses[place - 1], clause) || isInForbiddenList(line, clauses, place)
  );
}

export function withIdleMarked(line: Line, clauses: readonly Clause[]): Clause[] {
  return clauses.map((clause, place) =>
    isIdle(line, clauses, clause, place) ? { ...clause, mood: "remark", isIdle: true } : clause,
  );
}
