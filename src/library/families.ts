import type { VerbFamily } from "./verb-definition.js";
import { carrying } from "./verbs/carrying.js";
import { clothing } from "./verbs/clothing.js";
import { conversation } from "./verbs/conversation.js";
import { devices } from "./verbs/devices.js";
import { eating } from "./verbs/eating.js";
import { entering } from "./verbs/entering.js";
import { fighting } from "./verbs/fighting.js";
import { giving } from "./verbs/giving.js";
import { going } from "./verbs/going.js";
import { looking } from "./verbs/looking.js";
import { opening } from "./verbs/opening.js";
import { playing } from "./verbs/playing.js";
import { pushing } from "./verbs/pushing.js";
import { senses } from "./verbs/senses.js";

/** Where two patterns tie, the earlier family's wins. */
export const families: readonly VerbFamily[] = [
  playing,
  looking,
  going,
  entering,
  carrying,
  giving,
  opening,
  clothing,
  eating,
  devices,
  pushing,
  conversation,
  fighting,
  senses,
];
