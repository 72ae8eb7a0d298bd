// What a line has said on the way to a clause.

import { isPerson } from "../../../model/traits.js";
import type { Clause } from "../../../parser/clauses/clause.js";
import { isIt } from "../../../parser/nouns/pronouns.js";
import { thingsNamedIn } from "../context/context.js";
import type { Hearing, Lead } from "./hearing.js";

export function leadOf(hearing: Hearing, clause: Clause, passed: readonly Clause[]): Lead {
  const { scope } = hearing.chat;
  const [before = ""] = hearing.recentTexts;
  // `what does the lever do if I pull it`
  const told = [...passed.map(({ said }) => said), clause.frame];
  const own = told.map((said) => said.map((word) => scope.locale.grammar.withoutPossessive(word)).join(" "));
  const things = [...own.toReversed(), ...(hearing.hasActed ? [] : [before])].flatMap((text) =>
    thingsNamedIn(scope, text),
  );
  const addressee = [...passed, clause].findLast((each) => each.addressee.length > 0)?.addressee ?? [];
  const hasIt = clause.words.some((word) => isIt(scope, word));
  return {
    remarks: passed.filter(({ mood }) => mood !== "courtesy"),
    said: [...(hearing.hasMoved ? [] : [before]), ...own.slice(0, -1)].join(" . "),
    isCourteous: passed.some(({ mood }) => mood === "courtesy"),
    addressee,
    things,
    // An animal is "it" only if nothing else is.
    subject:
      things.find((thing) => !isPerson(thing)) ??
      (hasIt && !hearing.hasPlayed ? hearing.lastFind() : undefined) ??
      (addressee.length > 0 ? undefined : things[0]),
  };
}
