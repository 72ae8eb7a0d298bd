// What "it" stands for in a deed, where what it last stood for does badly.

import type { Play } from "../../../engine/play.js";
import { isInHand } from "../../../engine/space/reach.js";
import type { Entity } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { memoryIn } from "../../../parser/clauses/names.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { preferring } from "../../../parser/grammar/sense.js";
import { declaredForms, wordFor } from "../../../parser/grammar/table.js";
import { isIt, meaningOf } from "../../../parser/nouns/pronouns.js";
import { findThings, wordsInProse } from "../../../parser/words/lexicon.js";
import { namedNow } from "../../../parser/words/names.js";
import { fits, split, type WordList } from "../../../parser/wordy/chat.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import { isPortable, isScenery } from "../../../state/properties.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf } from "./hearing.js";
import { placeOfIt } from "./lead.js";
import { plainWordsOf, readOwn } from "./own-deeds.js";

/** Each costs a reading of the clause. */
const mostAntecedents = 5;
const mostThings = 8;

/** What no pronoun could stand for: a number, or something out of sight, as in `I need the mop, go and get it`. */
function unseenNamesIn({ chat, wording, recentTexts }: Hearing, { remarks, said, subject }: Lead): WordList[] {
  const phrases = subject ? [] : remarks.flatMap(({ words }) => phrasesIn(chat, wording, words));
  const name = phrases.map((phrase) => memoryIn(chat, phrase)).findLast((each) => each && !each.things.some(isPerson));
  const number = wordsInProse(chat.scope.locale, `${recentTexts[0]} ${said}`).findLast((word) => /^\d+$/.test(word));
  return [...(number ? [[number]] : []), ...(name ? [name.words] : [])];
}

/** `is Zed at sea? who is he`: somebody who is not here, by the name that the line has given. */
function withAbsenteeNamed({ chat: { scope }, wording, recentTexts }: Hearing, clause: Clause, { said }: Lead): Clause {
  const { play, locale, inSight } = scope;
  const place = clause.words.findIndex((word) => wording.thirdPersons.has(word));
  // Nobody asks where somebody is who stands before them.
  const earlier = fits(wording.seekings, clause.words) ? (recentTexts[3] ?? "") : "";
  const words = place < 0 ? [] : wordsInProse(locale, `${earlier} ${said}`);
  const isAbsentee = (name: WordList): boolean => {
    const { things } = namedNow(play, findThings(play.world, name), name);
    return (
      things.length > 0 &&
      !name.every((word) => locale.words.titles.has(word)) &&
      things.every((thing) => isPerson(thing) && !inSight.includes(thing))
    );
  };
  const name = words.flatMap((_, at) => [words.slice(at, at + 1), words.slice(at, at + 2)]).findLast(isAbsentee);
  return name ? { ...clause, words: clause.words.toSpliced(place, 1, ...name) } : clause;
}

/** `the mop, where was it` */
export function withUnseenNamed(hearing: Hearing, clause: Clause, lead: Lead): Clause {
  const place = placeOfIt(hearing, clause.words);
  const name = place < 0 || lead.subject ? undefined : unseenNamesIn(hearing, lead).at(-1);
  return name
    ? { ...clause, words: clause.words.toSpliced(place, 1, ...name) }
    : withAbsenteeNamed(hearing, clause, lead);
}

/** The things in sight that have a clause of their own for the verb. */
function thingsExpecting(hearing: Hearing, clause: Clause): Entity[] {
  const { play, inSight } = hearing.chat.scope;
  const verbs = declaredForms(play.world, plainWordsOf(hearing, clause)[0] ?? "").map(({ verb }) => verb.id);
  return inSight.filter((thing) => verbs.some((id) => thing.clauses.get(id)?.some(({ level }) => level === 0)));
}

/** Those named most lately come first, then the only one that expects the verb, or that is lying about. */
function candidatesFor(hearing: Hearing, clause: Clause, { things }: Lead): Entity[] {
  const { scope } = hearing.chat;
  const { state } = scope.play;
  const named = [
    things,
    hearing.lastFind() ?? [],
    ...hearing.recentTexts.map((text) => thingsNamedIn(scope, text).toReversed()),
  ].flat();
  const expecting = meaningOf(scope, "it").length > 0 ? [] : thingsExpecting(hearing, clause);
  const loose = scope.inSight.filter(
    (thing) => isPortable(state, thing) && !isScenery(state, thing) && !isInHand(state, thing),
  );
  return [...new Set([...named, ...[expecting, loose].flatMap((things) => (things.length === 1 ? things : []))])]
    .filter((thing) => !isPerson(thing))
    .slice(0, mostAntecedents);
}

