// How components read the frame that is being drawn.
import { createContext, use } from "react";
import type { Frame } from "../frame.js";
import type { Layout } from "../layout/layout.js";

export interface Drawing {
  readonly frame: Frame;
  readonly layout: Layout;
}

export const DrawingContext = createContext<Drawing | undefined>(undefined);

function useDrawing(): Drawing {
  const drawing = use(DrawingContext);
  if (!drawing) throw new Error("The live area's components must stand inside LiveArea.");
  return drawing;
}

export const useFrame = (): Frame => useDrawing().frame;

export const useLayout = (): Layout => useDrawing().layout;
