// Builds the subgoal graph of a world: every rule is read once, and the library's verbs as they are wanted.
import type { Play } from "../../engine/play.js";
import { createPlay } from "../../engine/start.js";
import { actionFor } from "../../library/acting.js";
import { type Action, actionOf, type Verb } from "../../model/action.js";
import { type Entity, nowhere } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import type { Choice, Clause, Rule } from "../../model/rule.js";
import { isMortal, isRoom } from "../../model/traits.js";
import { stepsUnder } from "../../model/traversal.js";
import type { World } from "../../model/world.js";
import { propertySlotOf } from "../../state/properties.js";
import { codeAt, eventSlotOf, keySlotOf, menuSlot, startCodeAt } from "../../state/search/addresses.js";
import { encode } from "../../state/values.js";
import type { Inquiry, Work } from "../inquiry.js";
import type { Repertoire } from "../moves/repertoire.js";
import { readsName, thingsMatching } from "../survey/syntax.js";
import { studyAction, studyIn, studySequel, welcomeIn } from "./actions.js";
import { canBeBrought } from "./carrying.js";
import { conditionFor, luckIn } from "./conditions.js";
import { deathOf, insideOf, keyIs, loadsIn, outside, slotIs, writesTo } from "./facts.js";
import { always, createGraph, factIn, type Subgoal, shared } from "./graph.js";
import { actionsAwaitedBy } from "./onlookers.js";
import { type Planner, taskFor } from "./planner.js";
import { needing, noteWrite, readRule } from "./steps.js";
import { tracerFor, withLocal } from "./tracing.js";

/** Of the ways to set off one rule, such as `give, show, use`, only the first few are planned with. */
const mostSynonyms = 2;

const idleSteps = new Set(["say", "refuse", "stop", "cases", "each", "let", "run"]);
const acts = remembered((rule: Rule) => [...stepsUnder([rule])].some(({ step }) => !idleSteps.has(step)));

function partsMatching({ words, survey }: Repertoire, action: Action, { matcher, rule }: Clause): Partial<Action>[] {
  if (matcher.match === "words") return [{ text: matcher.words }];
  if (matcher.match === "number") return [{ number: matcher.number }];
  const numbers = readsName(rule, "number") ? words.numbersFor(action.verb).map((number) => ({ number })) : [];
  if (matcher.match === "bare") return [{}, ...numbers];
  if (matcher.match !== "any") return thingsMatching(matcher).map((item) => ({ item }));
  const texts = [words.otherText, ...(readsName(rule, "text") ? words.texts : [])].map((text) => ({ text }));
  const takesText = action.verb.patterns.some(({ text }) => /\bT\b/.test(text));
  const things = takesText ? [...survey.subjects] : loadsIn(survey.world).filter(({ base }) => base !== "person");
  const items = readsName(rule, "item") ? things : things.slice(0, mostSynonyms);
  return [...numbers, ...(takesText ? texts : []), ...items.map((item) => ({ item }))];
}

/** For a rule that passes its target on by `try`: the things with a clause that may come of that. */
function targetsTriedBy({ entities }: World, rule: Rule): Entity[] {
  if (!readsName(rule, "target")) return [];
  const tried = [...stepsUnder([rule])].flatMap((step) => (step.step === "try" ? step.verb : []));
  const answers = ({ clauses }: Entity, verb: Verb | undefined) =>
    verb && clauses.get(verb.id)?.some((clause) => acts(clause.rule));
  return entities.filter(
    (thing) => !isRoom(thing) && tried.some((verb) => answers(thing, verb) || answers(thing, verb.core)),
  );
}

function* studyClauses(planner: Planner, repertoire: Repertoire, owner: Entity): Work {
  const { world } = repertoire.survey;
  const uses = new Map<string, number>();
  for (const table of [owner.clauses, owner.asItem]) {
    // The verb that the author wrote first reads best in a walkthrough.
    const rankOf = ([id, { rule }]: [string, Clause]): number =>
      rule.label.slice(rule.label.lastIndexOf(".")).indexOf(id);
    const entries = [...table].flatMap(([id, clauses]) => clauses.map((clause): [string, Clause] => [id, clause]));
    for (const [id, clause] of entries.sort((one, other) => rankOf(one) - rankOf(other))) {
      const verb = world.verbs.get(id);
      if (!verb?.patterns.length || !acts(clause.rule)) continue;
      const named = thingsMatching(clause.matcher);
      const key = `${clause.rule.label} ${clause.matcher.match} ${named[0]?.index}`;
      uses.set(key, (uses.get(key) ?? 0) + 1);
      if ((uses.get(key) ?? 0) > mostSynonyms && !readsName(clause.rule, "verb")) continue;
      const bare = actionOf(verb, { target: isRoom(owner) ? nowhere : owner });
      const actions =
        table === owner.asItem
          ? (named.length > 0 ? named : [nowhere, ...targetsTriedBy(world, clause.rule)]).map((target) =>
              actionOf(verb, { target, item: owner }),
            )
          : partsMatching(repertoire, bare, clause).map((parts) => ({ ...bare, ...parts }));
      for (const action of actions) {
        const text =
          action.text ||
          (action.item !== nowhere && verb.mentionsItem && hasText(repertoire, id) ? action.item.name : "");
        studyAction(planner, { ...action, text }, isRoom(owner) ? owner : undefined, uses.get(key) !== 1);
      }
      yield;
    }
  }
}

const hasText = ({ verbs }: Repertoire, id: string): boolean => verbs.usages.get(id)?.slots.has("text") === true;

