// The ids that a world has to offer, by the part that they play.
import { attributes, builtInNames, builtInProperties, laterNames, signatures } from "../expressions/words.js";
import { standardMessages, standardVerbs } from "../library/catalog.js";
import { standardDirections } from "../library/directions.js";
import { builtInKinds } from "../model/entity.js";
import type { Analysis } from "./analyse.js";
import type { Role } from "./symbols.js";

export type WordSort = Role | "key" | "direction" | "word";

export interface Word {
  readonly label: string;
  readonly sort: WordSort;
  readonly detail?: string | undefined;
}

export const wordsOfSort = (sort: WordSort, labels: Iterable<string>): Word[] =>
  [...labels].map((label) => ({ label, sort }));

export const expressionWords = (): Word[] =>
  wordsOfSort("word", [...builtInNames.keys(), ...laterNames.keys(), "hero", "nowhere", "true", "false"]);

function declaredWords({ symbols, compiled }: Analysis, role: Role): Word[] {
  return symbols
    .filter((symbol) => symbol.role === role)
    .map(({ id }) => ({ label: id, sort: role, detail: compiled?.build.entities.get(id)?.name }));
}

export function wordsFor(analysis: Analysis, sort: WordSort): Word[] {
  const build = analysis.compiled?.build;
  switch (sort) {
    case "kind":
      return wordsOfSort(sort, build?.kinds.keys() ?? builtInKinds);
    case "verb":
      return [...(build?.verbs ?? standardVerbs).values()].map(({ id, patterns }) => ({
        label: id,
        sort,
        detail: patterns[0]?.text,
      }));
    case "message":
      return [...standardMessages.values()].map(({ id, text }) => ({ label: id, sort, detail: text }));
    case "direction":
      return wordsOfSort(sort, [...standardDirections, ...(build?.directions ?? [])]);
    case "event":
      return wordsOfSort(sort, build?.markedEvents ?? []);
    case "countdown":
      return wordsOfSort(sort, build?.countdowns.keys() ?? []);
    case "key":
      return wordsOfSort(sort, [...builtInProperties.keys(), ...attributes.keys()]);
    case "function":
      return [
        ...declaredWords(analysis, sort),
        ...wordsOfSort(sort, [...signatures.keys(), "happened", "times", "sum", "pending"]),
      ];
    case "word":
      return wordsOfSort(sort, ["player", "nowhere"]);
    default:
      return declaredWords(analysis, sort);
  }
}
