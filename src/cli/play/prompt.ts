/** A reply followed by the prompt. Drivers wait for a line that starts with `>`, so no other line may. */
export function withPrompt(text: string): string {
  return `${withoutPrompt(text)}\n>`;
}

export function withoutPrompt(text: string): string {
  if (text === "") return "";
  return `${text.includes(">") ? text.replace(/^>/gm, " >") : text}\n`;
}
