// Help, reports, maps and faults.

export const gameTexts = {
  byline: "por ${name}",
  version: "Versión ${name}",
  elapsed_quietly: "Pasa el tiempo.",
  prompt_number: "Escribe un número entero.",
  prompt_range: "Escribe un número entero entre ${least} y ${most}.",
  help: `Di lo que quieres hacer con palabras sencillas: mira la mesa, coge la llave.

Mirar:    mira (m), examina COSA (x), inventario (i), salidas, mapa
Moverse:  norte (n), oeste (o), sube, baja…; ve a LUGAR; vuelve
Actuar:   coge, deja, abre, empuja, tira de, lee, pon COSA en COSA y mucho más
Hablar:   habla con ALGUIEN, pregunta a ALGUIEN por COSA, da COSA a ALGUIEN
Atajos:   coge todo; coge la llave y ve al norte; repite (r); espera (z)
Partida:  deshacer, rehacer, guardar, cargar, partidas, reiniciar, terminar
Consejo:  pista, puntos, estado

Cuando haya opciones, escribe un número. Puedes deshacer incluso tras un final.`,
  help_choices: `Escribe el número de una opción, o palabras de su texto.

Mirar:    mira (m), inventario (i), estado, puntos, mapa
Partida:  deshacer, rehacer, guardar, cargar, partidas, pista, reiniciar, terminar

Siempre puedes deshacer, incluso cuando el juego ha terminado.`,
  done_quietly: "Hecho.",
  refused_quietly: "No ocurre nada.",
  line_too_long: "Esa línea tiene más de ${most} caracteres, así que no se ha leído.",
  ending_offer: "¿Quieres deshacer, cargar una partida, reiniciar o terminar?",
  no_choices_left: "Aquí ya no queda nada que elegir. Puedes deshacer, cargar una partida o reiniciar.",
  final_score: "Has conseguido ${amount} ${amount: punto|puntos} de ${most}.",
  score: "Tienes ${amount} ${amount: punto|puntos} de ${most}.",
  no_score: "Este juego no lleva puntuación.",
  score_rose: "[Has ganado ${amount} ${amount: punto|puntos}.]",
  score_fell: "[Has perdido ${amount} ${amount: punto|puntos}.]",
  status: "${name}. Llevas ${amount} ${amount: turno|turnos}.",
  exits: "Caminos posibles: ${words}.",
  no_exits: "No hay ninguna salida a la vista.",
  exit_to: "${word} (${room})",
  topics: "Podrías preguntar a ${the person} por ${things}.",
  no_topics: "No se te ocurre nada que preguntar a ${the person}.",
  no_one_to_ask: "Aquí no hay nadie a quien preguntar.",
  no_hint: "No hay ninguna pista para este momento.",
  no_hints: "Este juego no tiene pistas.",
  hint_more: "(Escribe pista otra vez para una más clara.)",
  undone: "Se ha deshecho «${words}».",
  nothing_to_undo: "No hay nada que deshacer.",
  redone: "Se ha rehecho «${words}».",
  nothing_to_redo: "No hay nada que rehacer.",
  world_reloaded: "Se ha vuelto a cargar el mundo.",
  confirm_quit: "¿Seguro que quieres terminar? (sí o no)",
  confirm_restart: "¿Seguro que quieres empezar de nuevo? (sí o no)",
  not_confirmed: "Seguimos.",
  goodbye: "Hasta pronto.",
  media_alt: "[${name}]",
  brief_on: "Desde ahora, un lugar que ya has visto solo se describe de nuevo cuando miras. LARGO lo deshace.",
  brief_off: "Los lugares se describen enteros cada vez que llegas. BREVE lo acorta.",
  version_ifid: "IFID ${name}",
  version_engine: "Hecho con lampwick.",
  script_started:
    "Se está escribiendo una transcripción en ${name}. Empieza una línea con * para dejar un comentario, y escribe FIN DE TRANSCRIPCIÓN para parar.",
  script_stopped: "La transcripción de ${name} está terminada.",
  script_none: "No hay ninguna transcripción en marcha. TRANSCRIPCIÓN empieza una.",
  script_failed: "No se ha empezado la transcripción. ${reason}",
  script_impossible: "Aquí no se puede empezar ni detener una transcripción.",
  comment_taken: "(Eso queda como comentario.)",
  debug_only: "Las órdenes que empiezan por / son para quien escribe el juego, y necesitan --debug.",

  map_key: "* señala dónde estás.",
  map_key_door: "# es una puerta.",
  map_key_untried: "? es un camino que no has explorado.",
  map_key_maze: "~ lleva a un laberinto.",
  map_key_signpost: "Un nombre entre llaves está en otra parte del mapa.",
  map_region: "Alrededor de ${name}:",
  map_in_maze: "Estás en algún punto de un laberinto, que ningún mapa puede mostrar.",
  map_ways: "Desde ${name}: ${words}.",
  map_way: "${word} (${name})",
  map_way_untried: "${word} (sin explorar)",
  map_way_maze: "${word} (un laberinto)",
  map_up: "sube",
  map_down: "baja",
  map_in: "entra",
  map_out: "sale",

  fault: "Este mundo tiene un error: ${reason}. Ese turno no se ha jugado.",
  fault_in_rule: "Este mundo tiene un error en una regla de ${name} (${place}): ${reason}. Ese turno no se ha jugado.",
  fault_world: "el mundo",
  fault_division: "divide entre cero",
  fault_overflow: "un número se hace demasiado grande",
  fault_dice: "tira unos dados que no pueden existir",
  fault_index: "pide una entrada que su tabla no tiene",
  fault_elapse: "hace que una acción dure menos de 0 turnos, o más de 10 000",
  fault_runaway: "un bucle sin fin cambia una propiedad 100 veces",
  fault_nesting: "un bucle sin fin anida reglas a 100 niveles",
  fault_work: "un turno ejecuta más de un millón de pasos",
  fault_containment: "mete una cosa dentro de sí misma",
  fault_no_property: "cambia una propiedad que la cosa no tiene",
  fault_wired: "cambia una propiedad que depende de una condición o de un cable",
  fault_no_actor: "hace actuar a algo que no es una persona",
  fault_no_place: "mueve lo que no se puede mover, o deja al jugador fuera de todo lugar",
};
