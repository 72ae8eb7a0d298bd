// Plays whatever is piped in, then keeps the bytecode that V8 compiled on the way, for bin/lampwick.js to start from.
import { writeFileSync } from "node:fs";
import launcher from "../bin/lampwick.js";

process.on("exit", () => writeFileSync(launcher.bytecodeFile, launcher.script.createCachedData()));
