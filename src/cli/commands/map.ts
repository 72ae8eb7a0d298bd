import { extname } from "node:path";
import { mapAsDot } from "../../map/as-dot.js";
import { mapAsSvg } from "../../map/as-svg.js";
import { mapAsText } from "../../map/as-text.js";
import { InputError } from "../../model/source/diagnostic.js";
import { loadWorldFile } from "../../node/world-files.js";
import { writeTextFile } from "../../node/write-file.js";

const formats = { svg: mapAsSvg, dot: mapAsDot, text: mapAsText };

interface MapOptions {
  readonly format?: keyof typeof formats;
  readonly out?: string;
}

export function run(nameOrPath: string, { format, out }: MapOptions): number {
  const extension = extname(out ?? "").toLowerCase();
  if (/^\.(?:ya?ml|json)$/.test(extension)) {
    throw new InputError(`Cannot write a map to ${out}: that is the name of a world. End it in .svg, .dot or .txt.`);
  }
  const implied = extension === ".svg" ? "svg" : extension === ".dot" || extension === ".gv" ? "dot" : "text";
  const map = formats[format ?? implied](loadWorldFile(nameOrPath));
  if (out === undefined) process.stdout.write(map);
  else writeTextFile(out, map, "other");
  return 0;
}
