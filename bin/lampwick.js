#!/usr/bin/env node
// Runs the bundle with the bytecode that the build kept, which halves the time to the first prompt.
// This folder is CommonJS because Node's loader of ES modules is itself slow to start.
const { existsSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "../dist/cli.js");
const bytecodeFile = join(__dirname, `../dist/cli-${process.version}-${process.platform}-${process.arch}.bytecode`);
const cachedData = existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
script.runInThisContext()(createRequire(filename), filename);

// For scripts/keep-bytecode.js.
module.exports = { script, bytecodeFile };
