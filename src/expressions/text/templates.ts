import type { Part, Template, Tree } from "../../model/expression.js";
import type { Place } from "../../model/source/place.js";
import { capitalise } from "../../model/text/text.js";
import {
  applicationClosure,
  type Closure,
  closureOf,
  conditionOf,
  entityOf,
  matchesIn,
  withBlame,
} from "../evaluate.js";
import type { ExpressionScope } from "../scope.js";
import { parseText } from "./parse-text.js";

/** Most texts hold no `${…}`, and then no scope is asked for. */
export function compileTemplate(source: string, place: Place, scopeOf: () => ExpressionScope): Template {
  if (!source.includes("${")) return { source, place, parts: [source], canFault: false, render: () => source };
  const { parts, canFault } = parseText(source, scopeOf());
  return { source, place, parts, canFault, render: withBlame(rendererOf(parts), place) };
}

function rendererOf(parts: readonly Part[]): Closure<string> {
  const pieces = parts.map((part) => (typeof part === "string" ? part : partRenderer(part)));
  return (frame) => {
    let text = "";
    for (const piece of pieces) text += typeof piece === "string" ? piece : piece(frame);
    return text;
  };
}

const capitalisedIf = (capital: boolean, render: Closure<string>): Closure<string> =>
  capital ? (frame) => capitalise(render(frame)) : render;

/** Rules compare a direction by its id, but a text prints what the language calls it. */
function isDirection(tree: Tree): boolean {
  if (tree.node === "name") return tree.name === "direction";
  return tree.node === "cell" && tree.column.name === "direction" && tree.column.type === "string";
}

function partRenderer(part: Exclude<Part, string>): Closure<string> {
  switch (part.part) {
    case "value": {
      const evaluate = part.value.node === "apply" ? applicationClosure(part.value, true) : closureOf(part.value);
      if (isDirection(part.value)) return (frame) => frame.reader.directionName(String(evaluate(frame)));
      return (frame) => {
        const value = evaluate(frame);
        return typeof value === "object" ? frame.reader.name(value, "bare", false) : String(value);
      };
    }
    case "name": {
      const subject = entityOf(part.subject);
      return (frame) => frame.reader.name(subject(frame), part.form, part.capital);
    }
    case "agreement": {
      const evaluate = part.subject && closureOf(part.subject);
      return (frame) => {
        const subject = evaluate?.(frame);
        return frame.reader.inflect(
          part,
          subject === undefined || typeof subject === "object" ? subject : Number(subject),
        );
      };
    }
    case "list": {
      const subject = entityOf(part.subject);
      return capitalisedIf(part.capital, (frame) => frame.reader.list(subject(frame)));
    }
    case "matches": {
      const holds = part.condition && conditionOf(part.condition);
      return capitalisedIf(part.capital, (frame) =>
        frame.reader.listValues(matchesIn(part.of, part.local, holds, frame)),
      );
    }
    case "if": {
      const branches = part.branches.map(({ condition, parts }) => ({
        holds: condition ? conditionOf(condition) : () => true,
        render: rendererOf(parts),
      }));
      return (frame) => branches.find((branch) => branch.holds(frame))?.render(frame) ?? "";
    }
    case "variation": {
      const entries = part.entries.map(rendererOf);
      return (frame) => entries[frame.reader.vary(part.variation, part.order, entries.length)]?.(frame) ?? "";
    }
  }
}
