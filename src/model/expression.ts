import type { Action } from "./action.js";
import { type Entity, type Key, type Kind, numberKeys } from "./entity.js";
import type { Media } from "./media.js";
import type { Place } from "./source/place.js";
import type { Collection, Column, ExitTable, RoomExit, Table } from "./table.js";

export type Value = boolean | number | string | Entity;
export type ValueType = "boolean" | "number" | "string" | "entity";

/** A table stands for the type of its rows. */
export type Type = ValueType | Table;

export function typeOf(value: Value): ValueType {
  return typeof value === "object" ? "entity" : (typeof value as ValueType);
}

export interface Variable {
  /** Its position in `World.variables`. */
  readonly index: number;
  readonly id: string;
  readonly initial: Value;
}

export interface GameEvent {
  /** Its position in `World.events`. */
  readonly index: number;
  readonly id: string;
}

/** What follows the dot in `lamp.on`. An entity's own prop of that name hides the built-in key. */
export interface Property {
  readonly name: string;
  readonly type: ValueType;
  /** The built-in key of this name and type, if there is one. */
  readonly key: Key | undefined;
}

/** It is nameless, so that no prop hides the key. */
export function keyAsProperty(key: Key): Property {
  return { name: "", type: numberKeys.some((each) => each === key) ? "number" : "boolean", key };
}

export type BuiltInName =
  | "player"
  | "actor"
  | "here"
  | "self"
  | "verb"
  | "core"
  | "direction"
  | "text"
  | "number"
  | "target"
  | "item"
  | "tool"
  | "turns"
  | "seconds"
  | "score"
  | "destination"
  | "typed";
export type Attribute = "holder" | "room" | "name" | "spot" | "place" | "totalWeight";
export type FunctionName = "visits" | "lit" | "count" | "sees" | "min" | "max" | "roll" | "distance";
export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "/" | "%";
export type BinaryOperator = "or" | "and" | "in" | "within" | Comparison | Arithmetic;

export interface Parameter {
  readonly name: string;
  /** Undefined only in a world with mistakes. */
  readonly type: ValueType | undefined;
}

/** One of the world's `functions`. */
export interface WorldFunction {
  readonly id: string;
  /** For traces and coverage: its path in the world. */
  readonly label: string;
  readonly place: Place;
  readonly parameters: readonly Parameter[];
  readonly type: Type;
  readonly body: Expression | Template;
  /** All that the body works out. */
  readonly trees: readonly Tree[];
  /** Its words and signs, with those of the functions that it calls. */
  readonly size: number;
}

/** An expression with its names resolved and its types checked. */
export type Tree =
  | { readonly node: "literal"; readonly value: Value }
  | { readonly node: "variable"; readonly variable: Variable }
  | { readonly node: "name"; readonly name: BuiltInName }
  | { readonly node: "local"; readonly name: string; readonly type: Type }
  | { readonly node: "property"; readonly subject: Tree; readonly property: Property }
  | { readonly node: "attribute"; readonly subject: Tree; readonly attribute: Attribute }
  | { readonly node: "not" | "negate"; readonly operand: Tree }
  | { readonly node: "binary"; readonly operator: BinaryOperator; readonly left: Tree; readonly right: Tree }
  | { readonly node: "is"; readonly subject: Tree; readonly kind: Kind }
  | { readonly node: "happened" | "times"; readonly event: GameEvent }
  | { readonly node: "call"; readonly name: FunctionName; readonly operands: readonly Tree[] }
  | { readonly node: "apply"; readonly callee: WorldFunction; readonly operands: readonly Tree[] }
  /** `a if c else b` */
  | { readonly node: "conditional"; readonly condition: Tree; readonly whenTrue: Tree; readonly whenFalse: Tree }
  /** `fares[2]` */
  | { readonly node: "entry"; readonly table: Table; readonly index: Tree }
  | { readonly node: "cell"; readonly row: Tree; readonly column: Column }
  /** An exit's `open`. */
  | { readonly node: "passable"; readonly row: Tree; readonly table: ExitTable }
  /** `here in drops` */
  | { readonly node: "among"; readonly subject: Tree; readonly table: Table }
  /** `sum(t of kind if condition, amount)`; `count(t of …)` has no amount. */
  | {
      readonly node: "total";
      readonly local: string;
      readonly of: Collection;
      readonly condition: Tree | undefined;
      readonly amount: Tree | undefined;
    };

export type Total = Extract<Tree, { node: "total" }>;

export interface Expression<Result extends Value = Value> {
  readonly source: string;
  readonly place: Place;
  readonly type: Type;
  readonly tree: Tree;
  readonly evaluate: (frame: Frame) => Result;
}

