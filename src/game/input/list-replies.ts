// Sets out the replies to a command that named several things.

import type { Play } from "../../engine/play.js";
import { asCalled } from "../../engine/text/naming.js";
import { phrase } from "../../engine/text/output.js";
import { countedName } from "../../library/describe/listing.js";
import { joinPhrases, nameOf } from "../../library/describe/names.js";
import { carryingMessages } from "../../library/verbs/things/carrying.js";
import { parserMessages as messages } from "../../locales/messages/parser.js";
import { type Action, noAction } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import { type Passage, withoutMarks } from "../../model/text/passage.js";
import { capitalise } from "../../model/text/text.js";

export interface ListedReply {
  readonly action: Action;
  readonly thing: Entity;
  readonly passages: readonly Passage[];
  /** The library did it with no clause's help, so the wording is known to suit a plural as well. */
  readonly isPlain: boolean;
}

type Group = ListedReply & { count: number };

function isAlike(one: ListedReply, other: ListedReply): boolean {
  return (
    one.thing.copyOf !== undefined &&
    one.thing.copyOf === other.thing.copyOf &&
    one.passages.length === other.passages.length &&
    one.passages.every(({ text }, place) => text === other.passages[place]?.text)
  );
}

function groupsOf(entries: readonly ListedReply[]): Group[] {
  const groups: Group[] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && isAlike(last, entry)) last.count += 1;
    else if (entry.passages.length > 0) groups.push({ ...entry, count: 1 });
  }
  return groups;
}

/** "You pick up the nugget" becomes "You pick up three nuggets". Undefined if the count needs a label instead. */
function withCount(play: Play, { thing, passages, isPlain, count }: Group): readonly Passage[] | undefined {
  if (count === 1) return passages;
  const name = nameOf(play, thing, "the");
  if (!isPlain || !passages.every(({ text }) => text.indexOf(name) > 0 && text.split(name).length === 2))
    return undefined;
  const counted = countedName(play, thing, count);
  return passages.map((passage) => ({ ...passage, text: passage.text.split(name).join(counted) }));
}

/** A description may mention its thing in passing, or its neighbour, so that is not enough. */
function namesItsThing({ action: { verb }, thing, passages }: ListedReply): boolean {
  if ((verb.core ?? verb).id === "examine" && thing.description) return false;
  // The action may have changed its name.
  const names = (thing.changingName?.forms ?? [thing.name]).map((name) => name.toLowerCase());
  return passages.some(({ text }) => names.some((name) => withoutMarks(text).toLowerCase().includes(name)));
}

function labelled(play: Play, { thing, passages, count }: Group): Passage[] {
  const name = capitalise(count > 1 ? withoutMarks(countedName(play, thing, count)) : asCalled(play, thing).name);
  const first = passages.find(({ style }) => style !== "note" && style !== "trace");
  return passages.map((passage) =>
    passage === first
      ? { ...passage, text: phrase(play, messages.list_label, { name, words: passage.text }) }
      : passage,
  );
}

/** Their replies are one sentence with the thing for its object, so a list can stand in its place. */
const joinedVerbs = new Set(["take", "take_from", "drop", "put"]);
const joinedReplies = ["taken", "taken_from", "dropped", "put_in", "put_on"];

/** What stands before and after the name, if its reply can be shared with others. */
function frameOf(play: Play, { action, thing, passages: [passage, other], isPlain }: Group): string[] | undefined {
  if (!isPlain || !passage || other || !joinedVerbs.has(action.verb.id)) return undefined;
  const name = nameOf(play, thing, "the");
  play.action = action;
  // Wherever each came from, `take all` picks them up.
  const text = action.verb.id === "take" ? phrase(play, carryingMessages.taken) : passage.text;
  play.action = noAction;
  const frame = text.split(name);
  return frame.length === 2 && frame[0] ? frame : undefined;
}

/** "You pick up the lamp, the hat and three nuggets." */
function joined(play: Play, run: readonly Group[], frame: readonly string[]): Passage {
  const names = run.map(({ thing, count }) =>
    count > 1 ? countedName(play, thing, count) : nameOf(play, thing, "the"),
  );
  return { style: "prose", tight: run[0]?.passages[0]?.tight ?? false, text: frame.join(joinPhrases(play, names)) };
}

/** Neighbours whose replies differ only in the name. */
function runsOf(play: Play, groups: readonly Group[]) {
  const isReworded = play.hasOldWording || joinedReplies.some((id) => play.world.messages.has(id));
  const runs: { readonly groups: Group[]; readonly frame: string[] | undefined }[] = [];
  for (const group of groups) {
    const [frame, last] = [isReworded ? undefined : frameOf(play, group), runs.at(-1)];
    if (frame && last?.frame?.every((part, place) => part === frame[place])) last.groups.push(group);
    else runs.push({ groups: [group], frame });
  }
  return runs;
}

/** One thing's reply follows the last. If any does not say which thing it is about, they are all labelled. */
export function setOutAsList(play: Play, entries: readonly ListedReply[]): Passage[] {
  const groups = groupsOf(entries);
  const needsLabels = !groups.every(namesItsThing);
  return runsOf(play, groups).flatMap(({ groups: run, frame }, place) => {
    const passages =
      frame && run.length > 1
        ? [joined(play, run, frame)]
        : run.flatMap((group) => (needsLabels ? undefined : withCount(play, group)) ?? labelled(play, group));
    return passages.map((passage, offset) => (place > 0 && offset === 0 ? { ...passage, tight: true } : passage));
  });
}
