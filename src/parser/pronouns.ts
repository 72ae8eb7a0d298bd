import { pronounOf } from "../library/english.js";
import { type Entity, nowhere } from "../model/entity.js";
import { isPerson } from "../model/traits.js";
import { pluralReferentsOf, referentOf, type SingularReferent } from "../state/knowledge.js";
import type { State } from "../state/state.js";
import { playerOf } from "../state/whereabouts.js";
import type { Scope } from "./scope.js";

export type Referent = SingularReferent | "them";

const referents = { it: ["it"], he: ["him"], she: ["her"], they: ["them", "it"] } as const;

/** A person whose author gave no pronoun answers to any. */
export function pronounsFor(thing: Entity): readonly Referent[] {
  return isPerson(thing) && !thing.pronoun ? ["it", "him", "her", "them"] : referents[pronounOf(thing)];
}

/** What it last stood for, in sight or not. */
export function lastMeaningOf(state: State, pronoun: Referent): Entity[] {
  const several = pronoun === "them" ? pluralReferentsOf(state) : [];
  const one = referentOf(state, pronoun === "them" ? "it" : pronoun);
  return several.length > 0 || one === nowhere ? several : [one];
}

export function meaningOf({ play, inSight }: Scope, pronoun: Referent): Entity[] {
  const meant = new Set(lastMeaningOf(play.state, pronoun));
  if (meant.size > 0 || pronoun === "it" || pronoun === "them") return inSight.filter((thing) => meant.has(thing));
  const player = playerOf(play.state);
  return inSight.filter((thing) => thing !== player && pronounsFor(thing).includes(pronoun));
}
