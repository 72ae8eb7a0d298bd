// Proves that an operator is never fatal, by a game between two players. One has made the move, and a rival has not.
// The first must keep up with whatever the rival does: by undoing the move, so that they stand alike, or by answering
// every move that touches what differs between them, for ever. Then if the rival can win, so can the first.
import { declaredEffects } from "../../library/declared-effects.js";
import { addTo } from "../../model/lookups.js";
import type { Inquiry } from "../inquiry.js";
import type { Invariants } from "./invariants.js";
import { allValuesOf, atomOf, type Condition, isSure, type Operator, type Task } from "./task.js";

/** Stands for any value that the rival may have. */
const any = -1;

/** By variable, where the two may differ: the rival's value and the player's. */
type Difference = ReadonlyMap<number, readonly [rival: number, own: number]>;

/** The two states, as far as they are known. */
interface Standing {
  readonly difference: Difference;
  /** What is known of the variables in which they agree. */
  readonly shared: ReadonlyMap<number, readonly number[]>;
  /** Atoms that either has had, which say something of every variable that has not been written since. */
  readonly clues: readonly number[];
  readonly rivalHasWon: boolean;
}

export interface Certifier {
  readonly task: Task;
  readonly inquiry: Inquiry;
  readonly invariants: Invariants;
  /** By variable. The player may use only the sure ones, which are `writers` and `wins`. */
  readonly touching: ReadonlyMap<number, readonly Operator[]>;
  readonly writers: ReadonlyMap<number, readonly Operator[]>;
  readonly wins: readonly Operator[];
  /** The sure ones again, by their room, their verb and a variable that they set. */
  readonly byVerb: ReadonlyMap<string, readonly Operator[]>;
  /** The differences that the player can keep up, in the order that they were assumed; and those that failed. */
  readonly kept: Set<string>;
  readonly failed: Set<string>;
  /** What is left for the present operator, and for all the attempts that come to nothing. */
  effort: number;
  effortToWaste: number;
}

const effortForOne = 20_000;
const mostWasted = 600_000;
const widestDifference = 8;
const mostStandings = 40;
const mostSplits = 5;
const deepest = 150;

export function certifierFor(task: Task, invariants: Invariants, inquiry: Inquiry): Certifier {
  const [touching, writers] = [new Map<number, Operator[]>(), new Map<number, Operator[]>()];
  const byVerb = new Map<string, Operator[]>();
  const wins = task.operators.filter((operator) => operator.wins && isSure(operator));
  for (const operator of task.operators) {
    const variables = new Set([...operator.conditions, ...operator.effects].map(({ variable }) => variable));
    for (const variable of variables) addTo(touching, variable, operator);
    if (!isSure(operator)) continue;
    for (const { variable } of operator.effects) {
      addTo(writers, variable, operator);
      addTo(byVerb, `${operator.room.index} ${operator.move?.action.verb.id} ${variable}`, operator);
    }
  }
  // A move that the player could not copy, or a win that is not known, leaves only undoing.
  const canKeepUp = task.knowsEveryWin && task.operators.every(({ isTypeable }) => isTypeable !== "sometimes");
  const effortToWaste = canKeepUp ? mostWasted : 0;
  return {
    task,
    inquiry,
    invariants,
    touching,
    writers,
    wins,
    byVerb,
    kept: new Set(),
    failed: new Set(),
    effort: 0,
    effortToWaste,
  };
}

function fitsClues(
  { task, invariants }: Certifier,
  clues: readonly number[],
  variable: number,
  value: number,
): boolean {
  const atom = atomOf(task, variable, value);
  const { firstAtom = 0, codes = [] } = task.variables[variable] ?? {};
  const isOwn = (clue: number): boolean => clue >= firstAtom && clue < firstAtom + codes.length;
  return invariants.mayCoincide(atom, atom) && clues.every((clue) => isOwn(clue) || invariants.mayCoincide(atom, clue));
}

/** The values that the player may have. */
function ownValues(certifier: Certifier, { difference, shared, clues }: Standing, variable: number): readonly number[] {
  const pair = difference.get(variable);
  if (pair) return [pair[1]];
  const values = shared.get(variable) ?? allValuesOf(certifier.task, variable);
  return values.length === 1 ? values : values.filter((value) => fitsClues(certifier, clues, variable, value));
}

function narrowed({ task }: Certifier, standing: Standing, { variable, values }: Condition): Standing {
  const [only = 0] = values;
  const clues = values.length === 1 ? [...standing.clues, atomOf(task, variable, only)] : standing.clues;
  return { ...standing, shared: new Map(standing.shared).set(variable, values), clues };
}

