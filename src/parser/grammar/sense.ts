// Whether an action makes sense, as far as the world's clauses and the library can tell.

import { answersTo, behaviourOf, distantNoun } from "../../engine/answers.js";
import { itemClauses, targetClauses } from "../../engine/clauses.js";
import type { Play } from "../../engine/play.js";
import { viewHolding } from "../../engine/space/reach.js";
import type { Action, Verb } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import { isName } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import type { Clause } from "../../model/rule.js";
import { isOnlyRefusal } from "../../model/rule.js";
import { valuesIn } from "../../model/table.js";
import { nodesInSteps, stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import type { NounSlot } from "../types.js";

/** `named` is a clause that names the other noun. */
export const Sense = { none: 0, some: 1, named: 2 } as const;

function isSpecific({ matcher: { match } }: Clause): boolean {
  return match !== "any" && match !== "bare";
}

function senseOfClause(clause: Clause): number {
  if (isOnlyRefusal(clause.rule)) return Sense.none;
  return isSpecific(clause) ? Sense.named : Sense.some;
}

function suits(play: Play, verb: Verb | undefined, action: Action): boolean {
  const behaviour = behaviourOf(play, verb);
  return behaviour?.suits?.(play, action) === true && (behaviour.handles?.(play, action) ?? true);
}

/** How well the thing in this slot fits the rest of the action. */
export function senseOf(play: Play, action: Action, slot: NounSlot): number {
  if (viewHolding(play.state, action[slot]) && distantNoun(play, action, answersTo(play, action)[0])) return Sense.none;
  const [asItem] = itemClauses(action);
  // An item's clause for any target says nothing about which target is meant.
  const clause = asItem && (slot === "item" || isSpecific(asItem)) ? asItem : targetClauses(action.target, action)[0];
  if (clause) return senseOfClause(clause);
  return suits(play, action.verb, action) || suits(play, action.verb.core, action) ? Sense.some : Sense.none;
}

const constantsInRules = remembered((world: World): ReadonlySet<unknown> => {
  const nodes = nodesInSteps(stepsUnder(world.rules));
  const literals = nodes.flatMap((node) => (node.node === "literal" ? node.value : []));
  // A table's values are in no rule's own text, but any rule may compare the verb with them.
  const readsVerb = nodes.some((node) => isName(node, "verb"));
  return new Set([...literals, ...(readsVerb ? [...world.tables.values()].flatMap(valuesIn) : [])]);
});

/** A rule may answer a verb without a clause, by testing `verb == "verbose"`, or `verb in` a table. */
export function isTestedByRules(world: World, verb: Verb): boolean {
  return constantsInRules(world).has(verb.id);
}

export function isWordInRules(world: World, word: string): boolean {
  return constantsInRules(world).has(word);
}

export function withNoun(action: Action, slot: NounSlot, thing: Entity): Action {
  if (action[slot] === thing) return action;
  if (slot === "target") return { ...action, target: thing };
  return slot === "item" ? { ...action, item: thing } : { ...action, tool: thing };
}

export function sensibleAmong(play: Play, action: Action, slot: NounSlot, things: readonly Entity[]): Entity[] {
  return things.filter((thing) => senseOf(play, withNoun(action, slot, thing), slot) > Sense.none);
}

/** Those that pass the test, or all of them if none does. */
export function preferring<Each>(options: readonly Each[], test: (option: Each) => boolean): readonly Each[] {
  const preferred = options.length > 1 ? options.filter(test) : options;
  return preferred.length > 0 ? preferred : options;
}
