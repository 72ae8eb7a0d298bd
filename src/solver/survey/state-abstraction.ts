// Which facts tell one state from another, and how finely.
import { nodesOf } from "../../model/traversal.js";
import type { Fact } from "../../state/facts.js";
import type { Bounds, StateAbstraction } from "../../state/search/snapshots.js";
import type { Survey } from "./survey.js";
import { nameReadBy, propertyName } from "./syntax.js";
import { constantsIn, periodsName } from "./uses.js";

const exact: Bounds = { least: -Infinity, most: Infinity, period: 1 };

/** They change only what the player is told. */
const unreadFields = new Set(["moved", "trail", "seenIn", "notes"]);

/**
 * A number that is only compared with constants, and never falls, can do nothing new once it is above them all. The
 * same goes for one that never rises, once it is below them. If its remainder is read too, it goes round and round.
 */
function boundsOf({ uses, rising, falling }: Survey, fact: Fact, ...names: string[]): Bounds | undefined {
  const found = names.flatMap((name) => uses.get(name) ?? []);
  if (found.length === 0) return undefined;
  if (fact.type !== "number" || found.includes("any")) return exact;
  const constants = found.flatMap(constantsIn).map(Number);
  const isTally = fact.section !== "vars" && fact.section !== "props";
  const periods = new Set(names.flatMap((name) => constantsIn(uses.get(periodsName(name)))).map(Number));
  const keepsLow = isTally || periods.size > 0 || names.some((name) => rising.has(name));
  return {
    least: keepsLow ? -Infinity : Math.min(...constants) - 1,
    most: names.some((name) => falling.has(name)) ? Infinity : Math.max(...constants, isTally ? 0 : -Infinity) + 1,
    period: [...periods].reduce((product, period) => product * period, 1),
  };
}

function boundsOfField(survey: Survey, fact: Fact): Bounds | undefined {
  const { name, entity } = fact;
  const exactIf = (matters: boolean) => (matters ? exact : undefined);
  if (name === "visits") return boundsOf(survey, fact, "visits", `visits ${entity.id}`);
  if (name === "seen") return exactIf(survey.subjects.has(entity) && entity.base !== "topic" && entity.base !== "room");
  if (name === "spot") return exactIf(survey.spotsMatter);
  // `back` is only a way to spell a direction, but this also says which room a thing in several was entered from.
  if (name === "cameFrom") return exactIf(entity.standsIn.length > 0);
  return exactIf(!unreadFields.has(name));
}

/** Pronouns and the counts of varying text are left out. So are the dice, which each search sees to in its own way. */
export function abstractionFor(survey: Survey): StateAbstraction {
  return (fact) => {
    switch (fact.section) {
      case "game":
        if (fact.name === "turns") return boundsOf(survey, fact, "turns");
        return ["player", "ended", "menu", "outerMenus", "speaker"].includes(fact.name) ? exact : undefined;
      case "vars":
        return boundsOf(survey, fact, `var ${fact.name}`);
      case "events":
        return boundsOf(survey, fact, `event ${fact.name}`);
      case "props":
        return boundsOf(survey, fact, propertyName(fact));
      case "fields":
        return boundsOfField(survey, fact);
      case "prose":
        return undefined;
    }
  };
}

const counted: Bounds = { least: -Infinity, most: 8, period: 1 };

/** Also tells states apart by what their points hang on, even if no ending does. */
export function abstractionWithPoints(survey: Survey): StateAbstraction {
  const forEndings = abstractionFor(survey);
  const names = new Set(
    survey.world.awards.flatMap((award) =>
      "event" in award
        ? `event ${award.event.id}`
        : nodesOf(("earned" in award ? award.earned : award.condition).tree).map(nameReadBy),
    ),
  );
  return (fact) => {
    const { section, name, entity } = fact;
    const bounds = forEndings(fact);
    if (bounds) return bounds;
    if (section === "events") return names.has(`event ${name}`) ? counted : undefined;
    if (section === "fields")
      return name === "visits" && (names.has(name) || names.has(`visits ${entity.id}`)) ? counted : undefined;
    return (section === "vars" || section === "props") &&
      names.has(section === "vars" ? `var ${name}` : propertyName(fact))
      ? exact
      : undefined;
  };
}