/** Undefined if the rival cannot make the move. The conditions on what they share hold for the player too. */
function beforeMove(certifier: Certifier, difference: Difference, { conditions }: Operator): Standing | undefined {
  const { task } = certifier;
  for (const { variable, values } of conditions) {
    const rival = difference.get(variable)?.[0] ?? any;
    if (rival !== any && !values.includes(rival)) return undefined;
  }
  const atomsOf = (side: 0 | 1): number[] =>
    [...difference].flatMap(([variable, pair]) => (pair[side] === any ? [] : atomOf(task, variable, pair[side])));
  const rivals = atomsOf(0);
  const clues = [...rivals, ...atomsOf(1)];
  const shared = new Map<number, readonly number[]>();
  for (const { variable, values: allowed } of conditions) {
    const isShared = !difference.has(variable);
    const values = allowed.filter((value) => fitsClues(certifier, isShared ? clues : rivals, variable, value));
    if (values.length === 0) return undefined;
    if (isShared) shared.set(variable, values);
    if (values.length === 1) clues.push(atomOf(task, variable, values[0] ?? 0));
  }
  return { difference, shared, clues, rivalHasWon: false };
}

/** A standing for each value that a shared variable may have had before it is written. */
function pinnedDown(certifier: Certifier, standing: Standing, { effects }: Operator): Standing[] {
  return effects.reduce(
    (standings, { variable }) =>
      standings.flatMap((each) => {
        if (each.difference.has(variable)) return each;
        return ownValues(certifier, each, variable).map((value) =>
          narrowed(certifier, each, { variable, values: [value] }),
        );
      }),
    [standing],
  );
}

/** The variables that it writes must be pinned down. */
function afterMove(certifier: Certifier, standing: Standing, { effects }: Operator, side: "rival" | "own"): Standing {
  const { task } = certifier;
  const [difference, shared] = [new Map(standing.difference), new Map(standing.shared)];
  for (const { variable, value } of effects) {
    const [earlier = 0] = ownValues(certifier, standing, variable);
    const [rival, own] = difference.get(variable) ?? [earlier, earlier];
    // Once the rival carries a thing about that the player has let be, it may be anywhere.
    const roams =
      difference.has(variable) &&
      task.variables[variable]?.fact.name === "holder" &&
      !task.variables[variable].isPosition;
    if (value === (side === "own" ? rival : own)) {
      difference.delete(variable);
      shared.set(variable, [value]);
    } else {
      difference.set(variable, side === "own" ? [rival, value] : [roams ? any : value, own]);
      shared.delete(variable);
    }
  }
  const clues = [...standing.clues, ...effects.map(({ variable, value }) => atomOf(task, variable, value))];
  return { ...standing, difference, shared, clues };
}

/** True or false, or else the condition that would have to be known first. */
function canPlay(certifier: Certifier, standing: Standing, { conditions, effects }: Operator): boolean | Condition {
  let open: Condition | undefined;
  for (const condition of conditions) {
    const { variable, values } = condition;
    const known = standing.difference.get(variable)?.[1] ?? standing.shared.get(variable);
    if (typeof known === "number" ? !values.includes(known) : known?.length === 1 && !values.includes(known[0] ?? 0))
      return false;
  }
  for (const condition of conditions) {
    const values = ownValues(certifier, standing, condition.variable);
    const allowed = values.filter((value) => condition.values.includes(value));
    if (allowed.length === 0) return false;
    if (allowed.length < values.length) open ??= condition;
  }
  for (const { variable } of effects) {
    const values = ownValues(certifier, standing, variable);
    if (values.length > 1) open ??= { variable, values: values.slice(0, 1) };
  }
  return open ?? true;
}

function keyOf(difference: Difference): string {
  return [...difference].sort(([one], [other]) => one - other).join(" ");
}

/** Whether no real state is as the player's is said to be, since some wire would not have settled there. */
function isUnsettled(certifier: Certifier, standing: Standing): boolean {
  const holds = ({ variable, values }: Condition): boolean =>
    ownValues(certifier, standing, variable).every((value) => values.includes(value));
  const differs = ({ variable }: Condition): boolean => standing.difference.has(variable);
  return certifier.task.unsettled.some((conditions) => conditions.some(differs) && conditions.every(holds));
}

