import { didYouMean, quotedList } from "../diagnostics/nearest.js";
import type { Report } from "../diagnostics/report.js";
import { entryIn, isEmpty, keyOf, type Mapping, type Node, type Pair, type Scalar } from "../yaml/nodes.js";
import { checkUnquoted } from "../yaml/prose-traps.js";
import { wrongDash } from "../yaml/syntax-traps.js";
import type { Habit } from "./habits.js";
import { type Field, type Fields, type Shape, wrongShape } from "./shape.js";

/** Even a required key may be missing, since loading goes on past a mistake. */
export type DataOf<Table extends Fields> = { readonly node: Node } & {
  readonly [Key in keyof Table]?: Table[Key] extends Field<infer Data> ? Data : never;
};

interface RecordOptions {
  readonly required?: readonly string[];
  /** Advice for a key that is not in the table. */
  readonly otherKeys?: (key: string) => string | undefined;
  /** Knows what such a key was meant to do, which beats any guess from its spelling. */
  readonly habit?: (pair: Pair, node: Mapping) => Habit | undefined;
}

/** What other systems call the same keys. */
const synonyms = new Map([
  ["items", "things"],
  ["objects", "things"],
  ["locations", "rooms"],
  ["variables", "vars"],
  ["properties", "props"],
  ["desc", "description"],
  ["synonyms", "aliases"],
  ["alias", "aliases"],
  ["type", "kind"],
  ["location", "in"],
  ["room", "in"],
  ["inside", "in"],
  ["holder", "in"],
  ["condition", "if"],
  ["when", "if"],
  ["steps", "do"],
  ["print", "say"],
  ["goto", "go"],
  ["title", "name"],
  ["name", "title"],
]);

/** A map with a fixed set of keys. `label` is as in "a room". */
export function record<Table extends Fields>(
  label: string,
  table: Table,
  options: RecordOptions = {},
): Shape<DataOf<Table>> {
  const fields = new Map(Object.entries(table).map(([name, [shape]]) => [name, { name, shape }]));
  const { required = [] } = options;

  function likelyKey(written: string, report: Report): string | undefined {
    const synonym = synonyms.get(written);
    return synonym && fields.has(synonym) ? synonym : report.speller.nearest(written, fields.keys());
  }

  function readStray(pair: Pair, node: Mapping, data: Record<string, unknown>, report: Report): void {
    const key = keyOf(node.source, pair);
    const { value } = pair;
    const habit = options.habit?.(pair, node);
    const meant = habit ? habit.readAs : likelyKey(key.text, report);
    const known = fields.size <= 16 ? `Its keys are ${quotedList(fields.keys())}.` : undefined;
    const help = habit?.help ?? didYouMean(meant) ?? options.otherKeys?.(key.text) ?? known;
    if (!meant && isProse(key)) reportColon(key, report);
    else if (key.text === `-${meant}`) report.error(key, wrongDash.code, wrongDash.message, wrongDash.help);
    else report.error(key, "unknown-key", `${label} has no key \`${key.text}\``, help);
    const field = meant === undefined || entryIn(node, meant) ? undefined : fields.get(meant);
    if (field) {
      // Reading on from the likely key keeps what it declares from being missed.
      const read = () => field.shape.read(value, report);
      data[field.name] = value.form === "scalar" ? report.quietly(read) : read();
    } else if (value.form !== "scalar" && fields.has("rooms")) report.hasGaps = true;
  }

  return {
    label,
    inside: () => ({ fields: table }),
    schema: (define) =>
      define(label.replace(/^(an?|the) /, "").replace(/\W+/g, "-"), () => ({
        type: required.length > 0 ? "object" : ["object", "null"],
        properties: Object.fromEntries(
          Object.entries(table).map(([key, [shape, description]]) => [
            key,
            // A key with nothing after it counts as not given.
            required.includes(key)
              ? { description, allOf: [shape.schema(define)] }
              : { description, anyOf: [shape.schema(define), { type: "null" }] },
          ]),
        ),
        ...(required.length > 0 ? { required } : {}),
        additionalProperties: false,
      })),
    read(node, report) {
      if (node.form !== "map" && !(isEmpty(node) && required.length === 0)) {
        return wrongShape(
          node,
          label,
          report,
          `Write its keys on indented lines, as in \`${Object.keys(table)[0]}: …\`.`,
        );
      }
      const data: Record<string, unknown> = { node };
      if (node.form !== "map") return data as DataOf<Table>;
      let hasStrays = false;
      for (const pair of node.pairs) {
        const field = fields.get(pair.name);
        if (!field) {
          hasStrays = true;
          readStray(pair, node, data, report);
        } else if (field.shape.takesEmpty || !isEmpty(pair.value))
          data[field.name] = field.shape.read(pair.value, report);
        else if (field.shape.label === "text") checkUnquoted(pair.value as Scalar, true, report);
      }
      for (const key of required) {
        if (!hasStrays && !(key in data))
          report.error(node, "missing-key", `${label} needs \`${key}\``, table[key]?.[1]);
      }
      return data as DataOf<Table>;
    },
  };
}

function isProse(key: Scalar): boolean {
  return /^\p{Lu}| /u.test(key.text);
}

export function reportColon(key: Scalar, report: Report): undefined {
  const at = { source: key.source, offset: key.end, end: key.end + 1 };
  const message = `because of this colon, YAML reads \`${key.text}\` as a key and not as text`;
  return report.error(at, "yaml-colon", message, "Put the whole text in quotes.");
}
