// The parser's Spanish, beside the verbs' phrasings.
import type { Words } from "../../model/language/words.js";
import { agreeing, counted, meanings, phrases, words } from "./spelling.js";

const ordinals = "primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo";
const hundreds = "doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos";
const farewell = "(?:adios|hasta (?:luego|pronto|la vista|mañana|otra)|chao|chau|nos vemos)";

export const spanishWords: Words = {
  // Nouns.
  trueArticles: words("el la los las un una unos unas"),
  // With `a`, which stands before a person as an article does.
  articles: words(
    "el la los las un una unos unas a mi mis tu tus su sus ese esa esos esas esta estos estas aquel aquella",
  ),
  connectives: words(", . y & de en a con por para o sobre bajo desde hacia sin"),
  listWords: words(", y &"),
  allWords: words("todo"),
  eachWords: words("todo toda todos todas ambos ambas cada"),
  anyWords: words("cualquier cualquiera algún alguno alguna otro otra"),
  otherWords: words("otro otra"),
  indefiniteArticles: words("un una"),
  stateWords: meanings({
    lit: agreeing("encendido, prendido"),
    unlit: agreeing("apagado"),
    worn: agreeing("puesto"),
    dead: agreeing("muerto"),
    living: agreeing("vivo"),
    disabled: agreeing("desactivado"),
    open: agreeing("abierto"),
    closed: agreeing("cerrado"),
  }),
  partitive: "de",
  exceptions: phrases("menos, excepto, salvo, pero no, aparte de, a excepción de, quitando"),
  placeWords: words("de en sobre bajo tras"),
  surfaceWord: "sobre",
  standIns: words("cosa"),
  selfWord: "yo",
  selfWords: words("yo me mí ti"),
  heroWords: words("yo me mí héroe protagonista"),
  formerSelfPhrases: phrases("héroe, protagonista, antiguo yo, otro yo"),
  reflexives: words("sí ti usted"),
  roomWords: words("habitación sala cuarto lugar sitio estancia aquí alrededor alrededores entorno"),
  unnamedHero: "ti mismo",
  floorWords: words("suelo piso"),
  plainLetters: new Map(Object.entries({ ø: "o", ł: "l", ß: "ss", æ: "ae", œ: "oe" })),
  pronouns: meanings({
    it: "eso, esto, ello, aquello",
    him: "lo",
    her: "ella",
    them: "ellos, ellas, ambos, ambas",
    person: "le, les",
  }),

  // Sentences.
  thenWords: words("luego después entonces"),
  titles: words("sr sra srta dr dra dña prof sto sta"),
  againWords: words("repetir repite r g"),
  oopsWords: words("ups uy corrijo"),
  chooseWords: words("elegir elige elijo escoger escoge escojo opción número la el"),
  openers: phrases(
    "me gustaría, quisiera, quiero, querría, deseo, necesito, tengo que, hay que, debo, debería, puedo, podría, puedes, " +
      "podrías, intento, intenta, intentar, trato de, trata de, tratar de, decido, porfa, ahora, pues, " +
      "vale, bueno, venga, primero, también, mejor, quizá, quizás, a ver, por último, finalmente",
  ),
  retractions: phrases(
    "no espera, espera no, no no, mejor no, o no, o mejor no, dejar lo estar, olvidar lo, da igual, es broma, era broma, pensándolo mejor, he cambiado de idea",
  ),
  retractionLeads: words("ah oh eh uy ups perdón espera esperar no bueno vale pero"),
  afterthoughts: phrases("todavía no, aún no"),
  subjects: words("yo tú nosotros"),
  fillers: words(
    "porfa porfavor gracias ahora ya también aquí allí ahí acá allá muy más bien mejor primero despacio rápido deprisa " +
      "fuerte cuidadosamente rápidamente lentamente suavemente atentamente detenidamente fuertemente amablemente " +
      "silenciosamente inmediatamente nuevamente",
  ),
  particles: words("arriba abajo fuera afuera dentro adentro encima"),
  commonWords: words(
    "que cual cuales cuando donde como quien para pero esta este esto eso hay tengo tiene sobre entre desde hasta algo cosa",
  ),
  questionWords: words("quién qué dónde cuándo cómo cuál cuánto si"),
  aboutWord: "sobre",
  request: { verb: "preguntar", link: "por" },
  placeVerb: "poner",
  repetitions: new Map(),
  timesWords: words("veces vez turnos turno"),
  waitWords: words("esperar espera z"),
  withWords: ["con", "usando", "mediante"],
  purpose: { verb: "usar", link: "para" },

  everydayWords: words(
    "mirar coger examinar inventario ir dejar abrir cerrar poner dar hablar preguntar leer empujar tirar usar esperar entrar " +
      "buscar encender apagar mostrar subir bajar escuchar norte sur este oeste arriba abajo ayuda pista guardar cargar " +
      "deshacer mapa salidas puntos terminar",
  ),

  confirmations: new Map([
    ...phrases("sí, s, vale, claro, ok, de acuerdo, sí por favor, adelante, seguro").map(
      (word) => [word, true] as const,
    ),
    ...phrases("no, n, no gracias, mejor no, cancelar").map((word) => [word, false] as const),
  ]),
  continueWords: words("continuar continúa seguir sigue c"),
  afreshWords: words("nueva nuevo empezar"),
  defaultSaveName: "partida",

  // Travel. Each is followed by the name of a room.
  goWords: words(
    "ir irse ve andar anda caminar correr dirigirse viajar volver regresar visitar subir bajar salir pasar " +
      "conducir manejar pedalear cabalgar",
  ),
  enterWords: words("entrar entra"),
  towardWords: words("a hacia hasta en para por de vuelta"),
  stairWords: words("escalera escaleras escalones peldaños escalinata"),
  backPhrases: phrases(
    "volver, volver atrás, volverse atrás, atrás, regresar, retroceder, ir atrás, ir hacia atrás, volver sobre mis pasos",
  ),

  // Numbers.
  smallNumbers: new Map([
    ...counted("cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince", 0),
    ...counted("dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro", 16),
    ...counted("veinticinco veintiséis veintisiete veintiocho veintinueve", 25),
    ...counted("treinta cuarenta cincuenta sesenta setenta ochenta noventa", 30, 10),
    ...counted(hundreds, 200, 100),
    ...counted(hundreds.replaceAll("tos", "tas"), 200, 100),
    ...counted("un una", 1, 0),
    ...counted("veintiún veintiuna", 21, 0),
  ]),
  scales: new Map([
    ...counted("docena docenas", 12, 0),
    ...counted("cien ciento", 100, 0),
    ["mil", 1_000],
    ...counted("millón millones", 1_000_000, 0),
  ]),
  minusWords: words("menos"),
  numberPadding: words("y"),
  ordinals: new Map([
    ...counted(ordinals, 1),
    ...counted(ordinals.replace(/o\b/g, "a"), 1),
    ...counted("primer tercer", 1, 2),
    ...counted("último última", -1, 0),
  ]),

  // Farewells, as patterns for folded words with single spaces.
  leaveTaking: new RegExp(
    `^(?:(?:(?:decir|di|dile|decirle) )?${farewell}|despedir[stm]e|despidete|me despido|te despides|(?:terminar|termina|dejar|deja) la conversacion)(?: |$)`,
  ),
  onlyFarewell: new RegExp(`^${farewell}$`),
  sentenceBreaks: /[.,;:!?—]| y | luego /,
};
