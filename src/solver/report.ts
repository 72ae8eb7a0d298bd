// The findings, for people and for programs.

import { addTo } from "../model/lookups.js";
import { formatPlace } from "../model/source/place.js";
import { stepsUnder } from "../model/traversal.js";
import type { DeadEnd, Doubt, Inquiry } from "./inquiry.js";
import { bestPlayOf } from "./rehearsal.js";

/** What stopped a search that had more to do. */
export type Interruption = "time" | "memory" | "interrupt";

export const mostMegabytes = 1500;

const reasons: Record<Doubt | Interruption, string> = {
  time: "the time ran out. Allow more with --seconds",
  memory: `it reached its limit of ${mostMegabytes} MB of memory`,
  interrupt: "it was interrupted",
  size: "the world has too many states to visit, so only likely mistakes were tried",
  moves: "a verb can be typed with too many different nouns and numbers to try them all",
  orders: "someone obeys orders, and not every order is tried",
  words: "a rule computes with typed words or numbers, so not all of them could be tried",
  dice: "one move rolls too many dice to try every way that they fall",
  faults: "a text does arithmetic that could fault, and take its turn back",
  names:
    "some states can be won only by a move that no command was found for, as when two things share a name or a choice takes its words",
  luck: "some dead ends take rolls that this seed does not give. Try another --seed",
  seed: "it can be won with some rolls, but none were found under this seed. Try another --seed",
};

const mostListed = 10;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function listed(items: readonly string[]): string {
  const rest = items.length > mostListed ? `, and ${items.length - mostListed} more` : "";
  return items.slice(0, mostListed).join(", ") + rest;
}

const byLength = ({ deadEnds }: Inquiry): DeadEnd[] =>
  [...deadEnds.values()].sort((one, other) => one.commands.length - other.commands.length);

function uncertifiedIn({ suspects, deadEnds, complete }: Inquiry): string[] {
  return complete ? [] : [...new Set([...suspects].flatMap(([key, { label }]) => (deadEnds.has(key) ? [] : label)))];
}

/** What stands between the findings and a proof. */
function gapsIn(inquiry: Inquiry): string[] {
  const uncertified = uncertifiedIn(inquiry);
  if (uncertified.length > 0) return [`Every other action is proved harmless, but for: ${listed(uncertified)}.`];
  return inquiry.obstacle && !inquiry.complete ? [`What stops a proof: ${inquiry.obstacle}.`] : [];
}

export function findingsOf(inquiry: Inquiry) {
  const { winnable, walkthrough, complete } = inquiry;
  const best = winnable === "yes" ? undefined : bestPlayOf(inquiry);
  const uncertified = uncertifiedIn(inquiry);
  return {
    winnable,
    walkthrough,
    deadEnds: byLength(inquiry).map(({ commands }) => ({ commands })),
    complete,
    ...(uncertified.length > 0 && { uncertified }),
    ...(best && { best: { score: best.score, commands: best.commands } }),
    ...(inquiry.landmarks && { landmarks: inquiry.landmarks.map(({ id, label, after }) => ({ id, label, after })) }),
  };
}

function whyUnwinnable({ repertoire, unreached }: Inquiry, goal: string | undefined): string[] {
  const wins = [...stepsUnder(repertoire.survey.world.rules)].filter(({ step }) => step === "win");
  if (wins.length === 0) return ["No rule has a `win` step."];
  return [
    ...wins.map(
      ({ place }) => `Nothing brings about the ${goal === undefined ? `win at ${formatPlace(place)}` : "goal."}`,
    ),
    ...(unreached.length > 0 ? [`The player can never enter: ${listed(unreached.map(({ id }) => id))}`] : []),
  ];
}

function progressOf(inquiry: Inquiry): string[] {
  const { entered, unearned, repertoire } = inquiry;
  const { awards, kinds } = repertoire.survey.world;
  if (!inquiry.best) return [];
  const { score, fullScore, commands } = bestPlayOf(inquiry);
  const rooms = (kinds.get("room")?.members ?? []).filter((room) => !entered.has(room));
  const points = awards.length > 0 ? ` scores ${score} of ${fullScore}, and` : "";
  return [
    "",
    `The play that got furthest${points} takes ${counted(commands.length, "command")}${commands.length > 0 ? ":" : "."}`,
    ...(commands.length > 0 ? [`  ${commands.join("; ")}`] : []),
    ...(rooms.length > 0 ? [`Rooms that no play entered: ${listed(rooms.map(({ id }) => id))}`] : []),
    ...(unearned.length > 0 ? [`Points that no play earned: ${listed(unearned)}`] : []),
    "A winning transcript would guide the search: give it with --from.",
  ];
}

