import { genders } from "../../model/entity.js";
import { exitHabit, roomHabit, timerHabit } from "./habits.js";
import { picture, sound } from "./media.js";
import { type DataOf, record } from "./record.js";
import { condition, flag, id, oneOf, onFlag, term, text, value, whole, words } from "./scalars.js";
import { either, listOf, mapOf } from "./shape.js";
import { choices, clauses, ids, steps } from "./steps.js";

export const exitFields = {
  to: [id, "The room that it leads to. With none, the exit only refuses."],
  door: [id, "A door, which must be open."],
  if: [condition, "It can be taken only while this holds."],
  refuse: [text, "The reply when it cannot be taken."],
  say: [text, "Printed on the way through."],
  do: [steps, "Runs on the way through, after `say` and before the arrival."],
  aliases: [
    listOf("a list of directions", words),
    "Other directions that take it, such as `out`. They are not listed.",
  ],
  hidden: [flag, "It works, but is left out of lists and maps until the player has been where it leads."],
} as const;

export const spotFields = {
  name: [words, 'What it is called, article included: "the far wall".'],
  if: [condition, "It can be reached only while this holds."],
  refuse: [text, "The reply when it is barred."],
} as const;

export const viewFields = {
  room: [id, "The room that can be seen into."],
  if: [condition, "It can be seen into only while this holds."],
} as const;

const view = either("a room's id, or a view's keys", id, record("a view", viewFields, { required: ["room"] }));
const exit = either("a room's id, or an exit's keys", id, record("an exit", exitFields, { habit: exitHabit }));
const spot = either("a name, or a spot's keys", words, record("a spot", spotFields));

export const aliasFields = {
  name: [words, "What the player may type."],
  if: [condition, "It is understood only while this holds."],
} as const;
const alias = either("a name, or `{name, if}`", words, record("an alias", aliasFields, { required: ["name"] }));

export const namedForFields = {
  thing: [term("an expression"), "The thing whose name and aliases it borrows, such as `self.liquid`."],
  of: [id, "The kind that this thing must be of."],
} as const;
const namedFor = record("`{thing, of}`", namedForFields, { required: ["thing", "of"] });

export const sharedFields = {
  name: [words, "What it is called. It may hold `${if}`. Default: its id, with spaces for `_`."],
  aliases: [listOf("a list of names", alias), "Other names that the player may type. One may be `{name, if}`."],
  namedFor: [namedFor, "It also answers to the names of another thing, as a bottle does to what it holds."],
  gender: [oneOf(...genders), "The gender of its name, in a language that has them. Default: guessed from the name."],
  description: [text, "What `look` says of a room, and `examine` of a thing."],
  picture: [picture, "Shown with the description."],
  sound: [sound, "Played with the description."],
  kind: [ids, "A built-in kind, one under `kinds`, or a list of them. Default: `room` for a room, otherwise `thing`."],
  props: [mapOf("a map of values", value), "Your own properties. A prop's name has one type across the world."],
  verbs: [clauses, "Clauses for which the verb decides the reach. A room's answer verbs that have no target."],
  eachTurn: [steps, "Runs each turn: a room's while the player is there, a thing's unless it is `nowhere`."],
  was: [ids, "Its former id, or several, so that older saves still find it."],
} as const;

export const roomFields = {
  exits: [mapOf("a map of exits", exit), "Ways out, by direction. Any word is a direction, and each exit is one-way."],
  dark: [term("true, false or a condition"), "Whether it takes a light to see here."],
  darkDescription: [text, "Shown in place of the description when there is no light."],
  spots: [mapOf("a map of spots", spot), "Places within the room, by id."],
  view: [listOf("a list of views", view), "Other rooms whose things can be seen and examined from here."],
  choices: [choices, "Numbered choices, listed while the player is here."],
  arrive: [steps, "Runs on each arrival, after the description, and at the start for the first room."],
  before: [steps, "Runs before each action here, after the world's `before`."],
  after: [steps, "Runs after each action here that was not refused."],
  maze: [flag, "`map`, `back` and `go to` do not solve this room for the player."],
} as const;

