import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lampwick, root } from "../support/cli.js";

const files = readdirSync(join(root, "transcripts"), { recursive: true, encoding: "utf8" });

test.each(files.filter((file) => file.endsWith(".txt")))("transcripts/%s", (file) => {
  const { status, stdout, stderr } = lampwick(["test", join("transcripts", file)]);
  expect(status, stdout + stderr).toBe(0);
});
