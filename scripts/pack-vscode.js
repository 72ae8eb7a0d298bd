// Packs vscode/extension.js as a .vsix, which is a zip with two manifests beside the extension's folder.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { strToU8, zipSync } from "fflate";
import { noticesFor } from "./build/notices.js";

const out = process.argv[2] ?? "lampwick.vsix";
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { name, version, license } = readJson("package.json");
const { engines } = readJson("node_modules/vscode-languageclient/package.json");
const description = "Diagnostics, completion and renaming for lampwick worlds.";

const command = { type: "string", default: "lampwick", scope: "machine", description: "The lampwick program." };
const manifest = {
  ...{ name, version, license, description, engines: { vscode: engines.vscode } },
  publisher: name,
  main: "extension.js",
  activationEvents: ["onLanguage:yaml", "onLanguage:json"],
  contributes: { configuration: { title: name, properties: { "lampwick.command": command } } },
};

const bundled = await build({
  entryPoints: ["vscode/extension.js"],
  ...{ bundle: true, minify: true, metafile: true, write: false },
  ...{ platform: "node", format: "cjs", external: ["vscode"] },
});

const texts = {
  "extension/package.json": JSON.stringify(manifest, null, 2),
  "extension/extension.js": bundled.outputFiles[0].text,
  "extension/LICENSE.txt": [readFileSync("LICENSE", "utf8"), ...noticesFor([bundled])].join("\n\n"),
  "[Content_Types].xml": `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension=".json" ContentType="application/json"/><Default Extension=".js" ContentType="application/javascript"/>
<Default Extension=".txt" ContentType="text/plain"/><Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>`,
  "extension.vsixmanifest": `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
<Metadata><Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${name}"/>
<DisplayName>${name}</DisplayName><Description>${description}</Description></Metadata>
<Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation><Dependencies/>
<Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`,
};
writeFileSync(out, zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]))));
console.log(`Wrote ${out}. Install it with: code --install-extension ${out}`);
