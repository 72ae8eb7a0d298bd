#!/usr/bin/env node
// This folder is CommonJS, so that the compile cache is on before any of the program is read.
const { existsSync } = require("node:fs");
const { dirname, join } = require("node:path");

const root = dirname(__dirname);
const program = join(root, "dist/cli.js");

function adviceOnBuilding() {
  if (existsSync(join(root, "scripts/prepare.js"))) return `Run "npm start" in ${root}, which builds it.`;
  return `An install from git builds it in its "prepare" script, which was not allowed to run.
Install it again with scripts allowed, or install the tarball that "npm pack" makes in a clone.`;
}

if (existsSync(program)) {
  // Node has this cache from 22.8.
  require("node:module").enableCompileCache?.();
  if (process.env.NODE_DEBUG) process.setSourceMapsEnabled(true);
  // Requiring a module is the quicker way, where Node can.
  if (process.features.require_module) require(program);
  else import("../dist/cli.js");
} else {
  console.error(`lampwick has not been built. ${adviceOnBuilding()}`);
  process.exitCode = 1;
}
