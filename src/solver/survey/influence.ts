// Finds the facts that can influence an ending. A fact is in if a step that has an effect reads it, or a condition
// that guards such a step; a step has an effect if it writes a fact that is in. What is left out at the fixpoint is
// only ever printed or copied to others that are left out, so states that differ in it alone have the same futures.

import { keysSetByVerbs, propsReadByVerbs } from "../../library/declared-effects.js";
import type { Entity } from "../../model/entity.js";
import type { Tree } from "../../model/expression.js";
import type { Rule, Step } from "../../model/rule.js";
import { entitiesIn } from "../../model/table.js";
import { branchesOf, partsOf, stepsInside, treesInStep, treesInText } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { effectOfRule, effectOfStep, type RuleEffects } from "./effects.js";
import { canFault, isSmallAmount } from "./risks.js";
import { assignedName, choicesOf, deferredNamesIn, nameReadBy, propertyName } from "./syntax.js";
import { actionParts, addUse, noteTree, periodsName, type UseScan, type Uses } from "./uses.js";

export interface Influence {
  readonly effects: RuleEffects;
  readonly uses: Uses;
  /** The parts of the action that are read by rules which run whatever the action is. */
  readonly watched: Uses;
  readonly named: ReadonlySet<Entity>;
  /** The numbers that some step adds to, and those that some step takes from. */
  readonly rising: ReadonlySet<string>;
  readonly falling: ReadonlySet<string>;
}

interface Pass extends UseScan {
  readonly effects: RuleEffects;
  readonly visited: Set<Rule>;
  readonly rising: Set<string>;
  readonly falling: Set<string>;
  /** What the player typed, and the fact that it is kept in. */
  readonly kept: [typed: string, fact: string][];
}

/** Neither `x += 1` nor `x = number` learns anything of the value, so neither counts as reading it. */
function noteValue(pass: Pass, name: string, value: Tree): void {
  const source = nameReadBy(value);
  const isStep = value.node === "binary" && "+-".includes(value.operator) && isSmallAmount(value.right);
  if (source === "number" || source === "text") {
    pass.kept.push([source, name]);
  } else if (isStep && nameReadBy(value.left) === name && !canFault(value, pass.effects.wild)) {
    (value.operator === "+" ? pass.rising : pass.falling).add(name);
    for (const subject of branchesOf(value.left)) noteTree(pass, subject);
  } else {
    noteTree(pass, value);
  }
}

function noteSetting(pass: Pass, { assignable, value }: Step & { step: "set" }): void {
  const name = assignedName(assignable);
  if ("subject" in assignable) noteTree(pass, assignable.subject.tree);
  if ("subject" in assignable && assignable.property.key) addUse(pass.effects.uses, name, "any");
  if (pass.effects.uses.has(name) || canFault(value.tree, pass.effects.wild)) noteValue(pass, name, value.tree);
}

function noteSteps(pass: Pass, steps: readonly Step[]): void {
  for (const step of steps) {
    if (!effectOfStep(step, pass.effects)) continue;
    if (step.step === "set") noteSetting(pass, step);
    else for (const tree of treesInStep(step)) noteTree(pass, tree);
    const { loop, script } = partsOf(step);
    for (const member of entitiesIn(loop?.of)) pass.named.add(member);
    noteRule(pass, script);
    noteSteps(pass, stepsInside(step));
  }
}

function noteRule(pass: Pass, rule: Rule | undefined): void {
  if (!rule || pass.visited.has(rule)) return;
  pass.visited.add(rule);
  if (effectOfRule(rule, pass.effects)) noteSteps(pass, rule.steps);
}

/** All that may run or be worked out during any action. */
function noteSurroundings(pass: Pass): void {
  const { world } = pass;
  for (const { before, after, eachTurn } of [world, ...world.entities]) {
    for (const rule of [before, after, eachTurn]) noteRule(pass, rule);
  }
  for (const { arrive, strikes, dies, changed, exits, view, spots, darkWhen, damageFormula, obeys } of world.entities) {
    for (const rule of [arrive, strikes, dies, ...changed.map((each) => each.rule)]) noteRule(pass, rule);
    for (const { rule } of exits) noteRule(pass, rule);
    const conditions = [...exits, ...view, ...spots.values()].map(({ condition }) => condition);
    for (const each of [...conditions, darkWhen, damageFormula, obeys?.condition]) if (each) noteTree(pass, each.tree);
  }
  // What a thing is called decides what typed words mean.
  for (const { changingName, conditionalAliases } of world.entities) {
    for (const tree of changingName ? treesInText(changingName.text.parts) : []) noteTree(pass, tree);
    for (const { condition } of conditionalAliases) noteTree(pass, condition.tree);
  }
}

function noteTheRest(pass: Pass): void {
  const { world, uses, named } = pass;
  for (const rule of world.rules) noteRule(pass, rule);
  for (const { text, condition, once, each } of choicesOf(world)) {
    // A choice takes its words away from any command that has the same.
    if (world.options.parser) for (const tree of treesInText(text.parts)) noteTree(pass, tree);
    if (condition) noteTree(pass, condition.tree);
    if (once) addUse(uses, `event ${once.id}`, new Set([0]));
    for (const member of entitiesIn(each?.of)) named.add(member);
  }
  for (const { activeWhen, changed } of world.entities) {
    if (activeWhen) noteTree(pass, activeWhen.tree);
    for (const { property } of changed) if (property !== "holder") addUse(uses, propertyName(property), "any");
  }
}

/** What was typed is told apart just as finely as the fact that keeps it, unless that goes on to be counted with. */
function noteWhatIsKept({ kept, uses, rising, falling }: Pass, count: number, into: Uses): void {
  for (const [typed, fact] of kept.slice(0, count)) {
    addUse(
      into,
      typed,
      rising.has(fact) || falling.has(fact) || uses.has(periodsName(fact)) ? "any" : (uses.get(fact) ?? "any"),
    );
  }
}

export function influenceIn(world: World, wild: ReadonlySet<string>): Influence {
  const uses: Uses = new Map([...propsReadByVerbs, ...keysSetByVerbs].map((name) => [propertyName({ name }), "any"]));
  for (const name of deferredNamesIn(world)) uses.set(name, "any");
  const named = new Set<Entity>();
  for (;;) {
    const known = uses.size;
    const effects = { uses, wild, byRule: new Map() };
    const [rising, falling] = [new Set<string>(), new Set<string>()];
    const around: Pass = { world, effects, named, rising, falling, kept: [], uses: new Map(), visited: new Set() };
    noteSurroundings(around);
    const keptAround = around.kept.length;
    for (const [name, use] of around.uses) addUse(uses, name, use);
    const pass = { ...around, uses };
    noteTheRest(pass);
    if (uses.size > known) continue;
    noteWhatIsKept(pass, keptAround, around.uses);
    noteWhatIsKept(pass, pass.kept.length, uses);
    const watched = new Map([...around.uses].filter(([name]) => actionParts.some((part) => part === name)));
    return { effects, uses, watched, named, rising, falling };
  }
}
