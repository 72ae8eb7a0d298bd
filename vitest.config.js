import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // These need Chromium, and have a command of their own.
    exclude: ["test/browser/**"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
