import { systemClock } from "../../src/game/controller/clock.js";
import { openController } from "../../src/game/controller/play-controller.js";
import { memorySaveStore } from "../../src/game/saves/memory-save-store.js";

export function controllerFor(world) {
  const settings = { saveStore: memorySaveStore(), clock: systemClock, confirms: "all", marksThings: true, seed: 1 };
  return openController({ world, ...settings });
}

/** Each step is the labels to tap, with slashes between. A step that starts with > is typed. */
const steps = (text) =>
  text
    .split(/[;\n]/)
    .map((step) => step.trim())
    .filter(Boolean);

export const winsByTouch = {
  cave: steps(`
    silver coin/take; a silver coin/give to…/guard; east; tiny key/take; door/open; south
    wooden box/unlock with…/tiny key; wooden box/open; gold coin/take; north; west`),
  goose: steps(`
    sofa/search; dinner gong/more…/ring; decanter of sherry/more…/pour; a glass/give to…/Colonel
    Elsie/ask for…/record; a record/put in/gramophone; gramophone/examine; gramophone/wind; muffin/take
    French windows/open; a muffin/more…/throw at…/French windows; armchair/examine; egg/take; French windows/close; announce`),
  comet: steps(`
    meteorite/push to…/brass plate; east; battery/push west; battery/push west; battery/push to…/iron cradle
    knife switch/pull; east; meteorite/push north; meteorite/push to…/iron pan; up; star lever/pull; sun lever/pull
    down; south; west; black button/push; up; up; telescope/more…/look through`),
  campana: steps(`
    oeste; caña/coger; higuera/más…/golpear con…/caña; higos/coger; sur; sacos/más…/mirar debajo de; cuerda/coger; norte
    este; este; herrera/dar …/higos; imán/más…/atar a…/cuerda; oeste; pozo/más…/poner … en/imán
    puerta de roble/desbloquear con…/llave; puerta de roble/abrir; norte; arriba; campana/usar`),
  lighthouse: steps(`
    east; torch/take; Dilly/talk to; 1; 1; 2; 2; east; south; boathook/take; down; a torch/turn on; can/take; up; north
    east; north; north; 1; 1; 1; 1; 1; matches/take; west; tree/more…/shake; spade/take; east; south
    pear/give to…/goat; door/unlock with…/key; door/open; west; west; east; weight/push east; weight/push east; weight/push to…/cradle; up; up
    clockwork/more…/wind; @quay; east; more…/dig; shell/more…/listen to; west; shell/give to…/Dilly; south; south
    Pask/talk to; 1; 1; 2; west; can/more…/fill; east; east; sluice gate/more…/turn; sandbag/take; west
    sandbag/put in/treadle; Dilly/tell to…/get on…/treadle; @kitchen; up; chest/examine; chest/set to…; >417; @watch; up
    wick/put in/burner; can/more…/pour in…/burner; burner/more…/light; brass lever/pull; iron lever/pull; east
    @harbour; east; east; another way…/north; slipper/take; another way…/east; another way…/southeast
    ladder/more…/pull with…/boathook; up; north; 1
    Emmet/talk to; 1; 1; slipper/give to…/Emmet; 1; south; south; locker/more…/open with…/spade; log/more…/read; north; north
    log/give to…/Emmet; 1; @harbour; mooring ring/examine; mooring ring/tie/line; log/give to…/Hester; 1; 3`),
};

/** The label that a step means: the very one, or else the first that holds its words. */
export const labelMeant = (labels, words) =>
  labels.find((it) => it === words) ?? labels.find((it) => it.includes(words));
