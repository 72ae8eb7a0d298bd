import { autosaveName, savedAs } from "../game/saves/autosave.js";
import { defaultLocale } from "../locales/bundled.js";
import { InputError } from "../model/diagnostic.js";
import { withoutControls } from "../model/text.js";
import type { BrowserSaveStore } from "./browser-save-store.js";
import { button, element, part } from "./dom.js";
import type { PlayController } from "./play-controller.js";
import { download, readUpload } from "./save-files.js";

/** Wires up the dialog, and gives the function that opens it. */
export function savesDialog(worldId: string, saveStore: BrowserSaveStore, controller: PlayController): () => void {
  const dialog = part<HTMLDialogElement>("saves");
  const upload = part<HTMLInputElement>("upload");
  const nameInput = part<HTMLInputElement>("save-name");
  const downloadGame = button("Download this game", () => act(() => download(worldId, controller.saveText() ?? "")));

  /** The dialog closes first, since the story behind it is silent to a screen reader. */
  async function act(deed: () => unknown): Promise<void> {
    dialog.close();
    try {
      await deed();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      controller.report(error.message);
    }
  }

  function rowFor(name: string): HTMLElement {
    const shown = withoutControls(name);
    const saved = () => savedAs(saveStore, name) ?? { json: "", label: saveStore.describe(name) };
    const remove = () => confirm(`Delete the save "${shown}"?`) && act(() => saveStore.remove(name));
    const deeds = {
      Load: () => act(() => controller.load(saved())),
      Download: () => act(() => download(`${worldId}-${shown}`, saved().json)),
      ...(name === autosaveName ? {} : { Delete: remove }),
    };
    const buttons = Object.entries(deeds).map(([label, deed]) => {
      const made = button(label, deed);
      made.setAttribute("aria-label", `${label} ${shown}`);
      return made;
    });
    return element("li", "", element("span", "name", shown), ...buttons);
  }

  function rows(): HTMLElement[] {
    try {
      return saveStore.names().map(rowFor);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [element("li", "fault", "This browser's storage is blocked, so only files can keep your game.")];
    }
  }

  part("file-tools").append(
    downloadGame,
    button("Upload a save", () => upload.click()),
  );
  part("save-form").addEventListener("submit", (event) => {
    event.preventDefault();
    act(() => controller.save(withoutControls(nameInput.value).trim() || defaultLocale.words.defaultSaveName));
    nameInput.value = "";
  });
  upload.addEventListener("change", async () => {
    const file = upload.files?.[0];
    if (file) await act(async () => controller.load(await readUpload(file)));
    // Otherwise the same file could not be chosen twice running.
    upload.value = "";
  });

  return () => {
    const hasNoGame = controller.saveText() === undefined;
    part("save-form").hidden = hasNoGame;
    downloadGame.hidden = hasNoGame;
    part("save-list").replaceChildren(...rows());
    dialog.showModal();
  };
}
