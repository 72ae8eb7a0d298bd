// Small changes to bundled packages, made as esbuild reads them. The build fails if one no longer applies.
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";

const patches = [
  // Ink hides its prompt when CI is set, and loads React's developer tools when DEV is. A player may have either set.
  { file: "is-in-ci/index.js", from: "export default isInCi", to: "export default false" },
  { file: "ink/build/utils.js", from: "process.env['DEV'] === 'true'", to: "false" },
  { file: "ink/build/reconciler.js", from: "await import('./devtools.js');", to: "" },
  { file: "ink/build/reconciler.js", from: "await loadPackageJson()", to: "undefined" },
  // Yoga awaits a fetch of its own inline data. The bundle cannot await at its top level, and `fetch` is slow to load.
  {
    file: "yoga-layout/dist/binaries/yoga-wasm-base64-esm.js",
    from: "if(h.instantiateWasm)",
    to: 'return a(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(H.split(",")[1],"base64")),d));if(false)',
  },
  { file: "yoga-layout/dist/src/index.js", from: "await loadYoga()", to: "((yoga) => (loadYoga(yoga), yoga))({})" },
  // Node's modules are slow to load, and this one is not needed to reach the first prompt.
  {
    file: "commander/lib/command.js",
    from: "require('node:child_process')",
    to: "{ spawn: (...words) => require('node:child_process').spawn(...words) }",
  },
  // The first segmenter is slow to make, and ASCII text needs none.
  ...["string-width/index.js", "wrap-ansi/index.js"].map((file) => ({
    file,
    from: "const segmenter = new Intl.Segmenter();",
    to: "let made; const segmenter = { segment: (text) => (made ??= new Intl.Segmenter()).segment(text) };",
  })),
  // Compiling this pattern takes as long as starting Node, so it waits for something that could be an emoji.
  {
    file: "string-width/index.js",
    from: String.raw`const rgiEmojiRegex = /^\p{RGI_Emoji}$/v;`,
    to: String.raw`let rgi;
      const rgiEmojiRegex = {
        test: (text) => /^(?![#*\d]$)\p{Emoji}/u.test(text) && (rgi ??= new RegExp("^\\p{RGI_Emoji}$", "v")).test(text),
      };`,
  },
];

function patched(source, { file, from, to }) {
  if (!source.includes(from)) throw new Error(`${file} no longer holds ${from}`);
  return source.replace(from, () => to);
}

export const dependencyPatches = {
  name: "dependency-patches",
  setup(bundler) {
    const installed = realpathSync("node_modules");
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const changes = patches.filter(({ file }) => path === join(installed, file));
      return changes.length > 0 ? { contents: changes.reduce(patched, readFileSync(path, "utf8")) } : undefined;
    });
  },
};
