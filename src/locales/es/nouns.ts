// Gender, number and articles.
import type { Entity } from "../../model/entity.js";
import type { Agreement } from "../../model/language/locale.js";
import { isPerson } from "../../model/traits.js";
import { fold, words } from "./spelling.js";

const feminines = words(
  "llave luz cruz nariz nuez voz paz vez hoz raíz red pared sed piel miel sal cárcel señal cal col flor mujer labor mano " +
    "foto moto radio torre calle fuente nave nieve nube noche tarde carne leche sangre gente muerte suerte parte madre " +
    "clave base frase clase fiebre liebre serpiente corriente pendiente frente mente catedral espiral postal imagen sartén " +
    "crin ley tribu pirámide chimenea hélice índole ave hambre mugre ubre nariz codorniz perdiz lombriz vid sien orden " +
    "prisión región unión reunión legión religión razón canción esfinge laringe falange sede peste debacle catástrofe",
);
const masculines = words(
  "mapa día planeta cometa problema sistema tema idioma clima poema programa diagrama telegrama pergamino fantasma enigma " +
    "emblema esquema diploma aroma prisma drama dilema lema pijama sofá tranvía gorila panda cura papa papá pirata guardia " +
    "policía poeta profeta centinela vigía guía espía monarca patriarca pie holograma crucigrama anagrama mediodía yoga",
);
/** Feminine nouns that start with a stressed `a` that no accent shows. */
const stressedA = words(
  "agua hacha arma ala alma arca arpa aula ave hada hambre ancla asa alga haba haya aura ascua asta acta ama aspa alba ansia",
);
/** Stuff that is not counted, and so takes no `un`: "En el cubo hay agua". */
const massNouns = words(
  "agua aceite arena arroz azúcar barro carbón comida dinero gasolina harina heno humo leche leña miel musgo nieve paja " +
    "pimienta polvo pólvora queroseno ropa sal sangre serrín tierra tinta trigo vinagre",
);
const singularsInS = words(
  "paraguas gas mes res tos dios as atlas lunes virus cactus crisis oasis iris cosmos caos bíceps seis tres dos",
);
const compound =
  /^(?:abre|saca|corta|para|porta|lava|guarda|rompe|pisa|casca|salva|espanta|cuenta|monda|toca|mata|quita|rasca|taparr).{3,}s$/;
/** What follows one of these is no part of the noun's own phrase. */
const link = /^(?:de|del|a|al|con|sin|para|por|en|sobre|que|y|\(.*)$/i;
const beforeNoun =
  /^(?:(?:viej|pequeñ|nuev|antigu|buen|mal|larg|cort|alt|hermos|extrañ|pesad|oscur|estrech|primer|segund|tercer|últim|otr|medi|delgad|diminut)[oa]s?|gran|grandes?|enormes?|buen|primer|tercer)$/;
const unaccented = (text: string): string => text.replace(/[áéíóú]/g, fold);

function headOf(name: string): string {
  const [first = "", second] = name.toLowerCase().split(" ");
  const isAdjective = beforeNoun.test(first) && second !== undefined && !link.test(second);
  // An adjective in -o or -a shows the gender better than its noun may.
  return isAdjective && !/[oa]s?$/.test(first) ? second : first;
}

function looksPlural(word: string): boolean {
  return /[aeo]s$/.test(word) && !singularsInS.has(fold(word)) && !compound.test(word);
}

function singularOf(word: string): string {
  if (!looksPlural(word)) return word;
  if (feminines.has(fold(word.slice(0, -1)))) return word.slice(0, -1);
  return /[aeiouí][lrndjy]es$/.test(word) ? word.slice(0, -2) : word.replace(/(?<=[aeiouí])ces$/, "zs").slice(0, -1);
}

function looksFeminine(name: string): boolean {
  const head = fold(singularOf(headOf(name)));
  if (feminines.has(head)) return true;
  return !masculines.has(head) && /(?:a|[csx]ion|[dt]ad|tud|umbre|triz|ie)$/.test(head);
}

function pluralWordOf(word: string): string {
  if (!/\p{Ll}$/u.test(word) || /^(?:muy|más|no)$/.test(word)) return word;
  if (word === "gran") return "grandes";
  if (/[aeiouáéó]$/.test(word)) return `${word}s`;
  if (word.endsWith("z")) return `${word.slice(0, -1)}ces`;
  if (/[aeiou][sx]$/.test(word) && /[aeiouáéíóú][^aeiou]+[aeiou]/.test(word)) return word;
  if (/[^lrndjsxyíú]$/.test(word)) return `${word}s`;
  if (/^(?:joven|imagen|examen|volumen|origen|orden|margen|crimen|virgen)$/.test(word))
    return `${word.replace(/[aeiou](?=[^aeiou]+en$)/, (vowel) => `${vowel}\u0301`.normalize())}es`;
  return `${word.replace(/(?<![ao])[áéíóú][ns]$/, unaccented)}es`;
}

/** The noun and its adjectives change: "llaves viejas de hierro". */
function withEachWord(name: string, change: (word: string) => string): string {
  const parts = name.split(" ");
  const end = parts.findIndex((part, place) => place > 0 && (link.test(part) || /^\p{Lu}/u.test(part)));
  return parts.map((part, place) => (end < 0 || place < end ? change(part) : part)).join(" ");
}

export const pluralOf = (name: string): string => (looksPlural(headOf(name)) ? name : withEachWord(name, pluralWordOf));

export function singularNamesOf({ name, aliases }: Entity): string[] {
  return [name, ...aliases].filter((each) => looksPlural(headOf(each))).map((each) => withEachWord(each, singularOf));
}

function hasProperName(entity: Entity): boolean {
  return isPerson(entity) && !entity.copyOf && /^\p{Lu}/u.test(entity.name);
}

export function agreementOf(entity: Entity): Agreement {
  const { gender, pronoun: given } = entity;
  const [, own = "", name = ""] = /^(?:(el|la|los|las|una?|un[oa]s|tus?) )?(.*)/is.exec(entity.name) ?? [];
  const article = (entity.article ?? own).toLowerCase();
  const hasNone = entity.article === undefined ? own !== "" || hasProperName(entity) : article === "";
  const isPlural =
    given === "they" ||
    /^(?:l|un)[oa]s$|^tus$/.test(article) ||
    (!hasNone && !/^(?:una?|el|la)$/.test(article) && looksPlural(headOf(name)));
  const first = name.toLowerCase().split(" ")[0] ?? "";
  const takesEl = !isPlural && !beforeNoun.test(first) && (stressedA.has(fold(first)) || /^h?á/.test(first));
  const guess =
    /^(?:la|una)s?$/.test(article) || ((takesEl || !/^(?:el|los|un|unos)$/.test(article)) && looksFeminine(name));
  const isFeminine = gender ? gender === "feminine" : given === "she" || (given !== "he" && guess);
  const pronoun = isFeminine ? "she" : "he";
  if (hasNone) return { definite: "", indefinite: "", isPlural, pronoun };
  const forms = isPlural
    ? isFeminine
      ? ["las", "unas"]
      : ["los", "unos"]
    : isFeminine && !takesEl
      ? ["la", "una"]
      : ["el", "un"];
  const isPossessive = /^(?:tu|mi|su)s?$/.test(article);
  const isMass = entity.article === undefined && !entity.copyOf && !isPerson(entity) && massNouns.has(fold(first));
  return {
    definite: `${isPossessive ? article : forms[0]} `,
    indefinite: isMass ? "" : `${entity.article ?? forms[1]} `,
    isPlural,
    pronoun,
  };
}
