/** Text that is safe in HTML or SVG, between tags or in a quoted attribute. */
export function escaped(text: string): string {
  return text.replace(/[\ufffe\uffff]/g, "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
