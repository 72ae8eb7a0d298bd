/** The flags of `lampwick play`. */
export interface PlayOptions {
  readonly world?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly seed?: number;
  readonly saves?: string;
  readonly load?: string;
  readonly continue?: boolean;
  readonly confirm?: boolean;
  readonly record?: string;
  readonly watch?: boolean;
  readonly debug?: boolean;
}
