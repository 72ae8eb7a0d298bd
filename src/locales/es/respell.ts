// Puts each command's verb in the infinitive, and its pronouns after it: `dáselo` is read as `dar le lo`.
import type { Respelling, Vocabulary } from "../../model/language/locale.js";
import { words } from "./spelling.js";
import { infinitivesOf, verbFormsOf } from "./verb-forms.js";
import { spanishWords } from "./words.js";

/** `le` turns to `se` before another pronoun, so `huélelo` is no form of `huir`. */
const clitics = /^(me|te|se|nos|les?$)?(l[oa]s?)?$/;
/** These are articles too, so the parser is given words that can only be pronouns. */
const fullPronouns = new Map(Object.entries({ la: "ella", las: "ellas", los: "ellos" }));
const beforeVerb = words(
  ". , y luego después entonces favor porfa ahora pues vale ok bueno primero yo también mejor venga oye",
);
const endOfClause = words(". , y luego después que por sobre acerca si");
/** These would pass for forms of `unir`, `parar`, `comer` and the like. */
const neverVerbs = words("de como cómo para sobre bajo entre nada cerca junto debe debo puedo puede puedes");

interface VerbWithPronouns {
  readonly verb: string;
  /** The verb as it was typed, less its pronouns. */
  readonly form: string;
  /** `me`, `te`, `se` or `le`; and `lo` or `la`. */
  readonly person: string;
  readonly thing: string;
}

function isOwnWord(word: string): boolean {
  const { articles, smallNumbers, ordinals, allWords, pronouns, anyWords } = spanishWords;
  return [articles, smallNumbers, ordinals, allWords, pronouns, anyWords].some((list) => list.has(word));
}

function verbIn(form: string, pronouns: string, { isVerb }: Vocabulary): VerbWithPronouns | undefined {
  const [whole, person = "", thing = ""] = clitics.exec(pronouns) ?? [];
  if (whole === undefined) return undefined;
  const mayBeReflexive = /^(?:me|te|se|nos)$/.test(person);
  const verbs = infinitivesOf(form);
  const verb = verbs.find((each) => isVerb(each) || (mayBeReflexive && isVerb(`${each}se`)));
  return verb ? { verb, form, person, thing } : undefined;
}

/** `cógela`, `ponérselo` */
function withJoinedPronouns(word: string, vocabulary: Vocabulary): VerbWithPronouns | undefined {
  for (let end = Math.max(2, word.length - 6); end < word.length - 1; end += 1) {
    const found = verbIn(word.slice(0, end), word.slice(end), vocabulary);
    if (found) return found;
  }
  return undefined;
}

/** `dale la llave al mozo` names him twice. */
function namesRecipient(rest: readonly string[]): boolean {
  const end = rest.findIndex((word) => endOfClause.has(word));
  return rest.slice(0, end < 0 ? undefined : end).some((word, place) => word === "a" && place + 1 < rest.length);
}

function spelledOut(
  found: VerbWithPronouns,
  rest: readonly string[],
  isSubject: boolean,
  { isVerb }: Vocabulary,
): string[] {
  const { verb, form, person, thing } = found;
  const isInfinitive = verb === form;
  // `cógelo todo` names it twice.
  const object = thing && !/^tod(?:o|[oa]s)$/.test(rest[0] ?? "") ? [fullPronouns.get(thing) ?? thing] : [];
  // `póngaselo` is done to oneself, but `pónselo` and `entrégueselo` to another.
  const isToOneself = verb !== "dar" && (isInfinitive || (isVerb(`${verb}se`) && !verbFormsOf(verb).includes(form)));
  const isDative = person.startsWith("le") || (person === "se" && thing !== "" && !isToOneself);
  if (isDative) return [verb, ...(namesRecipient(rest) ? [] : ["le"]), ...object];
  if (!person) return [verb, ...object];
  // `dame` and `sígueme` are for someone else to do.
  if (person === "me" && !isInfinitive && !isSubject) return [verb, "me", ...object];
  if (isVerb(`${verb}se`)) return [`${verb}se`, ...object];
  // `cómete la manzana` is no more than eating it, but `mírate` is looking at yourself.
  const hasObject = thing !== "" || spanishWords.articles.has(rest[0] ?? "");
  return hasObject ? [verb, ...object] : [verb, "me"];
}