export type PronounForm = "they" | "them" | "their" | "themselves";
/** How a text names a thing. `you` and `your` are for the actor: a pronoun for the player, and anyone else's name. */
export type NameForm = "the" | "a" | "bare" | "you" | "your" | PronounForm;

/** Words that change with their subject or the story's tense: `${x: is}`, `${x: coin|coins}`, `${You pick}`. */
export interface Inflection {
  /** One is inflected by the language. The manual says what several are chosen by. */
  readonly forms: readonly string[];
  /** How the subject is called, which decides its person. */
  readonly form: NameForm;
  /** Whether the subject is printed before the words. */
  readonly isNamed: boolean;
  readonly capital: boolean;
}

export interface Variation {
  /** Its position in `World.variations`. */
  readonly index: number;
  /** Names its count in a save, by where it stands in the world's structure rather than by line. */
  readonly id: string;
}
export type VariationOrder = "once" | "cycle" | "vary" | "shuffle";

export type Part =
  | string
  /** An entity is shown by its bare name. */
  | { readonly part: "value"; readonly value: Tree }
  | { readonly part: "name"; readonly form: NameForm; readonly capital: boolean; readonly subject: Tree }
  | ({ readonly part: "agreement"; readonly subject: Tree | undefined } & Inflection)
  | { readonly part: "list"; readonly capital: boolean; readonly subject: Tree }
  /** `${list t of kind if c}` */
  | {
      readonly part: "matches";
      readonly capital: boolean;
      readonly local: string;
      readonly of: Collection;
      readonly condition: Tree | undefined;
    }
  /** The `else` branch has no condition. */
  | {
      readonly part: "if";
      readonly branches: readonly { readonly condition: Tree | undefined; readonly parts: readonly Part[] }[];
    }
  | {
      readonly part: "variation";
      readonly order: VariationOrder;
      readonly variation: Variation;
      readonly entries: readonly (readonly Part[])[];
    };

export interface Template {
  readonly source: string;
  readonly place: Place;
  readonly parts: readonly Part[];
  /** Whether it does anything that can fault, such as arithmetic. With text switched off, that would go unnoticed. */
  readonly canFault: boolean;
  readonly render: (frame: Frame) => string;
  /** The picture or sound whose `alt` this is. Printing the text shows that. */
  readonly media?: Omit<Media, "alt">;
}

/** The names in force while a rule runs. */
export interface Frame {
  readonly reader: Reader;
  readonly self: Entity;
  readonly action: Action;
  readonly locals: ReadonlyMap<string, Value>;
}

/** All that expressions and texts may ask of a running game. */
export interface Reader {
  player(): Entity;
  actor(): Entity;
  turns(): number;
  seconds(): number;
  score(): number;
  variable(variable: Variable): Value;
  times(event: GameEvent): number;
  property(entity: Entity, property: Property): Value;
  holder(entity: Entity): Entity;
  room(entity: Entity): Entity;
  spot(entity: Entity): string;
  place(entity: Entity): string;
  /** As it stands, with no article. */
  presentName(entity: Entity): string;
  totalWeight(entity: Entity): number;
  isIn(entity: Entity, holder: Entity): boolean;
  isWithin(entity: Entity, holder: Entity): boolean;
  visits(room: Entity): number;
  lit(room: Entity): boolean;
  count(holder: Entity): number;
  sees(entity: Entity): boolean;
  isPassable(way: RoomExit): boolean;
  distance(from: Entity, to: Entity): number;
  destination(action: Action): Entity;
  typed(action: Action): string;
  /** Loops ask here rather than read `Kind.members`, so that their work counts toward the turn's limit. */
  members(of: Collection): readonly Value[];
  /** `frame` holds its parameters. A text keeps the marks round its things only if it `isPrinted` as it stands. */
  apply(callee: WorldFunction, frame: Frame, isPrinted: boolean): Value;
  total(tree: Total, frame: Frame, shareOf: (member: Value) => number): number;
  /** Faults on a count or a number of sides that makes no sense. */
  roll(count: number, sides: number): number;
  name(entity: Entity, form: NameForm, capital: boolean): string;
  inflect(inflection: Inflection, subject: Entity | number | undefined): string;
  directionName(direction: string): string;
  list(holder: Entity): string;
  listValues(values: readonly Value[]): string;
  /** Which entry to print now. */
  vary(variation: Variation, order: VariationOrder, entries: number): number;
}

/** Whether the expression is just this built-in name, such as `self`. */
export const isName = (tree: Tree | undefined, name: BuiltInName): boolean =>
  tree?.node === "name" && tree.name === name;
