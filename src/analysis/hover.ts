// What an id or a key means, in Markdown.
import { standardMessages } from "../library/catalog.js";
import { type Analysis, type Occurrence, occurrenceAt } from "./analyse.js";
import { cursorIn, slotAt } from "./cursor.js";
import type { TextPosition } from "./ranges.js";

/** A world's own words stay text. */
const code = (text: string): string => `\`${text.replace(/[`\r\n]/g, " ")}\``;

function detailsOf({ compiled }: Analysis, { sort, id }: Occurrence): string[] {
  const build = compiled?.build;
  if (sort === "verb") return (build?.verbs.get(id)?.patterns ?? []).map(({ text }) => code(text));
  if (sort === "message") return [`The library says: ${code(standardMessages.get(id)?.text ?? "")}`];
  if (sort === "prop") return [`Type: ${build?.props.get(id)?.type ?? "not known"}`];
  if (sort === "kind") return [`Members: ${build?.kinds.get(id)?.members.length ?? 0}`];
  const [entity, variable] = sort === "name" ? [build?.entities.get(id), build?.variables.get(id)] : [];
  if (variable) {
    const { initial } = variable;
    return [`Starts as ${code(typeof initial === "object" ? initial.id : JSON.stringify(initial))}`];
  }
  if (!entity) return [];
  return [`Called ${code(entity.name)}`, ...(entity.startsIn ? [`Starts in ${code(entity.startsIn.id)}`] : [])];
}

function aboutKey(analysis: Analysis, file: string, { line, character }: TextPosition): string | undefined {
  const lines = analysis.lines.get(file) ?? [];
  const rest = /^\w*"?:/.exec(lines[line]?.slice(character) ?? "")?.[0];
  const { path } = cursorIn(lines, { line, character: character + (rest?.length ?? 0) });
  const slot = rest ? slotAt(analysis, file, path) : undefined;
  return slot?.description && `**${path.at(-1)}**: ${slot.shape.label}\n\n${slot.description}`;
}

export function hoverAt(analysis: Analysis, file: string, position: TextPosition): string | undefined {
  const occurrence = occurrenceAt(analysis, file, position);
  if (!occurrence) return aboutKey(analysis, file, position);
  const { sort, id } = occurrence;
  const role = analysis.symbols.find((symbol) => symbol.id === id && symbol.sort === sort)?.role ?? sort;
  return [`${role} ${code(id)}`, ...detailsOf(analysis, occurrence)].join("\n\n");
}
