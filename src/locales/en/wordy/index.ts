// English as newcomers type it. None of it is built until a line needs it.

import type { Wordy } from "../../../model/language/wordy.js";
import { clauses } from "../clauses/index.js";
import { choices } from "./choices.js";
import { idioms } from "./idioms.js";
import { leadIns } from "./lead-ins.js";
import { speech } from "./speech.js";
import { spelling } from "./spelling.js";
import { trimmings } from "./trimmings.js";

export function englishWordy(): Wordy {
  return {
    ...spelling(),
    ...leadIns(),
    idioms: idioms(),
    ...trimmings(),
    ...speech(),
    ...choices(),
    clauses: clauses(),
  };
}
