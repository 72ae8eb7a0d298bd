import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compileWorld } from "../../src/compile/compile-world.js";
import { memoryFiles } from "../../src/compile/memory-files.js";
import { loadWorld } from "../../src/index.js";
import { locale } from "../../src/locales/es/index.js";
import { lampwick, scratchFolder } from "../support/cli.js";
import { renderAll } from "../support/messages.js";
import { controllerFor } from "../support/offers.js";
import { play, sampleWorld } from "../support/play.js";
import { sentences } from "../support/sentences.js";

const patio = sampleWorld("patio");

describe("what is typed", () => {
  sentences(
    patio,
    `
    coge la caña => take cane
    coger cana => take hair
    cojo la llave => take llave
    agarrá el hacha => take hacha
    quiero coger la llave por favor => take llave
    voy a coger la vela con cuidado => take vela
    coge el hacha vieja => take hacha
    coge la llave y déjala => take llave; drop llave
    coge llave | dásela al mozo => give mozo llave
    coge hacha | dásela => give mozo hacha
    coge llave | dale la llave al mozo => give mozo llave
    coge abrigo | coge vela | póntelo => wear abrigo
    coge abrigo | me lo pongo => wear abrigo
    ponte el abrigo | quítatelo => take_off abrigo
    coge tijeras | suéltalas => drop tijeras
    coge manzana | cómetela => eat manzana
    coge la caña | déjalo todo => drop cane
    abre cofre | coge el libro | el azul => take otro
    coge la de hierro => take llave
    cojer hacha => take hacha
    mírate => examine hero
    o => go west
    ve al oeste => go west
    sube la escalera => go up
    no => go northwest
    o | no => no
    sí => yes
    llama a la puerta => knock puerta
    llama al mozo => call mozo
    o | x arpa | témplala => tune arpa
    o | toca el arpa => play arpa
    toca el banco => touch banco
    no cojas la llave => refused: No se ha hecho nada
    x manzana | huélela => smell manzana
    coge abrigo | póngaselo => wear abrigo
    coge hacha | désela al mozo => give mozo hacha
    coge hacha | tírasela al mozo => throw mozo hacha
    x tijeras | x hacha | cógelas => take tijeras
    x hacha | cógelas => take tijeras
    coge hacha | sube | x hacha | déjalos => misunderstood: No sé bien a qué
    o | coge las monedas | déjalas todas => drop moneda#1; drop moneda#2; drop moneda#3
    coge hacha | dásela | pide el hacha => ask_for mozo hacha
    coge hacha | dásela | dame el hacha => ask_for mozo hacha
    abre el cofre | mira dentro => look_inside cofre
    abre el cofre | saca lo que haya dentro => take_from cofre libro; take_from cofre otro
    x mozo | habla con él => talk mozo
    x mozo | coge hacha | dásela a él => give mozo hacha
    o | coge el arpa | enseña el arpa => asked: A quién
    coge llave | mete la llave en la cerradura => unlock puerta llave
    coge llave | prueba la llave en la cerradura de la puerta => unlock puerta llave
    coge llave | quita el cerrojo => unlock puerta
    coge llave | desbloquea la puerta | echa la llave => lock puerta
    echa la puerta abajo => break puerta
    pica a la puerta => knock puerta
    coge abrigo | cúbrete con el abrigo => wear abrigo
    coge manzana | tómate la manzana => eat manzana
    parte la manzana por la mitad => cut manzana
    coge vela | deja caer la vela en el banco => put banco vela
    dale al interruptor de la vela => toggle vela
    pesca la llave => fish llave
    o | tañe el arpa => ring arpa
    pal oeste => go west
    x mozo | mira a él => examine mozo
    x mozo | pregúntale a él por el tesoro => ask mozo tesoro "el tesoro"
    coge hacha | o | x inés | x hacha | enséñasela a ella => asked: Cuál dices
    x mozo | dile adiós => goodbye mozo
    x banco | mira debajo => look_under banco
    x banco | súbete encima => enter banco
    x cofre | ¿puedo abrirlo? => open cofre
    veamos el cofre => examine cofre
    ponte el abrigo | quita el abrigo => take_off abrigo
    coge vela | suelta lo que llevo => drop vela
    o | coge una de las monedas => take moneda#1
    o | coge un par de monedas => take moneda#1; take moneda#2
    salta | repítelo => jump
    salta | hazlo otra vez => jump
    anda pal huerto => go west
    anda pa la cuadra => go northwest
    pedalea hacia el oeste => go west
    párate en el banco => enter banco
    coge llave | bota la llave => drop llave
    hasta luego => goodbye
    o | coge las monedas | deja dos => drop moneda#1; drop moneda#2
    o | coge una moneda | coge otra => take moneda#2
    x hacha | coge dos => misunderstood: «dos»
    abre el cofre | x libro rojo | coge el otro => take otro
    abre el cofre | x libro rojo | examina el otro libro => examine otro
    x hacha | coge la otra => misunderstood: «otra»
    take llave => misunderstood: No conozco el verbo
    `,
  );
});

