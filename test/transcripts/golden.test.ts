import { expect, test } from "vitest";
import { lampwick } from "../support/cli.js";

test("every transcript of the bundled worlds passes", () => {
  const { status, stdout, stderr } = lampwick(["test", "transcripts"]);
  expect(status, stdout + stderr).toBe(0);
  expect(Number(/(\d+) passed/.exec(stdout)?.[1]), stdout).toBeGreaterThan(10);
});
