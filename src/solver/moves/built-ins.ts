// Where the library's behaviours can change the game. A verb that is not here only prints, or turns into one that is.

import type { Play } from "../../engine/play.js";
import { isInHand } from "../../engine/reach.js";
import type { Action } from "../../model/action.js";
import { type Entity, type FlagKey, nowhere } from "../../model/entity.js";
import {
  canHoldThings,
  isBlock,
  isDevice,
  isMortal,
  isOfPortableKind,
  isOpenable,
  isPerson,
  isSwitch,
  isSwitchable,
  isWeapon,
  isWearable,
  takesBlocks,
} from "../../model/traits.js";
import { isLocked, isObliging, isPortable } from "../../state/properties.js";

export interface BuiltIn {
  readonly verb: string;
  readonly target: (thing: Entity) => boolean;
  /** A key that the target must have, now or after some rule has set it. */
  readonly key?: FlagKey;
  /** Left out if it takes no item. */
  readonly item?: (thing: Entity, target: Entity) => boolean;
  /** Tried with each of the room's exits. */
  readonly alongExits?: true;
  /** Must hold for it to change anything. By default, this is the behaviour's own `suits`. */
  readonly when?: (play: Play, action: Action) => boolean;
  /** It does what another does, so it counts only where the world may tell the two apart. */
  readonly roundabout?: true;
  /** A first search for a win leaves it out, unless some rule names its target. */
  readonly seldom?: true;
}

const anything = (): boolean => true;
const hasKey = ({ key }: Entity): boolean => key !== undefined;
const isKey = (thing: Entity, { key }: Entity): boolean => thing === key;
const isWay = ({ base, leads }: Entity): boolean => base === "door" || leads !== "";
const holdsItem = ({ state }: Play, { item }: Action): boolean => item !== nowhere && isInHand(state, item);
const isItemFixed = ({ state }: Play, { item }: Action): boolean => !isPortable(state, item);
const isWelcomeGift = (play: Play, action: Action): boolean =>
  isObliging(play.state, action.target) && holdsItem(play, action);

export const builtIns: readonly BuiltIn[] = [
  { verb: "take", target: isOfPortableKind },
  { verb: "drop", target: anything, seldom: true },
  { verb: "put", target: takesBlocks, item: anything, when: holdsItem },
  { verb: "put", target: canHoldThings, item: anything, when: holdsItem, seldom: true },
  { verb: "wear", target: isWearable },
  { verb: "take_off", target: isWearable, seldom: true },
  { verb: "eat", target: anything, key: "edible", seldom: true },

  { verb: "open", target: isOpenable },
  // It unlocks and opens in one turn, which may be the one that counts.
  { verb: "open", target: hasKey, item: isKey, when: ({ state }, { target }) => isLocked(state, target) },
  { verb: "close", target: isOpenable, seldom: true },
  { verb: "unlock", target: hasKey },
  { verb: "unlock", target: hasKey, item: isKey, when: isItemFixed },
  { verb: "unlock", target: hasKey, item: isKey, roundabout: true },
  { verb: "use", target: hasKey, item: isKey, when: anything, roundabout: true },
  { verb: "lock", target: hasKey, seldom: true },
  { verb: "lock", target: hasKey, item: isKey, when: isItemFixed, seldom: true },
  { verb: "lock", target: hasKey, item: isKey, roundabout: true, seldom: true },

  { verb: "enter", target: (thing) => !isWay(thing), key: "enterable" },
  { verb: "enter", target: isWay, roundabout: true },
  { verb: "climb", target: anything, when: anything, roundabout: true, seldom: true },
  { verb: "exit", target: anything },

  { verb: "turn_on", target: isSwitchable },
  { verb: "turn_off", target: isSwitchable, seldom: true },
  { verb: "pull", target: (thing) => isSwitch(thing) || isBlock(thing) },
  ...["push", "use", "turn_on", "turn_off"].map((verb): BuiltIn => ({ verb, target: isSwitch, roundabout: true })),
  { verb: "toggle", target: isDevice, roundabout: true, seldom: true },
  { verb: "push", target: isBlock, alongExits: true },
  { verb: "push_to", target: takesBlocks, item: isBlock },
  { verb: "push_to", target: takesBlocks, item: isOfPortableKind, when: holdsItem, roundabout: true },

  { verb: "give", target: isPerson, key: "obliging", item: anything, when: isWelcomeGift, seldom: true },
  { verb: "ask_for", target: isPerson, key: "obliging", item: isOfPortableKind },
  { verb: "attack", target: isMortal },
  { verb: "attack", target: isMortal, item: isWeapon },
  { verb: "attack", target: isMortal, item: anything, roundabout: true, seldom: true },
];
