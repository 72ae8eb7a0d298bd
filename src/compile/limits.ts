import type { Problem } from "../expressions/scope.js";

export const limits = {
  characters: { most: 16 * 1024 * 1024, name: "16 MB in all" },
  values: { most: 2_000_000, name: "2 million values" },
  entities: { most: 100_000, name: "100,000 rooms and things" },
  terms: { most: 1_000_000, name: "1 million words and signs in all its expressions" },
  pieces: { most: 500_000, name: "500,000 texts and rules" },
  expansions: {
    most: 2_000_000,
    name: "2 million clauses, props, exits and phrasings, once kinds and lists are spelt out",
  },
  media: { most: 64 * 1024 * 1024, name: "64 MB of pictures and sounds" },
  kits: { most: 100, name: "100 kits" },
  calls: { most: 20_000_000, name: "20 million words and signs, once the calls of functions are spelt out" },
  deferred: { most: 10_000, name: "10,000 `later` and `prompt` steps" },
  functionDepth: { most: 32, name: "functions calling each other 32 deep" },
  locals: { most: 100, name: "100 parameters, or 100 names in force at one `let`" },
  nesting: { most: 64, name: "nesting 64 deep" },
  kindDepth: { most: 64, name: "kinds nesting 64 deep" },
  views: { most: 100, name: "100 rooms in one `view`" },
  holderDepth: { most: 1000, name: "things nesting 1,000 deep" },
} as const;

export type Limit = keyof typeof limits;

export function pastLimit(limit: Limit, help?: string): Problem {
  return { code: "limit", message: `this world is past the limit of ${limits[limit].name}`, help };
}
