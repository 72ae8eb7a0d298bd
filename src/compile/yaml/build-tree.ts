import {
  type AliasEvent,
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from "js-yaml";
import type { Source } from "../../model/source/place.js";
import { isPrintableAscii, withoutControls } from "../../model/text/text.js";
import type { Allowance, Report, SourceRange } from "../diagnostics/report.js";
import { limits, pastLimit } from "../limits.js";
import { isEmpty, type Node, type Pair, type Scalar } from "./nodes.js";
import { nameOfKey, soundPairs } from "./pairs.js";
import { cleanValue } from "./pasted-text.js";

type NodeEvent = ScalarEvent | SequenceEvent | MappingEvent;

/** What an alias stands for, and what it costs each time. It has no node while that is still being read. */
interface Anchor {
  readonly at: SourceRange;
  node?: Node;
  values: number;
  characters: number;
  height: number;
  isUsed: boolean;
}

const aliasAdvice = "YAML aliases count as all that they expand to.";
const quoteAdvice = "Put the whole text in quotes.";

export function buildTree(source: Source, events: Event[], report: Report): Node {
  return new TreeBuilder(source, events, report).document();
}

class TreeBuilder {
  private readonly anchors = new Map<string, Anchor>();
  private readonly values: Allowance;
  private readonly hasTabs: boolean;
  /** The pairs of the maps being read. Cutting each map's from here makes an array of just the right size. */
  private readonly pairs: Pair[] = [];
  private readonly spellings = new Map<string, string>();
  private position = 0;
  private characters = 0;
  private deepest = 0;
  /** The end of the last scalar, which is where an empty one is said to stand. */
  private reached = 0;

  constructor(
    private readonly source: Source,
    private readonly events: (Event | undefined)[],
    private readonly report: Report,
  ) {
    this.values = report.allowance("values");
    this.hasTabs = source.text.includes("\t");
  }

  document(): Node {
    const documents: Node[] = [];
    while (this.take()) {
      const node = this.node(0);
      if (node && !isEmpty(node)) documents.push(node);
      if (node) this.take();
    }
    const [first, second] = documents;
    if (second) {
      const help = "Remove the `---` above it, or move this part to a file of its own and `include` that.";
      this.report.error(second, "second-document", "a second YAML document starts here", help);
    }
    for (const [name, { at, node, isUsed }] of this.anchors) {
      if (isUsed || node?.form !== "scalar" || !node.isPlain) continue;
      this.report.warn(at, "yaml-ampersand", `YAML reads \`&${name}\` as an anchor, and drops it`, quoteAdvice);
    }
    return first ?? this.blank(0);
  }

  /** Lets go of each event, so that they and the tree are never both held whole. */
  private take(): Event | undefined {
    const event = this.events[this.position];
    if (event) this.events[this.position++] = undefined;
    return event;
  }

  /** Undefined at the end of a list, map or document. */
  private node(depth: number): Node | undefined {
    const event = this.take();
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return undefined;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.tagStart >= 0) this.checkTag(event);
    return event.anchorStart >= 0 ? this.anchored(event, depth) : this.content(event, depth);
  }

  private content(event: NodeEvent, depth: number): Node {
    const node = event.type === EVENT_ID.SCALAR ? this.scalar(event) : this.collection(event, depth + 1);
    this.values.left -= 1;
    if (this.values.left < 0) throw this.report.refusal(node, pastLimit("values"));
    return node;
  }

  private scalar(event: ScalarEvent): Scalar {
    const { source } = this;
    if (event.valueStart < 0) return this.blank(this.reached);
    const text = this.textOf(event);
    const isPlain =
      event.style === SCALAR_STYLE.PLAIN && (event.tagStart < 0 || !source.text.startsWith("!!str", event.tagStart));
    return { form: "scalar", source, offset: event.valueStart, end: event.valueEnd, text, isPlain };
  }

  private textOf(event: ScalarEvent): string {
    let text = getScalarValue(this.source.text, event);
    // An escape, as JSON writes them, can spell anything that the file itself was cleaned of.
    if (!event.fast && event.style === SCALAR_STYLE.DOUBLE_QUOTED && !isPrintableAscii(text)) text = cleanValue(text);
    if (!event.fast || this.hasTabs) text = withoutControls(text);
    if (event.style === SCALAR_STYLE.LITERAL_BLOCK || event.style === SCALAR_STYLE.FOLDED_BLOCK) text = text.trimEnd();
    this.characters += text.length;
    this.reached = event.valueEnd;
    if (text.length > 12) return text;
    // Keys and ids come again and again. One string for each saves memory, and is hashed only once.
    const known = this.spellings.get(text);
    if (known === undefined) this.spellings.set(text, text);
    return known ?? text;
  }

  private blank(offset: number, isPlain = true): Scalar {
    return { form: "scalar", source: this.source, offset, end: offset, text: "", isPlain };
  }

  private collection(event: SequenceEvent | MappingEvent, depth: number): Node {
    const { source, report } = this;
    const offset = event.start;
    this.reach(depth, offset);
    this.reached = offset;
    const isFlow = event.style === COLLECTION_STYLE.FLOW;
    if (event.type === EVENT_ID.SEQUENCE) {
      const items: Node[] = [];
      for (let item = this.node(depth); item; item = this.node(depth)) items.push(item);
      return { form: "list", source, offset, isFlow, items };
    }
    const { pairs } = this;
    const first = pairs.length;
    while (this.plainPair(depth) || this.otherPair(depth));
    return { form: "map", source, offset, isFlow, pairs: soundPairs(source, pairs.splice(first), isFlow, report) };
  }

  /** Nearly every key is simple, and then needs no node of its own. */
  private plainPair(depth: number): boolean {
    const event = this.events[this.position];
    const isSimple = event?.type === EVENT_ID.SCALAR && event.fast && event.anchorStart < 0 && event.tagStart < 0;
    if (!isSimple || event.valueStart < 0 || !/\w/.test(this.source.text.charAt(event.valueStart))) return false;
    this.take();
    this.values.left -= 1;
    const name = this.textOf(event);
    const value = this.node(depth) ?? this.blank(event.valueEnd);
    this.pairs.push({ name, offset: event.valueStart, end: event.valueEnd, value });
    return true;
  }

  /** False at the end of the map. */
  private otherPair(depth: number): boolean {
    const key = this.node(depth);
    if (!key) return false;
    const value = this.node(depth) ?? this.blank(key.offset);
    const name = nameOfKey(key, this.report);
    if (name !== undefined && key.form === "scalar") this.pairs.push({ name, offset: key.offset, end: key.end, value });
    return true;
  }

  private reach(depth: number, offset: number): void {
    if (depth > limits.nesting.most) throw this.report.refusal({ source: this.source, offset }, pastLimit("nesting"));
    if (depth > this.deepest) this.deepest = depth;
  }

  private anchored(event: NodeEvent, depth: number): Node {
    const { source, characters, deepest } = this;
    const at = { source, offset: event.anchorStart - 1, end: event.anchorEnd };
    const anchor: Anchor = { at, values: this.values.left, characters: 0, height: 0, isUsed: false };
    this.anchors.set(source.text.slice(event.anchorStart, event.anchorEnd), anchor);
    this.deepest = depth;
    anchor.node = this.content(event, depth);
    anchor.values -= this.values.left;
    anchor.characters = this.characters - characters;
    anchor.height = this.deepest - depth;
    this.deepest = Math.max(deepest, this.deepest);
    return anchor.node;
  }

  private alias({ anchorStart, anchorEnd }: AliasEvent, depth: number): Node {
    const { source, report } = this;
    const at = { source, offset: anchorStart - 1, end: anchorEnd };
    const name = source.text.slice(anchorStart, anchorEnd);
    const anchor = this.anchors.get(name);
    if (!anchor) {
      const message = `YAML reads \`*${name}\` as an alias, and nothing above is marked \`&${name}\``;
      report.error(at, "yaml-asterisk", message, "If it is text that starts with `*`, put it in quotes.");
      return this.blank(at.offset, false);
    }
    if (!anchor.node) {
      const message = `the YAML alias \`*${name}\` loops, so it would expand past every limit`;
      throw report.refusal(at, { code: "limit", message, help: "An alias cannot stand inside what it names." });
    }
    anchor.isUsed = true;
    this.reach(depth + anchor.height, at.offset);
    this.characters += anchor.characters;
    report.spend("values", anchor.values, at, aliasAdvice);
    report.spend("characters", anchor.characters, at, aliasAdvice);
    return anchor.node;
  }

  private checkTag({ tagStart, tagEnd }: NodeEvent): void {
    const tag = this.source.text.slice(tagStart, tagEnd);
    if (/^!!(str|int|bool|map|seq|null|float)$/.test(tag)) return;
    const at = { source: this.source, offset: tagStart, end: tagEnd };
    const help = "If it is text, put it in quotes. In a condition, write `not` for `!`.";
    this.report.error(at, "yaml-tag", `YAML reads \`${tag}\` as a tag, and drops it`, help);
  }
}
