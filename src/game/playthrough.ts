// Tells whether one stored game grew out of another, which their turn counts alone cannot.

/** For each playthrough that led to a game, its own first, the last revision of it that the game includes. */
export type Lineage = readonly (readonly [id: string, revision: number])[];

/** One window's run of play. A start, a load or a restart begins a new one; an undo does not. */
export interface Playthrough {
  readonly id: string;
  revision: number;
  readonly ancestors: Lineage;
}

/** A game that is older than this many loads is taken for another, and so is kept. */
const mostAncestors = 20;

export function newPlaythrough(ancestors: Lineage = []): Playthrough {
  return { id: Math.random().toString(36).slice(2), revision: 0, ancestors: ancestors.slice(0, mostAncestors) };
}

/** The lineage of a game that is about to be stored. */
export function nextRevision(playthrough: Playthrough): Lineage {
  playthrough.revision += 1;
  return [[playthrough.id, playthrough.revision], ...playthrough.ancestors];
}

/** A game descends from itself. */
export function descendsFrom(later: Lineage, [earlier]: Lineage): boolean {
  return earlier !== undefined && later.some(([id, revision]) => id === earlier[0] && revision >= earlier[1]);
}
