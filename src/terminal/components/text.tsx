import { Box, Text } from "ink";
import { Children, type ReactNode } from "react";
import { theme } from "../theme.js";

/** The layout counts on each row taking one line exactly, so none may wrap or be empty. */
export function Row({ children }: { readonly children: ReactNode }) {
  return <Text wrap="truncate">{children || " "}</Text>;
}

export function Rows({ rows }: { readonly rows: readonly string[] }) {
  return Children.map(rows, (row) => <Row>{row}</Row>);
}

export function QuietRow({ children }: { readonly children: string }) {
  return <Row>{theme.quiet(children)}</Row>;
}

/** Rows that hang from a label. */
export function Labelled({ label, rows }: { readonly label: string; readonly rows: readonly string[] }) {
  return (
    <Box>
      <Box flexShrink={0} flexDirection="column">
        {label && <Row>{label}</Row>}
      </Box>
      <Box flexDirection="column">
        <Rows rows={rows} />
      </Box>
    </Box>
  );
}
