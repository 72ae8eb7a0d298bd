// Keys that authors bring from other systems, and what the format has in their place.
import { entryIn, type Mapping, type Node, type Pair } from "../yaml/nodes.js";

export interface Habit {
  readonly help: string;
  /** The key to read its value as, so that no other mistake follows from this one. */
  readonly readAs?: string | undefined;
}

export function idIn(node: Node): string | undefined {
  return node.form === "scalar" && /^[\p{L}_][\p{L}\p{N}_.]*$/u.test(node.text) ? node.text : undefined;
}

/** `X` stands for the thing that the step names. */
const adviceBySteps = {
  "remove destroy delete consume discard": "Write `move: X to nowhere`.",
  "give get gain grant add": "Write `move: X to player`.",
  take: "Write `move: X to player`, or `move: X to nowhere` to take it away.",
  "drop place put spawn create": "Write `move: X to here`, or name another holder.",
  "reveal unhide show": "Write `set: X.hidden = false`, or `move: X to here` if it starts nowhere.",
  "hide conceal": "Write `set: X.hidden = true`.",
  open: "Write `set: X.open = true`.",
  "close shut": "Write `set: X.open = false`.",
  lock: "Write `set: X.locked = true`.",
  unlock: "Write `set: X.locked = false`.",
  enable: "Write `set: X.enabled = true`.",
  disable: "Write `set: X.enabled = false`.",
  activate: "Write `set: X.active = true`.",
  deactivate: "Write `set: X.active = false`.",
  "turn_on light": "Write `set: X.on = true`.",
  "turn_off extinguish": "Write `set: X.on = false`.",
  "increment increase": "Write `set: X += 1`.",
  "decrement decrease": "Write `set: X -= 1`.",
  "score points award": "The score follows `points`: give an event some points, and `mark` it.",
  "delay schedule after": "Write `{later: id, turns: 3, do: …}`.",
  "ask input": "Write `{prompt: var, say: …, do: …}`.",
  "end finish die": "End the game with `win` or `lose`.",
};

const stepAdvice = new Map(
  Object.entries(adviceBySteps).flatMap(([keys, help]) => keys.split(" ").map((key) => [key, help] as const)),
);

export function stepHabit({ name, value }: Pair): Habit | undefined {
  const id = idIn(value);
  if (name === "once") {
    const event = id === "true" ? undefined : id;
    const test = `\`if: not happened(${event ?? "event"})\``;
    const help = `Only a choice has \`once\`. Write ${test}, and under \`then\` the steps and \`mark: ${event ?? "event"}\`.`;
    return { help, readAs: event && "mark" };
  }
  const help = stepAdvice.get(name)?.replaceAll("X", id ?? "id");
  return help === undefined ? undefined : { help };
}

const stepKeys = new Set(["win", "lose", "set", "move", "mark", "unmark", "run", "menu", "do", "then", "steps"]);

export function exitHabit({ name }: Pair): Habit | undefined {
  return stepKeys.has(name) ? { help: "Steps that run on the way through go under `do`." } : undefined;
}

export function roomHabit({ name }: Pair): Habit | undefined {
  return stepKeys.has(name) ? { help: "Steps that run when the player comes in go under `arrive`." } : undefined;
}

const durationKeys = new Set(["turns", "ticks", "time", "duration", "delay", "after"]);

export function timerHabit({ name }: Pair, thing: Mapping): Habit | undefined {
  if (!durationKeys.has(name)) return undefined;
  const kind = entryIn(thing, "kind");
  const isTimer = (kind && idIn(kind.value) === "timer") || entryIn(thing, "property");
  const help = "Write `seconds`. A turn is one second, unless `options.secondsPerTurn` says otherwise.";
  return isTimer ? { help, readAs: "seconds" } : undefined;
}
