/** A mistake in a world, or a doubt about it. `check --json` prints these, so fields are only ever added. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  /** A stable name for this kind of mistake, such as `unknown-key`. */
  readonly code: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** How many characters to underline. */
  readonly length: number;
  readonly message: string;
  /** The likely fix. */
  readonly help?: string;
  /** The line at fault, cut to 200 characters. */
  readonly excerpt: string;
  /** Where `column` falls in the excerpt, counted from 1. */
  readonly excerptColumn: number;
}

/** A problem that the user can mend. Its message is shown as it stands, with no stack trace. */
export class InputError extends Error {
  override name = "InputError";
}
