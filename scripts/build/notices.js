// The licence notices of the packages that a build has bundled.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function noticeFor(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

export function noticesFor(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  // An input with a colon is made by a plugin, and is no file.
  const folders = new Set(inputs.flatMap((input) => input.match(/^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].sort().map(noticeFor);
}

export function writeNotices(results) {
  const notices = ["The files in this folder include the following packages.", ...noticesFor(results)];
  writeFileSync("dist/third-party-licences.txt", `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
}

/** An exported page travels alone, so it carries its own notices. A carriage return would spoil the script's hash. */
export function addNotices(script, results) {
  const notices = [noticeFor("."), ...noticesFor(results)].join("\n\n").replaceAll("\r", "");
  appendFileSync(script, `/*\n${notices}\n*/\n`);
}
