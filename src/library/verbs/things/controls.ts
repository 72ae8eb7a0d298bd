// Dials, keypads and other things that are worked.
import { targetClauses } from "../../../engine/clauses.js";
import { numberFrom } from "../../../locales/numbers.js";
import type { VerbFamily } from "../../verb-definition.js";
import { becoming } from "../stand-ins.js";

/** Digits are both words and a number, so that `-> "0451"` and `-> 451` each match them. */
const readingDigits = becoming(({ world: { locale } }, action) => {
  const { text, target } = action;
  if (action.number !== undefined) return { ...action, text: text || String(action.number) };
  const number = numberFrom(locale, locale.grammar.fold(text).split(/\s+/));
  if (number === undefined || Math.abs(number) >= 1e9) return undefined;
  // A clause for the very word `seven` is not passed over for one about the number.
  const isWord = !/^\d+$/.test(text) && targetClauses(target, action)[0]?.matcher.match === "words";
  return isWord ? undefined : { ...action, number };
});

export const controls: VerbFamily = {
  verbs: [
    {
      id: "set_to",
      patterns: ["set|turn|adjust|tune|rotate|spin|dial A to T", "set|adjust|tune A"],
      tries: ["turn"],
      reply: '${You see} no way to set ${the target}${if text != ""} to that${end}.',
      behaviour: readingDigits,
    },
    {
      id: "type",
      patterns: ["type|key|input|dial T on|in|into A", "enter|press N on|in|into A", "type on A"],
      tries: ["set_to"],
      reply: "${You cannot} type anything on ${the target}.",
      behaviour: readingDigits,
    },
    { id: "reset", patterns: ["reset|reboot|rewind A"], reply: "${You see} no way to reset ${the target}." },
    {
      id: "wind",
      patterns: ["wind|crank A", "wind up A", "wind A up"],
      tries: ["turn"],
      reply: "${You find} nothing to wind on ${the target}.",
    },
    {
      id: "ring",
      patterns: ["ring|chime|toll|sound|honk A"],
      tries: ["push", "pull", "shake"],
      reply: "${You cannot} ring ${the target}.",
    },
    {
      id: "play",
      patterns: ["play|strum|practise|practice A", "play with|on A", "play B on A"],
      tries: ["blow", "use"],
      reply: "${You get} no music or amusement out of ${the target}.",
      toPerson: "${The target: is} in no mood for games.",
    },
    {
      id: "point",
      patterns: [
        "point|gesture at|to|toward|towards A",
        "point|aim B at|to|toward|towards A",
        "aim at A",
        "point|aim B D",
        "point D",
      ],
      far: true,
      reply: "Pointing ${:achieves} nothing.",
    },
    {
      id: "swipe",
      patterns: ["swipe|scan B on|in|through|at|over A", "swipe A"],
      tries: ["put", "use"],
      reply: "Swiping ${:gets} ${you} nowhere.",
    },
    {
      id: "write",
      patterns: [
        "write|scribble|inscribe|engrave T on|in A",
        "write|scribble|draw on|in A",
        "write|draw on|in A with B",
        "sign|mark A",
      ],
      reply: "${You think} better of marking ${the target}.",
    },
    {
      id: "erase",
      patterns: ["erase|delete A", "rub out A", "rub A out"],
      tries: ["clean", "rub"],
      reply: "${You think} better of erasing anything.",
    },
    {
      id: "draw",
      patterns: ["draw|sketch A"],
      tries: ["pull", "open", "close", "wield"],
      reply: "${You see} no reason to draw ${the target}.",
    },
    { id: "paint", patterns: ["paint|colour|color|dye A"], reply: "${You see} no reason to paint ${the target}." },
    { id: "launch", patterns: ["launch A"], tries: ["push", "turn_on"], reply: "${You cannot} launch ${the target}." },
  ],
};
