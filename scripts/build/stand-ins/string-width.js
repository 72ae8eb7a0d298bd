// string-width takes longer to load than Node does to start, for its table of emoji. Most text does not need it.
import { stripVTControlCharacters } from "node:util";

/** Latin letters, punctuation, arrows and box drawing, each one column wide. */
const narrow = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc]*$/;

export default function stringWidth(text, options) {
  const bare = stripVTControlCharacters(text);
  if (narrow.test(bare)) return bare.length;
  return require("../../../node_modules/string-width/index.js").default(text, options);
}
