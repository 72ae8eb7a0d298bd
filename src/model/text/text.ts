// Bidirectional overrides and line separators can rearrange a screen just as escape codes can.
const controls = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Characters of no width, which pasting leaves behind: soft hyphens, zero-width spaces and marks of direction. */
export const invisibles = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

export const isPrintableAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Text that is safe to show anywhere. Line breaks stay, and a tab becomes a space. */
export function withoutControls(text: string): string {
  return isPrintableAscii(text) ? text : text.replace(controls, "").replaceAll("\t", " ");
}

/** JSON that is safe to show. `JSON.stringify` alone leaves DEL, the C1 controls and the bidirectional ones raw. */
export function toJson(value: unknown): string {
  return escapedInJson(JSON.stringify(value));
}

export function escapedInJson(json: string): string {
  return json.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The form in which words are compared: lower case, with no accents and with straight quotes. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (isPrintableAscii(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(invisibles, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"');
}

/** The one copy that V8 keeps of a property's name. Two such words are compared without being read. */
export const interned = (word: string): string => Object.keys({ [word]: true })[0] ?? word;

/** As `join`, which takes several times as long over the few words or phrases of a turn. */
export function joined(texts: readonly string[], gap: string): string {
  let whole = texts[0] ?? "";
  for (let place = 1; place < texts.length; place += 1) whole += gap + texts[place];
  return whole;
}

export function capitalise(text: string): string {
  // The common case needs no search for the first letter.
  const first = text.charAt(0);
  if (first >= "a" && first <= "z") return first.toUpperCase() + text.slice(1);
  if (first >= "A" && first <= "Z") return text;
  return text.replace(/\p{L}|\p{N}/u, (letter) => letter.toUpperCase());
}

/** At most this many characters, and then "…" if there were more. */
export function clipped(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join("")}…` : text;
}

/** A name whose `${if}`s have been worked out, without the gaps that they leave. */
export function tidyName(name: string): string {
  return name.replace(/[ \n]+/g, " ").trim();
}
