// What a language that is not bundled starts from: English words, and a grammar that adds nothing to a name.
import type { Inquiries } from "../model/language/inquiries.js";
import type { Grammar, Locale } from "../model/language/locale.js";
import { intlGrammar } from "./intl.js";

const never = "(?!)";
const none = new Set<never>();

const noInquiries: Inquiries = {
  cues: none,
  isWritten: () => false,
  wording: () => ({
    ...{ before: never, after: never, within: never, notNames: never },
    ...{ links: none, foreignWords: none, emptyWords: none, textWords: none },
    ...{ spellings: new Map(), states: new Map(), sorts: new Map(), forms: [] },
  }),
};

export function plainLocale(tag: string, english: Locale): Locale {
  const grammar: Grammar = {
    ...english.grammar,
    ...intlGrammar(tag),
    spellOut: () => undefined,
    withoutPossessive: (word) => word,
    pluralOf: (word) => word,
    singularNamesOf: () => [],
    agreementOf: ({ article, gender, pronoun }) => ({
      definite: "",
      indefinite: article ? `${article} ` : "",
      isPlural: pronoun === "they",
      pronoun: gender ? (gender === "feminine" ? "she" : "he") : (pronoun ?? "it"),
    }),
    pluralNameOf: ({ plural, name }) => plural || name,
    countOf: (count) => String(count),
  };
  return { ...english, tag, grammar, inquiries: noInquiries, wordy: undefined };
}
