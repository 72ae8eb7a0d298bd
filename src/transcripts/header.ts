import type { Confirms } from "../game/session.js";
import { InputError } from "../model/source/diagnostic.js";

/** How a transcript's game is started. */
export interface Settings {
  readonly seed: number;
  readonly debug: boolean;
  readonly confirms: Confirms;
}

export interface Header extends Settings {
  /** A path from the transcript's folder, or a bundled name. */
  readonly world: string;
  /** The line that names the world. */
  readonly worldLine: number;
}

const yesOrNo = { shape: /^(true|false)$/i, wanted: "true or false" };
const keys = new Map([
  ["world", { shape: /./, wanted: "a path or the name of a bundled world" }],
  ["seed", { shape: /^-?\d{1,15}$/, wanted: "a whole number" }],
  ["debug", yesOrNo],
  ["confirm", { shape: /^(true|false|all)$/i, wanted: "true, false or all" }],
]);

/** Within double quotes, `\u001b` stands for a control character. No other backslash does, since Windows paths hold them. */
function unquoted(value: string): string {
  const inner = value.replace(/^(["'])(.*)\1$/, "$2");
  if (!value.startsWith('"')) return inner;
  return inner.replace(/\\u(00[0189][\da-f]|007f)/g, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

function quotedIfNeeded(path: string): string {
  const escaped = path.replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return escaped === path ? path : `"${escaped}"`;
}

export function parseHeader(lines: readonly string[], file: string): Header {
  const given = new Map<string, { value: string; line: number }>();
  for (const [index, text] of lines.map((line) => line.trim()).entries()) {
    if (text === "" || text.startsWith("#")) continue;
    const mistake = (message: string) => new InputError(`${file}:${index + 1}: ${message}`);
    const [, word = "", rest = ""] = /^(\w+)\s*:(.*)$/.exec(text) ?? [];
    const key = word.toLowerCase();
    const value = unquoted(rest.trim());
    const rule = keys.get(key);
    if (!rule) {
      const advice = `A transcript starts with "world: FILE", then perhaps seed, debug and confirm, then a blank line.`;
      throw mistake(`"${text.slice(0, 60)}" does not belong in the header. ${advice}`);
    }
    if (given.has(key)) throw mistake(`"${key}" is given twice.`);
    if (!rule.shape.test(value)) throw mistake(`"${key}" must be ${rule.wanted}, not "${value.slice(0, 60)}".`);
    given.set(key, { value, line: index + 1 });
  }
  const world = given.get("world");
  if (!world) throw new InputError(`${file}:1: no world is named. A transcript starts with "world: FILE".`);
  const isOn = (key: string) => given.get(key)?.value.toLowerCase() === "true";
  const seed = Number(given.get("seed")?.value ?? 1);
  const confirms = given.get("confirm")?.value.toLowerCase() === "all" ? "all" : isOn("confirm");
  return { world: world.value, worldLine: world.line, seed, debug: isOn("debug"), confirms };
}

export function formatHeader(world: string, { seed, debug, confirms }: Settings): string {
  return `world: ${quotedIfNeeded(world)}\nseed: ${seed}\n${debug ? "debug: true\n" : ""}${confirms ? `confirm: ${confirms}\n` : ""}`;
}
