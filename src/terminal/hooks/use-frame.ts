// How components read the frame that is being drawn.
import { createContext, use } from "react";
import type { ScreenFrame } from "../frame.js";
import type { ScreenLayout } from "../layout/layout.js";

export interface Drawing {
  readonly frame: ScreenFrame;
  readonly layout: ScreenLayout;
}

export const DrawingContext = createContext<Drawing | undefined>(undefined);

function useDrawing(): Drawing {
  const drawing = use(DrawingContext);
  if (!drawing) throw new Error("The live area's components must stand inside LiveArea.");
  return drawing;
}

export const useFrame = (): ScreenFrame => useDrawing().frame;

export const useLayout = (): ScreenLayout => useDrawing().layout;
