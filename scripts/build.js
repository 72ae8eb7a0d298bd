// Bundles the command line, the library and the web page into dist/. With --release, adds type declarations and licence notices.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

const forNode = { platform: "node", target: "node20" };

const library = { ...forNode, entryPoints: { index: "src/index.ts" }, format: "esm" };

/** One function, which bin/lampwick.js calls. What is imported lazily is in it, but runs only when asked for. */
const commandLine = {
  ...forNode,
  entryPoints: { cli: "src/cli/main.ts" },
  format: "cjs",
  banner: {
    js: '(function(require,__filename){"use strict";const ownUrl=require("node:url").pathToFileURL(__filename).href;',
  },
  footer: { js: "})" },
  define: { ...common.define, "import.meta.url": "ownUrl" },
  supported: { "dynamic-import": false },
  plugins: [dependencyPatches],
};

/** The three parts that `lampwick export` puts in every page. */
const webPage = {
  entryPoints: ["src/web/page.ts", "src/web/page.css", "src/web/page.html"],
  outdir: "dist/web",
  loader: { ".html": "copy" },
  format: "iife",
  target: "es2022",
  minifyIdentifiers: true,
};

/** Each of these is one esbuild run, laid over `common`. */
const bundles = [library, commandLine, webPage];

/** esbuild leaves other characters in patterns, and just one of them makes Node read the file at half the speed. */
function escapeToAscii(path) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/[\u0080-\uFFFF]/g, escaped));
}

function keepBytecode() {
  const input = "look\ntake all\ninventory\nexamine me\nnorth\nundo\n";
  spawnSync(process.execPath, ["scripts/keep-bytecode.js"], { input, stdio: ["pipe", "ignore", "ignore"] });
}

function noticeFor(folder) {
  const { name, version, license } = readJson(join(folder, "package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

function noticesFor(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].sort().map(noticeFor);
}

function writeNotices(results) {
  const notices = ["The files in this folder include the following packages.", ...noticesFor(results)];
  writeFileSync("dist/third-party-licences.txt", `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
}

/** An exported page travels alone, so it carries its own notices. A carriage return would spoil the script's hash. */
function addNoticesToPage(result) {
  const notices = [noticeFor("."), ...noticesFor([result])].join("\n\n").replaceAll("\r", "");
  appendFileSync("dist/web/page.js", `/*\n${notices}\n*/\n`);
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
addNoticesToPage(results[bundles.indexOf(webPage)]);
escapeToAscii("dist/cli.js");
keepBytecode();
if (process.argv.includes("--release")) {
  writeNotices(results);
  writeDeclarations();
}
