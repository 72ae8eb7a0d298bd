// The ways in which prose and pasted text most often fail to parse.
import type { Problem } from "../../expressions/scope.js";

interface Trap extends Problem {
  readonly pattern: RegExp;
}

const blockAdvice = "Put the whole text in quotes, or write `>-` here and the text on indented lines below.";

export const curlyQuotes = {
  code: "yaml-curly-quote",
  message: "YAML reads curly quotes as part of the text",
  help: "Only straight quotes, `\"` and `'`, enclose a value. Put them in place of the curly ones, or around them.",
} as const;

export const wrongDash = {
  code: "yaml-dash",
  message: "this does not start an item of a list",
  help: "An item starts with a plain hyphen and a space: `- `. If this is prose, put the whole text in quotes.",
} as const;

export const tightColon = {
  code: "yaml-colon",
  message: "a key's colon needs a space after it",
  help: "Add one.",
} as const;

/** The start of a line such as `in:hall`, up to its colon. */
export const tightKey = /^\s*(?:- +)?\w+:(?=[^\s:])/;

/** What stands in place of `- ` at the start of a line. */
export const falseDash = /^(?:[‐-―−•·◦▪]|-(?=\p{L})|[*+](?= ))/u;

/** Each matches a value, with the place to point at as its first group. */
export const traps: readonly Trap[] = [
  { pattern: /^([“‘]).*: .*[”’]$/d, ...curlyQuotes },
  {
    pattern: /^(")(?:[^"\\]|\\.)*"\s*[^\s#:]/d,
    code: "yaml-quote",
    message: "text that starts with a quote must end at the closing quote",
    help: "Wrap the whole text in single quotes, as in `'\"Halt,\" he says.'`, or write `>-` here and the text below.",
  },
  {
    pattern: /^(')(?:[^']|'')*'(?!')\s*[^\s#:]/d,
    code: "yaml-quote",
    message: "text that starts with an apostrophe must end at the next one",
    help: "Wrap the whole text in double quotes, or write `>-` here and the text on indented lines below.",
  },
  {
    pattern: /^(\*)(?:$|\S*\s+[^\s#]|\s)/d,
    code: "yaml-asterisk",
    message: "YAML reads an opening `*` as an alias",
    help: blockAdvice,
  },
  {
    pattern: /^([@`%,\]}]|[>|](?![+\d-]*\s*(?:#|$))|[-?](?= )|&(?= )|!)/d,
    code: "yaml-first-character",
    message: "unquoted text cannot start with this character",
    help: blockAdvice,
  },
  {
    pattern: /^[[{](?:[^"]|"[^"]*")*?(\$\{)/d,
    code: "yaml-brace",
    message: "inside `{…}` or `[…]`, text that holds `${…}` must be quoted",
    help: 'Write it as in `{say: "You have ${coins} coins."}`.',
  },
  {
    pattern: /^[[{](?:[^"]|"[^"]*")*?[\p{L}\p{N}_](\[)/du,
    code: "yaml-index",
    message: "inside `{…}` or `[…]`, YAML reads this index as the start of a list",
    help: 'Put the whole value in quotes, as in `{set: "cost = fares[2].price"}`, or write it on its own line with no braces.',
  },
  {
    pattern: /^[[{](?:[^"]|"[^"]*")*?\w\((?:[^()"]|"[^"]*")*?(,) ?["']/d,
    code: "yaml-call",
    message: "inside `{…}` or `[…]` this comma cuts the call in two",
    help: "Put the whole value in the other kind of quotes, or write it on its own line with no braces.",
  },
  {
    pattern: /^(\[[^[\]]*\]|\{[^{}]*\})\s*[^\s#,:\]}]/d,
    code: "yaml-bracket",
    message: "YAML reads an opening bracket as the start of a list or map",
    help: blockAdvice,
  },
  {
    pattern: /^\{(?:[^"]|"[^"]*")*?: [^,{}[\]":]*(:) /d,
    code: "yaml-colon",
    message: "inside `{…}` this colon starts a second value",
    help: "Put a comma before each key, and put text that holds `: ` in quotes.",
  },
  {
    pattern: /^[[{](?:[^"]|"[^"]*")*?(?<=[:,[] ?)("[^"]*")\s*[^\s,:\]}]/d,
    code: "yaml-quote",
    message: "text that starts with a quote must end at the closing quote",
    help: "Wrap the whole text in single quotes, as in `'\"Halt,\" he says.'`, or add the missing comma.",
  },
  {
    pattern: /^[^"'[{#](?:(?! #).)*?(:)(?: |$)/d,
    code: "yaml-colon",
    message: "in unquoted text, YAML reads a colon before a space or a line's end as the end of a key",
    help: blockAdvice,
  },
];

export const slashComment = {
  code: "slash-comment",
  message: "neither YAML nor JSON has comments that start with `/`",
  help: "Remove it. In YAML a comment starts with `#`.",
} as const;

/** Each matches a line, at something that does not belong in the file. */
export const strays: readonly Trap[] = [
  {
    pattern: /^```/,
    code: "code-fence",
    message: "this is a Markdown code fence, not part of the world",
    help: "Remove it, at the top and at the bottom.",
  },
  {
    pattern: /(?<=^\s*|,\s*)\/[/*]/,
    ...slashComment,
  },
  {
    pattern: /(?<=^[ -]*)\t/,
    code: "yaml-tab",
    message: "YAML cannot be indented with tabs",
    help: "Indent with spaces, and set your editor to insert them for the Tab key.",
  },
  {
    pattern: /(?<=^[ -]*|^[^:]*:)[\u00a0\u2000-\u200a\u3000]/,
    code: "yaml-space",
    message: "this is a special space, which YAML reads as a letter",
    help: "Type it again as an ordinary space. Text pasted from a web page often holds these.",
  },
];
