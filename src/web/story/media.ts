// Shows a reply's pictures, and plays its sounds.
import type { Media } from "../../model/media.js";
import type { Passage } from "../../model/text/passage.js";
import { element, having } from "../dom.js";

export type UrlOf = (file: string) => string | undefined;

export interface MediaPlayer {
  /** Undefined for what is no picture, or has no file here. */
  pictureOf(media: Media | undefined): HTMLElement | undefined;
  /** New sounds take the place of those that are still playing. */
  play(passages: readonly Passage[]): void;
  /** Returns whether it is now muted. */
  toggleMute(): boolean;
  stop(): void;
}

export function mediaPlayerOf(urlOf: UrlOf = () => undefined): MediaPlayer {
  let playing: HTMLAudioElement[] = [];
  let isMuted = false;
  function stop(): void {
    for (const sound of playing) sound.pause();
  }
  return {
    stop,
    pictureOf(media) {
      const src = media?.type === "picture" && urlOf(media.file);
      // As an image, an SVG can run no script and fetch nothing.
      return src ? having(element("img", "picture"), { src, alt: media.alt }) : undefined;
    },
    play(passages) {
      const urls = passages.flatMap(({ media }) => (media?.type === "sound" && urlOf(media.file)) || []);
      if (isMuted || urls.length === 0) return;
      stop();
      playing = [...new Set(urls)].map((url) => new Audio(url));
      // A browser refuses to play before the first tap or key, and the story goes on without it.
      for (const sound of playing) sound.play().catch(() => undefined);
    },
    toggleMute() {
      stop();
      isMuted = !isMuted;
      return isMuted;
    },
  };
}
