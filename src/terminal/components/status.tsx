import { useFrame, useLayout } from "../hooks/use-frame.js";
import { useHeading } from "../hooks/use-play.js";
import { passageStyles, theme } from "../theme.js";
import { oneRow } from "../wrap.js";
import { Labelled, Row } from "./text.js";

function Heading() {
  const { room, figures } = useHeading();
  const { width } = useFrame().window;
  const name = oneRow(room, Math.max(width >> 1, width - `──  · ${figures}`.length));
  return (
    <Row>
      {theme.quiet("──")} {passageStyles.room(name)} {theme.quiet(`· ${oneRow(figures, width)}`)}
    </Row>
  );
}

/** Nothing is padded to the window's edge, so that a narrower window seldom has to fold it. */
export function Status() {
  const { hasHeading, facts = [] } = useLayout();
  return (
    <>
      {hasHeading && <Heading />}
      {facts.map(({ label, rows }) => (
        <Labelled key={label} label={label && theme.quiet(label)} rows={rows} />
      ))}
    </>
  );
}
