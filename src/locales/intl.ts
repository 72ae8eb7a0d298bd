// The rules of a language that the platform knows.
import type { Grammar } from "../model/language/locale.js";
import { withoutMarks } from "../model/text/passage.js";

const categories = ["zero", "one", "two", "few", "many", "other"];

export function intlGrammar(tag: string): Pick<Grammar, "isPluralCount" | "pluralCategoryOf" | "series" | "join"> {
  const rules = new Intl.PluralRules(tag);
  const used: readonly string[] = rules.resolvedOptions().pluralCategories;
  const ordered = categories.filter((category) => used.includes(category));
  const formats = {
    and: new Intl.ListFormat(tag, { type: "conjunction" }),
    or: new Intl.ListFormat(tag, { type: "disjunction" }),
  };
  const separator = formats.and.formatToParts(["a", "b", "c"])[1]?.value;
  return {
    isPluralCount: (count) => rules.select(count) !== "one",
    pluralCategoryOf: (count) => ordered.indexOf(rules.select(count)),
    series: (phrases) => phrases.join(separator),
    join(phrases, conjunction) {
      // The conjunction may depend on the first letter of what follows it.
      const parts = formats[conjunction].formatToParts(phrases.map(withoutMarks));
      const rest = [...phrases];
      return parts.map(({ type, value }) => (type === "element" ? rest.shift() : value)).join("");
    },
  };
}
