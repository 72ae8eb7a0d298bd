// Sorts a world's verbs, so that of several which must have the same effect only one is tried.
import { type PatternPart, parsePattern, type Slot, slotsOf } from "../../expressions/patterns.js";
import { verbDefinitions } from "../../library/catalog.js";
import { declaredEffects } from "../../library/declared-effects.js";
import { standardLibrary } from "../../library/standard-library.js";
import { handlesNothing } from "../../library/verbs/stand-ins.js";
import type { Verb } from "../../model/action.js";
import { addTo } from "../../model/lookups.js";
import type { Rule } from "../../model/rule.js";
import { acts } from "../survey/effects.js";
import { standInsFor } from "../survey/stand-ins.js";
import type { Survey } from "../survey/survey.js";
import { isWaitPlain, readsName } from "../survey/syntax.js";
import { actionParts, constantsIn, type Uses } from "../survey/uses.js";

export interface Usage {
  readonly verb: Verb;
  /** Its own, then the library's that turn into it. */
  readonly patterns: readonly (readonly PatternPart[])[];
  readonly slots: ReadonlySet<Slot>;
  /** The parts of the action that some rule which this verb can set off may read. */
  readonly reads: ReadonlySet<string>;
}

export interface Verbs {
  readonly usages: ReadonlyMap<string, Usage>;
  /** By a verb's id: the verb, and those that reach its clauses but may not behave like it. */
  readonly families: ReadonlyMap<string, readonly Usage[]>;
  /** If the world has replaced one, a roundabout way to its effect may be the only way. */
  readonly areBuiltInsAsMade: boolean;
  /** Those to try on everything, since a rule waits for the verb itself. */
  readonly awaited: readonly Usage[];
  /** Those that stand for all the ways to let a turn go by. */
  readonly idle: readonly Usage[];
}

/** These read digits in free text as a number. */
const takingDigits = new Set(["set_to", "type"]);

const idsOf = ({ id, core }: Verb): string[] => (core ? [id, core.id] : [id]);

function rulesByVerb({ world }: Survey): Map<string, Rule[]> {
  const rules = new Map<string, Rule[]>();
  for (const table of new Set(world.entities.flatMap(({ clauses, asItem }) => [clauses, asItem]))) {
    for (const [id, clauses] of table) for (const { rule } of clauses) addTo(rules, id, rule);
  }
  for (const { id, fallback } of world.verbs.values()) if (fallback) addTo(rules, id, fallback);
  return rules;
}

/** An author's own phrasing may reach a built-in behaviour with parts that the library's phrasings never have. */
const isRephrased = (verb: Verb): boolean =>
  verb.patterns.some(({ place }) => place) && (hasBehaviour(verb) || hasBehaviour(verb.core));

function usageOf(survey: Survey, verb: Verb, rules: ReadonlyMap<string, Rule[]>): Usage {
  const { world, uses, watched, effects } = survey;
  const sources = [verb, ...standInsFor(world, verb.id)];
  const patterns = sources.flatMap((source) => source.patterns.map(parsePattern));
  const slots = new Set(slotsOf(patterns.flat()));
  if (sources.some(({ id, standard }) => standard && takingDigits.has(id))) slots.add("number");
  const own = [...new Set(idsOf(verb).flatMap((id) => rules.get(id) ?? []))].filter((rule) => acts(rule, effects));
  const isRead = (part: string) => watched.has(part) || (uses.has(part) && own.some((rule) => readsName(rule, part)));
  const reads = new Set(actionParts.filter(isRead));
  if (isRephrased(verb) && slots.has("direction")) reads.add("direction");
  return { verb, patterns, slots, reads };
}

function isNamedIn(uses: Uses, verb: Verb): boolean {
  const names = (part: string, id: string) => uses.get(part) === "any" || constantsIn(uses.get(part)).includes(id);
  return names("verb", verb.id) || names("core", (verb.core ?? verb).id);
}

function hasBehaviour(verb: Verb | undefined): boolean {
  const behaviour = verb?.standard ? standardLibrary.behaviours.get(verb.id) : undefined;
  return behaviour !== undefined && behaviour.handles !== handlesNothing;
}

