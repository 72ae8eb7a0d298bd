import type { Action, Verb } from "../model/action.js";
import type { Entity, Exit, RoomView } from "../model/entity.js";
import type { Frame, NameForm, Reader, Template, Value, WorldFunction } from "../model/expression.js";
import type { Fault } from "../model/fault.js";
import type { Message } from "../model/language/message.js";
import type { Clause, Deferred, Rule, Script, Step } from "../model/rule.js";
import type { Passage } from "../model/text/passage.js";
import type { World } from "../model/world.js";
import type { State } from "../state/state.js";

/** How a step or an answer ends: on to the next step, or with the action done or failed. */
export type Flow = "next" | "stop" | "refuse";

/** Something that must be so before a behaviour can work, and that an implicit action could bring about. */
export interface Need {
  readonly need: "held" | "open" | "unlocked" | "left";
  readonly thing: Entity;
}

/** What a verb does when no clause says otherwise. */
export interface Behaviour {
  /** Whether it has anything to say about these nouns. If not, the next answer is asked. Default: always. */
  readonly handles?: (play: Play, action: Action) => boolean;
  /** Whether it makes sense for these nouns as they stand, for the parser and the solver to choose by. Default: never. */
  readonly suits?: (play: Play, action: Action) => boolean;
  /** Refuses what no implicit action could put right. It is asked before `perform`, and must change nothing. */
  readonly refuses?: (play: Play, action: Action) => Flow | undefined;
  /** The first need that is not met. */
  readonly needs?: (play: Play, action: Action) => Need | undefined;
  /** The action that this one turns into before any rule sees it. */
  readonly becomes?: (play: Play, action: Action) => Action | undefined;
  /** Its target is meant to be a person, so with nobody in sight there is no point in asking who. */
  readonly forPeople?: boolean;
  readonly perform: (play: Play, action: Action) => Flow;
}

type EngineMessageId =
  | "media_alt"
  | "walk_over"
  | "step_off"
  | "spot_barred"
  | "shut_in_the_way"
  | "out_of_reach"
  | "too_far"
  | "not_holding"
  | "get_out_first"
  | "door_opens"
  | "door_closes"
  | "person_opens"
  | "person_unlocks"
  | "person_arrives"
  | "person_leaves"
  | "won"
  | "lost"
  | "won_banner"
  | "lost_banner";

/** All that the engine leaves to the library: the verbs, and every word. */
export interface Library {
  readonly behaviours: ReadonlyMap<string, Behaviour>;
  readonly messages: Readonly<Record<EngineMessageId, Message>>;
  /** Whether a clause that matches the action is to be asked. */
  heeds(play: Play, action: Action, clause: Clause, owner: Entity): boolean;
  /** Whether the verb works on what is only in view, with no `far` clause. */
  worksInView(verb: Verb): boolean;
  defaultReplyTo(play: Play, action: Action): Message;
  /** Carries out an action for the actor within this turn, with any implicit ones that it needs. */
  act(play: Play, action: Action): Flow;
  describeRoom(play: Play): void;
  exitToward(room: Entity, direction: string): Exit | undefined;
  strike(play: Play, attacker: Entity): void;
  die(play: Play, person: Entity): void;
  reportFault(play: Play, fault: Fault): void;
  nameOf(play: Play, entity: Entity, form: NameForm, capital: boolean): string;
  listContents(play: Play, holder: Entity): string;
  listValues(play: Play, values: readonly Value[]): string;
  /** A direction as it follows "leaves": "to the north", "upward". */
  phraseDirection(play: Play, direction: string): string;
}

