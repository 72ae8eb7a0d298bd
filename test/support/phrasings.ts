/** Each wording that a verb's patterns allow, with its slots still as letters. */
export function phrasingsOf({ patterns }: { readonly patterns: readonly string[] }): string[] {
  return patterns.flatMap((pattern) =>
    pattern
      .split(" ")
      .map((part) => part.split("|"))
      .reduce((starts, words) => starts.flatMap((start) => words.map((word) => `${start} ${word}`))),
  );
}