function verbAt(line: readonly string[], place: number, vocabulary: Vocabulary): Respelling | undefined {
  const { isName, isGameWord } = vocabulary;
  const word = line[place] ?? "";
  const before = line[place - 1];
  const isStart = before === undefined || beforeVerb.has(before) || (before === "que" && place > 2);
  // `me lo pongo`
  for (const length of isStart ? [3, 2] : []) {
    const form = line[place + length - 1] ?? "";
    const pronouns = line.slice(place, place + length - 1).join("");
    const isSpeaker = /(?:o|oy|mos)$/.test(form) || before === "que";
    const found = isSpeaker && !isName(form) && !isOwnWord(form) && verbIn(form, pronouns, vocabulary);
    if (found) return { length, words: spelledOut(found, line.slice(place + length), before !== "que", vocabulary) };
  }
  // `sal al jardín` has nothing to do with salt.
  const isNoun = isName(word) && !(place === 0 && vocabulary.isVerb(word) && spanishWords.articles.has(line[1] ?? ""));
  if (isNoun || isOwnWord(word) || isGameWord(word) || (!isStart && !/r(?:me|te|se|l[eoa]s?)/.test(word)))
    return undefined;
  const rest = line.slice(place + 1);
  const hasArticle = spanishWords.trueArticles.has(rest[0] ?? "");
  if (neverVerbs.has(word) && !(hasArticle && (word === "como" || word === "para" || word === "bajo")))
    return undefined;
  const joined = vocabulary.isVerb(word) && !word.endsWith("te") ? undefined : withJoinedPronouns(word, vocabulary);
  const plain = verbIn(word, "", vocabulary);
  // `ajustes` is a command of its own, and no form of `ajustar`.
  if (plain && vocabulary.isVerb(word) && !verbFormsOf(plain.verb).includes(word)) return undefined;
  const found = plain ?? joined;
  // `guarda la espada` is never a saved game called "la espada".
  if (!found || (found === plain && hasArticle && isGameWord(found.verb))) return undefined;
  return { length: 1, words: spelledOut(found, rest, false, vocabulary) };
}

/** `voy a abrir la puerta` goes nowhere. */
function isIntention(text: string, { isName }: Vocabulary): boolean {
  const [, verb] = /^(?:voy|vamos) a (\S*[aei]r(?:me|te|nos|l[eoa]s?){0,2})(?: |$)/.exec(text) ?? [];
  return verb !== undefined && !isName(verb) && verb !== "buscar" && verb !== "ver";
}

/** Set phrases, with how many of their words to replace, and by what. Each sees the word before it, or a full stop. */
const setPhrases: readonly (readonly [RegExp, number, string])[] = [
  [/^\S+ por favor(?: |$)/, 2, "porfa"],
  // Its `luego` starts no second command.
  [/^\S+ hasta luego(?: |$)/, 2, "adios"],
  [/^\. (?:otra vez|de nuevo)$/, 2, "repetir"],
  [/^\. (?:repitelo|repetirlo)$/, 1, "repetir"],
  [/^\. (?:hazlo|hacerlo|intentalo|intentarlo) (?:otra vez|de nuevo)$/, 3, "repetir"],
  [/^\S{3,}l[oa]s tod[oa]s(?: (?:\.|en|a|y)(?: |$)|$)/, 1, "ellos"],
  // Folded, `él` is the article, except that no name follows it.
  [/^\S+ el(?:$| (?:[.,ya]|luego|por|sobre|acerca|con|en|que|si|el|la|l[oa]s)(?: |$))/, 1, "lo"],
  [/^\S+ oye ,/, 1, "bueno"],
  [/^[^.]\S* e h?i/, 1, "y"],
  [/^\S+ conmigo(?: |$)/, 1, "con me"],
  [/^\S+ [mt]i mism[oa](?: |$)/, 2, "me"],
  [/^\S+ todo lo que haya? dentro$/, 5, "todo de eso"],
  [/^(?:sac|co[gj]|tom|agarr)\S+ lo que haya? dentro$/, 4, "todo de eso"],
  [/^(?:sac|co[gj]|tom|agarr)\S+ lo que haya? /, 3, "todo"],
  [/^\S+ (?:todas las cosas|todos los objetos)(?: |$)/, 3, "todo"],
  [/^\S+ todo lo que (?:haya?|esta|veo|veas|puedas|llevo|tengo)(?: |$)/, 4, "todo"],
  [/^(?:dej|s(?:ue|o)lt|tir)\S+ lo que (?:llevo|tengo)(?: |$)/, 3, "todo"],
  [/^\S+ un[oa] de l[oa]s /, 3, "1"],
  // In `dásela a ella`, the second is a person.
  [/^\S+sel[oa]s? a (?:el|ell[oa]s?)$/, 2, "a le"],
  [/^\S+ un par de /, 3, "dos"],
  [/^\S+ todo lo de /, 2, "todo"],
  [/^\S+ l[oa]s dos(?: \.|$)/, 2, "ambos"],
  // `la de plata`
  [/^(?!todo )\S+ (?:el|l[oa]s|la) de /, 2, "el"],
  // `llama a la puerta` is knocking, though `llama a Inés` is calling.
  [
    /^(?:llam|to[cq]|pi[cq])\S+ a (?:\S+ )?(?:puerta|porton|portal|portezuela|ventana|verja|cancela|trampilla)(?: |$)/,
    1,
    "en",
  ],
];