/** Told of the author's rules and texts as they run, for traces and coverage. */
export interface Observer {
  /** A solver has rules left out that change nothing, so that it need not try all that they read. */
  skips?(rule: Rule): boolean;
  /** Told whenever what is in sight is to be noted, even if the engine is not doing that. */
  notices?(): void;
  /** A turn begins with this action. */
  turn?(action: Action): void;
  rule?(rule: Rule | Script, owner: Entity, locals: Frame["locals"]): void;
  call?(callee: WorldFunction, locals: Frame["locals"], result: Value): void;
  /** A step whose effect does not show, with the value that it worked out. */
  step?(step: Step, value?: Value): void;
  text?(text: Template): void;
  /** Someone sets about an action within the turn. */
  acts?(actor: Entity, action: Action): void;
  /** The library answers: with this verb's behaviour or, if there is none, with a default reply. */
  builtIn?(verb: Verb | undefined): void;
}

/** What follows from a change to a watched property. */
export type Reaction = { readonly entity: Entity } & (
  | { readonly reaction: "rule"; readonly rule: Rule }
  | { readonly reaction: "door" | "timer" | "health" }
);

/** A world in play. What lasts from turn to turn is all in `state`. */
export interface Play {
  readonly world: World;
  readonly state: State;
  readonly library: Library;
  readonly reader: Reader;
  /** By the tag that each was watched under. */
  readonly reactions: readonly Reaction[];
  /** Whether anyone has `strikes`. */
  readonly hasStrikers: boolean;

  /** The output so far, for the caller to take. */
  passages: Passage[];
  /** No text is rendered, so a fault in a text goes unnoticed: see `Template.canFault`. */
  silent: boolean;
  marksThings: boolean;
  /** Texts are rendered without moving their variations on. */
  peeking: boolean;
  /** The player did not ask for this turn in so many words, so it is not confirmed, and a room is only named. */
  unprompted: boolean;
  /** A room that has been seen is not described again on arrival. */
  isBrief: boolean;
  /** For older transcripts: a list gets a reply for each thing, and a question numbers only things that are alike. */
  hasOldWording: boolean;
  /** The caller will note what is in sight, after a run of turns. */
  notesLater: boolean;
  /** A solver switches this off where nothing hangs on what the player has seen. */
  notesWhatIsSeen: boolean;
  observer: Observer | undefined;
  /** Stands in for the dice, so that a solver can try every roll. It chooses among the options, or the totals, from 0. */
  chance: ((outcomes: number, sort: "pick" | "roll") => number) | undefined;

  /** Counts the actions that were played, even those that took no turn. */
  actions: number;
  /** The present command as it was typed. Few worlds ask. */
  typed: (() => string) | undefined;

  // The running turn.
  action: Action;
  wasActorSeen: boolean;
  /** How many passages there were once the action had its answer, before the rest of the turn. */
  replyEnd: number;
  /** The order that was carried out in this turn, which is what `after` sees. */
  obeyed: { readonly person: Entity; readonly action: Action } | undefined;
  depth: number;
  work: number;
  arrivals: number;
  /** How often the player has been moved on from where an action took them, or left them. */
  detours: number;
  /** What the player was last shown, or had about them as the turn began. */
  shown: { readonly player: Entity; readonly room: Entity; readonly isLit: boolean } | undefined;
  /** The room that the running action started in, if it has a direction. */
  origin: Entity;
  /** How many turns the action takes. */
  elapse: number;
  /** The timers and countdowns that were started in this turn, and so do not count it. */
  readonly newTimers: Set<Entity | Deferred>;
  /** A door that the player is moving, which needs no announcement. */
  doorInHand: Entity | undefined;
  /** How often each reaction has run from the present cause. Undefined between causes. */
  firings: Map<Reaction, number> | undefined;

  /** What was last found to be in sight, so that a turn which moves nothing need not look again. */
  sight: {
    sceneVersion: number;
    readonly isLit: boolean;
    readonly views: readonly RoomView[];
    readonly things: readonly Entity[];
    isNoted: boolean;
  };
}

export const noLocals: ReadonlyMap<string, Value> = new Map();

export function frameFor(play: Play, self: Entity, locals = noLocals): Frame {
  return { reader: play.reader, self, action: play.action, locals };
}

export function withLocal(frame: Frame, name: string, value: Value): Frame {
  return { ...frame, locals: new Map(frame.locals).set(name, value) };
}
