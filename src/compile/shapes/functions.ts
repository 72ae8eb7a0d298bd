// Functions and scripts, which are given values.
import { entryIn } from "../yaml/nodes.js";
import { type DataOf, record } from "./record.js";
import { expression, oneOf, text } from "./scalars.js";
import { mapOf, type Shape } from "./shape.js";
import { steps } from "./steps.js";

const parameters = mapOf("a map of types", oneOf("boolean", "number", "string", "thing"));
const takes = [parameters, "Its parameters in order, each a `boolean`, `number`, `string` or `thing`."] as const;

export const functionFields = {
  takes,
  value: [expression, "What it gives."],
  text: [text, "In place of `value`: a text, which it gives as a string."],
} as const;
export type FunctionData = DataOf<typeof functionFields>;

export const scriptFields = { takes, do: [steps, "Its steps."] } as const;
export type ScriptData = DataOf<typeof scriptFields>;

const longScript = record("a script", scriptFields, { required: ["do"] });

/** A script that takes nothing may be its steps alone. */
export const script: Shape<ScriptData> = {
  label: "a script",
  schema: (define) => ({ anyOf: [steps.schema(define), longScript.schema(define)] }),
  read(node, report) {
    const isStep = ["each", "pick", "of", "later", "prompt", "if"].some((key) => entryIn(node, key));
    const isLong = entryIn(node, "takes") || (entryIn(node, "do") && !isStep);
    return isLong ? longScript.read(node, report) : { node, do: steps.read(node, report) ?? [] };
  },
};
