import { persons, tenses } from "../../model/language/locale.js";
import { checkSplitSentences } from "../yaml/prose-traps.js";
import { kind, room, thing } from "./entities.js";
import { functionFields, script } from "./functions.js";
import { languageFields } from "./language.js";
import { picture, theme } from "./media.js";
import { type DataOf, record } from "./record.js";
import { condition, flag, id, oneOf, term, text, value, whole, words } from "./scalars.js";
import { either, listOf, mapOf } from "./shape.js";
import { choices, steps } from "./steps.js";
import { table } from "./tables.js";

export const optionFields = {
  implicitActions: [flag, "Whether to take, open or unlock first when a command needs it. Default: true."],
  parser: [flag, "False gives a pure gamebook. Default: true."],
  secondsPerTurn: [whole(1), "The game time that a turn takes. Default: 1."],
  realtime: [flag, "Whether turns also pass while the player sits idle. Default: false."],
  emphasis: [flag, "Whether `*italic*` and `**bold**` work in your texts. Default: false."],
  assist: [flag, "False turns off `winnable`, `rewind` and the hints that the solver works out. Default: true."],
  maxScore: [whole(0), "The most that can be scored, where awards exclude each other. Default: their sum."],
  person: [oneOf(...persons), "How the library tells of the player: I, you, or by name. Default: second."],
  tense: [oneOf(...tenses), "The tense in which the library tells the story. Default: present."],
} as const;

export const verbFields = {
  patterns: [
    listOf("a list of patterns", term("a pattern")),
    "Ways to type it. A, B and C are nouns, T is free text, N a number and D a direction; `put|place` is either word.",
  ],
  target: [oneOf("A", "B", "C"), "The noun that is the target. The others are the item, then the tool. Default: A."],
  like: [id, "A core verb, whose clauses and behaviour this one falls back on."],
  near: [flag, "Whether the player walks over to the target first. Default: true."],
  default: [steps, "The reply when nothing else answers."],
  range: [listOf("two whole numbers", whole()), "The least and the most that N may be."],
  extend: [flag, "Adds to the library's verb of this id, rather than replacing it."],
} as const;
export type VerbData = DataOf<typeof verbFields>;

export const awardFields = {
  worth: [term("a whole number"), "How many points. With `each`, an expression."],
  while: [condition, "They count while this holds. With none, they count once the event of this id has happened."],
  each: [id, "Makes one award for each member, under this name. It needs `of` and `while`."],
  of: [id, "With `each`: the kind or table to look through."],
} as const;

export const hintFields = {
  if: [condition, "The hint applies only while this holds."],
  until: [condition, "The hint no longer applies once this holds."],
  say: [listOf("a list of texts", text, checkSplitSentences), "Its lines, from a nudge to the answer."],
} as const;

const zoneFields = {
  rooms: [mapOf("a map of rooms", room), "Rooms by id."],
  things: [mapOf("a map of things", thing), "Things and people by id."],
} as const;
const schemaField = { $schema: [words, "Where an editor finds the JSON Schema. The game ignores it."] } as const;
export type ZoneData = DataOf<typeof zoneFields>;
export const zone = record("a zone", { ...zoneFields, ...schemaField });

const award = either("a number of points", whole(), record("an award", awardFields, { required: ["worth"] }));

export const worldFields = {
  title: [words, "The game's title. A world must have one, and at least one room."],
  blurb: [words, "One line that says what the game is, for a list of games to choose from."],
  author: [words, "Shown with the title."],
  version: [words, "Shown with the title, and noted in saves."],
  intro: [text, "Shown at the start."],
  cover: [picture, "Shown above the title, in an exported page."],
  credits: [text, "Shown by `about`, `credits` and `version`."],
  theme: [theme, "The colours and type of an exported page."],
  format: [whole(1), "The version of the world format. Default: 1."],
  id: [words, "Names the world's saves, if it has no `ifid`. Default: the file's name, less its extension."],
  ifid: [words, "A UUID that no other game has, under which its saves are kept. `init` writes one."],
  start: [id, "The first room. Default: the first under `rooms`."],
  player: [thing, "The first character, whose id is `hero`. It takes a person's keys."],
  options: [record("the options", optionFields), "How the game is played."],
  vars: [mapOf("a map of values", value), "Variables and their first values. Each keeps its type."],
  points: [mapOf("a map of points", award), "Points by event, or `{worth, while}`. The score is their sum."],
  ...zoneFields,
  kinds: [mapOf("a map of kinds", kind), "Keys that several rooms or things share, by the kind's id."],
  zones: [
    mapOf("a map of zones", either("a file's path, or a zone's keys", term("a path"), zone)),
    "Groups of rooms and things with ids of their own, each written here or as the path of a file.",
  ],
  verbs: [mapOf("a map of verbs", record("a verb", verbFields)), "Your own verbs by id."],
  scripts: [
    mapOf("a map of scripts", script),
    "Lists of steps by id, for `run`. One with parameters is `{takes, do}`.",
  ],
  functions: [
    mapOf("a map of functions", record("a function", functionFields)),
    "Expressions and texts by id, to call from others.",
  ],
  tables: [mapOf("a map of tables", table), "Constant lists of values, or of rows, by id."],
  menus: [mapOf("a map of menus", choices), "Lists of choices by id, for `menu`."],
  messages: [mapOf("a map of texts", text), "Replacements for the library's replies, by id."],
  ...languageFields,
  status: [text, "Shown in the status line, and by `status`."],
  hints: [
    listOf("a list of hints", record("a hint", hintFields, { required: ["say"] })),
    "`hint` gives the next line of the first of these that applies.",
  ],
  walkthrough: [
    term("a path"),
    "A transcript that wins, inside the world's folder. It guides `hint`, `winnable` and `rewind`.",
  ],
  before: [steps, "Runs before every action."],
  after: [steps, "Runs after every action that was not refused."],
  eachTurn: [steps, "Runs at the end of every turn."],
  include: [listOf("a list of paths", term("a path")), "Files and folders, inside the world's folder, to merge in."],
  use: [listOf("a list of names", term("a kit's name")), "Kits to merge in: bundled ones, or npm packages."],
  ...schemaField,
} as const;
export type WorldData = DataOf<typeof worldFields>;

export const world = record("a world", worldFields, {
  otherKeys: () => "If this is a room or a thing, indent it under `rooms` or `things`.",
});

/** The keys that several files may give: maps are merged, and lists joined end to end. */
export const mapKeys = [
  "vars",
  "points",
  "rooms",
  "things",
  "kinds",
  "zones",
  "verbs",
  "scripts",
  "functions",
  "tables",
  "menus",
  "messages",
  "phrasings",
  "directions",
  "commands",
  "words",
] as const;
export const joinedKeys = ["hints", "before", "after", "eachTurn"] as const;
