// The parser's English. Every word here is folded.

export const articles: ReadonlySet<string> = new Set(["the", "a", "an", "some", "my"]);
