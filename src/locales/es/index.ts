import type { Locale } from "../../model/language/locale.js";
import { commands } from "./commands.js";
import { directionNames, directionSpellings } from "./directions.js";
import { grammar } from "./grammar.js";
import { inquiries } from "./inquiries.js";
import { actionTexts } from "./messages/actions.js";
import { answerTexts } from "./messages/answers.js";
import { defaultTexts } from "./messages/defaults.js";
import { gameTexts } from "./messages/game.js";
import { parserTexts } from "./messages/parser.js";
import { screenTexts } from "./messages/screen.js";
import { phrasings } from "./phrasings.js";
import { spanishWords } from "./words.js";
import { spanishWordy } from "./wordy.js";

/** In the messages, `@target` is short for a direct object, which takes `a` if it is a person. */
const withObjects = (text: string): string => text.replace(/@(\w+)/g, "$${$1: a}$${the $1}");

const texts = Object.entries({
  ...actionTexts,
  ...defaultTexts,
  ...answerTexts,
  ...parserTexts,
  ...gameTexts,
  ...screenTexts,
});

const spanish: Locale = {
  tag: "es",
  textDirection: "ltr",
  hasVoices: false,
  messages: new Map(texts.map(([id, text]) => [id, { id, text: withObjects(text) }])),
  phrasings: new Map(Object.entries(phrasings).map(([id, list]) => [id, list ? list.split("; ") : []])),
  directionNames,
  directionSpellings,
  commands,
  words: spanishWords,
  wordy: spanishWordy,
  inquiries,
  grammar,
};

export const locale = (): Locale => spanish;