/** The first for each signature. A class whose members are all special keeps them all, since none can speak for it. */
function oneOfEach(usages: readonly Usage[], signatureOf: (usage: Usage) => unknown, isPlain: (verb: Verb) => boolean) {
  const classes = new Map<string, Usage[]>();
  for (const usage of usages) addTo(classes, JSON.stringify(signatureOf(usage)), usage);
  return [...classes.values()].flatMap((members) => members.find(({ verb }) => isPlain(verb)) ?? members);
}

function idleVerbs(survey: Survey, usages: readonly Usage[], isPlain: (verb: Verb) => boolean): Usage[] {
  const { watched, spotsMatter, watchesOutcome } = survey;
  const watchesNouns = spotsMatter || watched.has("target") || watched.has("item") || watched.has("tool");
  const isBare = ({ patterns }: Usage) => patterns.some((parts) => parts.every((part) => "words" in part));
  const signatureOf = (usage: Usage) => [
    watchesNouns && [usage.verb.near, usage.verb.mentionsItem, isBare(usage), usage.slots.has("target")],
    [...usage.slots].filter((slot) => watched.has(slot)).sort(),
  ];
  const isSimple = !watchesNouns && ![...watched.keys()].some((part) => part !== "verb" && part !== "core");
  const refused = oneOfEach(isSimple ? usages.filter(isBare) : usages, signatureOf, isPlain);
  const waiting = usages.filter(({ verb }) => verb.id === "wait");
  const canWait = isWaitPlain(survey.world) && !waiting.some(({ verb }) => isNamedIn(watched, verb));
  if (isSimple && canWait) return watchesOutcome ? [...waiting, ...refused] : waiting;
  return [...waiting, ...refused, ...usages.filter(({ verb }) => watchesOutcome && hasBehaviour(verb))];
}

function familiesOf({ world, uses }: Survey, usages: readonly Usage[], isSpecial: (verb: Verb) => boolean) {
  const byVerb = new Map(usages.map((usage) => [usage.verb, usage]));
  const families = new Map(usages.map((usage) => [usage.verb.id, [usage]]));
  for (const usage of usages) {
    const { verb, slots } = usage;
    for (const standIn of standInsFor(world, verb.id)) {
      const talking = standIn.mentionsItem && !verb.mentionsItem && byVerb.get(standIn);
      if (talking) for (const id of idsOf(verb)) addTo(families, id, { ...talking, reads: usage.reads });
    }
    if (!verb.core) continue;
    const core = byVerb.get(verb.core);
    const traitsOf = ({ near, mentionsItem, range }: Verb): string => [near, mentionsItem, range].join();
    const isAlike = traitsOf(verb) === traitsOf(verb.core) && [...slots].every((slot) => core?.slots.has(slot));
    if (!core || !isAlike || isSpecial(verb) || isNamedIn(uses, verb.core)) addTo(families, verb.core.id, usage);
  }
  return families;
}

function isAsMade(verb: Verb | undefined): boolean {
  return !!verb?.standard && verb.near === !verbDefinitions.find(({ id }) => id === verb.id)?.far;
}

export function verbsOf(survey: Survey): Verbs {
  const { world, uses, watched, effects } = survey;
  const rules = rulesByVerb(survey);
  const typed = [...world.verbs.values()].filter(({ patterns }) => patterns.length > 0);
  const usages = typed.map((verb) => usageOf(survey, verb, rules));
  const isSpecial = (verb: Verb) => rules.has(verb.id) || isNamedIn(uses, verb) || hasBehaviour(verb);
  const isAwaited = ({ verb }: Usage) => isNamedIn(watched, verb) || acts(verb.fallback, effects) || isRephrased(verb);
  const canBecomeAnother = (verb: Verb) => standardLibrary.behaviours.has(verb.id);
  const isPlain = (verb: Verb) => !isSpecial(verb) && !verb.core && !canBecomeAnother(verb);
  return {
    usages: new Map(usages.map((usage) => [usage.verb.id, usage])),
    families: familiesOf(survey, usages, isSpecial),
    areBuiltInsAsMade: declaredEffects.every(({ verb }) => isAsMade(world.verbs.get(verb))),
    awaited: usages.filter(isAwaited),
    idle: idleVerbs(survey, usages, isPlain),
  };
}
