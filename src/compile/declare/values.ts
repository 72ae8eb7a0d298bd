// Vars and props, whose first values fix their types.
import { builtInProperties, isWholeNumber, typeNames } from "../../expressions/words.js";
import { typeOf, type Value } from "../../model/expression.js";
import { remembered } from "../../model/lookups.js";
import { formatPlace } from "../../model/source/place.js";
import type { Build } from "../build.js";
import type { LayerData } from "../shapes/entities.js";
import { booleanIn, numberIn, oldBooleanIn, type ValueData } from "../shapes/scalars.js";
import type { Entries } from "../shapes/shape.js";
import type { Scalar } from "../yaml/nodes.js";
import { checkUnquoted } from "../yaml/prose-traps.js";
import type { Declaration } from "./declare.js";
import { checkId } from "./ids.js";
import { type DraftKind, type Kinds, lineageOf } from "./kinds.js";
import { entityAt } from "./references.js";

type Props = ReadonlyMap<string, Value>;

export function valueAt(build: Build, zone: string, data: ValueData | undefined): Value | undefined {
  if (!data) return undefined;
  if ("node" in data) return data.ref && entityAt(build, zone, data.ref);
  const { report } = build;
  const number = numberIn(data);
  const quoted = `Write \`"${data.text}"\` for a string.`;
  if (number === undefined) {
    const meant = data.isPlain && data.text.length > 1 ? oldBooleanIn(data) : undefined;
    if (meant !== undefined) {
      report.warn(
        data,
        "yaml-boolean",
        `YAML reads \`${data.text}\` as a word, not as ${meant}`,
        `Write \`${meant}\`. ${quoted}`,
      );
    }
    const flag = booleanIn(data);
    if (flag === undefined) checkUnquoted(data, false, report);
    if (/\w\u00a0\w/.test(data.text) && data.isPlain) {
      const help = "Type it again as an ordinary space. To keep it, put the value in quotes.";
      report.warn(data, "yaml-space", "this holds a no-break space, so it equals no string with an ordinary one", help);
    }
    if (/^[‐-―−]\d+$/.test(data.text) && data.isPlain) {
      const help = `For a number, write \`-${data.text.slice(1)}\`. ${quoted}`;
      report.warn(data, "yaml-dash", "this is a dash and no minus sign, so the value is a string", help);
    }
    return flag ?? data.text;
  }
  if (!isWholeNumber(number)) {
    return report.error(
      data,
      "bad-number",
      `\`${data.text}\` is not a whole number from -2147483648 to 2147483647`,
      quoted,
    );
  }
  if (/^0\d/.test(data.text))
    report.warn(data, "yaml-number", `YAML reads \`${data.text}\` as the number ${number}`, quoted);
  return number | 0;
}

export function declareVariables(build: Build, vars: Entries<ValueData>): void {
  for (const { key, value } of vars) {
    const initial = valueAt(build, "", value);
    if (initial === undefined || build.broken.has(key.text)) {
      build.broken.add(key.text);
      continue;
    }
    const variable = { index: build.variables.size, id: key.text, initial };
    build.variables.set(key.text, variable);
    build.declaredAt.set(variable, key);
  }
}

export function declareProps(build: Build, kinds: Kinds, declarations: readonly Declaration[]): void {
  const firstGiven = new Map<string, Scalar>();
  function ownProps(zone: string, data: LayerData | undefined): Props | undefined {
    if (!data?.props) return undefined;
    const props = new Map<string, Value>();
    for (const { key, value: written } of data.props) {
      const value = valueAt(build, zone, written);
      if (value === undefined) build.broken.add(key.text);
      else props.set(key.text, declareProp(build, key, value, firstGiven));
    }
    return props;
  }
  const byKind = new Map([...kinds.named.values()].map((kind) => [kind, ownProps("", kind.data)]));
  const propsOf = remembered(
    (kind: DraftKind): Props => new Map(lineageOf(kind).flatMap((each) => [...(byKind.get(each) ?? [])])),
  );
  for (const { kind, zone, data, entities } of declarations) {
    const [given, own] = [propsOf(kind), ownProps(zone, data)];
    const props = given.size === 0 ? own : own ? new Map([...given, ...own]) : given;
    if (!props) continue;
    // Each thing needs its own room in the store for every prop, even where the map is shared.
    build.report.spend("expansions", props.size * entities.length, data.node);
    for (const entity of entities) entity.props = props;
  }
}

function declareProp(build: Build, key: Scalar, value: Value, firstGiven: Map<string, Scalar>): Value {
  const name = key.text;
  const type = typeOf(value);
  const known = build.props.get(name);
  if (!known) {
    checkId(build, key);
    const builtIn = builtInProperties.get(name);
    build.props.set(name, { name, type, key: builtIn?.type === type ? builtIn.key : undefined });
    firstGiven.set(name, key);
  } else if (known.type !== type) {
    const message = `the prop \`${name}\` is ${typeNames[type]} here, but ${typeNames[known.type]} elsewhere`;
    const help = `It is first given at ${formatPlace(firstGiven.get(name) ?? key)}. A prop has one type across the world.`;
    build.report.error(key, "type-clash", message, help);
  }
  return value;
}
