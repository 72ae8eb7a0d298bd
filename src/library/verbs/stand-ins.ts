// Verbs that turn into others. They have no effects of their own, so every rule that guards the other verb still holds.
import { answererOf, effectiveAction, hasAnswer } from "../../engine/answers.js";
import type { Behaviour, Play } from "../../engine/play.js";
import type { Action } from "../../model/action.js";
import { isBlock } from "../../model/traits.js";
import { actionFor, hasClauseFor } from "../acting.js";
import type { VerbDefinition } from "../verb-definition.js";

type Becomes = NonNullable<Behaviour["becomes"]>;

/** Marks a behaviour that never performs, so that the solver knows it to have no effect. */
export const handlesNothing = (): boolean => false;

export function becoming(becomes?: Becomes): Behaviour {
  return { becomes, handles: handlesNothing, perform: () => "next" };
}

/** Makes the change only where the default reply would be given. */
export function unlessAnswered(change: Becomes): Becomes {
  return (play, action) => {
    const other = change(play, action);
    return other && !hasAnswer(play, action) ? effectiveAction(play, other) : undefined;
  };
}

/** A clause for its core verb is not enough: lifting a mat is looking under it, but never merely examining it. */
function hasOwnClause(play: Play, id: string, action: Action): boolean {
  const owner = answererOf(play, action);
  return (owner.clauses.has(id) || action.item.asItem.has(id)) && hasClauseFor(play, actionFor(play, id, action));
}

/** A stand-in is no way round the other verb's `range`. */
function isInRange(play: Play, id: string, { number }: Action): boolean {
  const [least, most] = play.world.verbs.get(id)?.range ?? [-Infinity, Infinity];
  return number === undefined || (number >= least && number <= most);
}

/** Lifting a trapdoor is pulling it, but pulling a block drags it along. */
const isFarFetched = (id: string, { verb, target }: Action): boolean =>
  verb.id === "lift" && id === "pull" && isBlock(target);

function standInFor({ tries = [], means }: VerbDefinition): Becomes {
  return unlessAnswered((play, action) => {
    const id = tries.find(
      (each) => hasOwnClause(play, each, action) && isInRange(play, each, action) && !isFarFetched(each, action),
    );
    if (id) return actionFor(play, id, action);
    const meant = means === undefined ? undefined : actionFor(play, means, action);
    return meant && hasAnswer(play, meant) ? meant : undefined;
  });
}

/** Works a definition's `tries` and `means` into its behaviour. */
export function withStandIns(definition: VerbDefinition): VerbDefinition {
  const { tries, means, behaviour = becoming() } = definition;
  if (!tries && !means) return definition;
  const standIn = standInFor(definition);
  const becomes: Becomes = (play, action) => {
    const own = behaviour.becomes?.(play, action);
    return own && own.verb !== action.verb ? own : (standIn(play, own ?? action) ?? own);
  };
  return { ...definition, behaviour: { ...behaviour, becomes } };
}
