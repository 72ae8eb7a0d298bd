// What each step, expression and text is made of. All that walks them asks here, and no switch has a default, so a new
// kind fails the type check until it has said what it holds.
import type { Expression, Part, Template, Tree } from "./expression.js";
import type { Loop, Menu, Rule, Step } from "./rule.js";

export interface StepParts {
  /** What the step itself works out. */
  readonly expressions?: readonly (Expression | undefined)[];
  readonly text?: Template | undefined;
  readonly loop?: Loop;
  /** The lists of steps that are written inside it. */
  readonly bodies?: readonly (readonly Step[])[];
  /** A rule that it runs before the next step. */
  readonly script?: Rule;
  /** A rule that it leaves to run later. */
  readonly deferred?: Rule;
  readonly menu?: Menu | undefined;
  /** Whether it always ends its list. */
  readonly ends?: boolean;
}

export function partsOf(step: Step): StepParts {
  switch (step.step) {
    case "say":
      return { text: step.text };
    case "refuse":
    case "stop":
    case "win":
    case "lose":
      return { text: step.text, ends: true };
    case "cases":
      return {
        expressions: step.cases.map(({ condition }) => condition),
        bodies: step.cases.map(({ steps }) => steps),
      };
    case "set":
      return { expressions: [step.value, "subject" in step.assignable ? step.assignable.subject : undefined] };
    case "move":
      return { expressions: [step.thing, step.holder] };
    case "go":
      return { expressions: [step.room] };
    case "run":
      return { expressions: step.operands, script: step.script };
    case "let":
      return { expressions: [step.value] };
    case "menu":
      return { menu: step.menu };
    case "each":
    case "pick":
      return { expressions: [step.loop.condition], loop: step.loop, bodies: [step.steps] };
    case "try":
      return { expressions: [step.who, step.target, step.item, step.tool, step.way] };
    case "walk":
      return { expressions: [step.who, "toward" in step.route ? step.route.toward : undefined] };
    case "later":
      return { expressions: [step.turns], deferred: step.countdown.rule };
    case "prompt":
      return { text: step.text, deferred: step.prompt.rule, ends: true };
    case "elapse":
      return { expressions: [step.turns] };
    case "cancel":
    case "mark":
    case "unmark":
    case "default":
      return {};
  }
}

/** What the step itself works out, apart from its text and the steps inside it. */
export const treesInStep = (step: Step): Tree[] => partsOf(step).expressions?.flatMap((each) => each?.tree ?? []) ?? [];

/** The steps that are written directly inside this one. Those of a script or a menu are not. */
export const stepsInside = (step: Step): readonly Step[] => partsOf(step).bodies?.flat() ?? [];

/** How far a walk goes beyond the steps that are written in a rule. `menus` is the furthest, and takes in what is deferred too. */
type Following = "nothing" | "scripts" | "menus";

/** Every step that these rules can come to, once each. */
export function stepsUnder(rules: readonly Rule[], following: Following = "scripts"): Set<Step> {
  const steps = new Set(rules.flatMap((rule) => rule.steps));
  for (const step of steps) {
    const { bodies = [], script, menu, deferred } = partsOf(step);
    const lists = [...bodies];
    if (script && following !== "nothing") lists.push(script.steps);
    if (menu && following === "menus") for (const { rule } of menu.choices) lists.push(rule.steps);
    if (deferred && following === "menus") lists.push(deferred.steps);
    for (const list of lists) for (const inner of list) steps.add(inner);
  }
  return steps;
}

/** A call's branches include the function's body, since it reads whatever that does. */
export function branchesOf(tree: Tree): readonly Tree[] {
  switch (tree.node) {
    case "literal":
    case "variable":
    case "name":
    case "local":
    case "happened":
    case "times":
      return [];
    case "property":
    case "attribute":
    case "is":
    case "among":
      return [tree.subject];
    case "not":
    case "negate":
      return [tree.operand];
    case "binary":
      return [tree.left, tree.right];
    case "call":
      return tree.operands;
    case "apply":
      return [...tree.operands, ...tree.callee.trees];
    case "conditional":
      return [tree.condition, tree.whenTrue, tree.whenFalse];
    case "entry":
      return [tree.index];
    case "cell":
    case "passable":
      return [tree.row];
    case "total":
      return [tree.condition, tree.amount].filter((branch) => branch !== undefined);
  }
}

/** The tree itself, and all that is in it. */
export function nodesOf(tree: Tree, nodes: Tree[] = []): Tree[] {
  nodes.push(tree);
  for (const branch of branchesOf(tree)) nodesOf(branch, nodes);
  return nodes;
}

/** Every node of these steps' own expressions. */
export const nodesInSteps = (steps: Iterable<Step>): Tree[] =>
  [...steps].flatMap(treesInStep).flatMap((tree) => nodesOf(tree));

function treesInPart(part: Exclude<Part, string>): Tree[] {
  switch (part.part) {
    case "value":
      return [part.value];
    case "agreement":
      return part.subject ? [part.subject] : [];
    case "name":
    case "list":
      return [part.subject];
    case "matches":
      return [{ node: "total", local: part.local, of: part.of, condition: part.condition, amount: undefined }];
    case "if":
      return part.branches.flatMap((branch) => [branch.condition ?? [], treesInText(branch.parts)].flat());
    case "variation":
      return part.entries.flatMap(treesInText);
  }
}

export function treesInText(parts: readonly Part[]): Tree[] {
  return parts.flatMap((part) => (typeof part === "string" ? [] : treesInPart(part)));
}
