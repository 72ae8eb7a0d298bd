import { type DataOf, record } from "./record.js";
import { oneOf, term, text } from "./scalars.js";
import { either } from "./shape.js";

const path = term("a path");
const colour = term("a colour");

export const mediaFields = {
  file: [path, "The file, inside the world's folder."],
  alt: [text, "What it shows or sounds like, for those who cannot see or hear it. A picture must have this."],
} as const;
export type MediaData = DataOf<typeof mediaFields>;

export const picture = record("a picture", mediaFields, { required: ["file", "alt"] });
export const sound = either("a path, or `{file, alt}`", path, record("a sound", mediaFields, { required: ["file"] }));

export const themeFields = {
  background: [colour, 'The colour of the page, such as `"#fdf6e3"`. It needs `text`.'],
  text: [colour, "The colour of the prose. It needs `background`."],
  accent: [colour, "The colour of what can be tapped. It needs both of those."],
  font: [oneOf("serif", "sans"), "The style of the prose. Default: serif."],
} as const;
export type ThemeData = DataOf<typeof themeFields>;

export const theme = record("a theme", themeFields);
