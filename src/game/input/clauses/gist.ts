// The bare bones of a deed: its verb or a plainer one, the things that it names, and their links.

import { apparentExits } from "../../../engine/space/exits.js";
import { isInHand } from "../../../engine/space/reach.js";
import { asCalled } from "../../../engine/text/naming.js";
import { wayThrough } from "../../../library/verbs/travel/entering.js";
import type { Entity } from "../../../model/entity.js";
import { isBlock, isPerson, isRoom } from "../../../model/traits.js";
import { type Name, thingIn } from "../../../parser/clauses/names.js";
import { type Phrase, phrasesIn } from "../../../parser/clauses/phrases.js";
import { readSentence } from "../../../parser/grammar/sentence.js";
import { isVerbWord, wordFor } from "../../../parser/grammar/table.js";
import { namedInSight } from "../../../parser/nouns/scope.js";
import { knownRoute } from "../../../parser/travel/rooms.js";
import { isReading } from "../../../parser/types.js";
import { directionIn } from "../../../parser/words/directions.js";
import { wordsInProse } from "../../../parser/words/lexicon.js";
import { isNumberWord } from "../../../parser/words/numbers.js";
import { stop, tokenFor } from "../../../parser/words/tokens.js";
import { split, tokensFor, type WordList } from "../../../parser/wordy/chat.js";
import { isInAnyName } from "../../../parser/wordy/strangers.js";
import { isPortable } from "../../../state/properties.js";
import { playerOf } from "../../../state/whereabouts.js";
import type { NextCommand } from "../next-command.js";
import { placelessVerbs } from "../wordy/reworded.js";
import { directionsIn, goalsIn, isGoal, wordsForWay } from "./going.js";
import { actionIn, type Hearing, Merit, meritOf } from "./hearing.js";

/** A phrase that names something here, or is a number. */
interface Keyword extends Phrase {
  readonly name: Name;
}

/** How many commands are tried, which keeps any line quick to read. */
const mostEffort = 160;
const mostKeywords = 3;

function keywordIn({ chat }: Hearing, phrase: Phrase): Keyword | undefined {
  const number = phrase.noun.find((word) => /^\d/.test(word) && isNumberWord(chat.scope.locale, word));
  const name = thingIn(chat, phrase) ?? (number ? { words: [number], things: [], isWhole: true } : undefined);
  const [only, other] = name?.things ?? [];
  const isPronoun = chat.scope.locale.words.pronouns.has(phrase.noun[0] ?? "") && only && !other && !isPerson(only);
  const own = isPronoun && wordsInProse(chat.scope.locale, asCalled(chat.scope.play, only).name);
  if (name && own && namedInSight(chat.scope, own).things.length === 1)
    return { ...phrase, name: { ...name, words: own } };
  const isSelf = phrase.links.length > 0 && chat.scope.locale.words.selfWords.has(phrase.noun[0] ?? "");
  return name && !isSelf ? { ...phrase, name } : undefined;
}

/** Whether a phrase that names nothing here is still wanted, so that to go on without it would be to do something else. */
function isMissed(hearing: Hearing, phrase: Phrase, next: Phrase | undefined, isFirst: boolean): boolean {
  const { chat, wording } = hearing;
  const { trueArticles, indefiniteArticles, partitive, pronouns } = chat.scope.locale.words;
  const { links, article, noun } = phrase;
  if (noun.length === 0 || (links.length > 0 && chat.scope.locale.words.selfWords.has(noun[0] ?? ""))) return false;
  const isThing = noun.some((word) => isInAnyName(chat, word));
  if (links.some((link) => wording.toolLinks.has(link))) return isThing || trueArticles.has(article) || !article;
  // In `bring Ann her hat`, it is the second that is brought.
  if (!isFirst || (next?.links.length === 0 && next.noun.length > 0)) return false;
  // `play a tune on it` and `the pockets of the coat` still name their thing, but `the mould on the loaf` is no loaf.
  const isPart = next?.links.includes(partitive) === true;
  return isThing || pronouns.has(noun[0] ?? "") || !(isPart || !article || indefiniteArticles.has(article));
}

function linkings({ wording }: Hearing, { links }: Phrase, isFirst: boolean): WordList[] {
  const singles = links.toReversed().flatMap((link) => [link, ...(wording.links.get(link) ?? [])]);
  const all = [links, ...singles.map((link) => [link]), ...(isFirst ? [[]] : [])];
  return [...new Map(all.map((each) => [each.join(), each])).values()];
}

