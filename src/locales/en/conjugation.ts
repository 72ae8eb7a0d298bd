// English verbs, from either form of the present.
import type { Subject, Tense } from "../../model/language/locale.js";
import { capitalise } from "../../model/text/text.js";

const irregularPasts =
  "arise/arose awake/awoke bear/bore beat become/became begin/began behold/beheld bend/bent bet bid bind/bound bite/bit " +
  "bleed/bled blow/blew break/broke breed/bred bring/brought build/built burst buy/bought cast catch/caught choose/chose " +
  "cling/clung come/came cost creep/crept cut deal/dealt dig/dug do/did draw/drew drink/drank drive/drove dwell/dwelt " +
  "eat/ate fall/fell feed/fed feel/felt fight/fought find/found flee/fled fling/flung fly/flew forbid/forbade " +
  "forget/forgot forgive/forgave forsake/forsook freeze/froze get/got give/gave go/went grind/ground grow/grew hang/hung " +
  "have/had hear/heard hide/hid hit hold/held hurt keep/kept kneel/knelt know/knew lay/laid lead/led leap/leapt " +
  "leave/left lend/lent let lie/lay light/lit lose/lost make/made mean/meant meet/met panic/panicked mimic/mimicked " +
  "pay/paid put quit read relay/relayed rend/rent rid ride/rode ring/rang rise/rose run/ran say/said see/saw seek/sought " +
  "sell/sold send/sent set shake/shook shed shine/shone shoot/shot shrink/shrank shut sing/sang sink/sank sit/sat " +
  "slay/slew sleep/slept slide/slid sling/slung slink/slunk slit smite/smote speak/spoke speed/sped spend/spent " +
  "spin/spun spit/spat split spread spring/sprang stand/stood steal/stole stick/stuck sting/stung stink/stank " +
  "stride/strode strike/struck string/strung strive/strove swear/swore sweep/swept swim/swam swing/swung take/took " +
  "teach/taught tear/tore tell/told think/thought throw/threw thrust tread/trod wake/woke wear/wore weave/wove " +
  "weep/wept win/won wind/wound wring/wrung write/wrote";

/** These are the same for every subject. */
const modals =
  "can/could will/would shall/should may/might could would should might ought " +
  "cannot/could_not must/had_to can't/couldn't won't/wouldn't couldn't wouldn't shouldn't mustn't";

function pastsIn(list: string): ReadonlyMap<string, string> {
  const pairs = list.split(" ").map((pair) => pair.replace("_", " ").split("/"));
  return new Map(pairs.map(([present = "", past = present]) => [present, past]));
}

let irregular: ReadonlyMap<string, string> | undefined;
let modal: ReadonlyMap<string, string> | undefined;

const adverbs =
  /^(?:(?:also|already|almost|always|never|just|still|now|then|soon|even|often|no longer|(?!(?:app|re|sup|imp|comp|multip|ra|ta|bu|da)l?ly\b)\w{2,}ly) )*/;
const doublesItsEnd =
  /^(?:(?:un|re|over|out)?(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]|(?:ad|com|e|o|per|sub|trans)mit|(?:re|pre|in|con|de|trans)fer|(?:oc|re|in|con)cur|(?:com|ex|pro|re|dis)pel|(?:con|pa)trol|equip|regret|kidnap|rebel|level|travel|signal|cancel|label|shovel|swivel|tunnel|dial)$/;

function plainFormOf(verb: string): string {
  if (verb === "has") return "have";
  if (!/[^su]s$/.test(verb)) return verb;
  if (verb.endsWith("ies") && !/^(?:un|re|be|under)?[dltv]ies$/.test(verb)) return `${verb.slice(0, -3)}y`;
  const takesEs = /(?:ss|sh|ch|x|zz|o|focus)es$/.test(verb) && !/^(?:c?ach|sho|(?:tip)?to|ho|cano|ax)es$/.test(verb);
  return verb.slice(0, takesEs ? -2 : -1);
}

function thirdSingularOf(verb: string): string {
  if (verb === "have") return "has";
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:s|sh|ch|x|z|[^o]o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

const prefixed = /^(under|un|re|over|out|mis|with|fore|up)(.+)/;

function pastOf(verb: string): string {
  irregular ??= pastsIn(irregularPasts);
  const [, prefix = "", stem = ""] = prefixed.exec(verb) ?? [];
  const past = irregular.get(verb) ?? (irregular.has(stem) ? prefix + irregular.get(stem) : undefined);
  if (past) return past;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ied`;
  return verb + (verb.endsWith("e") ? "d" : doublesItsEnd.test(verb) ? `${verb.at(-1)}ed` : "ed");
}

/** An author whose story is in the past may well write it so. */
function isPast(verb: string): boolean {
  // Most first rooms have such a verb, and need not wait for the table.
  if (verb.endsWith("s")) return false;
  irregular ??= pastsIn(irregularPasts);
  if (irregular.has(verb) || /^(?:.*eed|shred|sled|wed|embed|bed)$/.test(verb)) return false;
  return (
    verb.endsWith("ed") || [...irregular.values()].some((past) => past === verb || past === prefixed.exec(verb)?.[2])
  );
}

function conjugate(verb: string, subject: Subject | undefined, tense: Tense): string {
  modal ??= pastsIn(modals);
  if (modal.has(verb)) return tense === "past" ? (modal.get(verb) ?? verb) : verb;
  if (verb.endsWith("n't")) return `${conjugate(verb.slice(0, -3), subject, tense)}n't`.replace("amn't", "am not");
  const isFirst = subject?.person === "first";
  const isThird = subject ? subject.person === "third" && !subject.isPlural : verb.endsWith("s");
  if (/^(?:be|am|is|are|was|were)$/.test(verb)) {
    if (tense === "past" || verb.startsWith("w")) return isFirst || isThird ? "was" : "were";
    return isFirst ? "am" : isThird ? "is" : "are";
  }
  if (tense === "present" && !isThird) return plainFormOf(verb);
  if (isPast(verb)) return verb;
  return tense === "past" ? pastOf(plainFormOf(verb)) : thirdSingularOf(plainFormOf(verb));
}

/** The verb is the first word that is no adverb. */
function inflected(words: string, subject: Subject | undefined, tense: Tense): string {
  // These are written as they stand.
  if (tense === "present" && (!subject || (subject.person === "second" && !/s\b|sn't|^(?:be|am)\b/.test(words))))
    return words;
  const [before = ""] = adverbs.exec(words) ?? [];
  return (
    before +
    words.slice(before.length).replace(/^[^\s,]+/, (written) => {
      const verb = conjugate(written.toLowerCase(), subject, tense);
      return written === written.toLowerCase() ? verb : capitalise(verb);
    })
  );
}

/** The forms of each verb that some text has used, each worked out when it is first wanted. */
const paradigms = new Map<string, string[]>();
const persons = ["first", "second", "third"];

export function inflect(words: string, subject: Subject | undefined, tense: Tense): string {
  let forms = paradigms.get(words);
  if (!forms) {
    forms = [];
    paradigms.set(words, forms);
  }
  const row = subject ? 1 + 2 * persons.indexOf(subject.person) + Number(subject.isPlural) : 0;
  const place = 2 * row + Number(tense === "past");
  forms[place] ??= inflected(words, subject, tense);
  return forms[place];
}
