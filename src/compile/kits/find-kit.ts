import { InputError } from "../../model/source/diagnostic.js";
import { didYouMean, quotedList } from "../diagnostics/nearest.js";
import type { Report } from "../diagnostics/report.js";
import type { WorldFiles } from "../files.js";
import type { Scalar } from "../yaml/nodes.js";
import { bundledFolder, isPackageName, packagesFolder } from "./paths.js";

/** A kit's folder, and its main file there as the kit names it. */
export interface KitFiles {
  readonly folder: string;
  readonly main: string;
}

/** Undefined, with the cause reported, if the name is neither a bundled kit nor a package that is one. */
export function findKit(files: WorldFiles, name: Scalar, report: Report): KitFiles | undefined {
  const { text } = name;
  const bundled = (files.list(bundledFolder) ?? []).map((file) => file.replace(/\.yaml$/, ""));
  if (bundled.includes(text)) return { folder: bundledFolder, main: `${text}.yaml` };
  const complain = (message: string, help: string) => report.error(name, "unknown-kit", message, help);
  if (!isPackageName(text) || /\.(ya?ml|json)$/.test(text)) {
    const help = text.includes(",") ? `For several, write \`[${text}]\`.` : "For a file of your own, use `include`.";
    return complain(`\`${text}\` is not the name of a kit`, help);
  }
  const folder = `${packagesFolder}/${text}`;
  let manifest: { lampwick?: unknown } | null;
  try {
    manifest = JSON.parse(files.read(`${folder}/package.json`));
  } catch (error) {
    if (error instanceof SyntaxError)
      return complain(`the package.json of \`${text}\` is damaged`, "Install it again.");
    if (!(error instanceof InputError)) throw error;
    if (files.list(folder)) return complain(error.message, "Install the package again.");
    const others = bundled.length > 0 ? ` The bundled kits are ${quotedList(bundled)}.` : "";
    const help = `If it is an npm package, run \`npm install ${text}\` in the world's folder.${others}`;
    return complain(`there is no kit \`${text}\``, didYouMean(report.speller.nearest(text, bundled)) ?? help);
  }
  if (typeof manifest?.lampwick === "string") return { folder, main: manifest.lampwick };
  return complain(
    `the package \`${text}\` is not a kit`,
    'A kit\'s package.json names its main file: `"lampwick": "kit.yaml"`.',
  );
}
