import { screenMessages } from "../../locales/messages/screen.js";
import { useLayout } from "../hooks/use-frame.js";
import { useSay } from "../hooks/use-play.js";
import { paintedMap } from "../past-text.js";
import { QuietRow, Rows } from "./text.js";

export function MapPanel() {
  const { map } = useLayout();
  const say = useSay();
  if (!map) return null;
  return (
    <>
      <Rows rows={paintedMap(map.rows)} />
      <QuietRow>{say(screenMessages.screen_map_keys, { words: map.arrows })}</QuietRow>
    </>
  );
}
