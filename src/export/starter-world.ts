// A new game's files, which `init` writes and the editor opens with.
import { compileWorld } from "../compile/compile-world.js";
import { memoryFiles } from "../compile/memory-files.js";
import { worldSchema } from "../compile/shapes/json-schema.js";
import { capitalise } from "../model/text/text.js";
import { transcriptOf } from "../transcripts/record.js";

export const worldFile = "world.yaml";
const schemaFile = "world.schema.json";

function starterWorld(id: string, ifid: string, title: string): string {
  return `# yaml-language-server: $schema=${schemaFile}
id: ${JSON.stringify(id)}
# Keeps this game's saves apart from all others. Never change it, or copy it to another game.
ifid: ${ifid}
title: ${JSON.stringify(title)}
intro: The rain has stopped at last, and you would like to go outside.
options:
  emphasis: true # *italic* and **bold** work in your texts

points:
  key_found: 5

# The game starts in the first room.
rooms:
  kitchen:
    description: >-
      A low room that smells of bread. A mat lies before the garden door, to
      the north, and the pantry is east.
    exits:
      north:
        to: garden
        door: garden_door
      east: pantry

  pantry:
    description: It is cool in here, and nearly bare. The kitchen is west.
    exits:
      west: kitchen

  garden:
    description: Every leaf is dripping.
    exits:
      south:
        to: kitchen
        door: garden_door
    arrive:
      - win: The sun comes out to meet you.

# A thing's name is its id, with spaces for _, unless you give a name.
things:
  garden_door:
    kind: door
    description: Green paint, and a large keyhole.
    locked: true
    key: iron_key

  mat:
    in: kitchen
    scenery: true
    description: One corner does not lie flat.
    near:
      look_under, take, pull:
        - if: happened(key_found)
          then: There is only dust under it now.
          else:
            - You lift the corner, and pocket the iron key that lies there.
            - move: iron_key to player
            - mark: key_found

  # With no "in", it starts nowhere.
  iron_key:
    description: It is as long as your hand.

  apple:
    in: pantry
    edible: true
    description: The last of the autumn's.
`;
}

const winningLines = ["north", "examine mat", "look under mat", "unlock door", "open door", "north"];

/** Texts by their paths, for a game that is called after this name. */
export function starterFiles(name: string): Record<string, string> {
  const words = name.slice(0, 60).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["my", "game"];
  const ifid = crypto.randomUUID().toUpperCase();
  const text = starterWorld(words.join("-").toLowerCase(), ifid, words.map(capitalise).join(" "));
  const world = compileWorld(memoryFiles(worldFile, { [worldFile]: text }));
  const win = transcriptOf(world, `../${worldFile}`, { seed: 1, debug: false, confirms: false }, winningLines);
  return {
    [worldFile]: text,
    [schemaFile]: `${JSON.stringify(worldSchema(), null, 2)}\n`,
    "transcripts/win.txt": `# After you change the world, \`lampwick test --update\` rewrites these replies.\n${win}`,
  };
}
