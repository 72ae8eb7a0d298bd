import type { VerbFamily } from "./verb-definition.js";
import { asides } from "./verbs/asides.js";
import { conversation } from "./verbs/people/conversation.js";
import { fighting } from "./verbs/people/fighting.js";
import { gestures } from "./verbs/people/gestures.js";
import { giving } from "./verbs/people/giving.js";
import { manners } from "./verbs/people/manners.js";
import { orders } from "./verbs/people/orders.js";
import { trading } from "./verbs/people/trading.js";
import { voice } from "./verbs/people/voice.js";
import { looking } from "./verbs/perception/looking.js";
import { seeking } from "./verbs/perception/seeking.js";
import { senses } from "./verbs/perception/senses.js";
import { thinking } from "./verbs/perception/thinking.js";
import { playing } from "./verbs/playing.js";
import { withStandIns } from "./verbs/stand-ins.js";
import { burning } from "./verbs/things/burning.js";
import { carrying } from "./verbs/things/carrying.js";
import { clothing } from "./verbs/things/clothing.js";
import { controls } from "./verbs/things/controls.js";
import { devices } from "./verbs/things/devices.js";
import { eating } from "./verbs/things/eating.js";
import { fastening } from "./verbs/things/fastening.js";
import { handling } from "./verbs/things/handling.js";
import { opening } from "./verbs/things/opening.js";
import { placing } from "./verbs/things/placing.js";
import { pouring } from "./verbs/things/pouring.js";
import { pushing } from "./verbs/things/pushing.js";
import { reshaping } from "./verbs/things/reshaping.js";
import { tasting } from "./verbs/things/tasting.js";
import { entering } from "./verbs/travel/entering.js";
import { going } from "./verbs/travel/going.js";
import { moving } from "./verbs/travel/moving.js";
import { resting } from "./verbs/travel/resting.js";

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
