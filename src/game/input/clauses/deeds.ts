// A clause that asks for something to be done.

import { phrase } from "../../../engine/text/output.js";
import { isOtherPerson } from "../../../library/acting.js";
import { parserMessages } from "../../../locales/messages/parser.js";
import { type Entity, nowhere } from "../../../model/entity.js";
import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clauses.js";
import { deedIn } from "../../../parser/clauses/line.js";
import { memoryIn, thingIn } from "../../../parser/clauses/names.js";
import { phrasesIn } from "../../../parser/clauses/phrases.js";
import { distinct } from "../../../parser/nouns/choose.js";
import { meaningOf } from "../../../parser/nouns/pronouns.js";
import { stop } from "../../../parser/words/tokens.js";
import { chatOf, rewritten, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { mainVerbOf } from "../../../parser/wordy/rewordings.js";
import { speakerOf } from "../../../state/progress.js";
import { lastResort } from "../../inquiries/answer.js";
import { whereItWas } from "../../inquiries/whereabouts.js";
import { thingsNamedIn } from "../context/context.js";
import type { NextCommand } from "../next-command.js";
import { readGist } from "./gist.js";
import { readGoing, toRoom, whereLastSeen } from "./going.js";
import { actionIn, type Hearing, type Lead, Merit, meritOf } from "./hearing.js";
import { asOrder, asSmallTalk, asSpeech, isHeard, isSpoken, utteranceOf } from "./speaking.js";

/** Each costs a reading of the clause. */
const mostAntecedents = 5;

/** From the verb on, with the verb in its plain form. */
export function plainWordsOf({ chat }: Hearing, { words: [first = "", ...others] }: Clause): WordList {
  return [deedIn(chat.scope, chat.wordy, first) ?? first, ...others];
}

/** Whether it is asked of somebody else. */
export function isRequest({ chat, wording }: Hearing, { frame, words, addressee }: Clause): boolean {
  const { inSight } = chat.scope;
  const isAsked =
    wording.requests.test(frame.join(" ")) || (frame.length === 0 && wording.biddings.test(words.join(" ")));
  if (isAsked) return inSight.some((thing) => isOtherPerson(chat.scope.play, thing));
  // `north to the barn, Ann` only tells her where the player is going.
  if (wording.verbless.test(words.join(" "))) return false;
  return addressee.length > 0 && frame.every((word) => chat.scope.locale.words.fillers.has(word));
}

function readRequest(hearing: Hearing, clause: Clause, { remarks, addressee }: Lead): NextCommand | undefined {
  const { play } = hearing.chat.scope;
  const words = utteranceOf([clause], addressee);
  const whole = hearing.loosely(tokensFor(hearing.chat, words));
  if (isHeard(hearing, whole) || actionIn(whole)?.ordered) return whole;
  const order = asOrder(hearing, addressee, plainWordsOf(hearing, clause));
  if (order && (isHeard(hearing, order) || actionIn(order)?.ordered)) return order;
  const isBidden = clause.frame.length === 0 && !!order;
  const said = isBidden
    ? undefined
    : (asSpeech(hearing, words) ?? asSpeech(hearing, utteranceOf([...remarks, clause], addressee)));
  // `can you open it` is as likely said to the game.
  const isForGame = addressee.length === 0 && meritOf(play, whole) >= Merit.answered && clause.frame.length > 0;
  return said ?? (isForGame ? whole : order);
}

/** Something that is out of sight is gone to, if the player set off for it, and is otherwise said to be elsewhere. */
function asAbsent(hearing: Hearing, words: WordList, isSentOff: boolean): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { play } = chat.scope;
  const phrases = phrasesIn(chat, wording, words.slice(1)).filter(({ noun }) => noun.length > 0);
  // Speech runs on from the name of whoever it is for.
  const starts = phrases
    .slice(0, 1)
    .flatMap((each) => [2, 1].map((end) => ({ ...each, noun: each.noun.slice(0, end) })));
  const missing = [...starts, ...phrases].find((each) => !thingIn(chat, each) && memoryIn(chat, each));
  const [thing, other] = distinct(play, (missing && memoryIn(chat, missing)?.things) ?? []);
  if (!missing || !thing || other) return undefined;
  const rooms = isSentOff ? whereLastSeen(hearing, missing) : [];
  const journey = rooms.length > 0 && toRoom(hearing, rooms);
  if (journey) return { ...journey, rest: tokensFor(chat, [stop, ...words]), doubt: "guess" };
  const { intent } = lastResort(
    () => `${phrase(play, parserMessages.noun_gone, { thing })} ${whereItWas(play, thing)}`,
  );
  return { intent, tokens: undefined, rest: [], isLastResort: true };
}

