// The values that the source declares and the build fills in.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), "utf8");

/** A bundled world is `NAME.yaml`, or a folder with a file of that name in it. */
function bundledWorld(entry) {
  const name = basename(entry, ".yaml");
  if (name !== entry) return { name, texts: { [entry]: read("worlds", entry) } };
  const paths = readdirSync(join(root, "worlds", name), { recursive: true }).filter((path) =>
    /\.(yaml|txt|svg)$/.test(path),
  );
  const texts = paths.sort().map((path) => [path.replaceAll("\\", "/"), read("worlds", name, path)]);
  return { name, texts: Object.fromEntries(texts) };
}

const entries = readdirSync(join(root, "worlds")).filter((entry) => /^[^.]+(\.yaml)?$/.test(entry));

const kits = readdirSync(join(root, "kits")).filter((entry) => entry.endsWith(".yaml"));

export const constants = {
  LAMPWICK_KITS: JSON.stringify(JSON.stringify(Object.fromEntries(kits.sort().map((kit) => [kit, read("kits", kit)])))),
  LAMPWICK_VERSION: JSON.stringify(JSON.parse(read("package.json")).version),
  LAMPWICK_WORLDS: JSON.stringify(JSON.stringify(entries.sort().map(bundledWorld))),
};
