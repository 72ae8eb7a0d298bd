// How questions are asked in Spanish. A verb that opens one has already been put in the infinitive: `dime` is `decir me`.
import type { AskedSort, AskedState, Inquiries, InquiryWording } from "../../model/language/inquiries.js";
import { agreeing, fold, meanings, words } from "./spelling.js";

function forms(): InquiryWording["forms"] {
  const be = "(?:esta|estan|estaba|estaban|sigue|siguen)";
  const place = "(?:este|esta|el|la) (?:sitio|lugar|habitacion|sala|cuarto)";
  const here = `(?: (?:(?:por )?(?:aqui|aca|ahi)|cerca|a (?:mi )?alrededor|alrededor|a la vista|en ${place}))*`;
  const may = "(?:puedo|podria|se puede|se pueden|debo|deberia|tengo que|hay que|podemos)";
  const inside = "(?:en|dentro de|sobre|encima de)";
  const anything = "(?:que (?:mas )?hay|hay algo(?: mas)?)(?: escondido| oculto| guardado)?";
  const wanted = "(?:necesito|quiero|quisiera|dar me|me das|me puedes dar|tienes|hay|pido|pedir)";
  const show = "(?:ver|mirar|consultar|listar|(?:mostrar|enseñar|dar|decir)(?: me)?)";
  const walk = "(?:ir|irse|ve|volver|regresar|andar|caminar|correr|llevar me)";
  return [
    [
      "help",
      "como (?:se juega|juego|jugar|funciona|se usa|empiezo|me muevo|se hace esto)(?: (?:a )?(?:esto|este juego|el juego))?",
      `como (?:se )?(?:${may} )?(?:guardo|guarda|guardar|cargo|carga|cargar|deshago|deshacer)(?: (?:la |una |el )?(?:partida|juego))?`,
      `(?:que|cuales son l[oa]s) (?:ordenes|comandos|verbos|palabras|instrucciones|reglas)(?: .+)?|que ${may} escribir`,
      `(?:${wanted} )?(?:un poco de )?ayuda|ayudar me|socorro|me ayudas|soy nuev[oa]|nunca he jugado(?: .+)?`,
    ],
    [
      "goal",
      "cual es (?:el|mi|la) (?:objetivo|mision|meta)(?: .+)?|de que (?:va|trata)(?: .+)?|(?:por|para) que estoy aqui",
    ],
    [
      "hint",
      `(?:${wanted} )?(?:(?:un|una|otra|alguna|algun|mas) )?(?:pistas?|consejos?|ideas?|sugerencias?)(?: .+)?`,
      "(?:estoy|me he|me he quedado|ando|me siento) (?:muy |un poco )?(?:atascad|perdid|bloquead|atorad|estancad|confundid)[oa](?: .+)?",
      `que (?:mas )?(?:hago|hacer|${may} hacer|se supone que .+|me falta|sigue|toca)(?: .+)?|(?:y )?ahora que`,
      "no (?:se|tengo ni idea de) (?:que|como|a donde|adonde|por donde) .+|no (?:lo )?(?:entiendo|comprendo|se)(?: nada)?",
      "(?:a donde|adonde|por donde|hacia donde) (?:voy|sigo|empiezo|debo ir|deberia ir|tengo que ir)",
    ],
    ["result", "(?:ha funcionado|funciono|ha servido|sirvio)(?: eso)?(?: de algo)?|que (?:ha pasado|paso)"],
    [
      "score",
      "cuantos puntos(?: .+)?|cual es mi (?:puntuacion|puntaje)|como voy|(?:ver |mirar )?mis? (?:puntos|puntuacion)",
      `${show} (?:la |los )?(?:puntos|puntuacion)`,
    ],
    ["map", `(?:${show}|hay|tengo) (?:el |un )?mapa`],
    [
      "topics",
      `(?:de|sobre|por) que ${may} (?:hablar|preguntar)(?: .+)?|que (?:le )?${may} (?:preguntar|decir)(?: .+)?`,
    ],
    [
      "inventory",
      "que(?: cosas| objetos| mas)? (?:llevo|tengo|estoy llevando|he cogido)(?: encima| puesto| conmigo| con me| en (?:los bolsillos|las manos|el inventario))?",
      "(?:llevar|llevo|tengo) algo(?: encima)?|(?:(?:ver|mostrar|enseñar)(?: me)? )?mis? (?:cosas|objetos|inventario)",
    ],
    ["self", "quien soy(?: yo)?|como (?:soy|me llamo)|que aspecto tengo"],
    [
      "exits",
      `${show} (?:las )?salidas`,
      `(?:a donde|adonde|(?:por|hacia|para) donde|donde|en que direccion(?:es)?) (?:mas )?${may} (?:ir|irse|salir|seguir|moverse)(?: desde aqui)?`,
      `(?:que|cuales son las|donde ${be} las?|hay(?: alguna| una| otra| mas)?) (?:salidas?|direcciones|caminos)(?: hay| tengo)?${here}`,
    ],
    ["wayOut", "(?:por donde|como) (?:salgo|se sale|puedo salir|salir)(?: de aqui)?"],
    [
      "look",
      `buscar (?:por|en) ${place}`,
      `(?:en )?donde (?:estoy|estamos|me encuentro)|que (?:sitio|lugar|habitacion|sala) es est[aeo]|como es ${place}`,
      `que(?: mas)? (?:hay|veo|se ve|puedo ver|tenemos)${here}|hay algo(?: mas| interesante)?${here}|que (?:pasa|ocurre)${here}`,
    ],
    ["visited", "(?:en )?donde he estado|(?:en )?que (?:sitios|lugares|habitaciones) he .+"],
    [
      "notes",
      "que (?:se|he (?:aprendido|leido|oido|averiguado|descubierto)|recuerdo|me han dicho)|(?:(?:ver|leer|mirar|revisar) )?(?:mis|las) notas|recordar",
    ],
    [
      "sort",
      `(?:hay|tengo|donde hay) (?:(?:algo|alguna cosa) (?:de |para |que )(?:pueda |se pueda )?|algun[oa]?s? |una? )?{sort}${here}`,
      `(?:que|donde)(?: cosas| objetos| mas)? (?:me )?(?:${may} |hay (?:para|de) ){sort}${here}`,
    ],
    ["people", `quien(?:es)?(?: mas)? (?:hay|${be}|anda)${here}|con quien ${may} hablar|estoy sol[oa]${here}`],
    [
      "way",
      "que (?:hay|queda) (?:a|hacia|por) {words}|que hay {words}",
      "(?:a donde|adonde) (?:lleva|va|se va por) (?:el camino (?:de|a) )?{words}",
    ],
    [
      "leadsTo",
      "(?:a donde|adonde|hacia donde|donde) (?:lleva|llevan|va|van|da|conduce) {thing}",
      "que hay (?:detras de|tras|a otro lado de) {thing}",
    ],
    ["heard", "que (?:me )?(?:dijo|ha dicho|conto|ha contado|decia) {thing}(?: (?:sobre|acerca de) {words})?"],
    [
      "read",
      "que (?:pone|ponia|dice|dicen|(?:hay|esta) (?:escrito|grabado))(?: en)? {thing}",
      "(?:hay algo escrito|poner algo|pone algo) en {thing}",
    ],
    ["under", `${anything} (?:debajo de|bajo) {thing}`],
    ["behind", `${anything} (?:detras de|tras) {thing}`],
    [
      "contents",
      `${anything} (?:${inside} {holder}|dentro)`,
      "que (?:contiene|contienen|tiene|tienen|lleva|llevan|guarda) {holder}(?: dentro| encima)?",
      `hay {thing} ${inside} {holder}`,
    ],
    ["wearing", "(?:llevar|llevo|tengo) puest[oa]s? {thing}", "(?:llevar|llevo|tengo) {thing} puest[oa]s?"],
    ["state", `(?:${be}|seguir) {state} {thing}`, `(?:${be}|seguir) {thing} {state}`, `{thing} ${be} {state}`],
    [
      "holding",
      "(?:tengo|llevar|llevo|he cogido|cogi) {thing}(?: encima| con me)?",
      "cuant[oa]s? {thing} (?:tengo|llevo|me quedan?)",
    ],
    [
      "route",
      "(?:como|por donde) (?:llego|voy|vuelvo|se llega|se va|puedo (?:ir|llegar|volver)|ir|llegar) (?:a|hasta) {thing}",
      "(?:por|hacia) donde (?:esta|queda) {thing}",
    ],
    [
      "where",
      "(?:en )?donde (?:deje|puse|vi|solte|encontre|he (?:dejado|puesto|visto)|puedo encontrar|encuentro|hay) {thing}",
      `(?:en )?donde (?:${be}|estara|quedo|se quedo|anda|se encuentra|ha ido) {thing}|quien tiene {thing}`,
      "(?:buscar|encontrar|localizar|no encuentro|he perdido|que hice con|que he hecho con) {thing}",
    ],
    ["presence", `(?:hay|ver|veo) (?:algun[oa]?s? )?{thing}${here}`, `cuant[oa]s? {thing} hay${here}`],
    [
      "recall",
      "(?:recordar(?: me)?|acordarse de|repetir(?: me)?|no (?:recuerdo|me acuerdo de)|como era|cual era|que se (?:de|sobre)) {words}",
    ],
    [
      "goTo",
      `${walk} (?:a|hacia|hasta|junto a|con) (?:donde (?:esta|estaba|deje|vi) |ver a )?{thing}`,
      `${walk} donde (?:esta |estaba |deje |vi )?{thing}`,
    ],
    ["fetch", `(?:${walk} (?:a por|por|a (?:buscar|coger|recoger))|traer(?: me)?|recuperar) {thing}`],
    ["errand", `${walk} (?:a|y) {words}`],
    [
      "describe",
      "(?:como|que|quien|quienes) (?:es|son) {thing}|que aspecto tienen? {thing}|(?:hablar|contar) me (?:de|sobre) {thing}|describir me {thing}",
    ],
    [
      "howTo",
      "como .+|por que no .+|para que sirven? .+|que necesito(?: .+)?|(?:con )?que (?:abre|abro) .+|hay (?:alguna )?(?:forma|manera) de .+|no (?:puedo|consigo) .+",
    ],
    ["describe", "(?:que|cual|quien|de quien|de que|por que|es|son|esta|estan|tiene) {words}"],
  ];
}

