import type { Size } from "./geometry.js";
import type { Draft } from "./input/line-editor.js";
import type { MapView } from "./map-view.js";
import type { OfferMenu } from "./offer-menu.js";
import type { ScreenPrompt } from "./screen.js";

/** What the player has done to the screen. It is kept outside React, since each resize mounts Ink anew. */
export interface Controls {
  /** The highlighted choice or, where the arrows do not pick, the one that the menu has scrolled to. */
  picked: number;
  completions: readonly string[];
  offers?: OfferMenu;
  map?: MapView;
}

/** All that one drawing of the live area is made from. */
export interface ScreenFrame {
  /** The controller's state, with things marked in its texts. */
  readonly prompt: ScreenPrompt;
  readonly draft: Draft;
  readonly controls: Readonly<Controls>;
  readonly window: Size;
  /** Part of a reply is held back until the player asks for it. */
  readonly isPaging: boolean;
}
