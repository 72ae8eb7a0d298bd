import type { PlayController } from "../game/controller/play-controller.js";
import type { ListedSave } from "../game/saves/save-list.js";
import { autosaveName, savedAs } from "../game/saves/save-store.js";
import { screenMessages as labels } from "../locales/messages/screen.js";
import { InputError } from "../model/diagnostic.js";
import type { Message } from "../model/message.js";
import { withoutControls } from "../model/text.js";
import { button, element, part } from "./dom.js";
import { download, readUpload } from "./save-files.js";

/** Wires up the dialog, and gives the function that opens it. */
export function savesDialog(controller: PlayController): () => void {
  const { say } = controller;
  const { world, saveStore } = controller.session;
  const dialog = part<HTMLDialogElement>("saves");
  const upload = part<HTMLInputElement>("upload");
  const nameInput = part<HTMLInputElement>("save-name");
  const downloadGame = button(say(labels.page_download_game), () =>
    act(() => download(world.id, controller.saveText() ?? "")),
  );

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

  function rowFor({ name, summary }: ListedSave): HTMLElement {
    const shown = withoutControls(name);
    const saved = () => savedAs(saveStore, name) ?? { json: "", label: saveStore.describe(name) };
    const remove = () => confirm(say(labels.page_confirm_delete, { name: shown })) && act(() => saveStore.remove(name));
    function buttonFor(label: Message, deed: () => void): HTMLElement {
      const made = button(say(label), deed);
      made.setAttribute("aria-label", say(labels.page_deed_on, { word: say(label), name: shown }));
      return made;
    }
    return element(
      "li",
      "",
      element("span", "name", shown),
      buttonFor(labels.page_load, () => act(() => controller.load(saved()))),
      buttonFor(labels.page_download, () => act(() => download(`${world.id}-${shown}`, saved().json))),
      ...(name === autosaveName ? [] : [buttonFor(labels.page_delete, remove)]),
      element("span", "summary", summary),
    );
  }

  function rows(): HTMLElement[] {
    try {
      return controller.saves().map(rowFor);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [element("li", "fault", say(labels.page_only_files))];
    }
  }

  part("file-tools").append(
    downloadGame,
    button(say(labels.page_upload), () => upload.click()),
  );
  part("save-form").addEventListener("submit", (event) => {
    event.preventDefault();
    act(() => controller.save(withoutControls(nameInput.value).trim() || world.locale.words.defaultSaveName));
    nameInput.value = "";
  });
  upload.addEventListener("change", async () => {
    const file = upload.files?.[0];
    if (file) await act(async () => controller.load(await readUpload(file, say)));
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
