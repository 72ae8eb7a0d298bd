// Compiles node-pty, which the terminal tests need. Installing skips this, so that playing needs no C++ compiler.
import { spawnSync } from "node:child_process";

const loads = spawnSync(process.execPath, ["--eval", "require('node-pty')"]).status === 0;
if (!loads) {
  console.error("Compiling node-pty for the terminal tests…");
  const words = [process.env.npm_execpath, "run", "install", "--prefix", "node_modules/node-pty"];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) console.error(`${stderr}\nThe terminal tests will fail: node-pty needs Python, make and g++.`);
}
