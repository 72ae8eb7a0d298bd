// Clauses that nothing the player types can match, judged by the patterns of their verbs.
import { parsePattern, type Slot, slotsOf } from "../../expressions/patterns.js";
import type { Verb } from "../../model/action.js";
import type { Entity } from "../../model/entity.js";
import { addTo } from "../../model/lookups.js";
import type { Matcher } from "../../model/rule.js";
import type { Compiled } from "../compile-world.js";
import { describe } from "../rules/clauses.js";

/** The slots of each pattern that leads to a verb's clauses. */
type PatternSlots = readonly ReadonlySet<Slot>[];

function formsOf(verb: Verb): Set<Slot>[] {
  return verb.patterns.flatMap((pattern) => {
    const slots = new Set(slotsOf(parsePattern(pattern)));
    // Free text may name a topic, and any physical verb may be given something to do it with.
    const mayAddItem = slots.has("text") || (verb.near && slots.has("target"));
    return mayAddItem ? [slots, new Set<Slot>(slots).add("item")] : [slots];
  });
}

export function warnOfDeadClauses({ world, build }: Compiled): void {
  const formsByVerb = new Map<string, Set<Slot>[]>();
  const tried = new Set<string>();
  for (const verb of world.verbs.values()) {
    for (const id of verb.core ? [verb.id, verb.core.id] : [verb.id]) {
      for (const form of formsOf(verb)) addTo(formsByVerb, id, form);
      if (build.used.has(verb)) tried.add(id);
    }
  }
  const judged = new Set<object>();
  for (const owner of world.entities) {
    for (const table of [owner.clauses, owner.asItem]) {
      if (judged.has(table)) continue;
      judged.add(table);
      for (const [verb, clauses] of table) {
        const forms = formsByVerb.get(verb);
        if (!forms || tried.has(verb)) continue;
        for (const { matcher, rule } of clauses) {
          const reason = (table === owner.clauses ? whyDead : whyDeadAsItem)(verb, forms, matcher, owner);
          if (reason)
            build.report.warn(rule.place, "dead-clause", `\`${verb}${describe(matcher)}\` can never match`, reason);
        }
      }
    }
  }
}

const has = (forms: PatternSlots, slot: Slot) => forms.some((form) => form.has(slot));

function whyDead(verb: string, allForms: PatternSlots, matcher: Matcher, owner: Entity): string | undefined {
  const isRoom = owner.base === "room";
  const forms = allForms.filter((form) => form.has("target") !== isRoom);
  if (forms.length === 0) {
    return isRoom
      ? `A room answers only verbs with no target, and \`${verb}\` always has one. Put this on a thing, or use \`before\`.`
      : `\`${verb}\` takes no target. ${verb === "look" ? "Looking at a thing is `examine`." : "Put this under a room's `verbs`."}`;
  }
  if (matcher.match !== "bare") return whyUnmatched(verb, forms, matcher);
  if (forms.some((form) => !form.has("item") && !form.has("text"))) return undefined;
  return `\`${verb}\` always comes with ${has(forms, "text") ? "words" : "an item"}. Write \`${verb} -> *\` to match any.`;
}

function whyUnmatched(verb: string, forms: PatternSlots, matcher: Matcher): string | undefined {
  if (matcher.match === "words") return has(forms, "text") ? undefined : `No pattern of \`${verb}\` has free text, T.`;
  if (matcher.match === "number") {
    return has(forms, "number") ? undefined : `No pattern of \`${verb}\` has a number, N.`;
  }
  if (matcher.match === "thing" && matcher.thing.base === "nowhere") return "Leave out `-> nowhere` to match no item.";
  if (has(forms, "item") || (matcher.match === "any" && has(forms, "number"))) return undefined;
  return `\`${verb}\` takes no item. Leave out the \`->\`, or give the verb a pattern with one.`;
}

function whyDeadAsItem(verb: string, forms: PatternSlots): string | undefined {
  return has(forms, "item") ? undefined : `\`${verb}\` takes no item. Put this under \`verbs\`.`;
}
