// Spanish as newcomers type it. A verb that opens a command has already been put in the infinitive.

import type { Rewrite, Wordy } from "../../model/language/wordy.js";
import { anywhere, atStart, start, whole, within } from "../rewrites.js";
import { agreeing, meanings, phrases, words } from "./spelling.js";
import { infinitivesOf } from "./verb-forms.js";

function idioms(): Rewrite[] {
  const my = "(?:(?:mi|mis|el|la|los|las|su|sus) )?";
  const body =
    "(?:cabeza|hombros?|brazos?|manos?|espalda|cara|mejilla|nariz|piernas?|pies?|cuello|boca|frente|dedos?|puños?)";
  const baggage = "(?:bolsillos?|mochila|inventario|cosas|pertenencias)";
  const way = "(norte|sur|este|oeste|noreste|noroeste|sureste|suroeste|arriba|abajo|dentro|fuera)";
  const walk = "(?:ir|irse|andar|caminar|correr|seguir|avanzar|volver|salir|pasar|entrar|tirar|marcharse|coger|tomar)";
  const lock = "(?:la cerradura|el cerrojo|el pestillo)";
  const give = "(?:dar|darse|echar|pegar)(?: le)?";
  return [
    within("que (?:tengo|llevo|he cogido|he encontrado|encontre|cogi)(?: encima| antes| en la mano)?", ""),
    within("que (?:hay|esta|estan)(?= (?:en|sobre|dentro|encima|debajo|detras|junto) )", ""),
    within("(?:dentro|encima|debajo|detras) de(?= .+ (?:en|con|a) )", "de"),
    within(`con ${my}${body}|con todas mis fuerzas`, ""),
    within("un (?:poco|trozo|pedazo) de", ""),
    within("(nor|sur)(?:te)? (este|oeste)", "$1$2"),
    start(`${give} (?:un|otro) (?:\\S+ )?(?:vistazo|ojo)|${give} una (?:ojeada|mirada)`, "mirar"),
    start(`${give} un (?:bocado|mordisco)(?: de)?`, "comer"),
    start("tañer|tañe|taña|taño", "repicar"),
    start(`${give} un empujon`, "empujar"),
    start(`${give} un tiron(?: a| de)?`, "tirar de"),
    whole(`${give} (?:una vuelta|vueltas) a (.+)`, "girar $1"),
    whole(
      `(?:mirar|revisar|registrar|ver|vaciar|buscar)(?: me)?(?: en)? ${my}${baggage}|(?:ver|mirar) (?:lo )?que (?:llevo|tengo)`,
      "inventario",
    ),
    whole(
      `(?:mirar|observar|explorar|examinar|inspeccionar)(?: (?:a|por|en))? ${my}(?:alrededor(?:es)?|aqui|zona|entorno|todas partes)`,
      "mirar",
    ),
    start("(?:ver|mirar|leer|comprobar) (?:lo )?que (?:pone|dice)(?: en)?", "leer"),
    start("(?:ver|mirar|comprobar) (?:lo que|que|si) hay(?: algo)?", "mirar"),
    start("(?:leer|mirar) (?:el texto|la inscripcion|las palabras) de", "leer"),
    whole(`(?:meter|meterse|guardar|guardarse|poner|ponerse|echar) (.+) (?:en|a) ${my}${baggage}`, "coger $1"),
    whole(`(?:poner|ponerse) (.+) en ${my}${body}`, "ponerse $1"),
    whole("(?:llevar|llevarse|coger) (.+) con me", "coger $1"),
    whole("(?:abrir|levantar) la tapa de (.+)", "abrir $1"),
    whole("(?:cerrar|bajar) la tapa de (.+)", "cerrar $1"),
    whole(`(?:meter|introducir|poner|probar|usar|girar) (.+) en ${lock}(?: de( .+))?`, "desbloquear$2 con $1"),
    whole(`(?:abrir|quitar|descorrer) ${lock}(?: de( .+))?`, "desbloquear$1"),
    whole(`(?:cerrar|echar|poner|correr) ${lock}(?: de( .+))?`, "bloquear$1"),
    within(`(?:el ojo de )?${lock} de`, ""),
    whole("(?:dar|pulsar|apretar|accionar) .*interruptor de (.+)", "accionar $1"),
    whole(`(\\S+ .+?) (?:en|de|por) ${my}${body}`, "$1"),
    whole("(?:usar|utilizar|emplear) (.+?) (?:para|y) (.+)", "$2 con $1"),
    whole("con (.+?) , (.+)", "$2 con $1"),
    whole("(\\S+) con (.+?) ((?:el|la|los|las|a) .+)", "$1 $3 con $2"),
    whole(
      `${walk}(?: (?:por|a|hacia))?(?: (?:el|la))? (?:camino|sendero|puerta|salida|calle|pasillo|direccion)(?: (?:que va )?(?:de|a|hacia))?(?: el)? ${way}`,
      "ir $1",
    ),
    whole(`${walk}(?: (?:a|hacia|por|para))?(?: el)? ${way}(?: ,)? (?:a|hacia|hasta|por) .+`, "ir $1"),
    whole("(subir|bajar) .*(?:escaleras?|escalones).*", "$1"),
    whole("(?:salir|irse|marcharse) de (?:aqui|este sitio|este lugar)", "salir"),
    start("volver a(?= \\S+[aei]r(?:se)?(?: |$))", ""),
  ];
}

