// How commands about the game are typed. A verb's other forms are read as its infinitive.
import type { Locale } from "../../model/locale.js";
import { phrases } from "./spelling.js";

const ofTheGame = (verbs: string): string =>
  verbs
    .split(" ")
    .flatMap((verb) => ["partida", "la partida", "juego", "el juego"].map((game) => `${verb} ${game}`))
    .join(", ");

export const commands: Locale["commands"] = {
  save: phrases(`guardar, grabar, guardar como, ${ofTheGame("guardar guarda grabar graba salvar")}`),
  load: phrases(`cargar, restaurar, ${ofTheGame("cargar carga restaurar restaura recuperar")}`),
  saves: phrases("partidas, partidas guardadas, ver partidas, listar partidas, mis partidas"),
  undo: phrases("deshacer, deshaz, deshacer lo, anular, deshacer jugada, deshacer turno"),
  redo: phrases("rehacer, rehaz"),
  restart: phrases(
    `reiniciar, reinicia, empezar de nuevo, volver a empezar, jugar otra vez, jugar de nuevo, nueva partida, ${ofTheGame("reiniciar reinicia")}`,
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
