// Makes a checkout ready to run: installs the tools if they are missing, and builds if dist/ is stale.
// With --release, which npm's own `prepare` step passes, it always builds the whole package.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Standard input and output are left for the game, which may be piped. */
const stdio = ["ignore", 2, 2];

function runNode(...words) {
  const { status } = spawnSync(process.execPath, words, { stdio });
  if (status !== 0) process.exit(status ?? 1);
}

/** The flags undo those of an outer `npm install -g` or `npm pack --dry-run`, which reach here in the environment. */
function installTools() {
  const flags = ["--global=false", "--dry-run=false", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // The lock file is npm's, so npm installs even under pnpm or Yarn.
  if (spawnSync(`npm ci --prefix . ${flags.join(" ")}`, { stdio, shell: true }).status === 0) return;
  console.error('Could not install the build tools with npm. Run "npm install", "pnpm install" or "yarn" first.');
  process.exit(1);
}

/**
 * For `npm install -g git+…`, npm runs an inner install in a throwaway clone. That inherits `-g`, and so links the
 * clone into the place where the outer install is about to unpack the package.
 */
function unlinkThrowawayClone() {
  const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix } = process.env;
  if (!isGitInstall || !prefix) return;
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "lampwick");
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== realpathSync(".")) return;
  rmSync(link);
  mkdirSync(link);
}

function isStale() {
  const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ["src", "scripts", "worlds", "kits"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const builtAt = changedAt("dist/cli.js");
  return [...sources, "package.json", "package-lock.json"].some((path) => changedAt(path) > builtAt);
}

if (!existsSync("node_modules/esbuild")) installTools();
if (process.argv.includes("--release")) {
  runNode("scripts/build.js", "--release");
  unlinkThrowawayClone();
} else if (isStale()) {
  runNode("scripts/build.js");
}
