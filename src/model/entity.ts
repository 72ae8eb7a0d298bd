import type { Expression, Property, Template, Value } from "./expression.js";
import type { Choice, ClauseTable, Rule } from "./rule.js";
import type { Place } from "./source/place.js";

export const builtInKinds = [
  "room",
  "thing",
  "container",
  "supporter",
  "person",
  "door",
  "topic",
  "switch",
  "plate",
  "block",
  "receiver",
  "timer",
] as const;
export type BuiltInKind = (typeof builtInKinds)[number];

/** `room` and `thing` are the roots. `plate` descends from `supporter`, and the other built-in kinds from `thing`. */
export interface Kind {
  /** "" for the kind of something that lists several. */
  readonly id: string;
  /** Every kind that it descends from, starting with the root. Where two give one key, the later wins. */
  readonly ancestors: readonly Kind[];
  /** Everything of this kind or of one that descends from it, in file order. */
  readonly members: readonly Entity[];
}

export const flagKeys = [
  "fixed",
  "scenery",
  "hidden",
  "open",
  "locked",
  "transparent",
  "on",
  "light",
  "worn",
  "edible",
  "enterable",
  "vehicle",
  "active",
  "enabled",
  "obliging",
  "playable",
  "hostile",
  "dark",
  "maze",
] as const;
export const numberKeys = ["weight", "capacity", "health", "damage", "threshold", "seconds"] as const;
export type FlagKey = (typeof flagKeys)[number];
export type NumberKey = (typeof numberKeys)[number];
/** The built-in keys that rules may read and set. */
export type Key = FlagKey | NumberKey;
export type GivenKeys = Readonly<Partial<Record<FlagKey, boolean> & Record<NumberKey, number>>>;

export type Pronoun = "it" | "he" | "she" | "they";

export const genders = ["masculine", "feminine"] as const;

export interface Exit {
  /** Lower case, with compass abbreviations spelt out. */
  readonly direction: string;
  /** Other directions that take it, and are never listed. */
  readonly aliases: readonly string[];
  /** Not listed until the player has been where it leads. */
  readonly hidden: boolean;
  /** `nowhere` for an exit that only refuses. */
  readonly to: Entity;
  readonly door: Entity | undefined;
  readonly condition: Expression<boolean> | undefined;
  readonly refuse: Template | undefined;
  readonly say: Template | undefined;
  /** Its `do`. */
  readonly rule: Rule | undefined;
  readonly place: Place;
}

export interface Spot {
  readonly id: string;
  readonly name: string;
  readonly condition: Expression<boolean> | undefined;
  readonly refuse: Template | undefined;
}

/** A name that holds `${if}`. */
export interface ChangingName {
  readonly text: Template;
  /** All that it can come to. */
  readonly forms: readonly string[];
}

/** How a thing is `in` its holder, if not simply in it or on it. */
export const placements = ["under", "behind", "part"] as const;
export type Placement = (typeof placements)[number];

/** Another room that can be seen into. The rule has no steps: it marks the view as used, for traces and coverage. */
export interface RoomView {
  readonly room: Entity;
  readonly condition: Expression<boolean> | undefined;
  readonly rule: Rule;
}

export interface TimerEffect {
  readonly target: Entity;
  readonly property: Property;
  readonly value: Value;
}

/**
 * A room or a thing as its world starts it, with its kinds merged in. One shape serves both, so that any expression
 * can hold either. What changes in play lives in the store.
 */
export interface Entity {
  /** Its position in `World.entities`, which is file order. */
  readonly index: number;
  /** With its zone, as in `crypt.lever`. Copies are `nugget#1`, `nugget#2` and so on. */
  readonly id: string;
  /** Ids that older saves may use for it. */
  readonly formerIds: readonly string[];
  /** The zone's id, or "" at the top level. */
  readonly zone: string;
  readonly place: Place;
  readonly kind: Kind;
  /** The nearest built-in kind. */
  readonly base: BuiltInKind | "nowhere";
  /** The kind that `copies` made, if this is one of several interchangeable things. */
  readonly copyOf: Kind | undefined;

  /** If it changes, this is the form in which no condition holds. `asCalled` gives the present one. */
  readonly name: string;
  readonly aliases: readonly string[];
  readonly changingName: ChangingName | undefined;
  readonly conditionalAliases: readonly { readonly name: string; readonly condition: Expression<boolean> }[];
  /** The compiler turns this into conditional aliases. */
  readonly namedFor: { readonly thing: Expression<Entity>; readonly kind: Kind } | undefined;
  /** These four are as the author gave them; the library works out the rest. */
  readonly plural: string | undefined;
  readonly article: string | undefined;
  readonly pronoun: Pronoun | undefined;
  readonly gender: (typeof genders)[number] | undefined;
  readonly description: Template | undefined;
  readonly picture: Template | undefined;
  readonly sound: Template | undefined;