function pleasantries(): Map<string, RegExp> {
  const sources = {
    goodbye:
      "adios|chao|chau|hasta (?:luego|pronto|la vista|mañana|otra)|nos vemos|me tengo que ir|tengo que irse|eso es todo|nada mas",
    sorry: "lo siento(?: mucho)?|perdon|perdonar(?: me)?|disculpa|disculpe",
    thank: "(?:muchas |mil |muchisimas )?gracias(?: por .+)?|te lo agradezco|muy amable",
    greet:
      "hola+|buenas(?: tardes| noches)?|buenos dias|buen dia|saludos|que tal|como (?:estas|esta usted|te va)|encantad[oa]|mucho gusto",
  };
  return new Map(Object.entries(sources).map(([id, source]) => [id, anywhere(source, "g")]));
}

const thesaurus =
  "coger, tomar, agarrar, recoger, llevarse; mirar, examinar, ver, observar, inspeccionar; ir, caminar, andar, dirigirse; " +
  "irse, marcharse, salir, partir; volver, regresar; hablar, charlar, conversar; preguntar, interrogar; comprar, pagar; " +
  "aceptar, sí, vale, de acuerdo, claro; rechazar, negarse, no; huir, escapar; atacar, luchar, pelear, golpear; " +
  "esperar, quedarse; dormir, descansar; entrar, meterse; subir, trepar, escalar; bajar, descender; dar, entregar, ofrecer; " +
  "camino, sendero, senda; dinero, monedas; casa, hogar";