/** A command that is typed many times running is told once. */
function inBrief(commands: readonly string[]): string[] {
  const starts = [...commands.keys()].filter((place) => commands[place] !== commands[place - 1]);
  return starts.flatMap((start, place) => {
    const run = commands.slice(start, starts[place + 1]);
    return run.length > 3 ? `${run[0]} (${counted(run.length, "time")})` : run;
  });
}

/** A long way there that follows the walkthrough is told by its step, so that the rest stands out. */
function wayThere({ walkthrough, start }: Inquiry, commands: readonly string[]): string {
  const shared = commands.findIndex((command, place) => command !== walkthrough[place]);
  if (commands.length <= mostListed || (shared >= 0 && shared < 3))
    return inBrief(commands).join("; ") || (start ? "(the save)" : "(the start of the game)");
  const along = shared < 0 ? commands.length : shared;
  return [`steps 1 to ${along} of the walkthrough`, ...inBrief(commands.slice(along))].join("; ");
}

/** The shortest of each cause comes first. */
export function deadEndsByCause(inquiry: Inquiry): DeadEnd[][] {
  const byCause = new Map<DeadEnd["cause"]["place"], DeadEnd[]>();
  for (const deadEnd of byLength(inquiry)) addTo(byCause, deadEnd.cause.place, deadEnd);
  return [...byCause.values()];
}

/** Why the search is not complete. */
export const reasonOf = ({ doubt }: Inquiry, interruption: Interruption | undefined): string =>
  reasons[doubt ?? interruption ?? "size"];

function deadEndsIn(inquiry: Inquiry): string[] {
  return deadEndsByCause(inquiry).flatMap(([first, ...others]) => {
    if (!first) return [];
    const { commands, room, cause, loss } = first;
    const alike = new Set(
      others.map((other) => `"${other.commands.at(-1)}"${other.room === room ? "" : ` in ${other.room.name}`}`),
    );
    return [
      `Dead end: "${commands.at(-1)}" in ${room.name} leaves the game unwinnable.`,
      `  cause: ${formatPlace(cause.place)} (${cause.label})`,
      ...(loss ? [`  lost:  ${loss.name} can never be reached again`] : []),
      `  after: ${wayThere(inquiry, commands.slice(0, -1))}`,
      ...(alike.size > 0 ? [`  also:  ${listed([...alike])}`] : []),
      "",
    ];
  });
}

export function reportOn(inquiry: Inquiry, interruption: Interruption | undefined, goal?: string): string {
  const { winnable, walkthrough, deadEnds, complete, seed } = inquiry;
  const title = inquiry.repertoire.survey.world.title + (goal === undefined ? "" : `, with the goal "${goal}",`);
  const reason = reasonOf(inquiry, interruption);
  if (winnable === "no")
    return [
      `${title} cannot be won${inquiry.start ? " from the save" : ""}, whatever is typed or rolled.`,
      ...whyUnwinnable(inquiry, goal),
    ].join("\n");
  if (winnable === "unknown")
    return [
      `No win was found in ${title.replace(/,$/, "")}, and no proof that there is none: ${reason}.`,
      ...progressOf(inquiry),
    ].join("\n");
  const width = String(walkthrough.length).length + 2;
  const found = deadEnds.size === 0 ? "No dead end was found" : `${counted(deadEnds.size, "fatal action")} found`;
  const proved = deadEnds.size === 0 ? "There are no dead ends" : `${found}, and there are no others`;
  return [
    `${title} can be won in ${counted(walkthrough.length, "command")}, ${inquiry.start ? "from the save" : `with --seed ${seed}`}:`,
    "",
    ...walkthrough.map((command, place) => `${String(place + 1).padStart(width)}  ${command}`),
    "",
    ...deadEndsIn(inquiry),
    complete
      ? `${proved}: that holds for every state of the game.`
      : `${found}, but the search is not complete: ${reason}.`,
    ...gapsIn(inquiry),
  ].join("\n");
}
