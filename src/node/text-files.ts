import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../model/diagnostic.js";
import { attempt } from "./file-errors.js";

/** Reads UTF-8, or UTF-16 with a byte order mark. */
export function readTextFile(path: string, mostMegabytes = 256): string {
  const refusal = (cause: string) => new InputError(`Cannot read ${path}: ${cause}.`);
  const bytes = attempt(`read ${path}`, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw refusal("it is a directory, not a file");
    if (!stats.isFile() && !stats.isFIFO()) throw refusal("it is not an ordinary file");
    if (stats.size > mostMegabytes * 1024 * 1024) throw refusal(`it is past the limit of ${mostMegabytes} MB`);
    return readFileSync(path);
  });
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [sound = ""] = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1);
    const line = sound.split("\n").length;
    throw refusal(`line ${line} is not valid ${encoding.toUpperCase()} text. Save the file in the UTF-8 encoding`);
  }
  if (text.slice(0, 2).includes("\0")) throw refusal("it is not UTF-8 text. Save the file in the UTF-8 encoding");
  return text;
}
