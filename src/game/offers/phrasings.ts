// The ways to say each verb that are offered. None of this hangs on which thing has a clause for what.
import { foldedPattern, type PatternPart, type Slot, slotsOf } from "../../expressions/patterns.js";
import type { Verb } from "../../model/action.js";
import { remembered } from "../../model/lookups.js";
import { isRoom } from "../../model/traits.js";
import type { World } from "../../model/world.js";

export interface Phrasing {
  readonly verb: Verb;
  readonly parts: readonly PatternPart[];
  /** In the order in which they are said. */
  readonly slots: readonly Slot[];
  /** Whether the world declares it, rather than the library. */
  readonly isOwn?: boolean;
  /** It is offered on its target, though the item is said first: `put … on it`. */
  readonly isOnTarget?: boolean;
}

const phrasingsIn = remembered(({ locale }: World) =>
  remembered((verb: Verb): Phrasing[] =>
    verb.patterns
      .map((pattern) => {
        const parts = foldedPattern(locale, pattern);
        return { verb, parts, slots: slotsOf(parts), isOwn: pattern.place !== undefined };
      })
      .sort((one, other) => Number(one.isOwn) - Number(other.isOwn)),
  ),
);

const isNoun = (slot: Slot | undefined): boolean => slot === "target" || slot === "item";

/** A verb with one noun, with a noun and something more, or with a noun and a direction; then those with no noun. */
const shapes = {
  one: (slots) => slots.length === 1 && isNoun(slots[0]),
  two: (slots) => slots.length === 2 && slots.some(isNoun) && !slots.includes("direction"),
  way: (slots) => slots.length === 2 && isNoun(slots[0]) && slots[1] === "direction",
  heading: (slots) => slots.length === 1 && slots[0] === "direction",
  bare: (slots) => slots.length === 0,
  words: (slots) => slots.length === 1 && (slots[0] === "text" || slots[0] === "number"),
} satisfies Record<string, (slots: readonly Slot[]) => boolean>;
export type PhrasingShape = keyof typeof shapes;

export function phrasingsFor(world: World, verbId: string, shape: PhrasingShape): Phrasing[] {
  const verb = world.verbs.get(verbId);
  return verb ? phrasingsIn(world)(verb).filter(({ slots }) => shapes[shape](slots)) : [];
}

export const usualPhrasing = (world: World, verbId: string, shape: PhrasingShape): Phrasing[] =>
  phrasingsFor(world, verbId, shape).slice(0, 1);

const ids = (list: string): string[] => list.split(" ");

/** These are offered in every world, so that the few which a world has a use for do not stand out. */
const commonWithNoun = ids(
  "take drop open close push pull turn read search look_inside look_under look_behind look_through listen smell touch " +
    "taste eat drink wear enter climb knock shake rub break cut burn dig fill empty pour tie untie ring play wind use",
);
const commonWithTwo = ids("put give show throw tie use");
const commonAlone = ids("listen smell dig jump shout sing sleep swim pray wave think");
const magicWords = new Set(ids("xyzzy plugh abracadabra"));

/** The verbs that anything in the world answers: alone, with a noun, and with a noun and something more. */
const vocabularyOf = remembered((world: World) => {
  const [alone, one, two] = [new Set(commonAlone), new Set(commonWithNoun), new Set(commonWithTwo)];
  for (const entity of world.entities) {
    for (const id of entity.asItem.keys()) two.add(id);
    for (const [id, clauses] of entity.clauses) {
      (isRoom(entity) ? alone : one).add(id);
      if (!isRoom(entity) && clauses.some(({ matcher }) => !["bare", "any"].includes(matcher.match))) two.add(id);
    }
  }
  for (const { id, standard } of world.verbs.values()) if (!standard) for (const set of [alone, one, two]) set.add(id);
  return { alone, one, two };
});

/** `with X` may follow any physical verb. */
function withInstrument(world: World, { verb, parts, slots }: Phrasing): Phrasing[] {
  if (!verb.near || !verb.standard || slots[0] !== "target") return [];
  const more = [{ words: world.locale.words.withWords.slice(0, 1) }, { slot: "item" as const }];
  return [{ verb, parts: [...parts, ...more], slots: [...slots, "item"] }];
}

/** A way to say the verb that has just these slots. */
export function phrasingWith(world: World, verb: Verb, wanted: readonly Slot[]): Phrasing | undefined {
  const all = phrasingsIn(world)(verb);
  return [...all, ...all.flatMap((each) => withInstrument(world, each))].find(
    ({ slots }) => slots.length === wanted.length && wanted.every((slot) => slots.includes(slot)),
  );
}

/** All that may be tried on a thing. It is the same for every thing in a world. */
export const phrasingsWithNoun = remembered((world: World): Phrasing[] => {
  const { one, two } = vocabularyOf(world);
  return [...new Set([...one, ...two])].flatMap((id) => {
    const [single, double] = [usualPhrasing(world, id, "one"), usualPhrasing(world, id, "two")];
    if (single.length === 0) return double;
    if (!two.has(id)) return single;
    return [...single, ...(double.length > 0 ? double : single.flatMap((each) => withInstrument(world, each)))];
  });
});

const isSecret = ({ verb, isOwn }: Phrasing): boolean => isOwn || magicWords.has(verb.id);

/** All that may be tried on nothing, but for a world's own words, which the player must come across first. */
export const phrasingsAlone = remembered((world: World): Phrasing[] =>
  [...vocabularyOf(world).alone, "say"].flatMap((id) => {
    const bare = usualPhrasing(world, id, "bare").filter((phrasing) => !isSecret(phrasing));
    return bare.length > 0 ? bare : usualPhrasing(world, id, "words");
  }),
);

/** Every way to say a world's own verbs that take nothing. Any of them may be a magic word. */
export const secretPhrasings = remembered((world: World): Phrasing[] =>
  [...world.verbs.values()]
    .filter(({ id, patterns }) => magicWords.has(id) || patterns.some(({ place }) => place))
    .flatMap(({ id }) => phrasingsFor(world, id, "bare").filter(isSecret)),
);