/** The bare bones of it, once its slips are mended and its idioms put plainly. */
function gistOf(hearing: Hearing, words: WordList): NextCommand | undefined {
  const { chat } = hearing;
  const { scope, wordy } = chat;
  const spelt = chatOf(scope, wordy, tokensFor(chat, words));
  const mended = spelt.words[0] === words[0] ? spelt.words : spelt.words.slice(mainVerbOf(spelt).place);
  const idiom = wordy.idioms.reduce(rewritten, mended);
  const gists = [...new Set([idiom, mended])].flatMap(
    ([verb = "", ...others]) => readGist(hearing, verb, others) ?? [],
  );
  const gist = gists.find((each) => meritOf(scope.play, each) >= Merit.answered) ?? gists[0];
  return gist && { ...gist, slips: spelt.slips };
}

function readOwn(outer: Hearing, clause: Clause, words: WordList, { remarks }: Lead, antecedent?: Entity): NextCommand {
  const scope = { ...outer.chat.scope, antecedent };
  const chat = { ...outer.chat, scope };
  const hearing: Hearing = { ...outer, chat, plainly: (tokens) => outer.plainly(tokens, antecedent) };
  const { play, locale } = scope;
  const said = [...clause.frame, ...(words.length === clause.words.length ? clause.words : words)];
  const whole = outer.loosely(tokensFor(chat, said), antecedent);
  const action = actionIn(whole);
  const isPlain = !whole.doubt && whole.rest.length === 0 && action?.text === "" && action.verb.id !== "approach";
  if (whole.intent.sort === "game" || (isPlain && meritOf(play, whole) >= Merit.apt)) return whole;

  const doubt = chat.wordy.musings.test(clause.frame.join(" ")) ? "musing" : "guess";
  const doubted = (next: NextCommand): NextCommand => ({
    ...next,
    doubt: next.doubt === "musing" ? next.doubt : doubt,
  });
  const isSentOff = clause.frame.some((word) => locale.words.goWords.has(word));
  const going = readGoing(
    hearing,
    words,
    isSentOff,
    remarks.map(({ said }) => said.join(" ")),
  );
  if (whole.intent.sort === "choice" && (!going || speakerOf(play.state) === nowhere)) return whole;
  // A plain command behind a plain frame is no guess.
  const isSure = doubt === "guess" && !clause.frame.some((word) => chat.wordy.hedges.has(word));
  if (going) return doubted(going);
  const onward = words.join() === said.join() ? whole : outer.loosely(tokensFor(chat, words), antecedent);
  if (isSure && !onward.doubt && actionIn(onward)?.text === "" && meritOf(play, onward) >= Merit.apt) return onward;
  const bare = onward === whole ? whole : doubted(onward);
  const gist = gistOf(hearing, words);
  // Somebody's word on the subject is no match for doing the thing.
  const worthOf = (next: NextCommand): number =>
    ["typo", "punctuated"].includes(next.intent.sort)
      ? Merit.answered - 0.5
      : Math.min(
          meritOf(play, next),
          isHeard(hearing, next) && !chat.wordy.speechVerbs.has(words[0] ?? "") && next !== gist && actionIn(next)?.text
            ? Merit.answered - 0.5
            : Merit.apt,
        );
  const best = [whole, bare, ...(gist ? [doubted(gist)] : [])].reduce((one, other) =>
    worthOf(other) > worthOf(one) ? other : one,
  );
  if (worthOf(best) > Merit.stock || (actionIn(best) && !actionIn(best)?.text)) return best;
  return asAbsent(hearing, words, isSentOff) ?? (worthOf(best) > Merit.none ? best : bare);
}

