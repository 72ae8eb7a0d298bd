// Patterns that match only whole words, and the rewrites that a language makes of them.
import type { Rewrite } from "../model/language/wordy.js";

export const atStart = (source: string): RegExp => new RegExp(`^(?:${source})(?![^ ])`);
export const anywhere = (source: string, flags = ""): RegExp => new RegExp(`(?<![^ ])(?:${source})(?![^ ])`, flags);

export const whole = (source: string, replacement: string): Rewrite => [new RegExp(`^(?:${source})$`), replacement];
export const start = (source: string, replacement: string): Rewrite => [atStart(source), replacement];
export const within = (source: string, replacement: string): Rewrite => [anywhere(source, "g"), replacement];
