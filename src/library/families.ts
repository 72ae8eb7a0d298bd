import type { VerbFamily } from "./verb-definition.js";
import { asides } from "./verbs/asides.js";
import { burning } from "./verbs/burning.js";
import { carrying } from "./verbs/carrying.js";
import { clothing } from "./verbs/clothing.js";
import { controls } from "./verbs/controls.js";
import { conversation } from "./verbs/conversation.js";
import { devices } from "./verbs/devices.js";
import { eating } from "./verbs/eating.js";
import { entering } from "./verbs/entering.js";
import { fastening } from "./verbs/fastening.js";
import { fighting } from "./verbs/fighting.js";
import { gestures } from "./verbs/gestures.js";
import { giving } from "./verbs/giving.js";
import { going } from "./verbs/going.js";
import { handling } from "./verbs/handling.js";
import { looking } from "./verbs/looking.js";
import { manners } from "./verbs/manners.js";
import { moving } from "./verbs/moving.js";
import { opening } from "./verbs/opening.js";
import { orders } from "./verbs/orders.js";
import { placing } from "./verbs/placing.js";
import { playing } from "./verbs/playing.js";
import { pouring } from "./verbs/pouring.js";
import { pushing } from "./verbs/pushing.js";
import { reshaping } from "./verbs/reshaping.js";
import { resting } from "./verbs/resting.js";
import { seeking } from "./verbs/seeking.js";
import { senses } from "./verbs/senses.js";
import { withStandIns } from "./verbs/stand-ins.js";
import { tasting } from "./verbs/tasting.js";
import { thinking } from "./verbs/thinking.js";
import { trading } from "./verbs/trading.js";
import { voice } from "./verbs/voice.js";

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
  orders,
  fighting,
  senses,
  seeking,
  thinking,
  handling,
  reshaping,
  fastening,
  placing,
  pouring,
  burning,
  controls,
  tasting,
  resting,
  moving,
  gestures,
  voice,
  manners,
  trading,
  asides,
].map((family) => ({ ...family, verbs: family.verbs.map(withStandIns) }));
