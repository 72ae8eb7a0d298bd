// The game beside its source. It takes each sound edit, and keeps the player's place.
import type { Recorder } from "../../game/controller/play-settings.js";
import { memorySaveStore } from "../../game/saves/memory-save-store.js";
import { InputError } from "../../model/source/diagnostic.js";
import { hereOf } from "../../state/whereabouts.js";
import { transcriptOf } from "../../transcripts/record.js";
import { idleCommand } from "../../transcripts/transcript.js";
import { button, element } from "../../web/dom.js";
import { mountPlayer, type Player } from "../../web/player.js";
import { withFile, worldFilesOf } from "../project/project.js";
import type { Workbench } from "../workbench.js";
import { type Origins, originOf, watchOrigins, whereNow } from "./origins.js";

/** The solver's seed, so that its plays go the same way here. */
export const settings = { seed: 1, debug: false, confirms: "all" } as const;

export function gamePanelOf(workbench: Workbench): HTMLElement {
  const stage = element("div", "stage");
  const stale = element("p", "stale", "The source has an error, so this is the last game that had none.");
  const watch = watchOrigins();
  const originsOfEntry = new WeakMap<Element, Origins>();
  let player: Player | undefined;
  let lines: string[] = [];
  /** What the last edit added to the story, if nothing has been played since. */
  let reloaded: Element | undefined;
  let playedFiles = "";

  const lastEntry = () => stage.querySelector(".entry:last-child") ?? undefined;
  const ignore = () => undefined;
  const recorder: Recorder = {
    ...{ reload: ignore, resume: ignore, shelve: ignore },
    line: (line) => void lines.push(line),
    idle: () => void lines.push(idleCommand),
  };

  function noteEntry(): void {
    const [entry, origins] = [lastEntry(), watch.take()];
    if (!entry || !player || originsOfEntry.has(entry)) return;
    origins.subject ??= hereOf(player.controller.session.play.state).place;
    originsOfEntry.set(entry, origins);
  }

  function stop(): void {
    player?.unmount();
    [player, lines, playedFiles] = [undefined, [], ""];
  }

  function start(): void {
    const { world } = workbench.freshAnalysis();
    if (!world) throw new InputError("Mend the errors under the source first.");
    stop();
    watch.take();
    const urlOf = (file: string) => worldFilesOf(workbench.project()).urlOf?.(file);
    player = mountPlayer(stage, {
      ...settings,
      world,
      recorder,
      urlOf,
      observer: watch.observer,
      saveStore: memorySaveStore(),
    });
    player.controller.subscribe(noteEntry);
    playedFiles = filesRead();
    noteEntry();
  }

  const filesRead = () => [...workbench.analysis().lines.values()].join();

  function follow(): void {
    const { world } = workbench.analysis();
    stale.hidden = world !== undefined || !player;
    if (!world || playedFiles === filesRead()) return;
    // Until a move is made there is no place to keep, and the opening may be what was edited.
    if (!player || lines.length === 0) return void start();
    const before = lastEntry();
    playedFiles = filesRead();
    player.controller.reload(world);
    if (before === reloaded && lastEntry() !== before) before?.remove();
    reloaded = lastEntry();
  }

  function keepTranscript(): void {
    const [project, { world }] = [workbench.project(), workbench.freshAnalysis()];
    if (!world || lines.length === 0) throw new InputError("First play some moves, in a game with no errors.");
    let number = 1;
    while (project.files.has(`transcripts/play-${number}.txt`)) number += 1;
    const path = `transcripts/play-${number}.txt`;
    workbench.change(withFile(project, path, transcriptOf(world, `../${project.main}`, settings, lines)));
    workbench.emit("notice", `Your commands were played again from the start, and kept as ${path}.`);
  }

  stage.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest("[role=button]") || getSelection()?.type === "Range") return;
    const paragraph = target.closest(".entry > *");
    const origins = paragraph?.parentElement && originsOfEntry.get(paragraph.parentElement);
    const place = origins && originOf(origins, paragraph.textContent ?? "");
    if (place) workbench.emit("reveal", whereNow(workbench.project(), place));
  });
  workbench.on("opened", stop);
  workbench.on("analysed", follow);
  workbench.on("play", (commands, draft = "") =>
    workbench.attempt(() => {
      start();
      for (const command of commands) player?.controller.send(command);
      player?.draft(draft);
    }),
  );
  follow();
  const deeds = { "Start again": start, "Keep as a transcript": keepTranscript };
  const tools = Object.entries(deeds).map(([name, deed]) => button(name, () => workbench.attempt(deed)));
  return element("div", "game", element("div", "tools", ...tools, "Click a reply to find its text."), stale, stage);
}
