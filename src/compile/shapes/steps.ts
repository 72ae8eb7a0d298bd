// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the format, and none of this is awaited.

import type { Scalar } from "../yaml/nodes.js";
import { checkSplitSentences } from "../yaml/prose-traps.js";
import { stepHabit } from "./habits.js";
import { picture, sound } from "./media.js";
import { type DataOf, record } from "./record.js";
import { condition, expression, flag, id, term, text, textOrNothing, whole } from "./scalars.js";
import { either, listOf, mapOf, named, type Shape } from "./shape.js";

export interface StepData extends DataOf<typeof stepFields> {}
export type StepsData = (Scalar | StepData)[];

export const steps: Shape<StepsData> = named("steps", "steps", stepsShape);

function stepsShape(): Shape<StepsData> {
  const otherKeys = () => "A step is text, or starts with a key such as `say`, `if`, `set`, `move`, `go` or `run`.";
  const step = either("a step", textOrNothing, record("a step", stepFields, { otherKeys, habit: stepHabit }));
  return listOf("steps", step, checkSplitSentences);
}

export const ids = listOf("a list of ids", id);

export const caseFields = {
  if: [condition, "When this case applies."],
  then: [steps, "What happens then."],
  else: [steps, "What happens when no case above applies. It stands alone, as the last case."],
} as const;

export const tryFields = {
  who: [expression, "The person who acts, taking or opening first what they must. Default: the present `actor`."],
  verb: [id, "The verb's id."],
  target: [expression, "The action's target."],
  item: [expression, "The action's item."],
  tool: [expression, "The action's tool."],
  direction: [term("a direction"), "The action's direction, as for `go`."],
  way: [expression, "In place of `direction`: an exit, from a loop over `exit`."],
} as const;

export const walkFields = {
  who: [expression, "The walker."],
  toward: [expression, "Take one exit along the shortest open way to this room or thing."],
  along: [ids, "Head for the room after the present one in this list, starting over at its end."],
  wander: [id, "Take an open exit to a room of this kind, chosen by the dice."],
  doors: [flag, "The walker opens shut doors, unlocks those whose key they hold, and leaves them open."],
} as const;

export const goFields = {
  to: [expression, "The room."],
  riding: [flag, "Takes the player's vehicle along. Default: false."],
} as const;

export const stepFields = {
  say: [text, "Prints a paragraph. A step that is only text does the same."],
  refuse: [textOrNothing, "Prints, and ends the action as failed. Earlier steps stand."],
  stop: [textOrNothing, "Prints, and ends the action as done."],
  win: [textOrNothing, "Ends the game, won. With no text it prints a default."],
  lose: [textOrNothing, "Ends the game, lost. With no text it prints a default."],
  if: [condition, "Chooses between `then` and `else`. With `each` or `pick`, it says which things match."],
  then: [steps, "With `if`: runs when the condition holds."],
  else: [steps, "With `if`: runs when it does not."],
  cases: [listOf("a list of cases", record("a case", caseFields)), "Runs the first case whose condition holds."],
  set: [term("an assignment"), "Changes a var, prop or key: `lamp.on = true`, `coins += 1`, `coins -= 1`."],
  let: [term("`name = value`"), "Names a value for the rest of its list: `n = roll(6)`."],
  move: [term("`thing to holder`"), "Moves a thing silently, with no check of weight: `coin to player`."],
  go: [
    either("an expression or `{to, riding}`", expression, record("a journey", goFields, { required: ["to"] })),
    "Moves the player to a room, describes it and runs its `arrive`.",
  ],
  mark: [id, "Records an event, and counts it."],
  unmark: [id, "Forgets an event."],
  run: [
    term("an id or a call"),
    "Runs a script: `ring`, `wound(troll, 2)`. `default` passes the action on to its next answer.",
  ],
  menu: [id, "Opens a menu. `none` closes the open one."],
  submenu: [id, "Opens a menu that returns to the present one."],
  prompt: [id, "Asks `say`, puts the next line into this var, then runs `do`. It ends its list."],
  range: [listOf("two whole numbers", whole()), "With `prompt` and a number var: the least and the most that will do."],
  later: [id, "Runs `do` after `turns` more turns. Starting it again resets it."],
  turns: [expression, "With `later`: how many actions it leaves."],
  cancel: [id, "Stops the `later` of this id."],
  elapse: [expression, "How many turns this action takes. Default: 1."],
  each: [id, "Runs `do` for every match, in file order, under this name."],
  pick: [id, "Runs `do` for one match, chosen by the dice, under this name."],
  of: [id, "With `each` or `pick`: the kind or table to look through."],
  do: [steps, "With `each` or `pick`: what happens to a match. With `later` or `prompt`: what happens then."],
  try: [record("a tried action", tryFields, { required: ["verb"] }), "Runs another action inside this turn."],
  walk: [record("a walk", walkFields, { required: ["who"] }), "Moves a person through one exit."],
  picture: [picture, "Shows a picture. It may stand beside any other step, and comes first."],
  sound: [sound, "Plays a sound, in the same way."],
} as const;

export const clauses = mapOf("a clause table", steps);

export const choiceFields = {
  text: [text, "What is listed. The player types this, or its number."],
  if: [condition, "It is listed only while this holds."],
  once: [id, "An event. Taking the choice marks it, and the choice is listed only until then."],
  do: [steps, "What happens when it is taken."],
  each: [id, "Lists one choice for each match, under this name."],
  of: [id, "With `each`: the kind or table to look through."],
} as const;
export type ChoiceData = DataOf<typeof choiceFields>;
export const choices = listOf("a list of choices", record("a choice", choiceFields, { required: ["text"] }));
