import type { Play } from "../engine/play.js";
import { emit, phrase } from "../engine/text/output.js";
import { gameMessages } from "../locales/messages/game.js";

/** The lines under the title: the author and the version. */
export function printByline(play: Play): void {
  const { author, version } = play.world;
  if (author) emit(play, "prose", phrase(play, gameMessages.byline, { name: author }), true);
  if (version) emit(play, "prose", phrase(play, gameMessages.version, { name: version }), true);
}
