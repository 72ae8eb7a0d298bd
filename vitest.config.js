import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { nativeSource } from "./test/support/native-source.js";

const slow = "test/**/*.slow.test.ts";
/** These run in both modes, and ask test/support/effort.ts how long to go on. */
const random = ["test/properties/*.test.ts", "test/**/{fuzz,against-brute-force,symbolic,landmarks}.test.ts"];

export default defineConfig(({ mode }) => ({
  plugins: [nativeSource()],
  test: {
    include: mode === "slow" ? [slow, ...random] : ["test/**/*.test.{ts,tsx}"],
    // The browser tests need Chromium, and have a command of their own.
    exclude: mode === "slow" ? [] : [slow, "test/browser/**"],
    // The source keeps no state between games, so one warm copy of it serves every file that a worker runs.
    isolate: false,
    maxWorkers: availableParallelism(),
    testTimeout: mode === "slow" ? 600_000 : 60_000,
    hookTimeout: 60_000,
  },
}));