/** Each stands for the whole word, in a game that has that word in a name. */
const clippedWords = new Map(
  Object.entries({
    bici: "bicicleta",
    boli: "boligrafo",
    compu: "computadora",
    foto: "fotografia",
    frigo: "frigorifico",
    micro: "microfono",
    moto: "motocicleta",
    poli: "policia",
    profe: "profesor",
    refri: "refrigerador",
    tele: "television",
  }),
);

/** A verb and its whole object, where that object gives it another sense: `toma agua`, `pon la radio`. */
const specialSenses: readonly (readonly [RegExp, string])[] = [
  [
    /^tom(?:a|ar|e|o) (?:un poco de |algo de )?(?:agua|vino|leche|cafe|te|cerveza|jugo|zumo|mate|ron|sidra)(?:$| [.,y] )/,
    "beber",
  ],
  [
    /^pon(?:e|er|ga|go)? (?:la |el )?(?:radio|tele|television|televisor|luz|musica|calefaccion)(?:$| [.,] )/,
    "encender",
  ],
];

export function respell(line: readonly string[], place: number, vocabulary: Vocabulary): Respelling | undefined {
  const [before = ".", word, next = ""] = [line[place - 1], line[place], line[place + 1]];
  const text = line.slice(place, place + 5).join(" ");
  // `habla con él de Inés` is not like `coge el de plata`.
  if (word === "el" && next === "de" && /^(?:habl|charl|convers)/.test(line[place - 2] ?? ""))
    return { length: 1, words: ["lo"] };
  const set = setPhrases.find(([pattern]) => pattern.test(`${before} ${text}`));
  if (set) return { length: set[1], words: set[2].split(" ") };
  const special = specialSenses.find(([pattern]) => pattern.test(text));
  if (special) return { length: 1, words: [special[1]] };
  const unclipped = word === "pa" ? "para" : clippedWords.get(word ?? "");
  if (unclipped && !vocabulary.isName(word ?? "") && (word === "pa" || vocabulary.isName(unclipped)))
    return { length: 1, words: [unclipped] };
  if (isIntention(text, vocabulary)) return { length: 2, words: ["quiero"] };
  const isAlone = [before, next || "."].every((each) => /^(?:[.,ya]|luego)$/.test(each));
  if (word === "no" && isAlone && vocabulary.hasExit("northwest")) return { length: 1, words: ["noroeste"] };
  // Said to nobody by name, it is asked of whoever is here.
  if (place === 0 && word === "dame" && vocabulary.isName(line[2] ?? "")) return { length: 1, words: ["pedir"] };
  const [, pronoun, past] = /^donde (l[oa]s?) (deje|puse|vi|solte)$/.exec(`${before} ${text}`) ?? [];
  if (pronoun && past) return { length: 2, words: [past, fullPronouns.get(pronoun) ?? pronoun] };
  // `abre el arca y mira dentro`
  const [, side] = /^(?:mir\S+|busc\S+|hay|sub\S+te) a?(dentro|debajo|detras|encima)$/.exec(`${before} ${text}`) ?? [];
  if (side && !(side === "dentro" && vocabulary.hasExit("in"))) return { length: 1, words: [side, "de", "eso"] };
  if (word === "este" && vocabulary.isName(next) && !vocabulary.isName(before)) return { length: 1, words: ["el"] };
  return verbAt(line, place, vocabulary);
}
