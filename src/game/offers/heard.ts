// A world's own verb that takes no noun may be a magic word, so it is offered only once the story has said it.
import type { Play } from "../../engine/play.js";
import type { Passage } from "../../model/text/passage.js";
import type { World } from "../../model/world.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { proseInSight } from "../../parser/words/prose.js";
import { secretPhrasings } from "./phrasings.js";

/** By verb id, the words in which it was met. */
export type Heard = Map<string, string>;

function listen(heard: Heard, world: World, prose: readonly string[]): void {
  for (const { verb, parts } of secretPhrasings(world)) {
    if (heard.has(verb.id)) continue;
    const start = prose.findIndex((_, at) =>
      parts.every((part, place) => "words" in part && part.words.includes(prose[at + place] ?? "")),
    );
    if (start >= 0) heard.set(verb.id, prose.slice(start, start + parts.length).join(" "));
  }
}

export function hear(heard: Heard, world: World, passages: readonly Passage[]): void {
  if (secretPhrasings(world).length === 0) return;
  for (const { text } of passages) listen(heard, world, wordsInProse(world.locale, text));
}

export function commandsHeard(heard: Heard, play: Play): string[] {
  if (secretPhrasings(play.world).length > 0) listen(heard, play.world, proseInSight(play));
  return [...heard].flatMap(([id, words]) => (play.world.verbs.has(id) ? words : []));
}
