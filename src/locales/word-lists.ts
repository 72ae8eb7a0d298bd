/** Readers of the strings in which a language lists its words. Each list goes through `fold` first. */
export function wordLists(fold = (list: string) => list) {
  const words = (list: string): ReadonlySet<string> => new Set(fold(list).split(" "));
  const phrases = (list: string): string[] => fold(list).split(", ");

  /** Each word with its number. */
  const counted = (list: string, first: number, step = 1): [string, number][] =>
    fold(list)
      .split(" ")
      .map((word, index) => [word, first + index * step]);

  /** Each phrase with the key that lists it. */
  function meanings<Meaning extends string>(table: Record<Meaning, string>): Map<string, Meaning> {
    const entries = Object.entries(table) as [Meaning, string][];
    return new Map(entries.flatMap(([meaning, list]) => phrases(list).map((phrase) => [phrase, meaning] as const)));
  }
  return { words, phrases, counted, meanings };
}
