import type { Diagnostic } from "../model/source/diagnostic.js";
import type { World } from "../model/world.js";
import { type Compiled, compile } from "./compile-world.js";
import { WorldError } from "./diagnostics/world-error.js";
import type { WorldFiles } from "./files.js";
import { warnOfDeadClauses } from "./warnings/dead-clauses.js";
import { warnOfDeadSteps } from "./warnings/dead-steps.js";
import { effectsOf } from "./warnings/effects.js";
import { warnOfEnglish } from "./warnings/language.js";
import { warnOfNames } from "./warnings/names.js";
import { warnOfOpeningFaults } from "./warnings/opening.js";
import { warnOfUnreachableRooms } from "./warnings/rooms.js";
import { warnOfThings } from "./warnings/things.js";
import { warnOfUnused } from "./warnings/unused.js";

export interface Checked {
  /** Undefined if there is any error. */
  readonly world: World | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Loads a world and, if it is sound, looks for what is probably wrong. Throws an `InputError` only if it cannot be read. */
export function checkWorld(files: WorldFiles, warnOfMore?: (compiled: Compiled) => void): Checked {
  try {
    const compiled = compile(files);
    warnOfAll(compiled);
    warnOfMore?.(compiled);
    return { world: compiled.world, diagnostics: compiled.build.report.diagnostics() };
  } catch (error) {
    if (error instanceof WorldError) return { world: undefined, diagnostics: error.diagnostics };
    throw error;
  }
}

export function warnOfAll(compiled: Compiled): void {
  const effects = effectsOf(compiled.world);
  warnOfUnreachableRooms(compiled, effects);
  warnOfThings(compiled, effects);
  warnOfDeadClauses(compiled);
  warnOfDeadSteps(compiled);
  warnOfUnused(compiled);
  warnOfNames(compiled);
  warnOfOpeningFaults(compiled);
  warnOfEnglish(compiled);
}
