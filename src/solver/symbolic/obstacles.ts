// Names what stands in the way of a proof, in the author's terms.
import { nowhere } from "../../model/entity.js";
import { isPerson, isRoom } from "../../model/traits.js";
import { type Fact, factAt } from "../../state/facts.js";
import type { State } from "../../state/state.js";
import type { Excess } from "./learning/learning.js";
import type { Operator } from "./task.js";

export function describeAction({ move, room }: Pick<Operator, "move" | "room">): string {
  if (!move) return room === nowhere ? "finding the player's room" : `the wire ${room.id}`;
  const { verb, target, item, direction, text, number, choice } = move.action;
  const nouns = [target, item].flatMap((noun) => (noun === nowhere ? [] : (noun.copyOf?.id ?? noun.id)));
  const words = choice
    ? [choice.choice.text.source]
    : [verb.id, nouns.join(", "), direction, item === nowhere ? text : "", number ?? ""];
  const action = `"${words.filter((word) => word !== "").join(" ")}"`;
  return isRoom(room) && (direction || target === nowhere) ? `${action} in ${room.id}` : action;
}

function describeFact({ section, entity, name }: Fact): string {
  if (section === "fields" && name === "holder") return `where ${entity.id} is`;
  return entity === nowhere ? name : `${entity.id}.${name}`;
}

export const describeOverflow = (fact: Fact): string => `${describeFact(fact)} can take too many values`;

const mostFactsNamed = 8;

export function describeExcess(state: State, { lesson, slots }: Excess): string {
  const isOwn = ({ entity, name }: Fact): boolean => entity === state.world.hero && name === "holder";
  const facts = slots.map((slot) => factAt(state, slot)).filter((fact) => !isOwn(fact));
  const names = facts
    .sort((one, other) => Number(isPerson(other.entity)) - Number(isPerson(one.entity)))
    .map(describeFact);
  if (names.length === 0) return `${describeAction(lesson)} can go too many ways`;
  const rest = names.length > mostFactsNamed ? `, and ${names.length - mostFactsNamed} more` : "";
  return `what ${describeAction(lesson)} does hangs on too many facts at once: ${names.slice(0, mostFactsNamed).join(", ")}${rest}`;
}
