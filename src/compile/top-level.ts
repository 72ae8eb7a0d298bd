// The parts of a world that belong to no room or thing.
import { namesOf } from "../expressions/text/messages.js";
import { standardMessages } from "../library/catalog.js";
import type { Template, ValueType } from "../model/expression.js";
import { messageNames } from "../model/language/message.js";
import type { Hint } from "../model/world.js";
import { type Build, newVariation, topLevel, within } from "./build.js";
import { checkId } from "./declare/ids.js";
import { didYouMean } from "./diagnostics/nearest.js";
import { compileChoices } from "./rules/choices.js";
import { conditionAt, textAt } from "./rules/written.js";
import type { WorldData } from "./shapes/world.js";
import { isEmpty, keyIn } from "./yaml/nodes.js";

export function declareMenus(build: Build, { menus = [] }: WorldData): void {
  for (const { key } of menus) {
    checkId(build, key);
    if (key.text === "none") {
      build.report.error(key, "reserved-word", "`menu: none` closes the open menu", "Give this menu another id.");
    }
    const menu = { id: key.text, choices: [] };
    build.menus.set(key.text, menu);
    build.declaredAt.set(menu, key);
  }
}

export function compileMenus(build: Build, { menus = [] }: WorldData): void {
  for (const { key, value = [] } of menus) {
    const menu = build.menus.get(key.text);
    if (menu) menu.choices = compileChoices(build, within(topLevel, `menus.${key.text}`), value);
  }
}

export function compileHints(build: Build, { hints = [] }: WorldData): Hint[] {
  return hints.map((data) => {
    // Named by its conditions, so that a save keeps its place when hints are added above it.
    const site = within(topLevel, `hints[${data.if?.text ?? ""}..${data.until?.text ?? ""}]`);
    if (data.say?.length === 0)
      build.report.error(keyIn(data.node, "say"), "missing-key", "a hint needs a line to say");
    return {
      condition: conditionAt(build, site, data.if),
      until: conditionAt(build, site, data.until),
      progress: newVariation(build, site.path),
      lines: (data.say ?? []).map((line) => textAt(build, within(site, "say"), line)),
    };
  });
}

export function compileMessages(build: Build, { messages = [] }: WorldData): Map<string, Template> {
  const { report } = build;
  const templates = new Map<string, Template>();
  for (const { key, value } of messages) {
    const message = standardMessages.get(key.text);
    if (!message) {
      const help =
        didYouMean(report.speller.nearest(key.text, standardMessages.keys())) ??
        "The manual's page of messages lists them all.";
      report.error(key, "unknown-message", `the library has no message \`${key.text}\``, help);
    } else if (value && isEmpty(value)) {
      report.error(key, "missing-key", `\`${key.text}\` is given no text`, 'For silence, write `""`.');
    } else if (value) {
      const names = [message, build.locale.messages.get(key.text) ?? message].flatMap(namesOf);
      const locals = new Map<string, ValueType>(Object.entries(messageNames).filter(([name]) => names.includes(name)));
      templates.set(key.text, textAt(build, { ...topLevel, path: `messages.${key.text}`, locals }, value));
    }
  }
  return templates;
}
