// Which of a table's clauses match an action.
import type { Action } from "../model/action.js";
import { type Entity, type Kind, nowhere } from "../model/entity.js";
import { remembered } from "../model/lookups.js";
import type { Clause, ClauseTable, Matcher } from "../model/rule.js";
import { isOfKind } from "../model/traits.js";

const noClauses: readonly Clause[] = [];

function spacedWords(folded: string): string {
  return ` ${(folded.match(/[\p{L}\p{N}\p{M}]+|\p{S}/gu) ?? []).join(" ")} `;
}

type WordsMatcher = Extract<Matcher, { match: "words" }>;

// A person may listen for hundreds of words, so neither side is folded twice.
const wordsAwaited = remembered((matcher: WordsMatcher) => spacedWords(matcher.fold(matcher.words)));
const wordsSaid = remembered(({ text }: Action, { fold }: WordsMatcher) => spacedWords(fold(text)));

function matchesItem(matcher: Matcher, action: Action): boolean {
  const { item, text, number } = action;
  switch (matcher.match) {
    case "thing":
      return matcher.thing === item;
    case "number":
      return matcher.number === number;
    case "kind":
      return isOfKind(item, matcher.kind);
    case "words":
      return text !== "" && wordsSaid(action, matcher).includes(wordsAwaited(matcher));
    case "any":
      return item !== nowhere || text !== "" || number !== undefined;
    case "bare":
      return item === nowhere && text === "";
  }
}

function matchesTarget(matcher: Matcher, action: Action): boolean {
  if (matcher.match === "thing") return matcher.thing === action.target;
  if (matcher.match === "kind") return isOfKind(action.target, matcher.kind);
  return matcher.match === "any" || matcher.match === "bare" || matchesItem(matcher, action);
}

const generationOf = (kind: Kind): number => kind.ancestors.length;

const ranks = { thing: 0, number: 0, kind: 1, words: 2, any: 3, bare: 4 } as const;

function bySpecificity(first: Clause, second: Clause): number {
  const [one, other] = [first.matcher, second.matcher];
  const byKind = one.match === "kind" && other.match === "kind" ? generationOf(other.kind) - generationOf(one.kind) : 0;
  return ranks[one.match] - ranks[other.match] || byKind || first.level - second.level;
}

/** The best match, then the best of each kind above it, which is where `run: default` leads. */
function chainOf(matches: Clause[]): readonly Clause[] {
  const chain: Clause[] = [];
  for (const clause of matches.sort(bySpecificity)) if (clause.level > (chain.at(-1)?.level ?? -1)) chain.push(clause);
  return chain;
}

function matching(
  table: ClauseTable,
  verbId: string | undefined,
  action: Action,
  matches: typeof matchesItem,
): readonly Clause[] {
  const clauses = verbId === undefined ? undefined : table.get(verbId);
  return clauses ? chainOf(clauses.filter(({ matcher }) => matches(matcher, action))) : noClauses;
}

/** The owner's clauses for the verb, then for its core verb. */
export function targetClauses(owner: Entity, action: Action): readonly Clause[] {
  if (owner.clauses.size === 0) return noClauses;
  const { id, core } = action.verb;
  const own = matching(owner.clauses, id, action, matchesItem);
  return core ? [...own, ...matching(owner.clauses, core.id, action, matchesItem)] : own;
}

/** The item's `asItem` clauses for the verb, or else for its core verb. */
export function itemClauses(action: Action): readonly Clause[] {
  const { item, verb } = action;
  if (item.asItem.size === 0) return noClauses;
  const own = matching(item.asItem, verb.id, action, matchesTarget);
  return own.length > 0 ? own : matching(item.asItem, verb.core?.id, action, matchesTarget);
}
