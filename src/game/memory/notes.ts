// What the player has read and heard, word for word. It is kept in the store, on the thing or person that it came from.
import { textOfChoice } from "../../engine/dialogue/choices.js";
import type { Play } from "../../engine/play.js";
import { emit, phrase } from "../../engine/text/output.js";
import { hasClauseFor } from "../../library/acting.js";
import { answerMessages as messages } from "../../locales/messages/answers.js";
import type { Action } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { withoutMarks } from "../../model/text/passage.js";
import { isPerson, isRoom } from "../../model/traits.js";
import { wordFor } from "../../parser/grammar/table.js";
import { notesTextOf, setNotesText } from "../../state/knowledge.js";
import { speakerOf } from "../../state/progress.js";
import type { State } from "../../state/state.js";
import { hereOf } from "../../state/whereabouts.js";

const sorts = ["seen", "read", "heard"] as const;

export interface Note {
  readonly source: Entity;
  /** What was only `seen` is a description, of which the latest is kept. */
  readonly sort: (typeof sorts)[number];
  /** The words that led to it, such as what was asked about. */
  readonly subject: string;
  readonly text: string;
}

type NoteSource = Omit<Note, "text">;

/** For one source. The oldest gives way. */
const mostNotes = 30;
const longestNote = 4000;
const longestSubject = 100;

const speechVerbs = new Set(["talk", "ask", "tell", "say", "greet", "show", "give", "ask_for", "order"]);

/** Several times quicker than a pattern, and it is asked of all that a turn prints. */
const hasQuotation = (text: string): boolean => text.includes('"') || text.includes("“") || text.includes("«");

// In the store, a note is its sort and subject on one line, then its text. A blank line parts one from the next.
const encode = ({ sort, subject }: NoteSource, text: string): string => `${sort} ${subject}\n${text}`;

/** Oldest first. */
export function notesOn(state: State, source: Entity): Note[] {
  return notesTextOf(state, source)
    .split("\n\n")
    .flatMap((entry) => {
      const [, word, subject = "", text = ""] = /^(\w+) ([^\n]*)\n(.+)$/s.exec(entry) ?? [];
      const sort = sorts.find((each) => each === word);
      return sort ? { source, sort, subject, text } : [];
    });
}

export function allNotes(state: State): Note[] {
  return state.world.entities.flatMap((source) => (notesTextOf(state, source) ? notesOn(state, source) : []));
}

/** Whether it holds someone's words, rather than how a thing looks. */
export const isWording = ({ sort, text }: Note): boolean =>
  sort !== "seen" || hasQuotation(text) || text.includes(": ");

/** Whose words an action's reply will be, if anyone's. It must be asked before the turn, which may end a talk. */
export function sourceOf(play: Play, action: Action): NoteSource | undefined {
  const { verb, target, item, text, choice } = action;
  if (choice) {
    const speaker = speakerOf(play.state);
    const subject = textOfChoice(play, choice).slice(0, longestSubject);
    const { locale } = play.world;
    const isReading = locale.grammar.fold(subject).startsWith(`${wordFor(locale, "read")} `);
    return speaker === nowhere
      ? { source: hereOf(play.state), sort: isReading ? "read" : "seen", subject }
      : { source: speaker, sort: "heard", subject };
  }
  if (target === nowhere) return undefined;
  if (verb.id === "examine" || verb.id === "read") {
    const sort = verb.id === "read" ? "read" : "seen";
    return target.description || hasClauseFor(play, action) ? { source: target, sort, subject: "" } : undefined;
  }
  const sort = verb.id === "consult" ? "read" : "heard";
  const isTelling = sort === "read" || verb.id === "listen" || (isPerson(target) && speechVerbs.has(verb.id));
  if (!isTelling || !hasClauseFor(play, action)) return undefined;
  return { source: target, sort, subject: text.slice(0, longestSubject) || (item === nowhere ? "" : item.name) };
}

function keep(state: State, from: NoteSource, printed: string): void {
  const { source, sort, subject } = from;
  const stored = notesTextOf(state, source);
  if (!printed || stored.endsWith(encode(from, printed))) return;
  const text = withoutMarks(printed).replace(/\n\n+/g, "\n").slice(0, longestNote).trim();
  const earlier = stored ? notesOn(state, source) : [];
  if (sort === "seen" && earlier.some((note) => note.text === text)) return;
  const isOutdated = (note: Note): boolean =>
    note.text === text || (sort === "seen" && note.sort === sort && note.subject === subject);
  const kept = earlier.filter((note) => !isOutdated(note)).slice(1 - mostNotes);
  setNotesText(state, source, [...kept.map((note) => encode(note, note.text)), encode(from, text)].join("\n\n"));
}

/** Keeps all that has been printed from this passage on. */
export function noteReply({ state, passages }: Play, source: NoteSource, printed: number): void {
  const texts = passages.slice(printed).flatMap(({ style, text }) => (style === "prose" ? text : []));
  keep(state, source, texts.join("\n"));
}

/** Keeps the reply of the turn that has just printed from this passage on, and any speech that was overheard in it. */
export function takeNotes(play: Play, { target }: Action, source: NoteSource | undefined, printed: number): void {
  const { state, passages, replyEnd } = play;
  // A choice that leads to another room has that room's description for its reply.
  const replier = source && passages.findLastIndex(({ style }) => style === "room") < printed ? source : undefined;
  let reply = "";
  for (let place = printed; place < passages.length; place += 1) {
    const passage = passages[place];
    if (passage?.style !== "prose") continue;
    if (replier && place < replyEnd) reply += reply ? `\n${passage.text}` : passage.text;
    else if (hasQuotation(passage.text)) {
      const speaker = place < replyEnd && isPerson(target) ? target : hereOf(state);
      keep(state, { source: speaker, sort: "heard", subject: "" }, passage.text);
    }
  }
  if (replier) keep(state, replier, reply);
}

function labelled(play: Play, { source, subject, text }: Note, isSameSource: boolean): string {
  // What a choice led to is known by the choice.
  if (isRoom(source) && subject) return phrase(play, messages.notes_choice, { name: subject, words: text });
  const isNamed = isSameSource || text.toLowerCase().includes(source.name.toLowerCase());
  return isNamed ? text : phrase(play, messages.notes_entry, { thing: source, words: text });
}

export function printNotes(play: Play, notes: readonly Note[]): void {
  for (const [place, note] of notes.entries()) {
    const isSameSource = note.source === notes[place - 1]?.source;
    emit(play, "prose", labelled(play, note, isSameSource), isSameSource);
  }
}
