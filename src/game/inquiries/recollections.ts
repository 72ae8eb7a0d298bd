// Questions of what was read or heard.

import type { Play } from "../../engine/play.js";
import { phrase, tell } from "../../engine/text/output.js";
import { actionFor, hasClauseFor } from "../../library/acting.js";
import { answerMessages as messages } from "../../locales/messages/answers.js";
import type { Entity } from "../../model/entity.js";
import { isPerson } from "../../model/traits.js";
import { type Phrase, wordingOf } from "../../parser/inquiries/match.js";
import { firstSubjectIn, isFound, type Subjects, subjectsLike, subjectsOf } from "../../parser/inquiries/subjects.js";
import type { Scope } from "../../parser/nouns/scope.js";
import { wordsInProse } from "../../parser/words/lexicon.js";
import { playerOf } from "../../state/whereabouts.js";
import { allNotes, isWording, type Note, notesOn, printNotes } from "../memory/notes.js";
import { type Answerer, type InquiryAnswer, lastResort, mostSubjects, replying, sayingOfEach } from "./answer.js";
import { looking } from "./looks.js";
import { unseen, whereItWas } from "./whereabouts.js";

function recalling(notes: readonly Note[]): InquiryAnswer | undefined {
  if (notes.length === 0) return undefined;
  return replying(({ play }) => {
    tell(play, messages.memory_recalled, {}, "note");
    printNotes(play, notes);
    return "done";
  });
}

const notesOnAll = ({ state }: Play, things: readonly Entity[]): Note[] =>
  things.flatMap((thing) => notesOn(state, thing));

/** Those that hold every telling word, in what was said or in what led to it. */
function notesWith({ locale }: Scope, notes: readonly Note[], words: Phrase): Note[] {
  const stemOf = (word: string): string => locale.grammar.withoutPossessive(word);
  const wanted = words.filter((word) => !wordingOf(locale).emptyWords.has(word)).map(stemOf);
  if (wanted.length === 0) return [];
  return notes.filter(({ source, subject, text }) => {
    const held = wordsInProse(locale, `${source.name} ${subject} ${text}`).map(stemOf);
    const { pluralOf } = locale.grammar;
    return wanted.every((word) =>
      held.some((each) => each === word || `${each}s` === word || each === pluralOf(word) || pluralOf(each) === word),
    );
  });
}

/** By a look if it is in sight, and else from memory. */
function lookOrRecall(
  scope: Scope,
  verbId: string,
  { inSight, remembered, isPlural }: Subjects,
  isOnlyLook = false,
): InquiryAnswer | undefined {
  if (inSight.length > 0) return looking(scope, verbId, inSight, isPlural);
  const notes = notesOnAll(scope.play, remembered);
  const seen = notes.filter(({ sort }) => sort !== "heard");
  const found = recalling(seen.length > 0 || isOnlyLook ? seen : notes);
  if (found) return { ...found, isVague: isOnlyLook };
  const unread = (play: Play, thing: Entity): string =>
    `${phrase(play, messages.memory_unread, { thing })} ${whereItWas(play, thing)}`;
  return isOnlyLook ? undefined : { ...sayingOfEach(remembered, unread), isVague: true };
}

export const recall: Answerer = (scope, { words }) => {
  const { play, locale } = scope;
  const named = subjectsOf(scope, words);
  const isText = words.some((word) => wordingOf(locale).textWords.has(word));
  // `the poem on the plaque`
  const subjects = isFound(named) || !isText ? named : firstSubjectIn(scope, words);
  const all = allNotes(play.state);
  const own = notesOnAll(play, [...subjects.inSight, ...subjects.remembered]);
  const mentions = notesWith(scope, all, words).filter(({ text }) => own.every((note) => note.text !== text));
  // Where words are known, how something looked is beside the point.
  const telling = own.length > 0 || (isText && mentions.some(isWording)) ? mentions.filter(isWording) : mentions;
  const found = recalling([...own, ...telling.slice(-mostSubjects)]);
  // `how did it go` is seldom about whatever was last handled.
  if (found && words.length === 1 && locale.words.pronouns.has(words[0] ?? "")) return { ...found, isVague: true };
  if (found || isFound(subjects)) return found ?? lookOrRecall(scope, "examine", subjects);
  const texts = isText ? all.filter(isWording).slice(-mostSubjects) : [];
  return recalling(texts) ?? lastResort(() => phrase(play, messages.memory_blank));
};

export const whatWasSaid: Answerer = (scope, { thing: name, words }) => {
  const { inSight, remembered } = subjectsOf(scope, name);
  const people = [...inSight, ...remembered].filter((thing) => isPerson(thing) && thing !== playerOf(scope.play.state));
  const [thing] = people;
  if (!thing) return undefined;
  const heard = notesOnAll(scope.play, people).filter(({ sort }) => sort === "heard");
  const notes = words.length > 0 ? notesWith(scope, heard, words) : heard;
  const unheard = lastResort((play) => phrase(play, messages.memory_unheard, { thing }));
  // `what does the sandwich man say` may ask for his board.
  const isLegible = hasClauseFor(scope.play, actionFor(scope.play, "read", { target: thing }));
  return recalling(notes.slice(-mostSubjects)) ?? { ...unheard, isLastResort: isLegible };
};

export const whatIsItLike: Answerer = (scope, inquiry) => {
  const { kind, thing: words } = inquiry;
  const isLikely = ({ name }: Entity): boolean => kind === "read" && scope.locale.inquiries.isWritten(name);
  const subjects = words.length > 0 ? subjectsLike(scope, words, isLikely) : firstSubjectIn(scope, inquiry.words);
  // What someone once said is no answer to just any question that names them.
  if (isFound(subjects)) return lookOrRecall(scope, kind === "read" ? "read" : "examine", subjects, words.length === 0);
  if (words.length === 0) return undefined;
  const recalled = recall(scope, { ...inquiry, words });
  return recalled && !recalled.isLastResort ? { ...recalled, isLastResort: true } : unseen(scope, words);
};