function wording(): InquiryWording {
  const asking = "decir me|sabes|me puedes decir|puedes decir me|quiero saber|me pregunto|a ver";
  return {
    spellings: meanings({ que: "q, k, ke", "por qué": "porque, xq, pq", dónde: "dnd" }),
    before: `(?:y|pero|pues|bueno|vale|ok|oye|hola|entonces|ahora|eh|m+h?|ah|perdon|porfa|una pregunta|(?:${asking})(?: si)?)`,
    after: "(?:ahora|ahora mismo|ya|porfa|gracias|otra vez|de nuevo|o no|entonces|antes|por ultima vez|aqui|verdad)",
    within: "(?:exactamente|realmente|todavia|aun|ya|demonios|diablos|narices|rayos|yo)",
    notNames: "algo|nada|que",
    links: words("pero y porque"),
    foreignWords: words("tú usted te si puedo podría debo debería pasa pasaría"),
    emptyWords: words(
      "el la los las un una lo le ese esa eso este esta esto mi me de en a por para sobre con y o que cosa dijo decía era",
    ),
    textWords: words(
      "rima poema verso acertijo adivinanza inscripción mensaje palabras texto pista código clave contraseña combinación canción aviso",
    ),
    states: meanings<AskedState>({
      open: agreeing("abierto"),
      closed: agreeing("cerrado"),
      locked: `${agreeing("bloqueado, atrancado")}, ${agreeing("cerrado").replaceAll(",", " con llave,")} con llave`,
      unlocked: agreeing("desbloqueado"),
      on: `${agreeing("encendido, prendido, activado")}, en marcha`,
      off: agreeing("apagado"),
      worn: agreeing("puesto"),
      held: "con me, en mi bolsillo, en mi inventario",
      dead: agreeing("muerto"),
      alive: agreeing("vivo"),
      empty: agreeing("vacío, lleno"),
      here: "aquí, por aquí, cerca, ahí",
      portable: agreeing("suelto"),
    }),
    sorts: meanings<AskedSort>({
      people: "alguien, alguien más, gente, persona, personas, nadie",
      food: "comida, comer, alimento",
      lights: "luz, luces, alumbrar, iluminar",
      weapons: "arma, armas, luchar, defenderse",
      clothes: "ropa, poner, ponerse, vestir",
      containers: "abrir, recipiente, recipientes",
      seats: "asiento, asientos, sentar, sentarse",
      writing: "leer, escrito",
      portables: "coger, tomar, agarrar, recoger, llevar, llevarse, usar, objetos, cosas",
    }),
    forms: forms(),
  };
}

export const inquiries: Inquiries = {
  cues: words(
    "qué dónde adónde quién quiénes cuál cuáles cómo cuánto cuánta cuántos cuántas hay está están tengo recordar buscar necesito estoy oye",
  ),
  isWritten: (name) =>
    /\b(?:cartel|letrero|carta|nota|libro|placa|pergamino|diario|cuaderno|etiqueta|inscripcion|mapa|tarjeta|papel|periodico|folleto|pagina|aviso)(?:e?s)?\b/.test(
      fold(name),
    ),
  wording,
};
