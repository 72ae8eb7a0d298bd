// Commander and Ink ask for this module as they load, and seldom use it.
// biome-ignore lint/style/useNodejsImportProtocol: the name with the prefix is an alias of this file
for (const name of ["spawn", "execFileSync"]) exports[name] = (...words) => require("child_process")[name](...words);
