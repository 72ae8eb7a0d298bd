// What word processors and web pages leave in a text, unseen. It is read as the author saw it.
import { withoutControls } from "../../model/text/text.js";

const softBreaks = /[\v\f\u0085\u2028\u2029]+/g;
/** Before a key or a list's dash, a soft break was meant to end the line. */
const startOfLine = /^(?:[ \u00a0]*[a-z_]\w*:(?:\s|$)|[ \u00a0]{2,}- )/;
/** Characters of no width do work only within other scripts and emoji, so there they stay. */
const idleInvisibles = /(?<![^\0-\u024f\u2010-\u2027])[\u00ad\u200b-\u200f\u2060\ufeff]+(?![^\0-\u024f\u2010-\u2027])/g;
const rightToLeft = /[\u0590-\u08ff]/;
const specialSpaces = /[\u00a0\u2000-\u200a\u202f\u3000]/;

function withoutInvisibles(text: string): string {
  let isRightToLeft: boolean | undefined;
  return text.replace(idleInvisibles, (run, offset: number) => {
    isRightToLeft ??= rightToLeft.test(text);
    // One may stand for a blank, or keep YAML or `${` from reading the next character as a sign.
    const around = `${text.slice(Math.max(0, offset - 2), offset)}|${text.charAt(offset + run.length)}`;
    const isMeant = /\$\|\{|(["'])\|\1|[^\s] \|[#*&!]/.test(around) || (isRightToLeft && /[\u200e\u200f]/.test(run));
    return isMeant ? run : "";
  });
}

/** For the text of one value: a soft break parts two words, and an accent is one with its letter. */
export function cleanValue(text: string): string {
  const spaced = text.replace(softBreaks, (run, offset: number) =>
    /\S/.test(text.charAt(offset - 1)) && /\S/.test(text.charAt(offset + run.length)) ? " " : "",
  );
  return withoutInvisibles(spaced.replace(/[^\t\n\r -~]+/g, withoutControls)).normalize();
}

/** Outside prose, YAML takes a special space for a letter: in the indent, after a dash or key, and at the end. */
function withPlainSpaces(line: string): string {
  const plain = (part: string) => part.replace(/[^\S\t\r\n]/g, " ");
  const [head = ""] =
    /^\s*(?:-\s+)*(?:(?:"[^"]*"|[\p{Ll}_$][\p{L}\p{N}_]*(?:(?:,|\s+->)\s[^:]*)?):(?:\s+|$))?/u.exec(line) ?? [];
  const value = line
    .slice(head.length)
    .trimEnd()
    .replace(/(?<!\s)\s+(?=#\s\D)/, plain);
  const isFlow = /^[[{]/.test(value);
  const spaced = isFlow ? value.replace(/"[^"]*"|'[^']*'|([:,[{]\s+)/g, (all, gap) => (gap ? plain(gap) : all)) : value;
  return plain(head) + spaced + plain(line.slice(head.length + value.length));
}

/** Within a block of text, such spaces are the author's own layout. */
function withPlainLayout(text: string): string {
  let blockIndent = Number.POSITIVE_INFINITY;
  return text.replace(/.+/g, (written) => {
    if (written.search(/[^ ]|$/) > blockIndent || /^ *$/.test(written)) return written;
    const line = specialSpaces.test(written) ? withPlainSpaces(written) : written;
    const opensBlock = /[:-] +[|>][+\d-]{0,2}(?: +#.*| *)$/.test(line);
    // What follows a pasted line is pasted too, so its indent is mended like any other.
    if (line.trim())
      blockIndent =
        opensBlock && written.search(/[^ ]/) === line.search(/\S/) ? line.search(/\S/) : Number.POSITIVE_INFINITY;
    return line;
  });
}

export function cleanFile(written: string): string {
  if (!/[^\t\n\r -~]/.test(written)) return written;
  const isOneLine = !/[\r\n]/.test(written.trimEnd()) && !/^\s*\{/.test(written);
  const lined = written.replace(/^\ufeff+/, "").replace(softBreaks, (run, offset: number, text: string) => {
    const next = text.slice(offset + run.length, offset + run.length + 200);
    return isOneLine || startOfLine.test(next) ? "\n" : run;
  });
  const text = cleanValue(lined);
  return specialSpaces.test(text) ? withPlainLayout(text) : text;
}

/** What stands between curly quotes, which YAML takes for part of the text. */
export function withinCurlyQuotes(text: string): string | undefined {
  if (text < "‘") return undefined;
  const match = /^(?:[“”„]([^“”]*)[”“]|[‘’]([^‘’]*)’)$/.exec(text);
  return match?.[1] ?? match?.[2];
}
