// Adds to a relaxed state what each clause may do, if a player may get to say its verb and its nouns.
import { type Entity, nowhere } from "../../model/entity.js";
import { remembered } from "../../model/lookups.js";
import type { Clause, ClauseTable, Matcher, Rule } from "../../model/rule.js";
import type { World } from "../../model/world.js";
import { acts } from "../survey/effects.js";
import { talkingVerbsIn } from "../survey/stand-ins.js";
import type { Survey } from "../survey/survey.js";
import { readsName, thingsMatching } from "../survey/syntax.js";
import { isCloseEnough, mustBePortable } from "./built-ins.js";
import { settingFor } from "./expressions.js";
import { roomsOf } from "./placements.js";
import { only } from "./possible.js";
import { Closeness, closenessOf, mayNotBe, type RelaxedState } from "./relaxed-state.js";
import { allowRule } from "./steps.js";

function mayBeItem(relaxed: RelaxedState, id: string, thing: Entity): boolean {
  const closeness = closenessOf(relaxed, thing);
  if (thing.base === "topic") return closeness > Closeness.none || mayNotBe(relaxed, thing, "hidden");
  if (closeness === Closeness.inHand || talkingVerbsIn(relaxed.play.world).has(id)) return true;
  return closeness > Closeness.none && !mustBePortable(relaxed, thing);
}

const hasViews = remembered(({ entities }: World) => entities.some(({ view }) => view.length > 0));

/** An item that cannot be in hand must be named where the target is. */
function mayMeet(relaxed: RelaxedState, id: string, item: Entity, target: Entity): boolean {
  const { placements, play } = relaxed;
  if (item.base === "topic" || target === nowhere || talkingVerbsIn(play.world).has(id) || hasViews(play.world))
    return true;
  if ([item, target].some((noun) => closenessOf(relaxed, noun) === Closeness.inHand)) return true;
  const rooms = roomsOf(placements, [target]);
  return [...roomsOf(placements, [item])].some((room) => rooms.has(room));
}

const readsItem = remembered((rule: Rule) => readsName(rule, "item"));
const namesThings = ({ match }: Matcher): boolean => match === "thing" || match === "kind";

function allowAsTarget(relaxed: RelaxedState, owner: Entity, id: string, { matcher, reach, rule }: Clause): void {
  const isRoom = owner.base === "room";
  const isTouched = closenessOf(relaxed, owner) >= Closeness.touched;
  if (!isRoom && !isTouched && (reach === "near" || (reach === "verb" && !isCloseEnough(relaxed, id, owner)))) return;
  const takesAny = !namesThings(matcher) && matcher.match !== "bare" && readsItem(rule);
  const named = takesAny ? relaxed.play.world.entities : thingsMatching(matcher);
  const items = named.filter(
    (thing) => mayBeItem(relaxed, id, thing) && (takesAny || mayMeet(relaxed, id, thing, owner)),
  );
  if (!namesThings(matcher)) items.push(nowhere);
  relaxed.work += items.length;
  const names = { target: only(isRoom ? nowhere : owner), item: new Set(items) };
  if (items.length > 0) allowRule(rule, settingFor(relaxed, owner, names));
}

function allowAsItem(relaxed: RelaxedState, item: Entity, id: string, { matcher, rule }: Clause): void {
  const named = namesThings(matcher) ? thingsMatching(matcher) : [nowhere, ...relaxed.closeness.keys()];
  const targets = named.filter((thing) => thing === nowhere || isCloseEnough(relaxed, id, thing));
  if (targets.length === 0 || !mayBeItem(relaxed, id, item)) return;
  allowRule(rule, settingFor(relaxed, item, { item: only(item), target: new Set(targets) }));
}

/** Most clauses only print. */
const activeClausesIn = remembered(({ world, effects }: Survey) => {
  const activeIn = (owner: Entity, table: ClauseTable) =>
    [...table].flatMap(([id, clauses]) =>
      clauses.filter(({ rule }) => acts(rule, effects)).map((clause) => ({ owner, id, clause })),
    );
  return {
    asTarget: world.entities.flatMap((owner) => activeIn(owner, owner.clauses)),
    asItem: world.entities.flatMap((owner) => activeIn(owner, owner.asItem)),
    defaults: [...world.verbs.values()].flatMap(({ fallback }) =>
      fallback && acts(fallback, effects) ? fallback : [],
    ),
  };
});

export function allowClauses(relaxed: RelaxedState, survey: Survey): void {
  const { rooms, closeness } = relaxed;
  const { asTarget, asItem, defaults } = activeClausesIn(survey);
  for (const { owner, id, clause } of asTarget) {
    if (rooms.has(owner) || closeness.has(owner)) allowAsTarget(relaxed, owner, id, clause);
  }
  for (const { owner, id, clause } of asItem) allowAsItem(relaxed, owner, id, clause);
  for (const rule of defaults)
    allowRule(rule, settingFor(relaxed, nowhere, { self: new Set([nowhere, ...closeness.keys()]) }));
}
