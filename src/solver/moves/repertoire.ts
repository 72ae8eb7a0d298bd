// The moves that can be made as the game stands. They are worked out once for each scene.

import { actingAs } from "../../engine/actors.js";
import { listedChoices, placeOfChoice } from "../../engine/dialogue/choices.js";
import { fitsPrompt } from "../../engine/mechanisms/deferred.js";
import type { Play } from "../../engine/play.js";
import { sees, visibleThings } from "../../engine/space/sight.js";
import { actionFor, isLivingPerson } from "../../library/acting.js";
import { canBePlayed } from "../../library/verbs/playing.js";
import type { Action } from "../../model/action.js";
import { answerOf, answerVerb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import type { Choice } from "../../model/rule.js";
import { isPerson } from "../../model/traits.js";
import { isKnown } from "../../parser/nouns/topics.js";
import { areAlike } from "../../state/facts.js";
import { openPromptOf } from "../../state/progress.js";
import { contentsOf, hereOf, playerOf } from "../../state/whereabouts.js";
import { mayEverBe } from "../survey/keys.js";
import type { Survey } from "../survey/survey.js";
import { choicesOf } from "../survey/syntax.js";
import { offerCandidates } from "./candidates.js";
import type { Breadth, Scene } from "./scene.js";
import { type Verbs, verbsOf } from "./verbs.js";
import { type MoveWords, wordsFor } from "./words.js";

/** An action with a number, which is the same wherever it is tried. */
export interface Move {
  readonly number: number;
  readonly action: Action;
}

export const isWait = ({ action }: Move): boolean => action.verb.id === "wait";

export interface ConditionalMove {
  readonly move: Move;
  readonly when: ((play: Play, action: Action) => boolean) | undefined;
}

export type Spelling = "none" | "contested" | "sure";

export interface Repertoire {
  readonly survey: Survey;
  readonly verbs: Verbs;
  readonly words: MoveWords;
  readonly topics: readonly Entity[];
  readonly characters: readonly Entity[];
  readonly choiceNumbers: ReadonlyMap<Choice, number>;
  readonly moves: Move[];
  readonly movesByKey: Map<string, Move>;
  readonly scenes: Map<string, readonly ConditionalMove[]>;
  /** By a move's number, with its room's if that may matter: what came of looking for its words. */
  readonly spellings: Map<number | string, Spelling>;
  /** How many lines have been put to the parser, which is effort too. */
  linesRead: number;
  offersKept: number;
  /** Some scene had more moves than are tried, or may have. */
  isCutShort: boolean;
}

const mostOffersInScene = 100_000;
const mostOffersKept = 1_000_000;

export function repertoireOf(survey: Survey): Repertoire {
  const { world } = survey;
  const verbs = verbsOf(survey);
  const others = world.entities.filter((each) => isPerson(each) && mayEverBe(world, each, "playable"));
  const hasHeroClause = world.hero.clauses.has("become");
  return {
    survey,
    verbs,
    words: wordsFor(survey, verbs),
    topics: world.entities.filter(({ base }) => base === "topic"),
    characters: others.length > 0 || hasHeroClause ? [world.hero, ...others] : [],
    choiceNumbers: new Map(choicesOf(world).map((choice, number) => [choice, number])),
    moves: [],
    movesByKey: new Map(),
    scenes: new Map(),
    spellings: new Map(),
    linesRead: 0,
    offersKept: 0,
    // Of orders, only the likely ones are tried: one that is refused may still have had something fetched on the way.
    isCutShort: world.options.parser && world.entities.some(({ obeys }) => obeys),
  };
}

function keyOf({ verb, target, item, tool, direction, text, number, ordered }: Action): string {
  const key = `${verb.id} ${target.index} ${item.index} ${tool.index} ${number} ${direction}\n${text}`;
  return ordered ? `${key}\n${keyOf(ordered)}` : key;
}

/** The one move for this action. */
export function moveOf({ moves, movesByKey, choiceNumbers }: Repertoire, action: Action): Move {
  const { choice } = action;
  const key = choice
    ? `${choiceNumbers.get(choice.choice)} ${typeof choice.subject === "object" ? choice.subject.index : choice.subject}`
    : keyOf(action);
  let move = movesByKey.get(key);
  if (!move) {
    move = { number: moves.length, action };
    moves.push(move);
    movesByKey.set(key, move);
  }
  return move;
}

/** Whether the player can name the action's nouns, or is offered its choice. */
export function isAvailable(play: Play, action: Action): boolean {
  const { verb, target, item, tool, choice } = action;
  const prompt = openPromptOf(play.state);
  if (prompt || verb === answerVerb) return verb === answerVerb && prompt !== undefined && fitsPrompt(prompt, action);
  if (choice) return placeOfChoice(play, choice) >= 0;
  if (action.ordered && !isAvailable(play, action.ordered)) return false;
  const isInSight = (thing: Entity): boolean => thing === nowhere || sees(play, thing);
  const isSubject = (item.base === "topic" || verb.mentionsItem) && isKnown(play, item);
  const isCharacter = verb.id === "become" && canBePlayed(play, target);
  return (isCharacter || isInSight(target)) && (isSubject || isInSight(item)) && isInSight(tool);
}

/** Of moves with one effect a search keeps the first, so those that read best in a walkthrough go first. */
function oddnessOf({ verb, item, tool, text }: Action): number {
  const extras = Number(item !== nowhere || text !== "") + Number(tool !== nowhere);
  return 2 * extras + Number(verb.id === "use");
}

export function offersIn(
  repertoire: Repertoire,
  room: Entity,
  things: readonly Entity[],
  breadth: Breadth,
): ConditionalMove[] {
  const offers = new Map<Move, ConditionalMove>();
  const inSight = new Set([nowhere, ...things]);
  const offer: Scene["offer"] = (action, condition) => {
    const { target, item } = action;
    const move = moveOf(repertoire, action);
    const when = inSight.has(target) && inSight.has(item) ? condition : isAvailable;
    // One that is offered for two different reasons is always tried.
    const hasOtherReason = offers.has(move) && offers.get(move)?.when !== when;
    offers.set(move, { move, when: hasOtherReason ? undefined : when });
  };
  const isFull = (): boolean => offers.size > mostOffersInScene;
  offerCandidates({ ...repertoire, room, things, breadth, offer, isFull });
  repertoire.isCutShort ||= isFull();
  return [...offers.values()].sort((one, other) => oddnessOf(one.move.action) - oddnessOf(other.move.action));
}

/** Of copies that stand alike, the first few stand for the rest. Only a proof needs to be sure that they can. */
function thingsThatMatter(play: Play, { bystanders, twins, uses }: Survey, breadth: Breadth): Entity[] {
  const things: Entity[] = [];
  // One may be used on another, with a third.
  const mostTwins = uses.has("tool") ? 3 : 2;
  for (const thing of visibleThings(play)) {
    const isTwin = (other: Entity) => other.copyOf === thing.copyOf && areAlike(play.state, other, thing);
    const mayBeSpare = breadth === "thorough" ? twins.has(thing) : thing.copyOf;
    if (!bystanders.has(thing) && !(mayBeSpare && things.filter(isTwin).length >= mostTwins)) things.push(thing);
  }
  return things;
}

/** Whatever is worth the player's doing may be worth someone else's. */
function ordersTo(repertoire: Repertoire, play: Play, person: Entity, offers: readonly ConditionalMove[]): Move[] {
  if (!isLivingPerson(play, person)) return [];
  const worthDoing = actingAs(play, person, () => offers.filter(({ move, when }) => !when || when(play, move.action)));
  const held = contentsOf(play.state, person).filter((item) => sees(play, item));
  const gifts = held.map((item) => actionFor(play, "give", { target: playerOf(play.state), item }));
  return [...worthDoing.map(({ move }) => move.action), ...gifts].map((ordered) =>
    moveOf(repertoire, actionFor(play, "order", { target: person, text: ordered.verb.id, ordered })),
  );
}

export function movesNow(repertoire: Repertoire, play: Play, breadth: Breadth): Move[] {
  const { scenes, survey } = repertoire;
  const prompt = openPromptOf(play.state);
  const answers = prompt && repertoire.words.answers.get(prompt);
  if (answers) return answers.values.map((value) => moveOf(repertoire, answerOf(value)));
  const moves = listedChoices(play).map((choice) => moveOf(repertoire, actionFor(play, "choose", { choice })));
  const room = hereOf(play.state);
  const things = survey.world.options.parser ? thingsThatMatter(play, survey, breadth) : [];
  let key = `${breadth} ${room.index}`;
  for (const thing of things) key += ` ${thing.index}`;
  let offers = scenes.get(key);
  if (!offers) {
    if (repertoire.offersKept > mostOffersKept) {
      scenes.clear();
      repertoire.offersKept = 0;
    }
    offers = offersIn(repertoire, room, things, breadth);
    scenes.set(key, offers);
    repertoire.offersKept += offers.length;
  }
  for (const { move, when } of offers) if (!when || when(play, move.action)) moves.push(move);
  for (const person of things) if (person.obeys) moves.push(...ordersTo(repertoire, play, person, offers));
  return moves;
}