export function spanishWordy(): Wordy {
  const asking = "que|quien|quienes|donde|adonde|cuando|como|cual|cuales|cuant[oa]s?|por que";
  return {
    shortForms: meanings({
      que: "q, k, ke",
      por: "xa",
      porque: "xq, pq",
      también: "tb, tmb",
      para: "pa",
      porfa: "pls, plis, porfi, xfa",
      "para el": "pal",
      gracias: "grax",
    }),
    spellings: [],
    personWords: new Map(),
    basesOf: (word) => [...new Set([word, word.replace(/s$/, ""), word.replace(/es$/, ""), ...infinitivesOf(word)])],

    leadIns: words(
      "vale ok bueno pues bien ah oh eh mm mmm hmm ay uf jaja venga oye entonces ahora ya primero luego después sí yo me te " +
        "creo supongo pienso que voy vamos a quiero quisiera querría gustaría puedo podría debo debería tengo hay mejor quizá " +
        "quizás intento intentaré intentar decido necesito toca porfa también simplemente",
    ),
    leadPhrases: atStart(
      "(?:y |que tal |que pasa |que pasaria )si|a lo mejor|tal vez|a ver(?: si)?|(?:trato|tratar|tratare|es hora) de|(?:pruebo|probar) a|sera mejor|lo mejor (?:es|sera)|se puede",
    ),
    hedges: words("quizá quizás puedo podría debería creo supongo"),
    musings: atStart("que (?:pasa|pasaria|ocurre|ocurriria) si|es (?:seguro|peligroso|buena idea)"),
    remarks: atStart(
      "esto|eso|es|esta|estoy|parece|hace|que \\S+ (?:tan|mas)|me (?:gusta|encanta|aburro)|tengo (?:hambre|sed|frio|miedo|sueño)",
    ),
    clauseWords: words(", pero porque aunque mientras"),
    negations: words("no nunca jamás ni tampoco sin"),
    refusals:
      /^(?:(?:yo|mejor|pues|bueno|prefiero|creo que) )*(?:no|nunca|jamas|ni) (?!se |entiendo|puedo|hay |veo |encuentro|gracias|,)\S/,
    opinions: atStart("me (?:gustan?|encantan?)|odio|que \\S+ (?:tan|mas)"),
    exclamations: /^(?:hurra|genial|estupendo|por fin|lo (?:logre|logramos|consegui|conseguimos))$/,
    motives: atStart("(?:tengo que ir|me tengo que ir|me voy)[^,]*(?= , guarda)"),
    aims: atStart("necesito|me hace falta|tengo que|es hora de"),
    ellipsis: /^(?:y )?(?:(?:tambien|lo mismo con) (.+)|(.+) tambien)$/,
    corrections: [
      /^(?:no(?: ,)? )?(?:queria decir|quise decir|me referia a) (?<right>.+)$/,
      /^no , (?<right>(?:el|la|los|las) .+)$/,
    ],
    onward: /^(?:sigue|seguir|continua|continuar)(?: adelante| andando)?$/,
    assent: /^(?:(?:si|claro|vale|venga|adelante|seguro|que|,)(?: |$))+$/,
    yeses: atStart("claro que si|por supuesto"),
    reservations: anywhere("no|pero|antes|primero|espera"),
    dissent: /^(?:(?:mejor|claro que|que|pues) )?no(?: , no| gracias)*$/,

    idioms: idioms(),
    adverbs: anywhere(
      "\\S{3,}mente|porfa|(?:con (?:mucho |mucha |mas |gran )?|sin )(?:cuidado|fuerza|atencion|calma|prisa|suavidad|cariño|miedo|ganas|detalle|detenimiento|hacer ruido)|" +
        "otra vez|de nuevo|una vez mas|(?:mas )?de cerca|a fondo|por completo|de todo|en (?:voz alta|voz baja|silencio)|un (?:poco|poquito|momento|rato)(?! de)|" +
        "ahora(?: mismo)?|ya|tambien|bien|muy|mejor|despacio|rapido|deprisa|fuerte|aqui|ahi|alli|primero|entonces|de una vez|de todos modos",
      "g",
    ),
    adjectives: new Set([
      ...phrases(
        agreeing(
          "viejo, pequeño, bonito, raro, extraño, maldito, dichoso, pesado, sucio, precioso, curioso, misterioso, feo, bueno, hermoso, antiguo",
        ),
      ),
      ...phrases("gran, grande, grandes, enorme, enormes, pobre, amable, interesante, buen"),
    ]),
    adjectiveShape: /(?:os[oa]s?|isim[oa]s?)$/,
    limiters: words("otro otra otros otras mismo misma último última siguiente"),
    reasons: atStart(
      "para|porque|por si(?: acaso)?|a ver|a fin de|ya que|asi|antes de|despues de|mientras|con la esperanza de|que",
    ),
    tails: atStart("durante|hasta que|como|sin|cuando|de paso"),
    whereabouts: atStart(
      "(?:que (?:hay|esta|estan) |tirad[oa]s? |colgad[oa]s? )?(?:en|de|sobre|junto a|cerca de|a lado de)",
    ),
    bearings: atStart("hacia|hasta|junto a|a el lado de"),
    parts: /^(examinar|mirar|leer|registrar) (?:el|la|los|las) (\S+) de (.+)$/,
    thisGame: /^(?:la|mi|esta) partida (?:por favor|ahora|por si acaso)$/,
    origins: anywhere("de antes", "g"),
    errand: /^(?:llevar|llevarse|traer) (.+?) (?:a|hasta|hacia) (.+)$/,

    speech:
      /(?<![^ ])(?:tu|usted|contigo|tienes|sabes|sabe|eres|conoces|has|puedes|podrias|quieres|(?:decir|contar|hablar|explicar) me|^(?:hablar|charlar|conversar|platicar) (?:.+ )?(?:de|sobre))(?![^ ])/,
    question: atStart(`(?:y |de |a |por |en |con )?(?:${asking})|sabes|sabe|conoces|tienes|has|eres|hay`),
    statements: atStart("(?:yo|mi|mis|este|esta|ese|esa) .+|(?:el|la|los|las) \\S+ (?:es|son|esta|estan|era)"),
    requests: anywhere("tu|tus|te|usted|su|quiero|quisiera|necesito|busco|gustaria|porfa|por favor"),
    favours: atStart("te importaria|le importaria"),
    showings: /^mirar(?: ,)* (?:he encontrado|encontre|tengo) (.+)$/,
    causatives: atStart("(?:convencer|mandar|obligar) a"),
    offers: /^(?:aqui tienes|te traigo|te he traido) (.+)$|^(.+) es para ti$/,
    address: atStart("oye|oiga|perdon|disculpa|disculpe|hola|eh|(?:preguntar|decir)(?: le)? a"),
    pleasantries: pleasantries(),
    speechVerbs: words(
      "decir preguntar contar hablar charlar conversar platicar responder contestar mencionar explicar",
    ),
    lightVerbs: words("ir probar intentar elegir escoger tomar coger hacer usar"),
    emptyVerbs: words("probar intentar elegir escoger tomar hacer usar"),
    pointedVerbs: words(
      "coger tomar montar acariciar abrazar tocar seguir ponerse oler escuchar contar hablar sentarse lavar limpiar bailar cantar arreglar esconderse cavar llamar abrir",
    ),
    graveVerbs: words("matar atacar golpear romper quemar robar comer beber"),
    drasticVerbs: words("matar atacar golpear romper quemar robar comer beber saltar tirar huir"),
    emptyWords: words(
      "el la los las un una unos unas lo le les me te se mi mis tu tus su sus yo de a en con por para sobre y o que qué es son está " +
        "hay eso esto ese esa este esta algo más muy ya pues bueno porfa quiero voy",
    ),
    thesaurus: thesaurus.split("; ").map(phrases),
  };
}
