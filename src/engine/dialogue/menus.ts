// The open menus. Only the innermost is listed.
import type { Entity } from "../../model/entity.js";
import type { Menu } from "../../model/rule.js";
import { openMenusOf, setOpenMenus, speakerOf } from "../../state/progress.js";
import type { State } from "../../state/state.js";

/** It goes over the present menu or takes its place, unless it is open already. A talk keeps its first speaker. */
export function openMenu(state: State, menu: Menu, isNested: boolean, speaker: Entity): void {
  const open = openMenusOf(state);
  const outer = open.includes(menu) ? open.slice(0, open.indexOf(menu)) : isNested ? open : open.slice(0, -1);
  setOpenMenus(state, [...outer, menu], outer.length > 0 ? speakerOf(state) : speaker);
}

export function closeMenu(state: State): void {
  setOpenMenus(state, openMenusOf(state).slice(0, -1), speakerOf(state));
}