export const thingFields = {
  in: [ids, "Its holder: a room, a thing, `player` or `nowhere` (the default). Scenery may list several rooms."],
  spot: [id, "Where in its room it stands."],
  place: [oneOf("under", "behind", "part"), "How it is `in` its holder, if not simply in it or on it."],
  places: [
    listOf("a list of `under` and `behind`", oneOf("under", "behind")),
    "Where the player can put things, besides in it or on it.",
  ],
  plural: [words, "Its name in the plural. `true` says that the name is plural already, like `pronoun: they`."],
  article: [
    words,
    'Its indefinite article, such as `some`. `""` marks a proper name, and is the default for a person with a capitalised name.',
  ],
  pronoun: [oneOf("it", "he", "she", "they"), "How replies and the player refer to it."],
  initial: [text, "Its own paragraph in the room's listing, until it is first moved."],
  listing: [text, "Its own paragraph in the room's listing, when `initial` does not apply."],
  copies: [whole(1), "Makes this many interchangeable things, and makes the id their kind."],
  fixed: [flag, "It cannot be taken."],
  scenery: [flag, "It is fixed, and left out of listings."],
  hidden: [flag, "It cannot be seen or named."],
  open: [flag, "Giving this gives a container a lid. A door or lid starts shut unless this is true."],
  locked: [flag, "Whether it is locked. Giving this gives a container a lid."],
  key: [id, "The thing that locks and unlocks it."],
  transparent: [flag, "Sight and light pass through it when shut, but no hand does."],
  on: [onFlag, "Giving this makes it switchable."],
  light: [flag, "It shines, and if it is switchable only while on."],
  worn: [flag, "Giving this makes it wearable."],
  edible: [flag, "It can be eaten, and then goes `nowhere`."],
  enterable: [flag, "The player can get in or on it."],
  vehicle: [flag, "It goes along when its rider takes an exit."],
  weight: [whole(0), "Its own weight, to which its contents add. Default: 1, or 100 for a person or a block."],
  capacity: [whole(0), "The weight that it can hold. Default: unlimited."],
  leads: [term("a direction"), "Entering it means going this way."],
  near: [clauses, "Clauses for which the player first walks over to it."],
  far: [clauses, "Clauses that work from anywhere in the room."],
  asItem: [clauses, "Clauses for when it is the item. Here `-> id` names the target."],
} as const;

export const personFields = {
  obliging: [flag, "Accepts gifts, and hands over what is asked for."],
  obeys: [condition, "While this holds, they carry out an order that no clause answers. It sees the ordered action."],
  playable: [flag, "The player can `become` this person."],
  health: [whole(), "Giving this lets a person be fought. At 0 or less they are dead."],
  damage: [term("a whole number or an expression"), "What a blow takes off. Giving it to a thing makes a weapon."],
  hostile: [flag, "Strikes the player at the end of each turn."],
  strikes: [steps, "Runs in place of the built-in blow."],
  dies: [steps, "Runs in place of dropping everything, or of losing. Health above 0 afterwards revives."],
  arrives: [text, "Printed when the player sees them walk in."],
  leaves: [text, "Printed when the player sees them walk out."],
} as const;

export const wiringFields = {
  active: [flag, "Its state as a part of the wiring. Default: false."],
  enabled: [flag, "A disabled thing ignores the player and the wires. Default: true."],
  activeWhen: [condition, "Keeps `active` equal to this condition."],
  changed: [mapOf("a map of steps", steps), "Steps by property, run when it takes a different value. `holder` counts."],
  threshold: [whole(0), "The weight that makes a plate active. Default: 1."],
  accepts: [ids, "The things or kinds that make a receiver active. Default: any block."],
  seconds: [whole(0), "How long a timer runs."],
  target: [id, "The room or thing that a timer changes."],
  property: [id, "The key or prop that a timer sets."],
  value: [value, "What a timer sets it to."],
} as const;

export const anyThingFields = { ...thingFields, ...personFields, ...wiringFields };
const { was: _was, ...inheritedFields } = { ...sharedFields, ...roomFields, ...anyThingFields };

/** The keys of a room, a thing or a kind. */
export type LayerData = DataOf<typeof sharedFields & typeof roomFields & typeof anyThingFields>;

const propAdvice = "A property of your own goes under `props`, and the reply to a verb under `verbs`.";

export const room = record(
  "a room",
  { ...sharedFields, ...roomFields },
  {
    habit: roomHabit,
    otherKeys(key) {
      if (Object.hasOwn(anyThingFields, key)) return "That is a key of things.";
      if (/^(things|items|objects|contents)$/.test(key))
        return "Things go under the top-level `things`, each with its `in`.";
      return /^(north|south|east|west|up|down)/.test(key) ? "An exit goes under `exits`." : propAdvice;
    },
  },
);

export const thing = record(
  "a thing",
  { ...sharedFields, ...anyThingFields },
  { habit: timerHabit, otherKeys: (key) => (Object.hasOwn(roomFields, key) ? "That is a key of rooms." : propAdvice) },
);

export const kind = record("a kind", inheritedFields, { habit: timerHabit, otherKeys: () => propAdvice });
