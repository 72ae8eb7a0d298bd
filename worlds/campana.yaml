title: La campana
blurb: Sin campana no hay fiesta. A short game in Spanish.
language: es
intro: >-
  Las fiestas de Valdehigos empiezan cuando suena la campana, ni un minuto antes. La banda espera, las paellas esperan y
  la campana calla. Este año te toca a ti hacerla sonar.

points: {higos_caidos: 2, iman_ganado: 2, iman_atado: 2, llave_pescada: 3, repique: 1}

hints:
  - until: happened(higos_caidos)
    say:
      - La herrera tiene algo que atrae el hierro, y tiene hambre.
      - En el huerto, GOLPEA LA HIGUERA CON LA CAÑA.
  - until: happened(iman_ganado)
    say: [DALE LOS HIGOS A LA HERRERA.]
  - until: happened(iman_atado)
    say:
      - El pozo es hondo. En el cobertizo hay algo más que sacos.
      - MIRA DEBAJO DE LOS SACOS, y luego ATA EL IMÁN A LA CUERDA.
  - until: happened(llave_pescada)
    say: [En la plaza METE EL IMÁN EN EL POZO.]
  - say: [Abre la torre con la llave y sube a tocar la campana.]

rooms:
  plaza:
    name: Plaza
    description: >-
      Los banderines cuelgan sin una brizna de aire sobre el pozo. La torre se alza al norte, la herrería queda al este y
      un callejón lleva al huerto, al oeste.
    exits:
      north: {to: torre, door: puerta}
      east: herreria
      west: huerto
  herreria:
    name: Herrería
    description: La fragua está apagada por ser fiesta, pero el yunque aún guarda calor. La plaza queda al oeste.
    exits: {west: {to: plaza, aliases: [out]}}
  huerto:
    name: Huerto
    description: Una higuera enorme da sombra a cuatro tomateras. Hay un cobertizo al sur, y la plaza queda al este.
    exits: {east: plaza, south: {to: cobertizo, aliases: [in]}}
  cobertizo:
    name: Cobertizo
    description: Huele a tierra seca. La luz entra por la salida, al norte.
    exits: {north: {to: huerto, aliases: [out]}}
  torre:
    name: Torre
    description: Una escalera de caracol sube entre plumas de paloma.
    exits: {south: {to: plaza, door: puerta, aliases: [out]}, up: campanario}
  campanario:
    name: Campanario
    description: Todo el pueblo mira hacia arriba con la mano de visera. La escalera baja a tus espaldas.
    exits: {down: torre}

