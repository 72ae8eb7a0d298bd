// Tables of sentences, and what the parser should make of them.
import { expect, test } from "vitest";
import { play } from "./play.js";

/** The actions that a reply's trace shows, as in "take lamp; go north". */
function actionsIn(text) {
  const actions = [...text.matchAll(/^(?:.*: )?\[action\] (.*)$/gm)].map(([, action]) => action);
  return actions
    .map((action) =>
      action
        .replace(/ core="\w+"/, "")
        .replace(/direction="(.*?)"/, "$1")
        .replace(/\b\w+=/g, ""),
    )
    .join("; ");
}

/**
 * Each row is `lines => expected`, with ` | ` between the lines. What is expected of the last line is either its
 * actions, each as verb, target, item and tool, or `outcome: words` for a reply that takes no turn.
 */
export function sentences(world, table) {
  const rows = table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" => "));
  test.each(rows)("%s", (lines, expected) => {
    const { text, outcome } = play(world, "/trace", ...lines.split(" | "));
    const [, wanted, words] = expected.match(/^(done|refused|asked|unimportant|misunderstood): (.*)/) ?? [];
    expect(actionsIn(text), text).toBe(wanted ? "" : expected);
    if (wanted) expect({ outcome, text }).toEqual({ outcome: wanted, text: expect.stringContaining(words) });
  });
}
