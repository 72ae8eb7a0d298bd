// What the story has said in this sitting. Offers go by it, so that they tell the player nothing new.
import { peekQuietly } from "../../engine/faults.js";
import type { Play } from "../../engine/play.js";
import { type Passage, spansOf } from "../../model/text/passage.js";
import type { World } from "../../model/world.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { proseInSight } from "../../parser/words/prose.js";
import type { Session } from "../session.js";
import { namesAtStart } from "./mentioned.js";
import { secretPhrasings } from "./phrasings.js";

export interface Heard {
  /** A world's own verb that takes no noun may be a magic word. By its id, the words in which it was met. */
  readonly commands: Map<string, string>;
  /** The words that have been marked as things. */
  readonly names: Set<string>;
  /** The latest passages. */
  readonly texts: string[];
  playthrough?: string;
}

const mostTexts = 300;

export const nothingHeard = (): Heard => ({ commands: new Map(), names: new Set(), texts: [] });

function listen({ commands }: Heard, world: World, prose: readonly string[]): void {
  for (const { verb, parts } of secretPhrasings(world)) {
    if (commands.has(verb.id)) continue;
    const start = prose.findIndex((_, at) =>
      parts.every((part, place) => "words" in part && part.words.includes(prose[at + place] ?? "")),
    );
    if (start >= 0) commands.set(verb.id, prose.slice(start, start + parts.length).join(" "));
  }
}

/** The passages have their things marked. */
export function hear(heard: Heard, { play, world, history }: Session, passages: readonly Passage[]): void {
  if (heard.playthrough !== history.playthrough.id) {
    heard.playthrough = history.playthrough.id;
    for (const name of peekQuietly(play, [], () => namesAtStart(play))) heard.names.add(name);
  }
  for (const { text } of passages) {
    for (const span of spansOf(text)) if (span.isThing) heard.names.add(span.text);
    if (secretPhrasings(world).length > 0) listen(heard, world, wordsInProse(world.locale, text));
    if (heard.texts.push(text) > mostTexts) heard.texts.shift();
  }
}

export function commandsHeard(heard: Heard, play: Play): string[] {
  if (secretPhrasings(play.world).length > 0) listen(heard, play.world, proseInSight(play));
  return [...heard.commands].flatMap(([id, words]) => (play.world.verbs.has(id) ? words : []));
}
