// A line as words and punctuation, each of which remembers how it was typed.

import type { Locale } from "../../model/language/locale.js";
import { addTo, remembered } from "../../model/lookups.js";
import { interned } from "../../model/text/text.js";

export interface Token {
  /** Folded. Any closing punctuation is `stop`, and a whole quotation is `quotation`. */
  readonly word: string;
  /** As typed, less any quotation marks. */
  readonly text: string;
  /** What was typed between the token before and this one. */
  readonly gap: string;
  /** Its `word` is the language's reading of what was typed, and cannot be had from `text` again. */
  readonly isRespelt?: boolean;
}

export type Tokens = readonly Token[];

export const stop = ".";
export const comma = ",";
export const quotation = '"';

const doubleQuoted = /["“”„«]([^"“”»]*)["“”»]?/;
// An apostrophe opens a quotation only before a word, and closes one only after a word.
const singleQuoted = /(?<!\S)['‘]((?:[^'‘’]|['’](?=\p{L}))+)['’](?!\p{L})/u;
const chunk = /[,;，、。]|(?:[^\s,;，、。"“”„«]|(?<=\d),(?=\d{3}(?!\d)))+/;
const pieces = new RegExp(`(\\s*)(?:${doubleQuoted.source}|${singleQuoted.source}|(${chunk.source}))`, "uy");
/** Most lines are like this, and have no marks to part from their words. */
const plainWords = /^[a-z]+(?: [a-z]+)*$/;
const closers = ".!?…:;。！？";
const commas = ",:，、";

function addChunk(locale: Locale, tokens: Token[], text: string, gap: string): void {
  let end = text.length;
  while (end > 0 && (closers.includes(text.charAt(end - 1)) || commas.includes(text.charAt(end - 1)))) end -= 1;
  const body = text.slice(0, end);
  if (body) tokens.push({ word: locale.grammar.fold(body), text: body, gap });
  const mark = text.slice(end);
  if (mark) tokens.push({ word: commas.includes(mark) ? comma : stop, text: mark, gap: body ? "" : gap });
}

const mostWordsKept = 4096;
const foldedWordsOf = remembered((_: Locale) => new Map<string, string>());

function plainTokens(locale: Locale, line: string): Token[] {
  const folded = foldedWordsOf(locale);
  if (folded.size > mostWordsKept) folded.clear();
  const tokens: Token[] = [];
  for (let start = 0; start < line.length; ) {
    const gap = line.indexOf(" ", start);
    const text = line.slice(start, gap < 0 ? line.length : gap);
    let word = folded.get(text);
    if (word === undefined) {
      word = interned(locale.grammar.fold(text));
      folded.set(interned(text), word);
    }
    tokens.push({ word, text, gap: start > 0 ? " " : "" });
    start += text.length + 1;
  }
  return tokens;
}

export function tokenise(locale: Locale, line: string): Token[] {
  if (plainWords.test(line)) return plainTokens(locale, line);
  const tokens: Token[] = [];
  pieces.lastIndex = 0;
  for (let match = pieces.exec(line); match; match = pieces.exec(line)) {
    const gap = match[1] ?? "";
    if (match[4] !== undefined) addChunk(locale, tokens, match[4], gap);
    else tokens.push({ word: quotation, text: match[2] ?? match[3] ?? "", gap });
  }
  return tokens;
}

export function tokenFor(word: string): Token {
  return { word, text: word, gap: " " };
}

export function textOf(tokens: Tokens): string {
  return tokens.map((token, index) => (index > 0 ? token.gap : "") + token.text).join("");
}

export function asTyped(tokens: Tokens): string {
  return textOf(tokens.map((token) => (token.word === quotation ? { ...token, text: `"${token.text}"` } : token)));
}

export function wordsOf(tokens: Tokens): string[] {
  return tokens.map((token) => token.word);
}

/** "" past either end. */
export function wordAt(tokens: Tokens, index: number): string {
  return tokens[index]?.word ?? "";
}

export function isPunctuation(word: string): boolean {
  return word === stop || word === comma;
}

const byFirstWord = remembered((phrases: readonly string[]) => {
  const index = new Map<string, string[][]>();
  for (const words of phrases.map((phrase) => phrase.split(" "))) addTo(index, words[0] ?? "", words);
  return index;
});

/** How many tokens the longest of these phrases to stand at this place takes up; 0 for none. */
export function phraseLengthAt(tokens: Tokens, start: number, phrases: readonly string[]): number {
  const candidates = byFirstWord(phrases).get(wordAt(tokens, start));
  if (!candidates) return 0;
  let longest = 0;
  for (const words of candidates) {
    if (words.every((word, index) => word === wordAt(tokens, start + index))) longest = Math.max(longest, words.length);
  }
  return longest;
}

export function replacing(tokens: Tokens, token: Token, others: Tokens): Token[] {
  const spaced = others.map((other, index) => (index === 0 ? { ...other, gap: token.gap } : other));
  return tokens.flatMap((each) => (each === token ? spaced : each));
}

/** Opens quotations, and parts words at hyphens, brackets and the like. */
export function loosened(locale: Locale, tokens: Tokens): Token[] {
  return tokens.flatMap((token) => {
    if (token.isRespelt || isPunctuation(token.word) || /^-?\d[\d.,]*$|^\d\d?:\d\d/.test(token.word)) return token;
    const parts = [...token.text.matchAll(/([\s\p{P}<>`]*)([^\s\p{P}<>`]+(?:['’]\p{L}+)?)/gu)];
    if (parts.length === 0) return token.word === quotation ? [] : token;
    return parts.map(([, gap = "", text = ""], index) => ({
      word: locale.grammar.fold(text),
      text,
      gap: index ? gap : token.gap,
    }));
  });
}
