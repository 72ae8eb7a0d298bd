import type { World } from "../../model/world.js";
import type { Influence } from "./influence.js";

/** The part of a survey from which the rest is worked out. */
export interface Groundwork extends Influence {
  readonly world: World;
  /** Whether a rule can tell a refused turn from one that was done. */
  readonly watchesOutcome: boolean;
  /** Whether standing at one spot rather than another can change what is possible. */
  readonly spotsMatter: boolean;
}
