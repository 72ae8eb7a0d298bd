// What would answer the question that the game has just asked.
import { peekQuietly } from "../../engine/faults.js";
import type { Question } from "../../parser/types.js";
import { hasEnded, openPromptOf } from "../../state/progress.js";
import { wordsFor } from "../controller/prompting.js";
import type { Session } from "../session.js";
import type { Heard } from "./heard.js";
import { candidatesFor, waysOut, wordsForThing } from "./nouns.js";
import { sceneOf } from "./scene.js";

const mostAnswers = 24;

function answersTo({ play }: Session, heard: Heard, { reading, slot, options }: Question): string[] {
  if (slot === "direction") return waysOut(play);
  const scope = sceneOf(play, heard);
  const other = (reading.target ?? reading.item)?.mentions[0]?.options[0];
  const things = options.length > 0 ? options : candidatesFor(scope, reading.form.verb, slot, other);
  const names = things.slice(0, mostAnswers).map((thing) => wordsForThing(scope, thing));
  // Those that no words tell apart were listed with numbers.
  return new Set(names).size < names.length && options.length > 0 ? names.map((_, at) => `${at + 1}`) : names;
}

/** Each is a whole line. */
export function answersFor(session: Session, heard: Heard): string[] {
  const { play, world, dialogue } = session;
  const usual = (...lists: (readonly string[])[]) => lists.flatMap(([word]) => word ?? []);
  if (session.confirming) return usual(wordsFor(world.locale, true), wordsFor(world.locale, false));
  const { undo, load, restart, quit } = world.locale.commands;
  if (hasEnded(play.state)) return usual(undo, load, restart, quit);
  const [least = 0, most = -1] = openPromptOf(play.state)?.range ?? [];
  if (most >= least)
    return most - least < mostAnswers ? Array.from({ length: most - least + 1 }, (_, at) => `${least + at}`) : [];
  const { question } = dialogue;
  return question ? peekQuietly(play, [], () => answersTo(session, heard, question)) : [];
}