test.each([
  ["coge todo menos la caña, la cana, el abrigo y la llave", "Coges el hacha, las tijeras, la vela y la manzana."],
  ["o | coge dos monedas", "Coges dos monedas de oro."],
  ["o | mira", "Aquí ves un arpa y tres monedas de oro. Aquí se encuentran unas gemelas e Inés."],
  ["coge vela | enciéndela | i", "Llevas una vela (encendida)."],
  ["abre el cofre | saca el libro azul", "Coges el libro azul del cofre."],
  ["abre el cofre | coge el libro", "¿Cuál dices: el libro rojo (1) o el libro azul (2)?"],
  ["coge llave | ponla debajo de", "¿Debajo de qué quieres poner la llave de hierro?"],
  ["usa la llave para abrir la puerta", "Abres la puerta."],
  ["come las tijeras", "Las tijeras no son para comer."],
  ["golpea al mozo", "Prefieres no atacar al mozo."],
  ["pregúntale por el tesoro", "«Ni idea», dice."],
  ["di año", "«Feliz año», dice."],
  ["di ano", "Nadie responde a tus palabras."],
  ["dile al mozo que coja la llave", "El mozo coge la llave de hierro."],
  ["mozo, ponte el abrigo", "El mozo se pone el abrigo."],
  ["o | gemelas, coged el arpa", "Las gemelas cogen el arpa."],
  ["¿está abierta la puerta?", "No. La puerta está cerrada con llave."],
  ["coge llave | o | déjala | e | ¿dónde dejé la llave?", "Viste la llave de hierro por última vez en el Huerto."],
  ["empuja el banco al norte", "Al banco no le gusta ir al norte."],
  ["sube | mapa", "baja"],
  ["coge llave | deshacer", "Se ha deshecho «coge llave»."],
  ["coge llave | deshaz la última jugada", "Se ha deshecho «coge llave»."],
  ["guarda la partida como prueba", "«prueba»"],
  ["guárdame la partida | carga la partida guardada", "Se ha cargado «partida»."],
  ["o | empezar otra vez", "Una escalera sube"],
  ["coge tijeras | o | déjalas | e | ¿dónde las dejé?", "en el Huerto"],
  ["x abrigo | pónselo", "No lo he entendido"],
  ["x mozo | habla con él del tesoro", "«Ni idea», dice."],
  ["quita el hacha", "Coges el hacha."],
  ["abre el cofre | ¿qué hay dentro?", "En el cofre hay"],
  ["ver salidas", "Caminos posibles"],
  ["mira el mapa", "*Patio"],
  ["dame el mapa", "*Patio"],
  ["dame una pista", "no tiene pistas"],
  ["busca por la habitación", "Una escalera sube"],
  ["siéntate en el banco", "Te colocas sobre el banco."],
  ["guardar | cargar", "Se ha cargado «partida»."],
])("%s", (lines, reply) => {
  expect(play(patio, ...lines.split(" | ")).text).toContain(reply);
});

test.each([
  ["hacha", "el hacha, un hacha", "hachas"],
  ["agua fría", "el agua fría, agua fría", "aguas frías"],
  ["águila", "el águila, un águila", "águilas"],
  ["vieja hacha", "la vieja hacha, una vieja hacha", "viejas hachas"],
  ["mapa", "el mapa, un mapa", "mapas"],
  ["luz azul", "la luz azul, una luz azul", "luces azules"],
  ["botón de nácar", "el botón de nácar, un botón de nácar", "botones de nácar"],
  ["canción", "la canción, una canción", "canciones"],
  ["llaves", "las llaves, unas llaves", "llaves"],
  ["flores", "las flores, unas flores", "flores"],
  ["paraguas", "el paraguas, un paraguas", "paraguas"],
  ["gran puerta", "la gran puerta, una gran puerta", "grandes puertas"],
  ["baúl", "el baúl, un baúl", "baúles"],
])("%s is %s", (name, forms, plural) => {
  const text = `title: T\nlanguage: es\nintro: \${the it}, \${a it}\nrooms: {sala: {}}\nthings: {it: {name: ${name}}}`;
  expect(play(text).text).toContain(forms);
  expect(locale().grammar.pluralOf(name)).toBe(plural);
});

test("a thing's own meaning comes before an idiom", () => {
  const text = `title: T
language: es
rooms: {sala: {}}
things:
  mapa: {in: sala, description: Es de Soria.}
  cerrojo: {in: sala, verbs: {open: Chirría.}}
  vino: {in: sala, verbs: {drink: Está agrio.}}`;
  const { replies } = play(text, "mira el mapa", "abre el cerrojo", "tómate el vino");
  expect(replies.slice(1).map((reply) => reply.text)).toEqual(["Es de Soria.", "Chirría.", "Está agrio."]);
});