/** Looks a few moves ahead for a standing that is known to be safe. Otherwise it gives what it came across. */
function lookAhead(certifier: Certifier, first: Standing) {
  const { kept, writers, wins } = certifier;
  const standings = new Map([[keyOf(first.difference), first]]);
  let open: Condition | undefined;
  if (!first.rivalHasWon && (first.difference.size === 0 || kept.has(keyOf(first.difference)))) return undefined;
  for (const standing of standings.values()) {
    const mending = [...standing.difference.keys()].map((variable) => writers.get(variable) ?? []);
    for (const operators of first.rivalHasWon ? [wins, ...mending] : mending) {
      certifier.effort -= 1 + (operators.length >> 6);
      for (const operator of operators) {
        const verdict = canPlay(certifier, standing, operator);
        if (verdict !== true) {
          if (verdict) open ??= verdict;
          continue;
        }
        if (operator.wins) return undefined;
        certifier.effort -= 1;
        const next = afterMove(certifier, standing, operator, "own");
        const key = keyOf(next.difference);
        if (!first.rivalHasWon && (key === "" || kept.has(key))) return undefined;
        if (standings.size < mostStandings && !standings.has(key)) standings.set(key, next);
      }
    }
  }
  return { standings: [...standings.values()], open };
}

/** Whether the player, who is to move, can keep up from here. */
function canAnswer(certifier: Certifier, standing: Standing, depth: number, splits = 0): boolean {
  if (certifier.effort < 0) return false;
  const found = lookAhead(certifier, standing);
  if (!found) return true;
  const { variables } = certifier.task;
  const isLasting = ({ difference }: Standing): boolean =>
    difference.size <= widestDifference && [...difference.keys()].every((variable) => !variables[variable]?.isPosition);
  const hopes = standing.rivalHasWon || certifier.effortToWaste <= 0 ? [] : found.standings.filter(isLasting);
  hopes.sort((one, other) => one.difference.size - other.difference.size);
  if (hopes.slice(0, 2).some(({ difference }) => canKeepUp(certifier, difference, depth))) return true;
  const { open } = found;
  if (!open || splits >= mostSplits) return false;
  const values = ownValues(certifier, standing, open.variable);
  return [true, false].every((side) => {
    const half = values.filter((value) => open.values.includes(value) === side);
    return (
      half.length === 0 ||
      canAnswer(certifier, narrowed(certifier, standing, { variable: open.variable, values: half }), depth, splits + 1)
    );
  });
}

/** It assumes what it sets out to prove, and takes back all that rested on that if it fails. */
function canKeepUp(certifier: Certifier, difference: Difference, depth: number): boolean {
  const { kept, failed, touching } = certifier;
  const key = keyOf(difference);
  if (kept.has(key)) return true;
  if (failed.has(key) || depth > deepest) return false;
  const earlier = kept.size;
  kept.add(key);
  const isAnswered = (operator: Operator): boolean => {
    const standing = beforeMove(certifier, difference, operator);
    if (!standing) return true;
    return pinnedDown(certifier, standing, operator).every(
      (each) =>
        isUnsettled(certifier, each) ||
        canAnswer(
          certifier,
          { ...afterMove(certifier, each, operator, "rival"), rivalHasWon: operator.wins },
          depth + 1,
        ),
    );
  };
  if ([...new Set([...difference.keys()].flatMap((variable) => touching.get(variable) ?? []))].every(isAnswered))
    return true;
  for (const assumed of [...kept].slice(earlier)) kept.delete(assumed);
  failed.add(key);
  return false;
}

/** Most moves are taken back at once by the verb that theirs declares, which spares a search. */
function isPlainlyUndone(certifier: Certifier, standing: Standing, { move, room, effects }: Operator): boolean {
  const undoes = (back: Operator): boolean =>
    canPlay(certifier, standing, back) === true && afterMove(certifier, standing, back, "own").difference.size === 0;
  return declaredEffects.some(
    ({ verb, undoneBy }) =>
      verb === move?.action.verb.id &&
      certifier.byVerb.get(`${room.index} ${undoneBy} ${effects[0]?.variable}`)?.some(undoes),
  );
}

/** False says only that no proof was found. */
export function isNeverFatal(certifier: Certifier, operator: Operator): boolean {
  const standing = operator.wins ? undefined : beforeMove(certifier, new Map(), operator);
  if (!standing) return true;
  certifier.effort = effortForOne;
  const isSafe = pinnedDown(certifier, standing, operator)
    .map((each) => afterMove(certifier, each, operator, "own"))
    .every((each) => isPlainlyUndone(certifier, each, operator) || canAnswer(certifier, each, 0));
  const spent = effortForOne - certifier.effort;
  certifier.inquiry.transitions += 1 + (spent >> 3);
  if (!isSafe) certifier.effortToWaste -= spent;
  return isSafe;
}
