import { decoderFor } from "../../model/text/encoding.js";
import { longestKeptLine } from "../../terminal/screen.js";

/** The lines of a stream, in batches as they arrive. Memory stays bounded however long a line is. */
export async function* lineBatchesOf(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  let endedInReturn = false;
  for await (const bytes of stream) {
    decoder ??= decoderFor(bytes);
    let text = decoder.decode(bytes, { stream: true });
    if (endedInReturn && text.startsWith("\n")) text = text.slice(1);
    endedInReturn = text.endsWith("\r");
    const lines = (unfinished + text).split(/\r\n?|\n/).map((line) => line.slice(0, longestKeptLine));
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) yield lines;
  }
  unfinished += decoder?.decode() ?? "";
  if (unfinished) yield [unfinished];
}
