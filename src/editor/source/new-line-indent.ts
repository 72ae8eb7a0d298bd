import { indentService, syntaxTree } from "@codemirror/language";

/** A key whose value is still to come. The group is what stands before the key. */
const openKey = /^( *(?:- +)*)[^\s#].*:(?: +[>|][+-]?)? *$/;

/** Enter moves in after a key that has no value yet, and otherwise stays level. A half-typed file has no tree to go by. */
export const newLineIndent = indentService.of(({ state, simulatedBreak, unit }, pos) => {
  if (simulatedBreak === null) return undefined;
  const { from, text } = state.doc.lineAt(pos);
  const isProse = syntaxTree(state).resolveInner(pos, -1).name === "BlockLiteralContent";
  const lead = isProse ? undefined : openKey.exec(text.slice(0, pos - from))?.[1];
  return lead === undefined ? text.search(/\S|$/) : lead.length + unit;
});
