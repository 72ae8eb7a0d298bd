// Lets Node itself load src/ under test. Vitest's loader turns each use of an import into a call of a getter, which
// makes the engine several times slower. So the source is stripped of its types once, and imported from there.
import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { constants } from "../../scripts/build/constants.js";

const source = fileURLToPath(new URL("../../src", import.meta.url));
const stripped = fileURLToPath(new URL("../../.cache/src", import.meta.url));

export function nativeSource() {
  return {
    name: "native-source",
    enforce: "pre",
    config() {
      const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\.d)\.tsx?$/.test(file));
      const entryPoints = files.map((file) => join(source, file));
      const options = { format: "esm", target: "node20", sourcemap: true, define: constants };
      buildSync({ entryPoints, outbase: source, outdir: stripped, ...options });
      return { test: { server: { deps: { external: [/\/\.cache\/src\//] } } } };
    },
    resolveId(name, importer) {
      if (!importer || !name.startsWith(".")) return;
      const path = join(importer, "..", name);
      if (path.startsWith(source + sep)) return join(stripped, relative(source, path));
    },
  };
}
