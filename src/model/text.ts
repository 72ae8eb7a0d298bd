// Bidirectional overrides and line separators can rearrange a screen just as escape codes can.
const controls = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that is safe to show anywhere. Line breaks stay, and a tab becomes a space. */
export function withoutControls(text: string): string {
  return text.replace(controls, "").replaceAll("\t", " ");
}

/** The form in which words are compared: lower case, with no accents and with straight quotes. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"');
}

export function capitalise(text: string): string {
  return text.replace(/\p{L}|\p{N}/u, (first) => first.toUpperCase());
}
