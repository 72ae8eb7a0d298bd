// Shares the window out among the parts of the live area. A taller one would spill into the scrollback, where it cannot
// be erased. So each part is cut to fit here, before Ink lays it out.
import { clamp } from "../../model/numbers.js";
import type { ScreenFrame } from "../frame.js";
import type { ScreenPoint } from "../geometry.js";
import { proseWidthIn, wrapWithin } from "../wrap.js";
import { type FittedChoices, fitChoices } from "./choices.js";
import { fitFacts, type StatusLine } from "./facts.js";
import { inputRows } from "./input.js";
import { type CroppedMap, cropMap } from "./map.js";
import { type FlowedOffers, flowOffers } from "./offers.js";

/** What stands between the status's heading and the input line. The map and the offers each have a row for their keys. */
interface Middle {
  readonly facts?: readonly StatusLine[];
  readonly choices?: FittedChoices;
  readonly offers?: FlowedOffers;
  readonly map?: CroppedMap;
}

export interface ScreenLayout extends Middle {
  readonly hasHeading: boolean;
  readonly input: readonly string[];
  readonly completions: readonly string[];
  readonly cursor: ScreenPoint;
  readonly height: number;
}

const tallestInput = 5;

function heightOf({ facts = [], choices, offers, map }: Middle): number {
  const listed = choices ? choices.items.flat().length + Number(choices.tellsOfMore) : 0;
  const panel = offers?.shown ?? map?.rows;
  return facts.flatMap(({ rows }) => rows).length + listed + (panel ? panel.length + 1 : 0);
}

function fitMiddle({ prompt, controls, window }: ScreenFrame, room: number): Middle {
  const { offers, map, picked } = controls;
  const width = proseWidthIn(window.width);
  if (offers && room > 1) return { offers: flowOffers(offers, prompt.say, { width, height: room - 1 }) };
  if (map && room > 1) return { map: cropMap(map, { width: window.width, height: room - 1 }) };
  const facts = fitFacts(prompt, { width, height: Math.max((room - 1) >> 1, room - prompt.choices.length * 2) });
  return { facts, choices: fitChoices(prompt.choices, picked, { width, height: room - heightOf({ facts }) }) };
}

export function layOutScreen(frame: ScreenFrame): ScreenLayout {
  const { prompt, draft, controls, window, isPaging } = frame;
  // Ink keeps a blank row below, and a third of the window is left for reading, unless it is the map that is read.
  const share = controls.map ? window.height - 2 : Math.floor((window.height * 2) / 3);
  let room = clamp(Math.max(6, share), 1, window.height - 1);
  const input = inputRows(draft, window.width, Math.min(tallestInput, Math.ceil(room / 3)));
  room -= input.rows.length;
  const words = controls.completions.join("  ");
  const completions = words && room > 2 ? wrapWithin(words, proseWidthIn(window.width), 2) : [];
  room -= completions.length;
  const hasHeading = prompt.view !== undefined && room > 1;
  const middle = isPaging ? {} : fitMiddle(frame, room - Number(hasHeading));
  const above = Number(isPaging) + Number(hasHeading) + heightOf(middle);
  return {
    ...middle,
    hasHeading,
    input: input.rows,
    completions,
    cursor: { x: input.cursor.x, y: above + input.cursor.y },
    height: above + input.rows.length + completions.length,
  };
}
