// Deeds that a line has no need of, beside its others.

import type { Hearing } from "../hearing.js";
import { done } from "./done.js";
import { figures } from "./figures.js";
import { plans } from "./plans.js";
import type { Trial } from "./trial.js";

export function isNeedless(hearing: Hearing, deed: Omit<Trial, "nextDeed">): boolean {
  const trial = { ...deed, nextDeed: deed.later.find(({ mood }) => mood === "deed") };
  return [...figures, ...done, ...plans].some((test) => test(hearing, trial));
}
