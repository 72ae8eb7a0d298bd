import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or UTF-16 if the bytes open with its byte order mark. */
export function decoderFor(bytes: Uint8Array, options?: TextDecoderOptions): TextDecoder {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", options);
}
