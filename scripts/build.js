// Bundles the command line, the library and the web page into dist/. With --release, adds type declarations and licence notices.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { dependencyPatches } from "./dependency-patches.js";
import { addNoticesToPage, writeNotices } from "./notices.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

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
    LAMPWICK_VERSION: JSON.stringify(version),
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
