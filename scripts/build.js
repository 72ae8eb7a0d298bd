// Bundles the command line and the library into dist/. With --release, adds type declarations and licence notices.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { dependencyPatches } from "./dependency-patches.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const common = {
  outdir: "dist",
  bundle: true,
  metafile: true,
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  logLevel: "warning",
  define: {
    "process.env.NODE_ENV": '"production"',
    LAMPWICK_VERSION: JSON.stringify(readJson("package.json").version),
  },
};

const forNode = {
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
  platform: "node",
  target: "node20",
  format: "esm",
  splitting: true,
  plugins: [dependencyPatches],
  // Bundled CommonJS packages expect these two names.
  banner: {
    js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url),__filename=import.meta.filename;',
  },
};

/** Each of these is one esbuild run, laid over `common`. */
const bundles = [forNode];

function noticeFor(folder) {
  const { name, version, license } = readJson(join(folder, "package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

function writeNotices(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = ["The files in this folder include the following packages.", ...[...folders].sort().map(noticeFor)];
  writeFileSync("dist/third-party-licences.txt", `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
}

function writeDeclarations() {
  const flags = ["--declaration", "--emitDeclarationOnly", "--outDir", "dist/types"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
// esbuild has already printed its errors.
const results = await Promise.all(bundles.map((bundle) => build({ ...common, ...bundle }))).catch(() =>
  process.exit(1),
);
if (process.argv.includes("--release")) {
  writeNotices(results);
  writeDeclarations();
}
