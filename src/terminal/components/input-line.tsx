import { useCursor } from "ink";
import { useLayout } from "../hooks/use-frame.js";
import { theme } from "../theme.js";
import { Rows } from "./text.js";

export function InputLine() {
  const { input, completions, cursor } = useLayout();
  // The terminal's own cursor is used, so that an input method composes in the right place.
  useCursor().setCursorPosition(cursor);
  return <Rows rows={[...input, ...completions.map((row) => theme.quiet(row))]} />;
}
