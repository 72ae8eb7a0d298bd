import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

/** Where Node would find a package from this folder, or else where npm would put it. None of its code is loaded. */
export function packageFolder(name: string, from: string): string {
  const roots = createRequire(join(realpathSync(from), "world")).resolve.paths("a-package") ?? [];
  const found = roots.map((root) => join(root, name)).find((folder) => existsSync(join(folder, "package.json")));
  return found ?? resolve(from, "node_modules", name);
}
