// What may start or end a clause, and say nothing.

import type { ClauseWording } from "../../../model/language/clauses.js";
import { anywhere, atStart } from "../../rewrites.js";
import { interjections, modal, wh, words } from "../wordy/fragments.js";
import { either, me, pause, someone, wordEnd } from "./pieces.js";

const cries =
  `${interjections} ow ouch oof whoops woops blimey crikey heavens golly gee bruh bro dude man bet ez ngl tbh btw lowkey ` +
  "idk ik nvm dw duh brb ayy ayyy sick sweet neat awesome perfect brilliant lovely excellent wonderful splendid marvellous " +
  "marvelous fantastic hooray hurrah bingo damn darn drat bother whatever ya obvs nope neither indeed true aye alas pity " +
  "finally lastly next first firstly secondly also plus meanwhile and but or & just kindly basically seriously " +
  "literally obviously clearly hopefully luckily sadly apparently";
const noCries = `now that |(?:good|well|great|nice|next|first) (?:morning|afternoon|evening|night|day|done|job|work|girl|stop|one|is)${wordEnd}`;
const drawnOut =
  "o{2,}h*|a+h+|a+w+|h+m+|u+m+|u+h+|u+g+h+|o+h+|y+e+s{2,}|n+o{2,}|ya+y+|(?:ha)+h?|(?:he){2,}|lo+l|lma+o+|omg+|w+o{2,}(?:ho+)?|ok+";

const exclamations = either(
  "(?:oh|good|thank) (?:no|dear|well|god|gosh|goodness|gracious|heavens|lord|grief|my|right|yes)(?: (?:me|god|goodness))?",
  "(?:dear|goodness|silly) me|very well|all right|right then|(?:fair|true) enough|of course|at last|safe and sound",
  "there we (?:go|are)|here (?:we go|goes(?: nothing)?|i come)|heave ho|heaven help \\S+(?: \\S+)?(?= [,.]|$)|just the (?:ticket|thing)|let us go{2,}|onwards?(?= and upwards?)|all aboard(?= \\.)",
  "first (?:try|time)$|(?:so )?close(?= \\. \\S)|say less|what(?= no | \\. \\S)|why(?= ,)",
);
const signposts = either(
  "in (?:that|any) case|by the way|for now|first of all|first things first|(?:after|before) (?:that|all)(?! \\S+ (?:is|was|goes|gets) )|this time|from (?:there|here)(?= [^.])",
  "do the following|as follows|either way|as i said|you know|that said|(?:with|by) your (?:permission|leave)",
);
const endearments = either(
  "(?:my )?(?:dear|love|darling|friend|good (?:man|woman|sir|fellow))|young (?:lady|man)|little one",
  "old (?:fellow|chap|boy|girl|man|friend)|sir|madam|ma'am|mate|buddy|pal|kid|kiddo|sweetheart|sweetie",
);
/** These could be the start of something more, so they need a pause after them. */
const asides = either(
  "if (?:you (?:do not mind|please|will)|i (?:may|can)|possible|(?:that|it) is (?:ok|okay|all right|alright))(?: (?:my|me) asking)?",
  endearments,
  `(?:${modal}|ought|must|need) (?:not (?:${someone})|(?:${someone}) not)|(?:would|will) they|shall ${me}|i (?:think|guess|suppose|wonder|hope|mean|believe|expect|reckon|bet)|do you (?:think|know)`,
);
/** Alone, these would be commands. */
const calls = either(
  "(?:wait|hang on|hold on|come on|look|listen|say|tell me|quick|here|there|never mind|got it|i see|i get it|sort of|" +
    "excuse me|pardon me|one more thing|no problem|no worries)(?: then| a (?:sec|second|minute|moment))?(?= [,.])",
  `(?:wait|hang on|hold on|come on|never mind|like)(?= (?:so|${wh}|${me}|that|it|there|he|she|they|let|is|do|did|can)${wordEnd})`,
  "(?:come on|here)(?= (?:then )?\\S+ ,)",
);
const shrug = `i do not know(?= (?:just|maybe|let|\\S+ (?:the|it|that))${wordEnd})(?! (?:${wh}|if|about) )`;

const tag = either(
  "by the way|btw|brb|ig|why not|tho|though|lol|lmao+|haha+|omg|tbh|ngl|please|thanks|then|anyway|exactly",
  "or (?:not|nah|no|what|something)|bro|dude|mate|asap|duh|either way|next|instead|first|for now|at last",
);

export function noises() {
  const cry = `(?!${noCries})(?:${cries.replaceAll(" ", "|")})`;
  return {
    letters: new Map(Object.entries({ u: "you", w: "with", n: "and" })),
    pauses: words("lol lmao lmfao af omg bruh haha"),
    firstWords: new Map([["ya", "yeah"]]),
    noises: atStart(either(exclamations, signposts, calls, `(?:${asides})${pause}`, shrug, drawnOut, cry)),
    tags: atStart(`(?:(?:${tag})(?: |$))+`),
    hails: anywhere(
      "(?:done|job|work|girl|boy|thanks|you|hello|hi|hey|bye|sorry|there|now|then|please|ok|okay|right|home|aye|on)$",
    ),
  } satisfies Partial<ClauseWording>;
}
