// Each language is a file of its own, so that a page carries just one and the command line reads one only when it is used.
import { readdirSync } from "node:fs";

const tags = readdirSync("src/locales", { recursive: true }).flatMap(
  (path) => /^(\w+)[\\/]index\.ts$/.exec(path)?.[1] ?? [],
);
const entriesFor = (chosen) => Object.fromEntries(chosen.map((tag) => [tag, `src/locales/${tag}/index.ts`]));

/** `sourceFor` gives what stands in for a language's folder, or nothing if it is to be bundled as it is. */
function standIns(sourceFor) {
  return {
    name: "languages",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\/\w+\/index\.js$/ }, ({ importer, path }) => {
        const tag = path.split("/")[1];
        return /locales.bundled\.ts$/.test(importer) && sourceFor(tag)
          ? { namespace: "language", path: tag }
          : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: "language" }, ({ path }) => ({ contents: sourceFor(path) }));
    },
  };
}

/** Loading a world is synchronous, so these are required rather than imported. English is in the main chunk. */
export const commandLineLanguages = {
  entryPoints: entriesFor(tags.filter((tag) => tag !== "en")),
  outdir: "dist/languages",
  outExtension: { ".js": ".cjs" },
  format: "cjs",
};
export const requiredLanguages = standIns(
  (tag) =>
    tag !== "en" && `export const locale = () => requireFrom(import.meta.url)("../languages/${tag}.cjs").locale();`,
);

/** `lampwick export` puts one of these before the page's script. */
export const pageLanguages = {
  entryPoints: entriesFor(tags),
  outdir: "dist/web/languages",
  format: "iife",
  globalName: "lampwickLanguage",
  minifyIdentifiers: true,
};
export const pagesOwnLanguage = standIns(() => "export const { locale } = lampwickLanguage;");
