import type { Theme } from "../model/media.js";

/** The variables of `paper.css` that a world's theme replaces. */
export function variablesOf({ background, text, accent = text, font }: Theme): [name: string, value: string][] {
  const type: [string, string][] = font === "sans" ? [["--font", "system-ui, sans-serif"]] : [];
  if (!background || !text || !accent) return type;
  const tint = (share: number) => `color-mix(in srgb, ${text} ${share}%, ${background})`;
  const shades = { paper: background, ink: text, quiet: tint(85), rule: tint(20), wash: tint(7) };
  const colours = Object.entries({ ...shades, accent, thing: accent, alarm: accent });
  return [...type, ...colours.map(([name, value]): [string, string] => [`--${name}`, value])];
}