/** What has just been remarked on may go without saying: `those look good, can I take some`. */
function withPronoun(hearing: Hearing, clause: Clause, older: NextCommand, { subject }: Lead): Clause {
  const { chat, wording } = hearing;
  const [it = ""] = chat.scope.locale.words.pronouns.keys();
  const [verb = "", article = "", ...noun] = plainWordsOf(hearing, clause);
  const isVague = older.intent.sort === "complaint" && chat.scope.locale.words.indefiniteArticles.has(article);
  // `does the piano work? I will play a tune`
  if ((subject || hearing.hasPlayed) && isVague && !isInAnyName(chat, noun.at(-1) ?? ""))
    return { ...clause, words: [verb, it] };
  if (subject && fits(wording.closerLooks, clause.words))
    return { ...clause, words: [wordFor(chat.scope.locale, "examine"), it] };
  // `this one`
  if (subject && isIt(chat.scope, article) && wording.standIns.has(noun[0] ?? ""))
    return { ...clause, words: [verb, it, ...noun.slice(1)] };
  const isUnsaid = older.intent.sort === "question" || wording.standIns.has(clause.words[1] ?? "");
  // `take it to Ann and show her`
  const isCarried =
    hearing.hasMoved && meaningOf(chat.scope, "it").some((thing) => isInHand(chat.scope.play.state, thing));
  if (!isUnsaid || !(subject ? !isPerson(subject) : isCarried && wording.thirdPersons.has(article))) return clause;
  return { ...clause, words: [...clause.words.filter((word) => !wording.standIns.has(word)), it] };
}

/** It would only say that the thing is in hand, or cannot be. */
const isVainTaking = (play: Play, next: NextCommand): boolean =>
  actionIn(next)?.verb.id === "take" && meritOf(play, next) === Merit.answered;

/** Whether "them" would stand for just one thing. */
function isMiscounted({ chat: { scope } }: Hearing, { words }: Clause, place: number): boolean {
  const [only, other] = scope.locale.words.pronouns.get(words[place] ?? "") === "them" ? meaningOf(scope, "them") : [];
  return !!only && !other && !isPerson(only) && !scope.locale.grammar.agreementOf(only).isPlural;
}

/** `older` is how the clause reads as it stands. Undefined if nothing does better. */
export function withAntecedent(
  hearing: Hearing,
  typed: Clause,
  older: NextCommand,
  lead: Lead,
): NextCommand | undefined {
  const { scope } = hearing.chat;
  const { play, locale } = scope;
  const [it = ""] = locale.words.pronouns.keys();
  const found = typed.words.join(" ").replace(hearing.wording.findings, it);
  const clause = withPronoun(hearing, { ...typed, words: split(found) }, older, lead);
  const place = placeOfIt(hearing, clause.words);
  if (place < 0) return undefined;
  // An answer about whatever "it" last was is no use here.
  const isVain = older.intent.sort === "reply" || isVainTaking(play, older) || isMiscounted(hearing, clause, place);
  const merit = isVain ? Merit.stock : meritOf(play, older);
  for (const name of unseenNamesIn(hearing, lead)) {
    const next = readOwn(hearing, { ...clause, words: clause.words.toSpliced(place, 1, ...name) }, lead);
    if (/^\d/.test(name[0] ?? "") ? meritOf(play, next) >= Math.max(merit, Merit.answered) : merit < Merit.expected)
      return next;
  }

  const readFor = (things: readonly Entity[], least: number): NextCommand | undefined => {
    for (const thing of things.slice(0, hearing.effort.rereadings)) {
      hearing.effort.rereadings -= 1;
      const next = readOwn(hearing, clause, lead, thing);
      const action = actionIn(next);
      const isAboutIt =
        action && ([action.target, action.item, action.tool].includes(thing) || action.verb.id === "go");
      const isHad =
        action?.verb.id === "take" && isInHand(play.state, thing) && !hearing.hasActed && clause.words.length <= 3;
      // `open it` is not to be done with a tool that the player has not thought of.
      const isTool =
        action?.target === actionIn(older)?.target &&
        action?.target !== thing &&
        place === 1 &&
        clause.words.length <= 3;
      if (isAboutIt && !isHad && !isTool && meritOf(play, next) >= least)
        return { ...next, antecedent: thing, doubt: next.doubt ?? "guess" };
    }
    return undefined;
  };
  const { subject } = lead;
  const isFinding = found !== typed.words.join(" ");
  const loose = scope.inSight.filter((thing) => !isScenery(play.state, thing) && !isPerson(thing));
  const expected =
    isFinding &&
    (readFor(loose.slice(-mostThings), Merit.expected) ??
      readFor(
        preferring(thingsExpecting(hearing, clause), (thing) => loose.includes(thing)).slice(0, mostAntecedents),
        Merit.apt,
      ));
  if (expected) return { ...expected, doubt: "musing" };
  const remarked =
    subject && actionIn(older)?.target !== subject && readFor([subject], Math.min(merit, Merit.answered));
  if (remarked && !isVainTaking(play, remarked)) return remarked;
  if (merit >= Merit.apt) return undefined;
  const candidates = candidatesFor(hearing, clause, lead);
  const next =
    readFor(candidates, merit < Merit.answered ? Merit.apt : Merit.expected) ??
    (merit < Merit.answered
      ? readFor(
          thingsExpecting(hearing, clause).filter((thing) => !isInHand(play.state, thing)),
          Merit.expected,
        )
      : undefined) ??
    (meaningOf(scope, "it").length === 0 && merit < Merit.answered
      ? readFor(candidates.slice(0, 1), Merit.stock)
      : undefined);
  return next ? { ...next, doubt: "musing" } : remarked || undefined;
}
