// What testers typed and got nothing for, and what they remarked on.

import { behaviourOf } from "../engine/answers.js";
import { peek } from "../engine/faults.js";
import type { Observer } from "../engine/play.js";
import { visibleThings } from "../engine/space/sight.js";
import { commentIn } from "../game/input/comments.js";
import { readGameCommand } from "../game/input/read-game-command.js";
import type { Session } from "../game/session.js";
import { noAction, type Verb } from "../model/action.js";
import { type Entity, nowhere } from "../model/entity.js";
import { addTo } from "../model/lookups.js";
import { isRoom } from "../model/traits.js";
import type { World } from "../model/world.js";
import { firstSubjectIn } from "../parser/inquiries/subjects.js";
import { scopeOf } from "../parser/nouns/scope.js";
import { wordsInProse } from "../parser/words/lexicon.js";
import { tokenise } from "../parser/words/tokens.js";
import { hasEnded } from "../state/progress.js";
import { hereOf } from "../state/whereabouts.js";
import { responseTo, startReplay } from "./replay.js";
import type { Transcript } from "./transcript.js";

export interface Miss {
  readonly sort: "not understood" | "default reply" | "comment";
  readonly line: string;
  readonly room: Entity;
  /** `nowhere` if the line is about nothing in sight. */
  readonly thing: Entity;
  /** The file and the line. */
  readonly place: string;
}

/** Notes the thing that the player last acted on, and the first that had only the library's default reply. */
function watchReplies() {
  const seen = {
    action: noAction,
    isOthers: false,
    builtIn: undefined as Verb | undefined,
    unanswered: undefined as Entity | undefined,
  };
  const observer: Observer = {
    turn: (action) => Object.assign(seen, { action, isOthers: false, builtIn: undefined }),
    acts: () => Object.assign(seen, { isOthers: true }),
    builtIn(verb) {
      seen.builtIn = verb;
      const { target } = seen.action;
      const isBare = verb?.id === "examine" && !target.description && target.base === "thing";
      if (!seen.isOthers && (!verb || isBare)) seen.unanswered ??= target;
    },
  };
  return { seen, observer };
}

function thingNamedIn({ play, world }: Session, line: string): Entity {
  const words = wordsInProse(world.locale, line).slice(0, 32);
  return peek(play, undefined, () => firstSubjectIn(scopeOf(play), words).inSight[0]) ?? nowhere;
}

function isGameCommand({ play, world }: Session, line: string): boolean {
  return peek(play, false, () => readGameCommand(scopeOf(play), tokenise(world.locale, line)) !== undefined);
}

/** Plays a transcript's lines in the world as it is now, whatever replies the transcript holds. */
export function missesIn({ header, exchanges }: Transcript, world: World, file: string): Miss[] {
  const { seen, observer } = watchReplies();
  const replay = startReplay(world, header, observer);
  const { session } = replay;
  return exchanges.flatMap(({ input, line: number }): Miss | never[] => {
    if (!input?.trim()) return [];
    const { play } = session;
    const line = input.trim();
    const [room, named, comment] = [hereOf(play.state), thingNamedIn(session, line), commentIn(session, line)];
    const miss = { line, room, thing: named, place: `${file}:${number}` };
    if (comment !== undefined) {
      // A remark that names nothing is most likely about what was just done.
      const { target } = seen.action;
      const isAtHand = peek(play, false, () => visibleThings(play).includes(target));
      return comment
        ? { ...miss, sort: "comment", line: comment, thing: named === nowhere && isAtHand ? target : named }
        : [];
    }
    Object.assign(seen, { builtIn: undefined, unanswered: undefined });
    const { outcome, changed } = responseTo(replay, input) ?? {};
    // A verb that is meant for people gives its default reply as a behaviour's refusal.
    const isRebuffed =
      outcome === "refused" && !seen.isOthers && seen.builtIn && behaviourOf(play, seen.builtIn)?.forPeople;
    const unanswered = seen.unanswered ?? (isRebuffed ? seen.action.target : undefined);
    if (unanswered) return { ...miss, sort: "default reply", thing: isRoom(unanswered) ? nowhere : unanswered };
    if (line.startsWith("/")) return [];
    // A refusal that took no turn is the parser's own: it has found nothing here by that name.
    const isLost = outcome === "refused" && !changed && !hasEnded(play.state) && !isGameCommand(session, line);
    return isLost || outcome === "misunderstood" || outcome === "unimportant"
      ? { ...miss, sort: "not understood" }
      : [];
  });
}

/** The largest group first, and of equal ones the first that was met. */
function grouped<Key>(misses: readonly Miss[], keyOf: (miss: Miss) => Key): [Miss, Miss[]][] {
  const groups = new Map<Key, Miss[]>();
  for (const miss of misses) addTo(groups, keyOf(miss), miss);
  const sorted = [...groups.values()].sort((one, other) => other.length - one.length);
  return sorted.flatMap((group) => (group[0] ? [[group[0], group] as [Miss, Miss[]]] : []));
}

export function missesReport(world: World, misses: readonly Miss[]): string {
  const keyOf = ({ sort, line }: Miss): string => `${sort} ${wordsInProse(world.locale, line).join(" ") || line}`;
  const lines = grouped(misses, ({ room }) => room).flatMap(([{ room }, inRoom]) => [
    `${room.name} [${room.id}]: ${inRoom.length}`,
    ...grouped(inRoom, ({ thing }) => thing.copyOf ?? thing).flatMap(([{ thing }, onThing]) => [
      `  ${thing === nowhere ? "no thing" : `${thing.name} [${thing.id}]`}: ${onThing.length}`,
      ...grouped(onThing, keyOf).map(
        ([{ sort, line, place }, same]) => `    ${same.length}× ${line}  (${sort}, ${place})`,
      ),
    ]),
  ]);
  const comments = misses.filter(({ sort }) => sort === "comment").length;
  const count = (number: number, noun: string, plural = `${noun}s`): string =>
    `${number} ${number === 1 ? noun : plural}`;
  const totals = `${count(misses.length - comments, "miss", "misses")} and ${count(comments, "comment")}`;
  return [`${world.title}: ${totals}.`, ...lines].join("\n");
}
