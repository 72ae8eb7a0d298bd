// Where the clauses of an English line start and end, and what each is for.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { deeds } from "./deeds.js";
import { endings } from "./endings.js";
import { frames } from "./frames.js";
import { going } from "./going.js";
import { moods } from "./moods.js";
import { noises } from "./noises.js";
import { remarks } from "./remarks.js";

export function clauses(): ClauseWording {
  return { ...noises(), ...frames(), ...moods(), ...endings(), ...remarks(), ...deeds(), ...going() };
}
