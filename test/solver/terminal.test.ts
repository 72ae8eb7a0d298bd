import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.js";
import { keys, openShell } from "../support/terminal.js";

test("a terminal shows progress, and Ctrl-C gives what is known so far", async () => {
  const shell = openShell(scratchFolder());
  shell.type("$LAMPWICK solve goose --seconds 600; echo status $?\r");
  await shell.until(/^Won; 0 dead ends so far: \d+ s, [\d,]+ moves tried/m);
  shell.type(keys.ctrl("c"));
  await shell.until("status 0");
  expect(shell.text()).toMatch(
    /^The Bishop Is Expected can be won.*the search is not complete: it was interrupted\.$/ms,
  );
  expect(shell.text()).not.toContain("moves tried");
});
