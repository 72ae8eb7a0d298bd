import { type Entity, nowhere } from "../../model/entity.js";
import type { Locale } from "../../model/language/locale.js";
import { isPerson } from "../../model/traits.js";
import { pluralReferentsOf, referentOf, type SingularReferent } from "../../state/knowledge.js";
import type { State } from "../../state/state.js";
import { playerOf } from "../../state/whereabouts.js";
import type { Scope } from "./scope.js";

type Referent = SingularReferent | "them";

const referents = { it: ["it"], he: ["him"], she: ["her"], they: ["them", "it"] } as const;

/** A person with no pronoun of their own may be a dog, and so "it", unless they are being spoken to. */
export function pronounsFor(locale: Locale, thing: Entity, isAddressed: boolean): readonly Referent[] {
  const { pronoun, isPlural } = locale.grammar.agreementOf(thing);
  if (isPerson(thing) && !thing.pronoun && pronoun === "they")
    return isAddressed ? ["him", "her"] : ["him", "her", "it"];
  if (isPlural) return referents.they;
  // Where every name has a gender, "that" is the last thing of either.
  return pronoun === "it" || !locale.grammar.gendersAllNames ? referents[pronoun] : [...referents[pronoun], "it"];
}

/** Whether the word may stand for one thing: `it`, `this`, `that`. */
export const isIt = ({ locale }: Scope, word = ""): boolean => locale.words.pronouns.get(word) === "it";

/** What it last stood for, in sight or not. */
export function lastMeaningOf(state: State, pronoun: Referent | "person"): Entity[] {
  if (pronoun === "person") {
    const people = (["it", "him", "her", "them"] as const)
      .flatMap((each) => lastMeaningOf(state, each))
      .filter(isPerson);
    return people.slice(0, 1);
  }
  const several = pronoun === "them" ? pluralReferentsOf(state) : [];
  // English has a singular "them", but "los" is never one thing.
  if (pronoun === "them" && state.world.locale.grammar.gendersAllNames) return several;
  const singulars = pronoun === "them" ? (["it", "him"] as const) : [pronoun];
  const one = singulars.map((each) => referentOf(state, each)).find((thing) => thing !== nowhere) ?? nowhere;
  return several.length > 0 || one === nowhere ? several : [one];
}

export function meaningOf({ play, inSight, locale, antecedent }: Scope, pronoun: Referent | "person"): Entity[] {
  if (antecedent && (pronoun === "it" || pronoun === "them")) return [antecedent];
  const meant = new Set(lastMeaningOf(play.state, pronoun));
  const present = inSight.filter((thing) => meant.has(thing));
  if (present.length === 0 && pronoun === "them" && locale.grammar.gendersAllNames) {
    const plurals = inSight.filter((thing) => locale.grammar.agreementOf(thing).isPlural);
    return plurals.length === 1 ? plurals : [];
  }
  // Once the man who was last named has been left behind, "him" is whoever is here.
  if (present.length > 0 || pronoun === "it" || pronoun === "them") return present;
  const player = playerOf(play.state);
  const fits = (thing: Entity) =>
    pronoun === "person" ? isPerson(thing) : pronounsFor(locale, thing, true).includes(pronoun);
  return inSight.filter((thing) => thing !== player && fits(thing));
}
