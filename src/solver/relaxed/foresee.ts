// A relaxed game, in which nothing is ever used up or undone. If even that cannot be won, nor can the real one.
import type { Play } from "../../engine/play.js";
import { effectsIn } from "../../library/declared-effects.js";
import type { Work } from "../inquiry.js";
import type { Survey } from "../survey/survey.js";
import { allowBuiltIns } from "./built-ins.js";
import { allowClauses } from "./clauses.js";
import { widenCloseness } from "./closeness.js";
import { extentOf, type RelaxedState, relaxedStateFrom } from "./relaxed-state.js";
import { allowChoices, allowSurroundings } from "./triggers.js";

/** Such a verb could hand a behaviour an item that is nowhere near. */
function hasOddVerb({ world }: Play): boolean {
  return [...world.verbs.values()].some(
    ({ core, mentionsItem }) =>
      mentionsItem && core?.mentionsItem === false && effectsIn(world).some(({ verb }) => verb === core.id),
  );
}

/** From the state that the play is in, which must stay so until this is done. It stops as soon as a win may come. */
export function* foresee(survey: Survey, play: Play, relaxed = relaxedStateFrom(play)): Work<RelaxedState> {
  relaxed.mayWin ||= hasOddVerb(play);
  for (let extent = -1; extent < extentOf(relaxed) && !relaxed.mayWin; yield) {
    extent = extentOf(relaxed);
    relaxed.work = 0;
    relaxed.scriptsRun.clear();
    widenCloseness(relaxed);
    allowSurroundings(relaxed);
    allowChoices(relaxed);
    allowClauses(relaxed, survey);
    if (play.world.options.parser || relaxed.tried.size > 0) allowBuiltIns(relaxed);
  }
  return relaxed;
}
