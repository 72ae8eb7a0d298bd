import type { Problem } from "../../expressions/scope.js";
import { clamp } from "../../model/numbers.js";
import type { Diagnostic } from "../../model/source/diagnostic.js";
import { type Place, positionOf, type Source } from "../../model/source/place.js";
import type { IdSort, Reference } from "../../model/source/reference.js";
import { withoutControls } from "../../model/text/text.js";
import { type Limit, limits, pastLimit } from "../limits.js";
import { Speller } from "./nearest.js";
import { WorldError } from "./world-error.js";

/** What to underline. With no end, the word that starts there. */
export interface SourceRange extends Place {
  readonly end?: number;
}

interface Finding {
  readonly severity: Diagnostic["severity"];
  readonly at: SourceRange;
  readonly problem: Problem;
}

/** What remains of one limit. */
export interface Allowance {
  left: number;
}

const mostFindings = 5000;
const excerptLength = 200;

/** Gathers a world's mistakes, and keeps it within its limits. */
export class Report {
  readonly speller = new Speller();
  /** Files that do not parse. */
  readonly unread = new Set<Source>();
  /** Whether some part of the world could not be read, so that an unknown name may well be declared there. */
  hasGaps = false;
  errorCount = 0;
  private readonly findings = new Map<string, Finding>();
  private readonly allowances = new Map<Limit, Allowance>();
  private isMuted = false;

  /** With `references` to fill, as an editor wants, loading also reads on past YAML that does not parse. */
  constructor(readonly references?: Reference[]) {}

  refer(sort: IdSort, id: string | undefined, at: SourceRange, declares = false): void {
    if (id !== undefined) this.references?.push({ sort, id, at, declares });
  }

  error(at: SourceRange, code: string, message: string, help?: string): undefined {
    this.add("error", at, { code, message, help });
    if (this.errorCount < mostFindings) return undefined;
    throw this.refusal(at, { code: "limit", message: "checking stopped here, at the limit of 5,000 mistakes" });
  }

  warn(at: SourceRange, code: string, message: string, help?: string): void {
    // An author cannot mend a kit, and need not use all of it.
    if (at.source.kit) return;
    if (this.findings.size - this.errorCount < mostFindings) this.add("warning", at, { code, message, help });
  }

  /** For reading on from a guess, which must not lead to complaints of its own. */
  quietly<Result>(read: () => Result): Result {
    const wasMuted = this.isMuted;
    this.isMuted = true;
    const result = read();
    this.isMuted = wasMuted;
    return result;
  }

  spend(limit: Limit, amount: number, at: SourceRange, help?: string): void {
    const allowance = this.allowance(limit);
    allowance.left -= amount;
    if (allowance.left < 0) throw this.refusal(at, pastLimit(limit, help));
  }

  allowance(limit: Limit): Allowance {
    let allowance = this.allowances.get(limit);
    if (!allowance) {
      allowance = { left: limits[limit].most };
      this.allowances.set(limit, allowance);
    }
    return allowance;
  }

  /** To be thrown, when loading cannot go on. */
  refusal(at: SourceRange, problem: Problem): WorldError {
    return new WorldError([diagnosticOf({ severity: "error", at, problem }), ...this.diagnostics()]);
  }

  /** In file order, with the files that could not be read first. */
  diagnostics(): Diagnostic[] {
    const findings = [...this.findings.values()];
    const sources = new Set([...this.unread, ...findings.map(({ at }) => at.source)]);
    const ranks = new Map([...sources].map((source, rank) => [source, rank]));
    const rankOf = ({ at }: Finding) => ranks.get(at.source) ?? 0;
    findings.sort((first, second) => rankOf(first) - rankOf(second) || first.at.offset - second.at.offset);
    return findings.map(diagnosticOf);
  }

  private add(severity: Diagnostic["severity"], at: SourceRange, problem: Problem): void {
    // A kind or a YAML alias brings the loader to one place many times.
    const key = `${at.source.name}:${at.offset}:${problem.code}:${problem.message.slice(0, excerptLength)}`;
    if (this.isMuted || this.findings.has(key)) return;
    this.findings.set(key, { severity, at, problem });
    if (severity === "error") this.errorCount += 1;
  }
}

/** One line, with whatever it quotes from the world kept short. */
function tidy(text: string): string {
  const short = text.replace(/`[^`]*`/g, (quote) => (quote.length > 100 ? `${quote.slice(0, 80)}…\`` : quote));
  return withoutControls(short.slice(0, 1000)).replaceAll("\n", " ");
}

function diagnosticOf({ severity, at, problem }: Finding): Diagnostic {
  const { file, line, column, lineText } = positionOf(at);
  const start = clamp(column - 1 - excerptLength / 2, 0, lineText.length - excerptLength);
  const excerpt = withoutControls(lineText.slice(start, start + excerptLength));
  const excerptColumn = Math.min(column - start, excerpt.length + 2);
  const rest = excerpt.slice(excerptColumn - 1);
  const length = at.end === undefined ? (/^[\p{L}\p{N}_.]+/u.exec(rest)?.[0].length ?? 1) : at.end - at.offset;
  return {
    severity,
    code: problem.code,
    file: withoutControls(file),
    line,
    column,
    length: clamp(length, 1, rest.length),
    message: tidy(problem.message),
    ...(problem.help ? { help: tidy(problem.help) } : {}),
    excerpt,
    excerptColumn,
  };
}