/** Every way to link the keywords, those nearest to what was typed first. */
function* bodiesOf(hearing: Hearing, [first, ...others]: readonly Keyword[], isFirst = true): Generator<WordList> {
  if (!first) return yield [];
  for (const links of linkings(hearing, first, isFirst))
    for (const body of bodiesOf(hearing, others, false)) yield [...links, ...first.name.words, ...body];
}

/** The way that a thing is to be moved: by a direction, to a room, through a door, or just `inside`. */
function wayIn(hearing: Hearing, phrases: readonly Phrase[]): { way: string; room?: Entity } | undefined {
  const { chat } = hearing;
  const { play } = chat.scope;
  const [room] = phrases
    .filter((phrase) => isGoal(hearing, phrase))
    .flatMap((phrase) => goalsIn(hearing, phrase))
    .slice(-1);
  const things = phrases.flatMap((phrase) => thingIn(chat, phrase)?.things ?? []);
  const doors = apparentExits(play).filter(({ door }) => door);
  const isInward = phrases.some(
    ({ links, noun, direction }) =>
      noun.length === 0 && (direction ?? directionIn(play.world, links.slice(-1).map(tokenFor))) === "in",
  );
  const way =
    phrases.find(({ direction }) => direction && direction !== "in")?.direction ??
    (room && knownRoute(play, room)?.[0]?.direction) ??
    things.map((thing) => wayThrough(play, thing)).find(Boolean) ??
    (isInward && doors.length === 1 ? doors[0]?.direction : undefined) ??
    (things.length === 0
      ? directionsIn(
          hearing,
          phrases.filter(({ noun }) => noun.length === 0),
        )[0]
      : undefined);
  return way ? { way, room } : undefined;
}

/** `lug the sack back west` is to take it and go, and `wheel the cart inside` to push it. */
function asRemoval(hearing: Hearing, verbs: WordList, { name }: Keyword, phrases: readonly Phrase[]) {
  const { chat } = hearing;
  const { play, locale } = chat.scope;
  const [take, push, go] = ["take", "push", "go"].map((id) => wordFor(locale, id)) as [string, string, string];
  const found = verbs.some((verb) => verb === take || verb === push) && wayIn(hearing, phrases);
  if (!found) return undefined;
  const way = wordsForWay(hearing, found.way);
  const isCarried = verbs.includes(take) && name.things.every((each) => isPortable(play.state, each) && !isBlock(each));
  if (!isCarried)
    return verbs.includes(push) ? hearing.plainly(tokensFor(chat, [push, ...name.words, ...way])) : undefined;
  const place = found.room ? [locale.words.purpose.link, ...split(locale.grammar.fold(found.room.name))] : way;
  const taking = name.things.every((each) => isInHand(play.state, each)) ? [] : [take, ...name.words, stop];
  return hearing.plainly(tokensFor(chat, [...taking, go, ...place]));
}

function verbsFor({ chat, wording }: Hearing, verb: string, phrases: readonly Phrase[]): string[] {
  const links = phrases.flatMap(({ links, noun }, place) =>
    place === 0 || noun.length === 0 ? links : links.slice(0, -1),
  );
  const kindred = [...links.map((link) => `${verb} ${link}`), verb].flatMap((key) => wording.kindred.get(key) ?? []);
  const isGrave = chat.wordy.graveVerbs.has(verb) || chat.wordy.speechVerbs.has(verb);
  // Whatever is done to one thing with another may be what the other is for.
  return [...new Set([verb, ...kindred, ...(isGrave ? [] : [wordFor(chat.scope.locale, "use")])])];
}