test.each([
  "pesca la llave",
  "pesca la llave con el imán",
  "saca la llave con el imán",
  "deja caer el imán en el pozo",
])("in La campana, %s", (line) => {
  const before = "o. coge caña. haz caer los higos con la caña. cógelos. s. mira bajo los sacos. coge cuerda. n. e. e";
  const lines = [...before.split(". "), "dale los higos", "ata la cuerda y el imán", "o"];
  expect(play(loadWorld("campana"), ...lines, line).text).toContain("la llave sube pegada");
  expect(play(loadWorld("campana"), line).text).not.toContain("la llave sube pegada");
});

const kitchen = `title: T
language: es
rooms: {sala: {}}
things:
  cubo: {kind: container, in: sala}
  agua: {in: cubo, verbs: {drink: Está fresca.}}
  tele: {name: televisión, in: sala, on: false}
  roja: {name: manzana roja, in: sala, edible: true}
  verde: {name: manzana verde, in: sala, edible: true}
  cura: {kind: person, in: sala, health: 9, verbs: {talk: {menu: charla}}}
menus:
  charla: [{text: Pedir vino, do: No hay.}, {text: Adiós, do: Con Dios.}]`;

test.each([
  ["mira", "En el cubo hay agua."],
  ["toma agua", "Está fresca."],
  ["toma el agua", "Coges el agua"],
  ["bebe del cubo", "Está fresca."],
  ["pon la tele", "Enciendes la televisión."],
  ["pon la tele en el cubo", "Metes la televisión"],
  ["come la manzana roja | come la otra", "Te comes la manzana verde."],
  ["habla con el cura | hasta luego", "Con Dios."],
  ["pega al cura", "causas 1 punto de daño"],
])("in the kitchen, %s", (lines, reply) => {
  expect(play(kitchen, ...lines.split(" | ")).text).toContain(reply);
});

test("the game's own saves are listed and loaded by Spanish names", () => {
  const cwd = scratchFolder({ "w.yaml": kitchen });
  const run = (input) => lampwick(["--world", "w.yaml", "--saves", "saves", "--continue"], { cwd, input }).stdout;
  run("coge el cubo\ncoge la tele\n");
  run("reiniciar\nsalta\n");
  const shown = run("partidas\ncargar anterior-1\ni\ncargar automatica\n");
  expect(shown).toMatch(/«automática»: .*«anterior-1»: .*Llevas un cubo.*Se ha cargado «automatica»/s);
  expect(shown).not.toMatch(/autosave|previous/);
});

test("an offer names the thing, where English has a pronoun", () => {
  const controller = controllerFor(compileWorld(memoryFiles("w.yaml", { "w.yaml": kitchen })));
  controller.send("coge la tele");
  const labelsUnder = (offers, depth) =>
    offers.flatMap((offer) => [offer.label, ...(depth > 0 && offer.open ? labelsUnder(offer.open(), depth - 1) : [])]);
  expect(labelsUnder(controller.offersFor(), 1)).toEqual(
    expect.arrayContaining(["dar … al cura", "poner … en el cubo"]),
  );
});

test("`gender` overrules the guess", () => {
  const text = "title: T\nlanguage: es\nrooms: {sala: {}}\nthings: {cometa: {in: sala, gender: feminine, open: false}}";
  expect(play(text, "cierra la cometa").text).toBe("La cometa ya está cerrada.");
});

test("another voice is refused", () => {
  expect(() => play("title: T\nlanguage: es\noptions: {tense: past}\nrooms: {sala: {}}")).toThrow(
    "only in the second person",
  );
});

test.each([
  [
    "hero",
    "tijeras",
    /Las tijeras (?:no |ya |se )*(?:es|está|tiene|pesa|puede|parece) |tijeras.* (?:cerrad|abiert|encendid)[oa]\b/,
  ],
  ["hero", "mozo", /(?:coger|atacar|besar|golpear|empujar) el mozo/],
  ["mozo", "hacha", /El mozo (?:no |ya |te )*\w+[ae]s |hacha.* (?:cerrad|abiert|encendid)o/],
  ["gemelas", "cofre", /gemelas (?:no |ya |se )*(?:puede|ve|tiene|coge|prefiere)\b/],
])("every message agrees, as %s acts on %s", (actor, target, slip) => {
  const source = readFileSync(new URL("../fixtures/worlds/patio.yaml", import.meta.url), "utf8");
  const world = compileWorld(memoryFiles("w.yaml", { "w.yaml": source }));
  const replies = [...renderAll(world, { actor, target, item: "banco", person: "ines" }).values()];
  expect(replies.filter((reply) => slip.test(reply) || / (?:a|de) el |\$\{|@|undefined/.test(reply))).toEqual([]);
});
