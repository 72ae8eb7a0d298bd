// Pictures and sounds. Each is a text, its `alt`, that carries a file.
import type { Template } from "../model/expression.js";
import { extensionOf, type MediaSort, mediaTypes } from "../model/media.js";
import type { Build, Site } from "./build.js";
import { quotedList } from "./diagnostics/nearest.js";
import { attemptAt, pathWithin } from "./documents.js";
import type { WorldFiles } from "./files.js";
import { textAt } from "./rules/written.js";
import type { MediaData } from "./shapes/media.js";
import type { Scalar } from "./yaml/nodes.js";

const mostMegabytes = 4;

export function mediaAt(build: Build, site: Site, sort: MediaSort, data: MediaData | Scalar): Template | undefined {
  const { report } = build;
  const { file: written, alt } = "node" in data ? data : { file: data, alt: undefined };
  const file = written && pathWithin({ report, folder: "" }, written);
  if (!written || file === undefined) return undefined;
  if (!mediaTypes[sort].has(extensionOf(file))) {
    const help = `Its name must end in one of ${quotedList([...mediaTypes[sort].keys()])}.`;
    return report.error(written, "media-type", `\`${written.text}\` is not a ${sort} that a page can use`, help);
  }
  if (!build.media.has(file)) build.media.set(file, written);
  const text = textAt(build, site, alt ?? { ...written, text: "" });
  return Object.assign(text, { media: { type: sort, file } });
}

/** Where the world is only text in memory, the files are the concern of whoever shows them. */
export function checkMediaFiles({ report, media }: Build, files: WorldFiles): void {
  for (const [file, at] of media) {
    const size = attemptAt({ report }, at, () => files.sizeOf?.(file)) ?? 0;
    if (size <= mostMegabytes * 1024 * 1024) report.spend("media", size, at);
    else report.error(at, "limit", `\`${file}\` is past the limit of ${mostMegabytes} MB`, "Save it smaller.");
  }
}
