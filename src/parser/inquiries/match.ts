// Matches a sentence against the locale's forms of question.
import type { AskedSort, AskedState, InquiryKind, InquiryWording } from "../../model/language/inquiries.js";
import type { Locale } from "../../model/language/locale.js";
import { remembered } from "../../model/lookups.js";
import { type Scope, thingsWithWord } from "../nouns/scope.js";
import { isPunctuation, loosened, type Tokens } from "../words/tokens.js";

export type Phrase = readonly string[];

/** A slot that the form lacks is empty. */
export interface MatchedInquiry {
  readonly kind: InquiryKind;
  readonly thing: Phrase;
  readonly holder: Phrase;
  readonly words: Phrase;
  readonly state: AskedState | undefined;
  readonly sort: AskedSort | undefined;
}

/** Nothing longer is tried as a question, which keeps any line quick to read. */
export const longestInquiry = 32;
const mostPaddings = 4;

export const wordingOf = remembered((locale: Locale): InquiryWording => locale.inquiries.wording());

const patternsOf = remembered(({ forms, states, sorts, before, after, within, notNames }: InquiryWording) => {
  const slots: Record<string, string> = {
    state: `(?<state>${[...states.keys()].join("|")})`,
    sort: `(?<sort>${[...sorts.keys()].join("|")})`,
  };
  // A group's name can be used only once, so each further use of a slot is numbered.
  const compile = (source: string): RegExp => {
    const filled = source.replace(
      /\{([a-z]+)\}/g,
      (_, name, place) =>
        slots[name] ?? `${name === "words" ? "" : `(?!(?:${notNames})(?: |$))`}(?<${name}_${place}>.+?)`,
    );
    return new RegExp(`^(?:${filled})$`);
  };
  return {
    forms: forms.flatMap(([kind, ...sources]) => sources.map((source) => ({ kind, pattern: compile(source) }))),
    before: new RegExp(`^(?:${before}) `),
    after: new RegExp(` (?:${after})$`),
    within: new RegExp(` (?:${within})(?= )`, "g"),
  };
});

/** The text with none of its padding, then with more and more of it. */
function stripped(text: string, padding: RegExp): string[] {
  const texts = [text];
  for (let rest = text; texts.length <= mostPaddings && padding.test(rest); texts.unshift(rest))
    rest = rest.replace(padding, "");
  return texts;
}

function plainTextOf(scope: Scope, tokens: Tokens): string {
  const wording = wordingOf(scope.locale);
  const words = loosened(scope.locale, tokens).flatMap(({ word }) => {
    const full = wording.spellings.get(word);
    return isPunctuation(word) ? [] : full && thingsWithWord(scope, word).length === 0 ? full : word;
  });
  return ` ${words.join(" ")} `.replace(patternsOf(wording).within, "").trim();
}

/** Every way to take the sentence as a question, the likeliest first. */
export function* inquiriesIn(scope: Scope, tokens: Tokens): Generator<MatchedInquiry> {
  const wording = wordingOf(scope.locale);
  const { forms, before, after } = patternsOf(wording);
  const texts = stripped(plainTextOf(scope, tokens), before).flatMap((text) => stripped(text, after));
  for (const { kind, pattern } of forms) {
    for (const text of texts) {
      const match = pattern.exec(text);
      if (!match) continue;
      const groups = Object.entries(match.groups ?? {});
      const slot = (name: string): string => groups.find(([key, value]) => value && key.startsWith(name))?.[1] ?? "";
      const phrase = (name: string): Phrase => slot(name).split(" ").filter(Boolean);
      const [state, sort] = [wording.states.get(slot("state")), wording.sorts.get(slot("sort"))];
      yield {
        kind,
        thing: phrase("thing"),
        holder: phrase("holder"),
        words: phrase(sort ? "sort" : "words"),
        state,
        sort,
      };
    }
  }
}
