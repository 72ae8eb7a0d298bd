// Small changes to bundled packages, made as esbuild reads them. The build fails if one no longer applies.
import { readFileSync } from "node:fs";

const patches = [
  // Ink hides its prompt when CI is set, and loads React's developer tools when DEV is. A player may have either set.
  { file: "is-in-ci/index.js", from: "export default isInCi", to: "export default false" },
  { file: "ink/build/utils.js", from: "process.env['DEV'] === 'true'", to: "false" },
  { file: "ink/build/reconciler.js", from: "await import('./devtools.js');", to: "" },
  // Yoga would fetch its own inline data, and so load Node's HTTP client.
  { file: "yoga-layout/dist/binaries/yoga-wasm-base64-esm.js", from: "typeof fetch", to: "typeof undefined" },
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

export const dependencyPatches = {
  name: "dependency-patches",
  setup(bundler) {
    for (const { file, from, to } of patches) {
      const filter = new RegExp(`node_modules/${file}$`.replaceAll("/", "[\\\\/]"));
      bundler.onLoad({ filter }, ({ path }) => {
        // Ink keeps an older string-width of its own.
        if (/node_modules[\\/]ink[\\/]node_modules/.test(path)) return undefined;
        const source = readFileSync(path, "utf8");
        if (!source.includes(from)) throw new Error(`${file} no longer holds ${from}`);
        return { contents: source.replaceAll(from, () => to) };
      });
    }
  },
};
