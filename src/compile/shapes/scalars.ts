import { isWholeNumber } from "../../expressions/words.js";
import { didYouMean, quotedList } from "../diagnostics/nearest.js";
import type { Report } from "../diagnostics/report.js";
import { isEmpty, keyOf, type Node, partOf, type Scalar } from "../yaml/nodes.js";
import { withinCurlyQuotes } from "../yaml/pasted-text.js";
import { checkUnquoted } from "../yaml/prose-traps.js";
import { idIn } from "./habits.js";
import { record, reportColon } from "./record.js";
import { either, type Shape, wrongShape } from "./shape.js";

const anyScalar = () => ({ type: ["string", "number", "boolean"] });
const scalarOrNothing = () => ({ type: ["string", "number", "boolean", "null"] });
const numberPattern = /^(?:[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|0x[\da-fA-F]+|0o[0-7]+)$/;
const oldBooleans = /^(?:(yes|on|y)|no|off|n)$/i;

function readWords(node: Node, isProse: boolean, report: Report): Scalar | undefined {
  if (node.form === "scalar") {
    checkUnquoted(node, isProse, report);
    return node;
  }
  const pair = node.form === "map" && !node.isFlow ? node.pairs[0] : undefined;
  if (pair) return reportColon(keyOf(node.source, pair), report);
  const help = node.isFlow
    ? "YAML reads an opening bracket as a list or map. Put the whole text in quotes."
    : "For several lines, write `|` after the key and the lines below it, with no dashes.";
  return wrongShape(node, "text", report, help);
}

/** Prose, which may hold `${…}`. */
export const text: Shape<Scalar> = {
  label: "text",
  schema: scalarOrNothing,
  read: (node, report) => readWords(node, true, report),
};

/** As in `win:`, which has a default. Empty text stands for none. */
export const textOrNothing: Shape<Scalar> = {
  label: "text, or nothing",
  takesEmpty: true,
  schema: scalarOrNothing,
  read(node, report) {
    const scalar = text.read(node, report);
    return scalar && isEmpty(scalar) ? { ...scalar, text: "" } : scalar;
  },
};

/** A name or a title, shown as written. */
export const words: Shape<Scalar> = {
  label: "words",
  schema: scalarOrNothing,
  read: (node, report) => readWords(node, false, report),
};

function asWritten(label: string): Shape<Scalar> {
  return {
    label,
    schema: anyScalar,
    read: (node, report) => (node.form === "scalar" && !isEmpty(node) ? node : wrongShape(node, label, report)),
  };
}

/** A scalar whose meaning is checked later, once everything is declared. Curly quotes round it can only be YAML's. */
export function term(label: string): Shape<Scalar> {
  const shape = asWritten(label);
  return {
    ...shape,
    read(node, report) {
      const scalar = shape.read(node, report);
      const inner = scalar?.isPlain && withinCurlyQuotes(scalar.text);
      return inner ? partOf(scalar, { start: 1, end: 1 + inner.length }) : scalar;
    },
  };
}

export const id = term("an id");
export const condition = term("a condition");
export const expression = term("an expression");

export function booleanIn({ text, isPlain }: Scalar): boolean | undefined {
  if (!isPlain) return undefined;
  if (text === "true" || text === "True" || text === "TRUE") return true;
  return text === "false" || text === "False" || text === "FALSE" ? false : undefined;
}

export function numberIn({ text, isPlain }: Scalar): number | undefined {
  return isPlain && numberPattern.test(text) ? Number(text) + 0 : undefined;
}

/** What `yes`, `no`, `on` or `off` meant in older YAML. */
export function oldBooleanIn({ text }: Scalar): boolean | undefined {
  const match = oldBooleans.exec(text);
  return match ? match[1] !== undefined : undefined;
}

export const flag: Shape<boolean> = {
  label: "true or false",
  schema: () => ({ type: "boolean" }),
  read(node, report) {
    if (node.form !== "scalar") return wrongShape(node, flag.label, report);
    const value = booleanIn(node);
    if (value !== undefined) return value;
    const meant = oldBooleanIn(node);
    if (meant !== undefined) {
      report.error(
        node,
        "yaml-boolean",
        `YAML reads \`${node.text}\` as a word, not as ${meant}`,
        `Write \`${meant}\`.`,
      );
      return meant;
    }
    const isQuoted = /^(true|false)$/.test(node.text);
    return wrongShape(node, flag.label, report, isQuoted ? "Leave out the quotes." : undefined);
  },
};

/** `on: desk` reads well, but `on` is not where a thing is. */
export const onFlag: Shape<boolean> = {
  ...flag,
  read(node, report) {
    const holder = idIn(node);
    if (!holder || /^(?:true|false)$/i.test(holder) || oldBooleans.test(holder)) return flag.read(node, report);
    const help = `\`on\` says whether it is switched on. To put it on something, write \`in: ${holder}\`.`;
    return wrongShape(node, flag.label, report, help);
  },
};

export function whole(least = -2147483648): Shape<number> {
  const label = least < -1 ? "a whole number" : `a whole number from ${least} up`;
  return {
    label,
    schema: () => ({ type: "integer", minimum: least }),
    read(node, report) {
      if (node.form !== "scalar") return wrongShape(node, label, report);
      const value = numberIn(node);
      if (value !== undefined && isWholeNumber(value) && value >= least) return value | 0;
      if (!node.isPlain && numberPattern.test(node.text))
        return wrongShape(node, label, report, "Leave out the quotes.");
      const isHuge = value !== undefined && Math.abs(value) >= 2 ** 31;
      return wrongShape(node, label, report, isHuge ? "Numbers are 32-bit: the limit is 2147483647." : undefined);
    },
  };
}

export function oneOf<const Word extends string>(...choices: Word[]): Shape<Word> {
  const label = quotedList(choices, "or");
  return {
    label,
    schema: () => ({ enum: choices }),
    read(node, report) {
      const written = node.form === "scalar" ? node.text : "";
      const choice = choices.find((word) => word === written);
      return choice ?? wrongShape(node, label, report, didYouMean(report.speller.nearest(written, choices)));
    },
  };
}

const referenceFields = { ref: [id, "A room, a thing, `player` or `nowhere`."] } as const;
const valueLabel = "true, false, a whole number, a string or `{ref: id}`";
export const value = either(
  valueLabel,
  asWritten(valueLabel),
  record("a reference", referenceFields, { required: ["ref"] }),
);
export type ValueData = NonNullable<ReturnType<typeof value.read>>;