/** Undefined if it comes to nothing. `verb` is in its plain form, and `words` follow it. */
export function readGist(hearing: Hearing, verb: string, words: WordList): NextCommand | undefined {
  const { chat, wording } = hearing;
  const { scope, wordy } = chat;
  const { play, locale } = scope;
  if (wordy.speechVerbs.has(verb) && !wording.kindred.has(verb)) return undefined;
  if (words.some((word) => wordy.negations.has(word))) return undefined;
  const phrases = phrasesIn(chat, wording, words);
  const found = phrases.map((phrase) => keywordIn(hearing, phrase));
  const lead = phrases.findIndex(({ noun }) => noun.length > 0);
  if (
    phrases.some(
      (each, at) =>
        !found[at] &&
        isMissed(hearing, each, phrases[at + 1], at === lead && !(verb === wordFor(locale, "read") && found[at + 1])),
    )
  )
    return undefined;
  // A terse command means where it says that a thing is, or is to go.
  const isPlaced = ({ links, noun }: Phrase): boolean =>
    !hearing.isChatty &&
    links.some(
      (link) =>
        locale.words.connectives.has(link) && link !== wording.fetchLink && !wording.links.get(link)?.includes("near"),
    ) &&
    noun.some((word) => isInAnyName(chat, word));
  // `the crank` may be only another name for the clock that has just been named.
  const keywords = found
    .filter((each) => each !== undefined)
    .filter(
      ({ name }, at, all) =>
        !all
          .slice(0, at)
          .some(
            (each) =>
              each.name.things.join() === name.things.join() &&
              each.name.things.every((thing) => name.things.includes(thing)),
          ),
    )
    .slice(0, mostKeywords);
  const [head] = keywords;
  if (!head) return undefined;

  const verbs = verbsFor(hearing, verb, phrases);
  const removal = asRemoval(hearing, verbs, head, phrases.slice(found.indexOf(head) + 1));
  const last = phrases.at(-1);
  const ending = last?.noun.length === 0 && !last.direction ? last.links : [];
  const isSwitched = ending.some((word) => locale.inquiries && ["on", "off"].includes(word));
  const endings = [ending, ...ending.map((word) => [word]), ...(isSwitched ? [] : [[]])];
  const isShort = found.some((each, at) => !each && phrases[at]?.noun.length);

  const lostObject = !found[lead] && phrases[lead]?.links.length === 0 && head.links.length > 0;
  const isAimed = phrases.some(({ direction }) => direction);
  const tried = new Set<string>();
  let best: { next: NextCommand; worth: number; merit: number } | undefined;
  let isOwnRead = false;
  for (let count = keywords.length; count > 0; count -= 1) {
    const dropped = keywords.slice(count);
    if (dropped.some(({ links }) => links.some((link) => wording.toolLinks.has(link)))) break;
    for (const each of verbs.filter((word) => isVerbWord(play.world, split(word)[0] ?? ""))) {
      const isOwn = each === verb;
      const isCatchAll = each === verbs.at(-1) && !isOwn && !wording.kindred.get(verb)?.includes(each);
      reading: for (const end of endings) {
        for (const body of bodiesOf(hearing, keywords.slice(0, count))) {
          const gist = [each, ...body, ...end].join(" ");
          if (tried.has(gist) || tried.size > mostEffort) continue;
          tried.add(gist);
          const tokens = tokensFor(chat, split(gist));
          const reading = readSentence(scope, tokens);
          if (!isReading(reading) || reading.form.missing.length > 0) continue;
          // Free text would fit any words at all, and needs every one of them.
          if (reading.text?.some(({ word }) => !isNumberWord(locale, word))) continue;
          const next = hearing.plainly(tokens);
          const action = actionIn(next);
          if (next.rest.length > 0 || (action && isRoom(action.target))) continue;
          const merit = meritOf(play, next);
          if (
            [...dropped, ...phrases.filter((_, at) => !found[at])].some(isPlaced) &&
            merit < Merit.apt + Number(!action?.target.clauses.has(action.verb.id))
          )
            continue;
          const isCut = dropped.length > 0 || isShort;
          const isPlaceless = !!action && !lostObject && (placelessVerbs.has(action.verb.id) || count > 1);
          const isWorlds =
            action?.target.clauses.has(action.verb.id) && !wordy.graveVerbs.has(verb) && (isOwn || !lostObject);
          const isLikeliest = hearing.isChatty && each === verbs[1];
          const least = isCatchAll
            ? Merit.expected
            : isOwn || !isOwnRead
              ? Merit.stock
              : isLikeliest
                ? Merit.answered
                : Merit.apt;
          const isSafe =
            isAimed && !isOwn && action?.verb.id !== "take"
              ? false
              : !isCut || isPlaceless || isWorlds || (merit === Merit.stock && isOwn);
          const isSupplied =
            next.intent.sort === "plan" &&
            next.intent.reading.form.verb.id === "use" &&
            count < 2 &&
            !wording.kindred.get(verb)?.includes(each) &&
            !isOwn;
          const worth =
            Math.min(merit, isOwn ? Merit.apt : Merit.apt - 0.5) +
            (merit === Merit.expected ? 0.25 : 0) -
            0.8 * dropped.length;
          if (
            merit >= least &&
            isSafe &&
            !isSupplied &&
            action?.target !== playerOf(play.state) &&
            worth > (best?.worth ?? -1)
          )
            best = {
              next: {
                ...next,
                gist:
                  lostObject || (!hearing.isChatty && isShort) || (!isOwn && merit < Merit.answered) ? gist : undefined,
              },
              worth,
              merit,
            };
          isOwnRead ||= isOwn && count === keywords.length;
          break reading;
        }
      }
    }
  }
  return removal && (!best || best.merit < Merit.expected) ? removal : best?.next;
}
