import { Box, Static, Text, useCursor } from "ink";
import { Children } from "react";
import type { Layout } from "../layout.js";

/** The layout counts on each row taking one line exactly, so none may wrap or be empty. */
function Rows({ rows }: { readonly rows: readonly string[] }) {
  return Children.map(rows, (row) => <Text wrap="truncate">{row || " "}</Text>);
}

function LiveArea({ layout: { status, menu, input, completions } }: { readonly layout: Layout }) {
  // The terminal's own cursor is used, so that an input method composes in the right place.
  useCursor().setCursorPosition({ x: input.cursor.x, y: status.length + menu.rows.length + input.cursor.y });
  return (
    <Box flexDirection="column">
      <Rows rows={status} />
      <Rows rows={menu.rows} />
      <Rows rows={input.rows} />
      <Rows rows={completions} />
    </Box>
  );
}

export function GameScreen({ past, layout }: { readonly past: string[]; readonly layout: Layout }) {
  return (
    <>
      <Static items={past}>{(text, index) => <Text key={index}>{text}</Text>}</Static>
      <LiveArea layout={layout} />
    </>
  );
}