/** What "it" may be, where what it last stood for will not do: first of all, what has been named most lately. */
function recentThings({ chat: { scope }, recentTexts }: Hearing): Entity[] {
  const named = recentTexts().flatMap((text) => thingsNamedIn(scope, text).toReversed());
  return [...new Set(named)].filter((thing) => !isPerson(thing)).slice(0, mostAntecedents);
}

function withAntecedent(hearing: Hearing, clause: Clause, older: NextCommand, lead: Lead): NextCommand | undefined {
  const { subject } = lead;
  const { scope } = hearing.chat;
  const { play, locale } = scope;
  const { pronouns } = locale.words;
  const words = plainWordsOf(hearing, clause);
  // What has just been remarked on may go without saying: `those look good, can I take some`.
  const [it = ""] = pronouns.keys();
  const isUnsaid = !!subject && (older.intent.sort === "question" || hearing.wording.standIns.has(words[1] ?? ""));
  const meant = isUnsaid ? [...words.filter((word) => !hearing.wording.standIns.has(word)), it] : words;
  const phrases = phrasesIn(hearing.chat, hearing.wording, meant.slice(1));
  if (!phrases.some(({ noun: [word = ""] }) => ["it", "them"].includes(pronouns.get(word) ?? ""))) return undefined;
  const readFor = (thing: Entity, least: number): NextCommand[] => {
    const next = readOwn(hearing, isUnsaid ? { ...clause, words: meant } : clause, meant, lead, thing);
    const action = actionIn(next);
    const isAboutIt = action && ([action.target, action.item, action.tool].includes(thing) || action.verb.id === "go");
    return isAboutIt && meritOf(play, next) >= least
      ? [{ ...next, antecedent: thing, doubt: next.doubt ?? "guess" }]
      : [];
  };
  const merit = meritOf(play, older);
  const [remarked] =
    subject && actionIn(older)?.target !== subject ? readFor(subject, Math.min(merit, Merit.answered)) : [];
  if (remarked || merit >= Merit.answered) return remarked;
  const recent = recentThings(hearing);
  const [apt] = recent.flatMap((thing) => readFor(thing, Merit.apt));
  const [latest] =
    meaningOf(scope, "it").length === 0 ? recent.slice(0, 1).flatMap((thing) => readFor(thing, Merit.stock)) : [];
  const next = apt ?? latest;
  return next && { ...next, doubt: "musing" };
}

export function readDeed(hearing: Hearing, clause: Clause, lead: Lead): NextCommand {
  const { play } = hearing.chat.scope;
  const request = isRequest(hearing, clause) ? readRequest(hearing, clause, lead) : undefined;
  if (request) return request;
  const older = readOwn(hearing, clause, plainWordsOf(hearing, clause), lead);
  const next = withAntecedent(hearing, clause, older, lead) ?? older;
  if (meritOf(play, next) >= Merit.answered) return next;
  // `shall we go home` is put to whoever is being talked to.
  const words = utteranceOf([clause], lead.addressee);
  const isSaid =
    lead.addressee.length > 0 ||
    speakerOf(play.state) !== nowhere ||
    hearing.wording.proposals.test(clause.frame.join(" "));
  const smallTalk = clause.addressee.length > 0 && !actionIn(next) ? asSmallTalk(hearing, words) : undefined;
  return (isSaid && (!actionIn(next) || isSpoken(next)) ? asSpeech(hearing, words) : undefined) ?? smallTalk ?? next;
}
