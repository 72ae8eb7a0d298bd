// The manual's tables of verbs and messages are snapshots of the library. `npm run docs` rewrites them.
import { expect, test } from "vitest";
import { namesOf } from "../../src/expressions/text/messages.js";
import { messageList, verbDefinitions } from "../../src/library/catalog.js";
import { phrasingsOf } from "../support/phrasings.js";

const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;
const row = (cells) => `| ${cells.join(" | ")} |`;
const table = (headings, rows) => [headings, headings.map(() => "---"), ...rows].map(row).join("\n");

function notesOn({ far, like, tries, means }) {
  const notes = [far && "far", like && `like ${code(like)}`, tries && `tries ${tries.map(code).join(", ")}`];
  return [...notes, means && `means ${code(means)}`].filter(Boolean).join("; ");
}

const verbs = verbDefinitions.filter(({ patterns }) => patterns.length > 0).toSorted((a, b) => (a.id < b.id ? -1 : 1));

const verbsPage = `# Verbs

The library has ${verbs.length} verbs under ${verbs.flatMap(phrasingsOf).length} phrasings. Write a clause under a verb's id, and
each of its phrasings reaches it. [The world format](world-format.md) tells how to write clauses and your own verbs.
\`npm run docs\` generates this page from the source.

In a pattern, \`A\` is the target, whose clauses are asked, and \`B\` is the item. \`T\` is free text, \`N\` a number and
\`D\` a direction. A verb typed with no \`A\` asks the room's \`verbs\`. The parser adds the shorter patterns, and
\`with B\` on any verb that is not far; the count leaves those out.

| note | meaning |
| --- | --- |
| far | It works from anywhere in the room. |
| like | Its core verb, whose clauses and built-in effect answer when it has none of its own. |
| tries | If nothing but the default reply would answer, the action becomes the first of these verbs that has a clause for the same nouns. So \`attach rope to post\` reaches \`tie -> rope\`. |
| means | Failing those, it becomes this verb, if that has a clause or a built-in effect for them. |

When an action becomes another, \`before\` rules see only the second. A few verbs change in ways of their own:

- \`say\` goes to the \`say\` clause of the person addressed, then the room's, then that person's \`tell\` or \`order\`.
  With nobody addressed it goes to the room, then to any person in sight who has a \`say\` clause for the words.
- \`yes\`, \`no\`, \`sorry\`, \`greet\` ("hello"), \`shout\`, \`cast\` and the magic words reach a \`say\` clause for their words.
- \`set_to\` and \`type\` read digits as both words and a number, so \`-> "0451"\` and \`-> 451\` each match.
- \`pour_away\` is \`pour\`, onto the floor if a thing in sight is called that.
- \`set_down\` is \`drop\`, or \`put\` if a thing in sight is called a floor or the ground.
- \`throw\` with no target is \`pull\`, \`toggle\` or \`push\`, for a switch or a fixture that has a clause for one.
- \`push_to\` and \`put_through\` are \`push\` in a direction, for a block and a door.
- \`push_off\` and \`take_from\` are \`pull\` for a block, and \`use\` is \`push_to\` for a block and a plate or receiver.
- \`use B on A\`, where nothing answers it, is the verb of the one clause that names the pair, such as A's \`put -> B\` or
  B's \`asItem\`. A clause that is only a \`refuse\` does not count, nor does one for a verb that speaks of B, such as \`ask\`.
- \`unlock A with B\` and \`open A with B\` do the same if A is locked, B is not its key, and that clause unlocks or opens A.
- \`push\`, \`pull\` and \`use\` are \`open\` for a shut door. \`lift\`, \`lower\` and \`turn\` are \`pull\` for a switch.
- \`ask_for\` is \`ask\`, for a topic or for words that name nothing in sight.
- \`sit\` is \`enter\`, if there is just one seat in sight.

A verb's default replies are the [messages](messages.md) \`ID_default\` and, for some, \`ID_alone\` (no target) and
\`ID_person\` (the target is another person).

${table(
  ["id", "patterns", "notes"],
  verbs.map((verb) => [code(verb.id), verb.patterns.map(code).join("<br>"), notesOn(verb)]),
)}
`;

const messagesPage = `# Messages

A world replaces any of the library's replies by its id. \`npm run docs\` generates this page from the source.

\`\`\`yaml
title: Terse
messages:
  taken: Taken.
  take_fixed: "\${The thing} \${thing: does|do} not budge."
rooms:
  hall: {description: A bare hall.}
things:
  coin: {in: hall}
  railings: {in: hall, fixed: true}
\`\`\`

\`\`\`transcript
> take coin
Taken.

> take railings
The railings do not budge.
\`\`\`

A replacement may use the names in its row, and all that any text may use, such as \`target\`, \`item\` and \`text\`.
[Voice](voice.md) explains \`\${You pick}\`, \`\${The x: is}\` and \`\${:comes}\`.

${table(
  ["id", "text", "names"],
  messageList
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((message) => [
      code(message.id),
      message.text.split("\n").filter(Boolean).map(code).join("<br>"),
      namesOf(message).map(code).join(", "),
    ]),
)}
`;

test.each(Object.entries({ verbs: verbsPage, messages: messagesPage }))(
  "docs/%s.md is current (if not, `npm run docs`)",
  (name, page) => expect(page).toMatchFileSnapshot(`../../docs/${name}.md`),
);
