// How the command line is bundled. Most of this is for a quick start: see docs/building.md.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { requiredLanguages } from "./languages.js";

const main = "./src/cli/main.ts";
/** What play needs after its first prompt: the parser, and the commands about the game. */
const rest = "./src/cli/play/piped-game.ts";

/** Ink loads React's developer tools when DEV is set. No define reaches the test, which is on an imported `process`. */
const ignoreDevVariable = {
  name: "ignore-dev-variable",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules.ink.build.utils\.js$/ }, ({ path }) => {
      const test = "process.env['DEV'] === 'true'";
      const source = readFileSync(path, "utf8");
      if (!source.includes(test)) throw new Error(`${path} no longer holds ${test}`);
      return { contents: source.replace(test, "false") };
    });
  },
};

/**
 * esbuild makes a chunk for each set of lazy imports that share code, which would cut the start into twenty files.
 * So each lazy import also names `main` and `rest`, and all that each of them needs falls into one chunk.
 */
const twoMainChunks = {
  name: "two-main-chunks",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) =>
      kind === "dynamic-import" ? { namespace: "lazy", path: relative(".", join(resolveDir, path)) } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      resolveDir: ".",
      contents: `import "${main}"; import "${rest}"; export * from ${JSON.stringify(`./${path}`)};`,
    }));
  },
};

/**
 * To import one of Node's modules is to run all its getters, some of which load more modules. To require it is not.
 * Each name is an export of its own, since esbuild drops those that are unused, but would copy all of a whole module's.
 */
const requireBuiltIns = {
  name: "require-built-ins",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:(events|fs|os|path|process|tty|util)$/ }, ({ kind, path }) =>
      kind === "import-statement" ? { namespace: "built-in", path } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "built-in" }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => name !== "default");
      const lines = [
        `const whole = () => require("${path}"), part = (name) => whole()[name];`,
        "export default /* @__PURE__ */ whole();",
        ...names.map((name) => `export const ${name} = /* @__PURE__ */ part("${name}");`),
      ];
      return { contents: lines.join("\n") };
    });
  },
};

export const commandLine = {
  entryPoints: { cli: main },
  chunkNames: "cli/[name]-[hash]",
  minifyIdentifiers: true,
  sourcemap: true,
  sourcesContent: false,
  plugins: [requiredLanguages, ignoreDevVariable, twoMainChunks, requireBuiltIns],
  alias: {
    "is-in-ci": "./scripts/build/stand-ins/is-in-ci.js",
    "node:child_process": "./scripts/build/stand-ins/child-process.cjs",
    "string-width": "./scripts/build/stand-ins/string-width.js",
  },
  inject: ["./scripts/build/stand-ins/segmenter.js"],
  // Only Ink's developer tools import these.
  external: ["react-devtools-core", "ws"],
  // V8 looks up each `\p{…}` in a literal pattern, even in code that never runs. These make such patterns calls.
  supported: { "regexp-set-notation": false, "regexp-sticky-and-unicode-flags": false },
  // Yoga would load Node's HTTP client to fetch its own inline data.
  define: { fetch: "undefined" },
  // For the packages that are CommonJS.
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
};
