// Pictures and sounds, and how a published page looks.

export type MediaSort = "picture" | "sound";

/** A picture or a sound, as `--json` lists it. */
export interface Media {
  type: MediaSort;
  /** Its path from the world's folder. */
  file: string;
  alt: string;
}

/** By extension. A browser runs no script of an SVG that it shows as a picture. */
export const mediaTypes: Readonly<Record<MediaSort, ReadonlyMap<string, string>>> = {
  picture: new Map(
    Object.entries({
      png: "image/png",
      jpg: "image/jpeg",
      jpeg: "image/jpeg",
      gif: "image/gif",
      webp: "image/webp",
      avif: "image/avif",
      svg: "image/svg+xml",
    }),
  ),
  sound: new Map(
    Object.entries({ mp3: "audio/mpeg", ogg: "audio/ogg", opus: "audio/ogg", m4a: "audio/mp4", wav: "audio/wav" }),
  ),
};

export const extensionOf = (file: string): string => file.slice(file.lastIndexOf(".") + 1).toLowerCase();

export function mediaTypeOf(file: string): string | undefined {
  return mediaTypes.picture.get(extensionOf(file)) ?? mediaTypes.sound.get(extensionOf(file));
}

/** Colours are `#rrggbb`. What is left out follows the reader's light or dark setting. */
export interface Theme {
  readonly background?: string | undefined;
  readonly text?: string | undefined;
  readonly accent?: string | undefined;
  readonly font?: "serif" | "sans" | undefined;
}
