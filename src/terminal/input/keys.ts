// What keys mean to each part of the live area. Each gives false for a key that is not its own.
import { clamp } from "../../model/numbers.js";
import type { Controls } from "../frame.js";
import type { ScreenLayout } from "../layout/layout.js";
import { offerInNextRow } from "../layout/offers.js";
import { movedBy } from "../offer-menu.js";
import type { ScreenPrompt } from "../screen.js";

export function steerOffers(controls: Controls, key: string, { offers }: ScreenLayout): boolean {
  const menu = controls.offers;
  if (!menu || !offers) return false;
  if (key === "right" || key === "tab") controls.offers = movedBy(menu, 1);
  else if (key === "left" || key === "shift-tab") controls.offers = movedBy(menu, -1);
  else if (key === "escape" || key === "backspace") controls.offers = menu.outer;
  else if (key !== "up" && key !== "down") return false;
  else controls.offers = { ...menu, picked: offerInNextRow(offers, menu.picked, key === "up" ? -1 : 1) };
  return true;
}

/** About one room at a time. */
const mapSteps: ReadonlyMap<string, readonly [x: number, y: number]> = new Map([
  ["left", [-12, 0]],
  ["right", [12, 0]],
  ["up", [0, -3]],
  ["down", [0, 3]],
  ["pageup", [0, -12]],
  ["pagedown", [0, 12]],
]);

export function steerMap(controls: Controls, key: string, { map }: ScreenLayout): boolean {
  const step = mapSteps.get(key);
  if (!controls.map || !map || !step) return false;
  controls.map = { ...controls.map, corner: { x: map.corner.x + step[0], y: map.corner.y + step[1] } };
  return true;
}

export function steerChoices(
  controls: Controls,
  key: string,
  layout: ScreenLayout,
  { choices, picks }: ScreenPrompt,
): boolean {
  if (!layout.choices) return false;
  const { from, to } = layout.choices;
  const count = choices.length;
  if (key === "up" && picks) controls.picked = (controls.picked + count - 1) % count;
  else if (key === "down" && picks) controls.picked = (controls.picked + 1) % count;
  else if (key === "pageup") controls.picked = Math.max(0, from - (to - from));
  else if (key === "pagedown") controls.picked = clamp(to, 0, count - 1);
  else return false;
  return true;
}
