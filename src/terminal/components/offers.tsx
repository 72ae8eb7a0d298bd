import { Box } from "ink";
import { screenMessages } from "../../locales/messages/screen.js";
import { useFrame, useLayout } from "../hooks/use-frame.js";
import { useSay } from "../hooks/use-play.js";
import type { OfferCell } from "../layout/offers.js";
import { type OfferMenu, trailOf } from "../offer-menu.js";
import { theme } from "../theme.js";
import { oneRow } from "../wrap.js";
import { QuietRow, Row } from "./text.js";

/** The brackets show which is picked where there is no colour. */
function Offer({ menu, cell: { index, label } }: { readonly menu: OfferMenu; readonly cell: OfferCell }) {
  if (index === menu.picked) return theme.picked(`[${label}]`);
  const group = menu.offers[index]?.group;
  return ` ${group === "here" || group === "carried" ? theme.thing(label) : label} `;
}

export function Offers() {
  const { offers } = useLayout();
  const { controls, window } = useFrame();
  const say = useSay();
  const menu = controls.offers;
  if (!offers || !menu) return null;
  return (
    <>
      {offers.shown.map(({ heading, cells }) => (
        <Box key={cells[0]?.index}>
          <Box width={offers.headingWidth} flexShrink={0}>
            <QuietRow>{heading}</QuietRow>
          </Box>
          <Row>
            {cells.map((cell) => (
              <Offer key={cell.index} menu={menu} cell={cell} />
            ))}
          </Row>
        </Box>
      ))}
      <QuietRow>{oneRow([...trailOf(menu), say(screenMessages.screen_offer_keys)].join(" › "), window.width)}</QuietRow>
    </>
  );
}
