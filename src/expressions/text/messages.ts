// The library's replies, which are texts that know no world.
import type { Template, ValueType } from "../../model/expression.js";
import { type Message, messageNames } from "../../model/language/message.js";
import { tokenise } from "../parse/tokens.js";
import type { ExpressionScope } from "../scope.js";
import { piecesOf } from "./tags.js";
import { compileTemplate } from "./templates.js";

const locals: ReadonlyMap<string, ValueType> = new Map(Object.entries(messageNames));

function libraryScope(message: Message): ExpressionScope {
  const fail = (reason: string): never => {
    throw new Error(`The library's message ${message.id} is broken: ${reason}`);
  };
  return {
    locals,
    selves: [],
    find: () => undefined,
    isZone: () => false,
    kind: () => undefined,
    table: () => undefined,
    collection: () => undefined,
    callee: () => undefined,
    prop: () => undefined,
    event: (id) => fail(`it tests the event ${id}`),
    countdown: (id) => fail(`it tests the countdown ${id}`),
    knowsWord: () => true,
    nextVariation: () => fail("it varies"),
    noteDamage: () => {},
    spend: () => {},
    report: (problem) => fail(problem.message),
    warn: (problem) => fail(problem.message),
    reportUnknown: (sort, word) => fail(`unknown ${sort} ${word}`),
  };
}

export function compileMessage(message: Message): Template {
  const place = { source: { name: message.id, text: message.text }, offset: 0 };
  return compileTemplate(message.text, place, () => libraryScope(message));
}

/** The names that a message is given, beside those of the action, which every text may use. */
export function namesOf({ text }: Message): string[] {
  const tokens = [...piecesOf(text)].flatMap((piece) => (typeof piece === "string" ? [] : tokenise(text, piece.body)));
  const names = tokens.filter((token, index) => locals.has(token.text) && tokens[index - 1]?.text !== ".");
  return [...new Set(names.map((token) => token.text))];
}
