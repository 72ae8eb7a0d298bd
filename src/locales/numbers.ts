import type { Locale } from "../model/language/locale.js";

/** `forty two` and `one hundred five` add up; `four two` and `twenty thirty` do not. */
function mayFollow(group: number, small: number): boolean {
  return group % 100 === 0 || (group % 100 >= 20 && group % 10 === 0 && small < 10);
}

function spelledNumber(locale: Locale, words: readonly string[]): number | undefined {
  const { numberPadding, scales, smallNumbers } = locale.words;
  let total = 0;
  let group = 0;
  if (numberPadding.has(words.at(-1) ?? "")) return undefined;
  for (const word of words) {
    const small = smallNumbers.get(word);
    const scale = scales.get(word);
    if (small !== undefined && mayFollow(group, small)) group += small;
    else if (scale !== undefined && scale < 1000) group = (group || 1) * scale;
    else if (scale !== undefined) [total, group] = [total + (group || 1) * scale, 0];
    else if (!numberPadding.has(word)) return undefined;
  }
  return total + group;
}

function digitsOf(locale: Locale, words: readonly string[]): string | undefined {
  const digits = words.map((word) => (/^\d+$/.test(word) ? word : String(locale.words.smallNumbers.get(word) ?? "")));
  return digits.every((digit) => digit.length === 1) ? digits.join("") : undefined;
}

/** The whole number that folded words make: in digits or words, or spelt out one digit at a time. `9:30` is 930. */
export function numberFrom(locale: Locale, typed: readonly string[]): number | undefined {
  const [first] = typed;
  if (!first) return undefined;
  if (typed.length === 1 && /^[-+#]?\d[\d,]*$/.test(first)) return Number(first.replace(/[#,]/g, "")) || 0;
  if (typed.length === 1 && /^\d\d?:[0-5]\d$/.test(first)) return Number(first.replace(":", ""));
  const isNegative = typed.length > 1 && locale.words.minusWords.has(first);
  const words = typed.slice(isNegative ? 1 : 0).flatMap((word) => word.split("-"));
  const digits = words.length === 1 ? words[0]?.match(/^\d+$/)?.[0] : digitsOf(locale, words);
  const size = digits === undefined ? spelledNumber(locale, words) : Number(digits);
  return isNegative && size ? -size : size;
}
