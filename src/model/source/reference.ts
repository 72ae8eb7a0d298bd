import type { Place } from "./place.js";

/** Each sort has a set of ids to itself. Rooms, things, vars, tables and zones are all `name`. */
export type IdSort =
  "name" | "kind" | "verb" | "prop" | "event" | "script" | "function" | "menu" | "countdown" | "spot" | "message";

/** A place where a world's text uses an id. One in a zone is given whole, as `zone.id`. */
export interface Reference {
  readonly sort: IdSort;
  readonly id: string;
  readonly at: Place & { readonly end?: number };
  /** Events and countdowns are declared by the steps that mark or start them. */
  readonly declares: boolean;
}
