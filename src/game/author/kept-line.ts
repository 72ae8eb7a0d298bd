export interface TakenChoice {
  /** The texts of all that were listed. */
  readonly texts: readonly string[];
  readonly place: number;
  /** How many tokens took it. */
  readonly length: number;
}

/** By the words that were left of the line when each was taken. */
export type TakenChoices = Map<string, TakenChoice>;

export interface KeptLine {
  readonly line: string;
  readonly choices: TakenChoices;
  /** Whether it ended in a question of yes or no. */
  asked?: boolean;
}