things:
  puerta:
    name: puerta de roble
    aliases: [puerta de la torre, cerradura]
    kind: door
    locked: true
    key: llave
    description: Tiene una cerradura del tamaño de un pan.
    verbs:
      put -> llave: {try: {verb: unlock, target: puerta, item: llave}}
  pozo:
    in: plaza
    scenery: true
    aliases: [brocal, agua, fondo, {name: llave de hierro, if: not happened(llave_pescada)}]
    description: >-
      ${if happened(llave_pescada)}El agua vuelve a estar quieta.${else}Muy abajo, bajo un palmo de agua, se distingue
      una llave de hierro.${end}
    verbs:
      enter, jump_in, climb: {refuse: Bajar sería fácil. Lo difícil sería subir.}
      take, reach, reach_into, drink: {refuse: Está demasiado hondo para llegar con la mano.}
      fish: {run: pescar}
      put, put_beside, lower, throw, dip, fish, take, reach -> iman, cuerda: {run: pescar}
      put, throw -> *: {refuse: Con una cosa perdida en el pozo ya basta por hoy.}
  sacristan:
    name: sacristán
    kind: person
    in: plaza
    aliases: [hombre, señor, Anselmo]
    initial: El sacristán mira el fondo del pozo con las manos a la espalda.
    description: Lleva un buen rato sin mirar a nadie a la cara.
    verbs:
      talk: &confesion >-
        ${if happened(llave_pescada)}«¡Corre, sube y toca, que se pasa el arroz!»${else}«Me asomé a refrescarme y la llave
        de la torre se me fue al pozo. Es de hierro macizo, así que flotar no va a flotar».${end}
      ask -> pozo, puerta, "llave", "campana", "torre", "fiesta", "fiestas", "pasa", "pasado", "ayuda": *confesion
      ask_for -> pozo: *confesion
      ask -> herrera, "herrera", "imán": «Casilda tiene de todo, pero en ayunas no presta nada».
      give, show -> llave: {refuse: "«No, no, llévala tú, que a mí se me cae»."}
  llave:
    name: llave de hierro
    description: Pesa como un remordimiento.
  herrera:
    kind: person
    in: herreria
    aliases: [Casilda, mujer, señora]
    description: Tiene los brazos cruzados, y le suenan las tripas.
    verbs:
      talk: &hambre >-
        ${if happened(iman_ganado)}«Átalo bien, que no tengo otro».${else}«Sin campana no hay paella, y yo sin desayunar.
        Tráeme unos higos y te presto el imán».${end}
      ask -> iman, "higos", "llave", "pozo", "campana": *hambre
      ask_for -> iman: {refuse: «Primero los higos».}
      give -> higos:
        - move: higos to nowhere
        - move: iman to player
        - mark: iman_ganado
        - La herrera despacha los higos en tres bocados y te pone el imán en la mano.
  iman:
    name: imán
    in: herrera
    description: Es una herradura roja${if happened(iman_atado)}, bien atada a la cuerda${end}.
    verbs:
      tie -> cuerda: {run: atar}
  yunque: {in: herreria, scenery: true, aliases: [fragua], description: Hoy no trabaja nadie.}
  higuera:
    in: huerto
    scenery: true
    aliases: [árbol, rama, ramas, {name: higos, if: not happened(higos_caidos)}]
    description: >-
      ${if happened(higos_caidos)}Los que quedan están verdes.${else}Los únicos higos maduros están en lo más alto, fuera
      del alcance de la mano.${end}
    verbs:
      climb, enter: {refuse: Las ramas de higuera se parten con mirarlas.}
      take, shake, reach: {refuse: Así no cae nada. Haría falta algo largo para varear las ramas.}
      hit, shake, poke, push, touch, take, reach, varear -> vara:
        - if: happened(higos_caidos)
          then: {refuse: Los que quedan están verdes.}
        - move: higos to huerto
        - mark: higos_caidos
        - Vareas las ramas altas, y caen unos higos a la hierba.
  higos:
    description: Están morados y en su punto.
    verbs:
      eat, taste, bite: {refuse: Sabes de alguien que los necesita más que tú.}
  vara:
    name: caña
    in: huerto
    aliases: [vara, palo]
    description: Mide el doble que tú. Mucho para una tomatera, y poco para un pozo.
  sacos:
    in: cobertizo
    fixed: true
    description: Están vacíos y mal apilados${if cuerda in self}. Algo abulta debajo${end}.
    verbs:
      lift, push, pull, turn_over: {try: {verb: look_under, target: sacos}}
  hacha:
    in: cobertizo
    description: Está mellada de arriba abajo.
    asItem:
      attack, hit, cut, break -> puerta: {refuse: Esa puerta ha aguantado dos guerras. Mejor busca la llave.}
  cuerda:
    in: sacos
    place: under
    aliases: [soga]
    description: Es de esparto, y muy larga${if happened(iman_atado)}. Lleva el imán en un extremo${end}.
    verbs:
      tie -> iman: {run: atar}
  campana:
    in: campanario
    fixed: true
    aliases: [badajo]
    initial: La campana cuelga a un palmo de tu nariz.
    description: En el bronce pone «Me llamo Bárbara y peso cien arrobas».
    verbs:
      ring, touch, play, hit, push, pull, shake, swing, use:
        - mark: repique
        - win: >-
            Bárbara suelta un tañido que espanta a todas las palomas de la comarca. Abajo arranca la banda, y la herrera
            ya es la primera en la cola de la paella.

verbs:
  varear: {patterns: [varear A, varear|tirar|derribar|bajar A con B, hacer caer A con B], default: {refuse: Para varear hacen falta una vara y un árbol.}}

scripts:
  atar:
    - if: happened(iman_atado)
      then: {refuse: El imán ya está atado a la cuerda.}
    - if: not iman within player
      then: {refuse: Antes tendrás que tener el imán.}
    - move: cuerda to player
    - mark: iman_atado
    - Atas el imán a un extremo de la cuerda, con tres nudos por si acaso.
  pescar:
    - if: happened(llave_pescada)
      then: {refuse: Ahí abajo ya solo quedan ranas.}
    - if: not happened(iman_atado) or not (iman within player or cuerda within player)
      then: {refuse: "Necesitas algo que agarre la llave y algo con que subirla, y bien atado lo uno a lo otro."}
    - move: llave to player
    - mark: llave_pescada
    - Sueltas cuerda hasta oír un chapoteo, y luego un clic. Al recogerla, la llave sube pegada al imán.
