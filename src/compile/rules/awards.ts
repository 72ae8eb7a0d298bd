import { compileExpression, expressionFrom } from "../../expressions/expressions.js";
import type { Tree } from "../../model/expression.js";
import type { Award } from "../../model/world.js";
import { type Build, topLevel } from "../build.js";
import { testedEvent } from "../declare/references.js";
import type { DataOf } from "../shapes/record.js";
import { numberIn, whole } from "../shapes/scalars.js";
import { wrongShape } from "../shapes/shape.js";
import type { awardFields, WorldData } from "../shapes/world.js";
import { entryIn, placeOf, type Scalar } from "../yaml/nodes.js";
import { compileLoop } from "./steps.js";
import { conditionAt, writtenAt } from "./written.js";

type AwardData = DataOf<typeof awardFields>;

export function compileAwards(build: Build, { points = [] }: WorldData): Award[] {
  return points.flatMap(({ key, value }): Award | [] => {
    if (value === undefined) return [];
    if (typeof value !== "number" && (value.each || value.of)) return awardForEach(build, key, value) ?? [];
    const worth = typeof value === "number" ? value : fixedWorth(build, value.worth);
    if (typeof value === "number" || !("while" in value))
      return { id: key.text, worth, event: testedEvent(build, key.text, () => key) };
    const condition = conditionAt(build, topLevel, value.while);
    return condition ? { id: key.text, worth, condition } : [];
  });
}

function fixedWorth({ report }: Build, worth: Scalar | undefined): number {
  if (!worth?.isPlain || numberIn(worth) !== undefined) return (worth && whole().read(worth, report)) ?? 0;
  return wrongShape(worth, "a whole number", report, "Only an award with `each` can work out its `worth`.") ?? 0;
}

function awardForEach(build: Build, key: Scalar, data: AwardData): Award | undefined {
  const missing = (["each", "of", "while"] as const).find((name) => !data[name]);
  if (missing || !data.each) {
    const help = "Write `{each: t, of: treasure, worth: t.value, while: t in case}`.";
    const at = entryIn(data.node, missing ?? "")?.key ?? key;
    return build.report.error(at, "missing-key", `an award for each of a kind needs \`${missing}\``, help);
  }
  const { loop, inner } = compileLoop(build, topLevel, data.each, { ...data, if: data.while }, false);
  const worth = data.worth && compileExpression(writtenAt(build, inner, data.worth, false), "number");
  if (!loop?.condition || !worth) return undefined;
  const sum = (condition: Tree | undefined, amount: Tree) =>
    expressionFrom<number>(
      { node: "total", local: loop.local, of: loop.of, condition, amount },
      "number",
      key.text,
      placeOf(key),
    );
  return {
    id: key.text,
    earned: sum(loop.condition.tree, worth.tree),
    most: sum(undefined, { node: "call", name: "max", operands: [worth.tree, { node: "literal", value: 0 }] }),
  };
}
