// A window on the map, centred on the player. A tap on a room travels there.
import { peekQuietly } from "../../engine/faults.js";
import { knownAreas } from "../../game/commands/visited-map.js";
import type { PlayController } from "../../game/controller/play-controller.js";
import { directionName } from "../../library/directions.js";
import { mapMessages } from "../../locales/messages/map.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import type { Area, Point } from "../../map/chart.js";
import type { World } from "../../model/world.js";
import { element, focus, having, labelled, setText } from "../dom.js";
import { drawMap } from "./draw-map.js";

export const hasMap = ({ kinds }: World): boolean => (kinds.get("room")?.members.length ?? 0) > 1;

function signatureOf(areas: readonly Area[]): string {
  return JSON.stringify(areas, (key, value) => (key === "from" || key === "to" ? (value.id ?? value) : value));
}

export function mapViewOf({ session, state, say, travel }: PlayController) {
  const note = element("p", "note");
  const pane = having(labelled(element("div", "pane"), say(labels.page_map)), { role: "group", tabindex: 0 });
  const view = element("div", "map", pane, note);
  let drawn = "";
  let here: Point | undefined;
  let frame = 0;

  /** The picture has half a pane of space all round, so that any room can be brought to the middle. */
  function centre(): void {
    const { clientWidth, clientHeight } = pane;
    pane.querySelector("svg")?.style.setProperty("padding", `${clientHeight / 2}px ${clientWidth / 2}px`);
    if (here) pane.scrollTo(here.x, here.y);
  }
  function redraw(): void {
    const { play, world } = session;
    const { view: game } = state();
    if (!game || pane.offsetParent === null) return;
    const areas = peekQuietly(play, [], () => knownAreas(play));
    const isLost = !areas.some(({ isMarked }) => isMarked);
    const travels = world.options.parser && !game.ended && !game.isAsking && !isLost;
    const signature = `${travels} ${signatureOf(areas)}`;
    if (signature === drawn) return;
    drawn = signature;
    const map = drawMap(areas, {
      directionName: (direction) => directionName(play, direction),
      travelTo: (name) => (travels ? say(labels.offer_travel, { name }) : undefined),
    });
    const hadFocus = pane.contains(document.activeElement);
    pane.replaceChildren(map.picture);
    if (hadFocus) focus(pane);
    setText(note, isLost ? say(mapMessages.map_in_maze) : "");
    here = map.here;
    centre();
  }
  /** Once a frame, however many turns are played in it, and only while it can be seen. */
  function draw(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(redraw);
  }
  function press({ target }: Event): void {
    const room = target instanceof Element ? target.closest("[data-room]")?.getAttribute("data-room") : undefined;
    if (room) travel(room);
  }
  pane.addEventListener("click", press);
  pane.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press(event);
  });
  new ResizeObserver(() => {
    centre();
    draw();
  }).observe(pane);
  return { view, draw };
}