function studyChoice(planner: Planner, choice: Choice, room: Entity | undefined, menu: string): void {
  const { play, tasks } = planner;
  const { each, once, condition, rule } = choice;
  for (const member of each ? each.of.members : [nowhere]) {
    const action = actionFor(play, "choose", { choice: { choice, subject: member } });
    const task = taskFor(action);
    const key = `choice ${tasks.size}`;
    tasks.set(key, task);
    studyIn(planner, room && [room], key, task, (study, start) => {
      const listed = { ...(each ? withLocal(start, each.local, member) : start), self: start.room ?? nowhere, action };
      const course = needing(
        study,
        listed,
        slotIs(planner, menuSlot, menu ? encode(play.state, menu) : 0),
        once ? conditionFor(planner, { node: "happened", event: once }, false, listed) : always,
        condition ? conditionFor(planner, condition.tree, true, listed) : always,
      );
      if (once) noteWrite(study, course, eventSlotOf(play.state, once), "up");
      readRule(study, course, rule);
    });
  }
}

/** Each is read for a turn spent waiting, and for each action that it picks out. */
function studyOnlookers(planner: Planner, self: Entity, { before, after, eachTurn }: World | Entity): void {
  const { world } = planner;
  const room = isRoom(self) ? self : undefined;
  const wait = world.verbs.get("wait");
  for (const rule of [before, after, eachTurn]) {
    if (!rule) continue;
    studyIn(planner, room && [room], `${rule.label} ${self.index}`, undefined, (study, start) => {
      const course = { ...start, self, action: wait && world.options.parser ? actionOf(wait) : undefined };
      readRule(study, needing(study, course, outside(planner, self, nowhere)), rule);
    });
    for (const action of world.options.parser ? actionsAwaitedBy(world, rule) : []) {
      if (rule === before) studyAction(planner, action, room);
      else studySequel(planner, rule, self, action);
    }
  }
}

function studyOwnDoings(planner: Planner, self: Entity): void {
  const { play, graph } = planner;
  const rooms = isRoom(self) ? [self] : undefined;
  function study(rule: Rule | undefined, cause: () => Subgoal = () => always): void {
    if (!rule) return;
    studyIn(planner, rooms, `${rule.label} ${self.index}`, undefined, (study, start) =>
      readRule(study, needing(study, { ...start, self }, cause()), rule),
    );
  }
  study(self.arrive);
  studyOnlookers(planner, self, self);
  study(self.strikes, () => luckIn(planner));
  if (isMortal(self)) study(self.dies, () => deathOf(planner, self));
  for (const { property, rule } of self.changed) {
    const slot = property === "holder" ? undefined : propertySlotOf(play.state, self, property);
    const start = startCodeAt(play.state, slot ?? 0);
    study(rule, () => {
      // Such a rule mostly begins by asking where the thing now is.
      if (property === "holder" && rule.steps[0]?.step === "cases") return always;
      if (property === "holder" || slot === undefined) return outside(planner, self, self.startsIn ?? nowhere);
      if (property.type === "boolean") return slotIs(planner, slot, 1 - start);
      const holds = () => codeAt(play.state, slot) !== start;
      return factIn(graph, `${slot} changed`, { holds }, () => writesTo(planner, slot).map(({ way }) => way));
    });
  }
  const { timer } = self;
  const slot = timer && propertySlotOf(play.state, timer.target, timer.property);
  if (self.base !== "timer") return;
  studyIn(planner, undefined, `timer ${self.index}`, undefined, (study, start) => {
    const course = needing(study, start, keyIs(planner, self, "active", true));
    if (timer && slot !== undefined) noteWrite(study, course, slot, encode(play.state, timer.value));
    if (!self.activeWhen) noteWrite(study, course, keySlotOf(self, "active"), 0);
  });
}

/** The planner reads this game's facts from then on. */
export function* plannerFor(inquiry: Inquiry, play: Play): Work<Planner> {
  const { repertoire } = inquiry;
  const { world } = play;
  const graph = createGraph();
  const planner: Planner = {
    world,
    play,
    tracer: tracerFor(createPlay(world, play.library)),
    graph,
    writes: new Map(),
    shifts: new Map(),
    arrivals: new Map(),
    effects: new Map(),
    wins: [],
    tasks: new Map(),
    bars: new Map(),
    readings: new Map(),
    worn: new Set(),
    possessions: new Map(),
    work: 0,
    keepsakes: new Set(),
    spend(moves) {
      inquiry.transitions += moves;
    },
    guide: undefined,
    answers: repertoire.words.answers,
    condition: (tree, isWanted, bindings) => conditionFor(planner, tree, isWanted, bindings),
    study: (action, room) => studyAction(planner, action, room),
    insideOf: remembered((holder: Entity) => insideOf(planner, holder)),
    canBeBrought: (thing, room) => canBeBrought(planner, thing, room),
    welcomeIn: (room, purpose) => shared(graph, `${purpose} ${room.index}`, () => welcomeIn(planner, room, purpose)),
  };
  studyOnlookers(planner, nowhere, world);
  for (const entity of world.entities) {
    studyOwnDoings(planner, entity);
    for (const choice of entity.choices) studyChoice(planner, choice, entity, "");
    if (world.options.parser) yield* studyClauses(planner, repertoire, entity);
    if (entity.index % 64 === 0) yield;
  }
  for (const { id, choices } of world.menus.values())
    for (const choice of choices) studyChoice(planner, choice, undefined, id);
  for (const verb of world.verbs.values())
    if (verb.fallback && acts(verb.fallback)) studyAction(planner, actionOf(verb));
  return planner;
}
