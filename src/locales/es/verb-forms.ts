// The forms in which a command's verb may be typed. Every word here is folded.
import { words } from "./spelling.js";

const toIe = words(
  "cerrar encerrar encender pensar despertar sentar calentar apretar enterrar desenterrar regar fregar restregar atravesar " +
    "empezar comenzar tender extender defender verter descender ascender perder quebrar serrar reventar tentar advertir herir " +
    "hervir desplegar plegar confesar convertir invertir sentir asentir negar tropezar entender atender temblar sembrar",
);
const toUe = words(
  "mover remover probar comprobar mostrar contar volver devolver envolver desenvolver revolver resolver soltar colgar " +
    "descolgar morder dormir morir volar recordar forzar rodar torcer retorcer cocer sonar encontrar acostar recostar volcar " +
    "consolar tostar rogar soñar moler apostar soldar trocar",
);
const toI = words(
  "pedir seguir perseguir conseguir servir vestir desvestir medir elegir repetir despedir derretir rendir teñir reñir gemir maldecir bendecir",
);

const irregularCommands = new Map(
  Object.entries({
    decir: "di",
    ir: "ve",
    salir: "sal",
    venir: "ven",
    oir: "oye",
    oler: "huele",
    jugar: "juega",
    reir: "rie",
    sonreir: "sonrie",
    freir: "frie",
    adquirir: "adquiere",
    ver: "ver",
    ser: "ser",
  }),
);

const irregularForms = new Map(
  Object.entries({
    ir: "ve voy vas vaya vayan vamos id anda",
    dar: "da doy de den",
    decir: "di digo diga digan dice dices",
    hacer: "haz hago haga hagan",
    ver: "veo vea vean veamos",
    oir: "oye oigo oiga",
    salir: "sal",
    reir: "rie rio ria",
    sonreir: "sonrie sonrio sonria",
  }).flatMap(([verb, forms]) => forms.split(" ").map((form) => [form, verb])),
);

const isInfinitive = (word: string): boolean => /[aei]r(?:se)?$/.test(word);

function commandOf(verb: string): string {
  if (verb.endsWith("se")) return `${commandOf(verb.slice(0, -2))}te`;
  const irregular = irregularCommands.get(verb);
  if (irregular) return irregular;
  if (/(?:pon|ten)er$/.test(verb)) return verb.slice(0, -2);
  if (verb.endsWith("hacer")) return `${verb.slice(0, -3)}z`;
  const [vowel, changed] = toIe.has(verb)
    ? ["e", "ie"]
    : toUe.has(verb)
      ? ["o", "ue"]
      : toI.has(verb)
        ? ["e", "i"]
        : [];
  const stem = verb.slice(0, -2).replace(/(?<![gq])u$/, (u) => (verb.endsWith("ir") ? "uy" : u));
  const place = vowel ? stem.lastIndexOf(vowel) : -1;
  return (
    (place < 0 ? stem : stem.slice(0, place) + changed + stem.slice(place + 1)) + (verb.endsWith("ar") ? "a" : "e")
  );
}

const stemChanges = [
  [/ie(?=[^aeiou]+u?$)/, "e"],
  [/^hue/, "o"],
  [/ue(?=[^aeiou]+u?$)/, "o"],
  [/ue(?=gu?$)/, "u"],
  [/i(?=[^aeiou]+u?$)/, "e"],
] as const;
const spellingChanges = [
  [/j$/, "g"],
  [/zc$|qu$|z$/, "c"],
  [/gu$/, "g"],
  [/g$/, "gu"],
  [/c$/, "z"],
  [/(?<=[nl])g$|ig$|y$/, ""],
] as const;

function withChanges(stem: string, changes: typeof stemChanges | typeof spellingChanges): string[] {
  return [...new Set([stem, ...changes.map(([pattern, other]) => stem.replace(pattern, other))])];
}

/** The infinitives that a form of the imperative or the present could belong to, the likeliest first. */
export function infinitivesOf(word: string): string[] {
  if (isInfinitive(word)) return [word, word.replace(/j(?=[ei]r)/, "g")];
  const irregular = irregularForms.get(word);
  if (irregular) return [irregular];
  if (/(?:pon|ten|haz)$/.test(word)) return [`${word.replace(/z$/, "c")}er`];
  const [, stem, vowel] = /^(.{2,}?)([aeio])(?:[nds]|mos)?$/.exec(word) ?? [];
  if (!stem) return [];
  const endings = vowel === "a" || vowel === "o" ? ["ar", "er", "ir"] : ["er", "ir", "ar"];
  const stems = withChanges(stem, stemChanges).flatMap((each) => withChanges(each, spellingChanges));
  return stems.flatMap((each) => endings.map((ending) => each + ending));
}

/** Those infinitives whose imperative this is. A verb whose stem is known to change comes first. */
function infinitivesOfCommand(word: string): string[] {
  const fitting = infinitivesOf(word).filter((verb) => commandOf(verb) === word);
  const known = fitting.filter(
    (verb) => toIe.has(verb) || toUe.has(verb) || toI.has(verb) || irregularCommands.has(verb),
  );
  return known.length > 0 ? known : fitting;
}

/** Words that start a pattern and only look like verbs. */
const noVerbs = words(
  "hora fecha hacia hasta mierda que quien donde como cual hola buenas gracias vale nada eureka abracadabra menu lugar ayer me te se le la de a",
);

/** A pattern may be written in the infinitive or the imperative, and is understood in both. */
export function verbFormsOf(word: string): string[] {
  if (noVerbs.has(word)) return [word];
  return [word, ...(isInfinitive(word) ? [commandOf(word)] : infinitivesOfCommand(word))];
}

const accented = new Map(Object.entries({ oir: "oír", reir: "reír", sonreir: "sonreír", freir: "freír" }));

/** As it follows "¿Qué quieres". */
export function infinitiveOf(word: string): string {
  const verb = isInfinitive(word) ? word : (infinitivesOfCommand(word)[0] ?? word);
  return accented.get(verb) ?? verb.replace(/rse$/, "rte");
}