  /** Only the keys that were given, since giving `on`, `worn`, `open` or `health` has a meaning of its own. */
  readonly keys: GivenKeys;
  readonly props: ReadonlyMap<string, Value>;
  /** The `verbs`, `near` and `far` tables together. */
  readonly clauses: ClauseTable;
  readonly eachTurn: Rule | undefined;

  // Rooms.
  readonly exits: readonly Exit[];
  readonly spots: ReadonlyMap<string, Spot>;
  readonly view: readonly RoomView[];
  readonly choices: readonly Choice[];
  /** `dark` when it is a condition. */
  readonly darkWhen: Expression<boolean> | undefined;
  readonly darkDescription: Template | undefined;
  readonly arrive: Rule | undefined;
  readonly before: Rule | undefined;
  readonly after: Rule | undefined;

  // Things.
  /** Undefined for what starts nowhere, or uses `standsIn`. */
  readonly startsIn: Entity | undefined;
  /** The rooms of a door, or of scenery that lists several. Otherwise empty. */
  readonly standsIn: readonly Entity[];
  /** A spot's id, or "". */
  readonly startsAt: string;
  readonly startsPlaced: Placement | "";
  /** For what starts under or behind. It has no steps, and marks the thing as found, for traces and coverage. */
  readonly finding: Rule | undefined;
  /** Those that it was given, and those in which something starts. Nothing is ever in any other. */
  readonly places: readonly Placement[];
  readonly initial: Template | undefined;
  readonly listing: Template | undefined;
  readonly key: Entity | undefined;
  /** A direction, or "". */
  readonly leads: string;
  readonly asItem: ClauseTable;

  // People and weapons.
  /** `damage` when it is not a plain number. */
  readonly damageFormula: Expression<number> | undefined;
  readonly arrives: Template | undefined;
  readonly leaves: Template | undefined;
  /** The rule has no steps. It marks an order as obeyed, for traces and coverage. */
  readonly obeys: { readonly condition: Expression<boolean>; readonly rule: Rule } | undefined;
  readonly strikes: Rule | undefined;
  readonly dies: Rule | undefined;

  // Wiring.
  readonly activeWhen: Expression<boolean> | undefined;
  readonly changed: readonly { readonly property: Property | "holder"; readonly rule: Rule }[];
  /** With kinds expanded to their members. Undefined means any block. */
  readonly accepts: readonly Entity[] | undefined;
  readonly timer: TimerEffect | undefined;
}

/** An entity while the compiler fills it in. */
export type DraftEntity = { -readonly [Field in keyof Entity]: Entity[Field] };

// Neither this nor `nowhere` is frozen, since V8 gives what is frozen another shape, and that slows all who read both.
const none: readonly never[] = [];
const emptyMap: ReadonlyMap<string, never> = new Map<string, never>();
const noKeys: GivenKeys = Object.freeze({});
const noKind: Kind = { id: "", ancestors: none, members: none };

/** The one constructor, so that all entities share a shape and their empty parts. */
export function draftEntity(index: number, id: string, base: Entity["base"], kind: Kind, place: Place): DraftEntity {
  return {
    index,
    id,
    formerIds: none,
    zone: "",
    place,
    kind,
    base,
    copyOf: undefined,
    name: id,
    aliases: none,
    changingName: undefined,
    conditionalAliases: none,
    namedFor: undefined,
    plural: undefined,
    article: undefined,
    pronoun: undefined,
    gender: undefined,
    description: undefined,
    picture: undefined,
    sound: undefined,
    keys: noKeys,
    props: emptyMap,
    clauses: emptyMap,
    eachTurn: undefined,
    exits: none,
    spots: emptyMap,
    view: none,
    choices: none,
    darkWhen: undefined,
    darkDescription: undefined,
    arrive: undefined,
    before: undefined,
    after: undefined,
    startsIn: undefined,
    standsIn: none,
    startsAt: "",
    startsPlaced: "",
    finding: undefined,
    places: none,
    initial: undefined,
    listing: undefined,
    key: undefined,
    leads: "",
    asItem: emptyMap,
    damageFormula: undefined,
    arrives: undefined,
    leaves: undefined,
    obeys: undefined,
    strikes: undefined,
    dies: undefined,
    activeWhen: undefined,
    changed: none,
    accepts: undefined,
    timer: undefined,
  };
}

/** No place and no thing. It is entity 0 of every world. */
export const nowhere: Entity = draftEntity(0, "nowhere", "nowhere", noKind, {
  source: { name: "", text: "" },
  offset: 0,
});
