import { type ExpressionToken, tokenise } from "../parse/tokens.js";
import { type Span, Unreadable } from "../scope.js";

/** One `${…}`. Its own span includes the braces. */
export interface Tag extends Span {
  /** What is inside, up to any colon. */
  readonly body: Span;
  /** What follows the colon in `${x: is|are}`. */
  readonly forms: string | undefined;
}

/** Splits a text into its literal stretches and its tags. */
export function* piecesOf(source: string): Generator<string | Tag> {
  let position = 0;
  for (let start = source.indexOf("${"); start !== -1; start = source.indexOf("${", position)) {
    if (start > position && source[start - 1] === "$") {
      yield `${source.slice(position, start)}{`;
      position = start + 2;
      continue;
    }
    if (start > position) yield source.slice(position, start);
    const tag = tagAt(source, start);
    yield tag;
    position = tag.end;
  }
  if (position < source.length) yield source.slice(position);
}

function tagAt(source: string, start: number): Tag {
  let stop = start + 2;
  for (; stop < source.length && source[stop] !== "}" && source[stop] !== ":"; stop += 1) {
    const character = source[stop];
    const isQuote = character === '"' || (character === "'" && !/^n't\b/.test(source.slice(stop - 1, stop + 3)));
    if (isQuote) stop = Math.max(stop, source.indexOf(character, stop + 1));
  }
  const close = source.indexOf("}", stop);
  if (close === -1) {
    const help = "Close it with `}`. To print `${` itself, write `$${`.";
    throw new Unreadable(
      { code: "text-syntax", message: "this `${` is never closed", help },
      { start, end: start + 2 },
    );
  }
  const forms = close > stop ? source.slice(stop + 1, close) : undefined;
  return { start, end: close + 1, body: { start: start + 2, end: stop }, forms };
}

/** The words that stand before a bracket, in an expression or a text. What cannot be read is reported elsewhere. */
export function callsWrittenIn(source: string, isText: boolean): ExpressionToken[] {
  try {
    const tags = isText ? [...piecesOf(source)].filter((piece) => typeof piece !== "string") : undefined;
    return (tags?.map(({ body }) => body) ?? [{ start: 0, end: source.length }]).flatMap((span) =>
      tokenise(source, span).filter((token, index, all) => token.sort === "word" && all[index + 1]?.text === "("),
    );
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}
