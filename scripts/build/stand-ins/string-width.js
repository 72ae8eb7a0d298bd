// string-width takes longer to load than Node does to start, for its table of emoji. Most text does not need it.
import { stripVTControlCharacters } from "node:util";
import { narrow } from "./narrow.js";

export default function stringWidth(text, options) {
  const bare = stripVTControlCharacters(text);
  if (narrow.test(bare)) return bare.length;
  return require("../../../node_modules/string-width/index.js").default(text, options);
}
