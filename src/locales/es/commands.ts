// How commands about the game are typed. A verb's other forms are read as its infinitive.
import type { Locale } from "../../model/language/locale.js";
import { phrases } from "./spelling.js";

const loading = "cargar carga restaurar restaura recuperar continuar reanudar";
const lastMove =
  "lo, eso, lo último, lo anterior, jugada, turno, movimiento, la jugada, la última jugada, la última orden, la última acción, el último turno, el último movimiento";
const eachWith = (verbs: string, endings: string): string =>
  verbs
    .split(" ")
    .flatMap((verb) => endings.split(", ").map((ending) => `${verb} ${ending}`))
    .join(", ");

const ofTheGame = (verbs: string, ending = ""): string =>
  eachWith(verbs, ["partida", "la partida", "juego", "el juego"].map((game) => game + ending).join(", "));

export const commands: Locale["commands"] = {
  save: phrases(
    `guardar, grabar, guardar como, guardar me la partida, ${ofTheGame("guardar guarda", " como")}, ${ofTheGame("guardar guarda grabar graba salvar")}`,
  ),
  load: phrases(`cargar, restaurar, ${ofTheGame(loading)}, ${ofTheGame(loading, " guardada")}`),
  saves: phrases("partidas, partidas guardadas, ver partidas, listar partidas, mis partidas"),
  undo: phrases(
    `deshacer, deshaz, anular, ${eachWith("deshacer deshaz anular anula", lastMove)}, ${eachWith("retroceder volver", "un turno, atrás un turno, una jugada")}`,
  ),
  redo: phrases("rehacer, rehaz"),
  restart: phrases(
    `reiniciar, reinicia, ${eachWith("empezar empieza comenzar comienza jugar", "de nuevo, otra vez, desde el principio")}, volver a empezar, volver a comenzar, nueva partida, ${ofTheGame("reiniciar reinicia")}`,
  ),
  quit: phrases(
    `terminar, termina, fin, acabar, q, salir del juego, salir de la partida, dejar de jugar, ${ofTheGame("terminar termina abandonar")}`,
  ),
  score: phrases("puntos, puntuación, puntaje"),
  status: phrases("estado"),
  help: phrases("ayuda, ?, instrucciones, comandos, órdenes, verbos, cómo se juega, cómo jugar"),
  hint: phrases("pista, pistas, una pista, otra pista, y ahora qué, ahora qué, qué hago"),
  winnable: phrases(
    "ganable, se puede ganar, puedo ganar, todavía puedo ganar, aún puedo ganar, todavía se puede ganar, aún se puede ganar",
  ),
  rewind: phrases("rebobinar"),
  notes: phrases("notas, apuntes"),
  brief: phrases("breve, superbreve"),
  verbose: phrases("largo, detallado"),
  version: phrases("versión, créditos, acerca de"),
  script: phrases("transcripción, transcribir, activar transcripción"),
  unscript: phrases("fin de transcripción, desactivar transcripción, terminar transcripción"),
  map: phrases("mapa, plano"),
  topics: phrases("temas, qué puedo preguntar"),
  exits: phrases("salidas, direcciones, adónde puedo ir, a dónde puedo ir"),
};
