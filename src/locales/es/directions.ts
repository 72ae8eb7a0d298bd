import { meanings } from "./spelling.js";

export const directionNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    north: "norte",
    northeast: "noreste",
    east: "este",
    southeast: "sureste",
    south: "sur",
    southwest: "suroeste",
    west: "oeste",
    northwest: "noroeste",
    up: "arriba",
    down: "abajo",
    in: "dentro",
    out: "fuera",
    inside: "adentro",
    outside: "afuera",
    upstairs: "escaleras arriba",
    downstairs: "escaleras abajo",
    left: "izquierda",
    right: "derecha",
    forward: "delante",
    forwards: "hacia delante",
    ahead: "adelante",
    backward: "atrás",
    backwards: "hacia atrás",
    fore: "proa",
    aft: "popa",
    port: "babor",
    starboard: "estribor",
  }),
);

/** `no` is northwest only where there is such an exit: see `respell`. */
export const directionSpellings: ReadonlyMap<string, string> = meanings({
  north: "n",
  northeast: "ne, nordeste",
  east: "e, oriente",
  southeast: "se, sudeste",
  south: "s",
  southwest: "so, sudoeste",
  west: "o, occidente, poniente",
  up: "ar, subir, sube, ascender",
  down: "ab, bajar, baja, descender",
  left: "izq",
  right: "der",
  forward: "recto, frente",
});
