// Hands a world's expressions and texts to the language, with the names in force where they stand.

import { compileExpression, type Written } from "../../expressions/expressions.js";
import type { ExpressionScope, Span } from "../../expressions/scope.js";
import { withEmphasis } from "../../expressions/text/emphasis.js";
import { compileTemplate } from "../../expressions/text/templates.js";
import type { Entity } from "../../model/entity.js";
import type { Expression, Template } from "../../model/expression.js";
import { messageNames } from "../../model/language/message.js";
import { type Build, newVariation, type Site } from "../build.js";
import { namedCountdown } from "../declare/countdowns.js";
import { lookUp, meantIn } from "../declare/ids.js";
import { collectionCalled, isDirection, kindCalled, tableCalled, testedEvent } from "../declare/references.js";
import { quotedList } from "../diagnostics/nearest.js";
import { reportUnknown } from "../diagnostics/unknown.js";
import { placeOf, rangeIn, type Scalar } from "../yaml/nodes.js";

function scopeOf(build: Build, { path, zone, locals, selves }: Site, scalar: Scalar): ExpressionScope {
  const { report, verbs } = build;
  return {
    locals,
    selves,
    find(written) {
      const id = meantIn(scalar.source, written);
      const entity = lookUp(build.entities, zone, id);
      const variable = entity ? undefined : build.variables.get(id);
      if (variable) build.used.add(variable);
      return entity ?? variable;
    },
    isZone: (id) => build.zones.has(id),
    kind: (id) => kindCalled(build, scalar.source, zone, id),
    table: (id) => tableCalled(build, scalar.source, id),
    collection: (id) => collectionCalled(build, zone, scalar.source, id),
    callee(id) {
      const callee = build.functions.get(id);
      if (!callee) return undefined;
      build.used.add(callee);
      report.spend("calls", callee.size, scalar);
      return callee;
    },
    prop: (name) => build.props.get(name),
    event: (id, span) => testedEvent(build, id, () => rangeIn(scalar, span)),
    countdown: (id, span) => namedCountdown(build, id, rangeIn(scalar, span)),
    knowsWord(sort, word) {
      if (sort === "direction") return isDirection(build, word);
      if (sort === "verb" || !verbs.get(word)?.core) return verbs.has(word);
      return [...verbs.values()].some((verb) => verb.core?.id === word);
    },
    refer: (sort, id, span) => report.references && report.refer(sort, id, rangeIn(scalar, span)),
    nextVariation: () => newVariation(build, path),
    noteDamage: (subjects, span) => build.later.push(() => checkDamage(build, subjects, scalar, span)),
    spend: (terms) => report.spend("terms", terms, scalar),
    report: ({ code, message, help }, span) => report.error(rangeIn(scalar, span), code, message, help),
    warn: ({ code, message, help }, span) => report.warn(rangeIn(scalar, span), code, message, help),
    reportUnknown(sort, word, span, nearby) {
      if (sort === "name" && path.startsWith("messages.") && Object.hasOwn(messageNames, word)) {
        const help = `It may use ${quotedList([...locals.keys(), "target", "item", "tool"])}.`;
        report.error(rangeIn(scalar, span), "unknown-name", `this message is not given \`${word}\``, help);
        return;
      }
      const complain = () => reportUnknown(build, { sort, word, zone, at: rangeIn(scalar, span), nearby });
      // At the end the events are known, which makes for better advice. A flood of mistakes cannot wait for that.
      if (build.later.length < 50_000) build.later.push(complain);
      else complain();
    },
  };
}

function checkDamage({ report }: Build, subjects: readonly Entity[], scalar: Scalar, span: Span): void {
  if (subjects.length === 0 || !subjects.every((subject) => subject.damageFormula)) return;
  const message = "this `damage` is an expression, which is worked out only for a blow";
  report.error(rangeIn(scalar, span), "formula", message, "Keep the number in a prop, and use that in both places.");
}

export function writtenAt(build: Build, site: Site, scalar: Scalar, allowsDice: boolean): Written {
  // YAML's `True` is as good as `true`.
  const source = /^(True|TRUE|False|FALSE)$/.test(scalar.text) ? scalar.text.toLowerCase() : scalar.text;
  return { source, place: placeOf(scalar), scope: scopeOf(build, site, scalar), allowsDice };
}

export function conditionAt(
  build: Build,
  site: Site,
  scalar: Scalar | undefined,
  allowsDice = false,
): Expression<boolean> | undefined {
  return scalar && compileExpression<boolean>(writtenAt(build, site, scalar, allowsDice), "boolean");
}

/** For steps, where dice are allowed. */
export function entityExpressionAt(
  build: Build,
  site: Site,
  scalar: Scalar | undefined,
): Expression<Entity> | undefined {
  return scalar && compileExpression<Entity>(writtenAt(build, site, scalar, true), "entity");
}

export function textAt(build: Build, site: Site, scalar: Scalar): Template;
export function textAt(build: Build, site: Site, scalar: Scalar | undefined): Template | undefined;
export function textAt(build: Build, site: Site, scalar: Scalar | undefined): Template | undefined {
  if (!scalar) return undefined;
  build.report.spend("pieces", 1, scalar);
  const marked = build.hasEmphasis ? withEmphasis(scalar.text) : scalar.text;
  const compiled = compileTemplate(marked, placeOf(scalar), () => scopeOf(build, site, scalar));
  const template = marked === scalar.text ? compiled : { ...compiled, source: scalar.text };
  build.texts.push(template);
  return template;
}
