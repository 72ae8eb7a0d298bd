import { directionSpellings } from "../../model/directions.js";
import type { Locale } from "../../model/language/locale.js";
import { commands } from "./commands.js";
import { grammar } from "./grammar.js";
import { inquiries } from "./inquiries.js";
import { englishWords } from "./words.js";
import { englishWordy } from "./wordy/index.js";

/** Its phrasings, messages and directions are those of the definitions themselves. */
const english: Locale = {
  tag: "en",
  textDirection: "ltr",
  hasVoices: true,
  messages: new Map(),
  phrasings: new Map(),
  directionNames: new Map(),
  directionSpellings,
  commands,
  words: englishWords,
  wordy: englishWordy,
  inquiries,
  grammar,
};

export const locale = (): Locale => english;
