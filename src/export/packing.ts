// Text as one short string that is safe inside HTML: gzipped, in base64.
import { toBase64 } from "@exodus/bytes/base64.js";

export async function packText(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
}

export async function unpackText(packed: string): Promise<string> {
  // A page's loader is this function and little else, so it does without the library.
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}
