// The library's verbs that turn into others, and so can bring those others nouns and words that they never take.
import { verbDefinitions } from "../../library/catalog.js";
import type { Verb } from "../../model/action.js";
import { addTo, remembered } from "../../model/lookups.js";
import type { World } from "../../model/world.js";

/** By the id of the verb that they may turn into. */
const standInsIn = remembered((world: World) => {
  const standIns = new Map<string, Verb[]>();
  for (const { id, tries = [], means = [] } of verbDefinitions) {
    const verb = world.verbs.get(id);
    if (verb?.standard) for (const other of [tries, means].flat()) addTo(standIns, other, verb);
  }
  return standIns;
});

export const standInsFor = (world: World, id: string): readonly Verb[] => standInsIn(world).get(id) ?? [];

/** The ids of the verbs whose clauses may be given an item that is out of sight. */
export const talkingVerbsIn = remembered((world: World): ReadonlySet<string> => {
  // Only free text can name what is out of sight, and the verb that a stand-in turns into makes its own demands.
  const bringsSubject = ({ mentionsItem, patterns }: Verb) =>
    mentionsItem && patterns.some(({ text }) => /\bT\b/.test(text));
  const isTalking = (verb: Verb): boolean => verb.mentionsItem || standInsFor(world, verb.id).some(bringsSubject);
  return new Set([...world.verbs.values()].filter(isTalking).flatMap(({ id, core }) => (core ? [id, core.id] : [id])));
});
