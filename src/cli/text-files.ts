import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../model/diagnostic.js";

/** The system's own words for a failure, without Node's code and call. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Reads UTF-8, or UTF-16 with a byte order mark. */
export function readTextFile(path: string, mostMegabytes = 256): string {
  const refusal = (cause: string) => new InputError(`Cannot read ${path}: ${cause}.`);
  let bytes: Buffer;
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw refusal("it is a directory, not a file");
    if (!stats.isFile() && !stats.isFIFO()) throw refusal("it is not an ordinary file");
    if (stats.size > mostMegabytes * 1024 * 1024) throw refusal(`it is past the limit of ${mostMegabytes} MB`);
    bytes = readFileSync(path);
  } catch (error) {
    throw error instanceof InputError ? error : refusal(causeOf(error));
  }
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
