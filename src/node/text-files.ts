import { readFileSync, statSync } from "node:fs";
import { InputError } from "../model/source/diagnostic.js";
import { decoderFor } from "../model/text/encoding.js";
import { withFileErrors } from "./file-errors.js";

/** A file whose bytes are not text in an encoding that is read. */
export class EncodingError extends InputError {
  /** As much as could be read, from the start. */
  readonly sound: string;

  constructor(path: string, cause: string, sound: string) {
    super(`Cannot read ${path}: ${cause}. Save the file in the UTF-8 encoding.`);
    this.sound = sound;
  }
}

/** Reads UTF-8, or UTF-16 with a byte order mark. */
export function readTextFile(path: string, mostMegabytes = 256): string {
  const refusal = (cause: string) => new InputError(`Cannot read ${path}: ${cause}.`);
  const bytes = withFileErrors(`read ${path}`, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw refusal("it is a directory, not a file");
    if (!stats.isFile() && !stats.isFIFO()) throw refusal("it is not an ordinary file");
    if (stats.size > mostMegabytes * 1024 * 1024) throw refusal(`it is past the limit of ${mostMegabytes} MB`);
    return readFileSync(path);
  });
  const decoder = decoderFor(bytes, { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    const [sound = ""] = decoderFor(bytes).decode(bytes).split("\ufffd", 1);
    const line = sound.split("\n").length;
    throw new EncodingError(path, `line ${line} is not valid ${decoder.encoding.toUpperCase()} text`, sound);
  }
  if (text.slice(0, 2).includes("\0")) throw new EncodingError(path, "it is not UTF-8 text", text.replaceAll("\0", ""));
  return text;
}
