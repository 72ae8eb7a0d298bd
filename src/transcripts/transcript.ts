// The transcript format: reading it, and writing it back.
import { InputError } from "../model/source/diagnostic.js";
import { invisibles } from "../model/text/text.js";
import { type Header, parseHeader } from "./header.js";

/** A command and its reply. The first of a transcript is the opening, which has no command. */
export interface Exchange {
  readonly input: string | null;
  /** The line of the command, or the first of the opening, counted from 1. */
  readonly line: number;
  /** Every line after the command as written, comments included. */
  readonly body: readonly string[];
}

export interface Transcript {
  readonly header: Header;
  /** The lines of the header as written. */
  readonly head: readonly string[];
  readonly exchanges: readonly Exchange[];
  readonly lineEnd: string;
}

/** Stands for a turn that passed by itself. */
export const idleCommand = "/idle";

const isComment = (line: string) => line.startsWith("#");
const isBlank = (line: string) => line.trim() === "";
const isCommand = (line: string) => line.startsWith(">");

/** The header runs from its first key to the next blank line or command. */
function headLength(lines: readonly string[]): number {
  const first = lines.findIndex((line) => !isBlank(line) && !isComment(line));
  const end = lines.findIndex((line, index) => index >= first && (isBlank(line) || isCommand(line)));
  return first < 0 || end < 0 ? lines.length : end;
}

export function parseTranscript(text: string, file: string): Transcript {
  if (isBlank(text)) throw new InputError(`${file}: the file is empty. A transcript starts with "world: FILE".`);
  const lines = text.split(/\r\n?|\n/);
  const head = lines.slice(0, headLength(lines));
  let body: string[] = [];
  const exchanges: Exchange[] = [{ input: null, line: head.length + 2, body }];
  for (const [index, line] of lines.slice(head.length).entries()) {
    if (isCommand(line)) {
      body = [];
      exchanges.push({ input: line.replace(/^> ?/, "").trimEnd(), line: head.length + index + 1, body });
    } else {
      body.push(line);
    }
  }
  return { header: parseHeader(head, file), head, exchanges, lineEnd: text.includes("\r\n") ? "\r\n" : "\n" };
}

/** A reply without what does not count: trailing spaces, blank lines around it, and the kind of space or accent. */
export function tidy(reply: string): string {
  const lines = reply.split("\n").map((line) =>
    line
      .replace(invisibles, "")
      .trimEnd()
      .replace(/[\u00A0\u202F]/g, " "),
  );
  return lines
    .slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1)
    .join("\n")
    .normalize();
}

export function expectedReply({ body }: Exchange): string {
  return tidy(body.flatMap((line) => (isComment(line) ? [] : line.replace(/^\\/, ""))).join("\n"));
}

const escapedLines = (reply: string) => (reply ? reply.replace(/^[>#\\]/gm, "\\$&").split("\n") : []);
const commandLines = (input: string | null) => (input === null ? [] : [`> ${input}`.trimEnd()]);

export function formatExchange(input: string | null, reply: string): string {
  return ["", ...commandLines(input), ...escapedLines(reply), ""].join("\n");
}

/** Comments before the old reply stay before the new one, and those within it go after. What followed it stays. */
function bodyWith(reply: string, { input, body }: Exchange): string[] {
  const isText = (line: string) => !isBlank(line) && !isComment(line);
  const first = body.findIndex(isText);
  const end = body.findLastIndex(isText) + 1;
  const before = first < 0 ? [] : body.slice(0, first);
  const within = body.slice(before.length, end).filter(isComment);
  const after = body.slice(end);
  if (input === null && !before.some(isBlank)) before.unshift("");
  if (!after.some(isBlank)) after.unshift("");
  return [...before, ...escapedLines(reply), ...within, ...after];
}

/** The transcript with these replies, one for each exchange. Only those that differ are touched. */
export function withReplies({ head, exchanges, lineEnd }: Transcript, replies: readonly string[]): string {
  const lines = exchanges.flatMap((exchange, index) => {
    const reply = replies[index] ?? "";
    const body = reply === expectedReply(exchange) ? exchange.body : bodyWith(reply, exchange);
    return [...commandLines(exchange.input), ...body];
  });
  return [...head, ...lines].join(lineEnd);
}
