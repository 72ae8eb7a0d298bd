// Bundles the command line, the library and the web page into dist/. With --release, adds type declarations and licence notices.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { commandLine } from "./build/command-line.js";
import { constants } from "./build/constants.js";
import { commandLineLanguages, pageLanguages, pagesOwnLanguage } from "./build/languages.js";
import { addNotices, writeNotices } from "./build/notices.js";

const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);

const common = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  metafile: true,
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  logLevel: "warning",
};

const splitModules = { platform: "node", target: "node20", format: "esm", splitting: true };

/** The two exports share one chunk, so that a world from either plays in both. */
const library = { entryPoints: ["src/index.ts", "src/core.ts"], chunkNames: "library-[hash]" };

/** The parts that `lampwick export` puts in every page. */
const webPage = {
  entryPoints: ["src/web/page.ts", "src/web/loader.ts", "src/web/page.css"],
  outdir: "dist/web",
  format: "iife",
  target: ["es2022", "chrome108", "safari16.4", "firefox121"],
  plugins: [pagesOwnLanguage],
  minifyIdentifiers: true,
};

/** What `lampwick editor` adds to those. It has every language. */
const editorPage = {
  ...webPage,
  entryPoints: ["src/editor/editor.ts", "src/editor/solver-worker.ts", "src/editor/editor.css"],
  plugins: [],
};

function bundle(options) {
  const define = { "process.env.NODE_ENV": '"production"', ...constants, ...options.define };
  // esbuild has already printed its errors.
  return build({ ...common, ...options, define }).catch(() => process.exit(1));
}

/** esbuild leaves other characters in patterns, and just one of them makes Node read the file at half the speed. */
function escapeToAscii(path) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/[\u0080-\uFFFF]/g, escaped));
}

function writeDeclarations() {
  const flags = ["--declaration", "--emitDeclarationOnly", "--outDir", "dist/types"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
const results = await Promise.all([
  bundle({ ...splitModules, ...commandLine }),
  bundle(webPage),
  bundle({ ...pageLanguages, target: webPage.target }),
  bundle(editorPage),
  bundle(commandLineLanguages),
  bundle({ ...splitModules, ...library }),
]);
const [program, page, languages, editor] = results;
for (const path of Object.keys(program.metafile.outputs)) if (path.endsWith(".js")) escapeToAscii(path);
addNotices("dist/web/loader.js", [page, languages]);
addNotices("dist/web/editor.js", [editor]);
if (process.argv.includes("--release")) {
  writeNotices(results);
  writeDeclarations();
}
