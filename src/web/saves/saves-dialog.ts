import type { PlayController } from "../../game/controller/play-controller.js";
import type { ListedSave } from "../../game/saves/save-list.js";
import { autosaveName, savedAs } from "../../game/saves/save-store.js";
import { screenMessages as labels } from "../../locales/messages/screen.js";
import type { Message } from "../../model/language/message.js";
import { InputError } from "../../model/source/diagnostic.js";
import { withoutControls } from "../../model/text/text.js";
import { button, element, focus, having, isTouched, labelled, textBox } from "../dom.js";
import { downloadSave, readUpload } from "./save-files.js";

export function savesDialogOf(controller: PlayController) {
  const { say, session } = controller;
  const heading = having(element("h2", "", say(labels.page_saves)), { tabindex: -1 });
  const nameBox = having(textBox("save-name", say(labels.page_save_name), save), {
    placeholder: say(labels.page_save_prompt),
    maxlength: 60,
  });
  const naming = element("div", "naming", nameBox, button(say(labels.page_save), save));
  const list = labelled(element("ul", "save-list"), say(labels.page_save_list));
  const upload = having(element("input", ""), { type: "file", accept: ".json,application/json", hidden: "" });
  const downloadGame = button(say(labels.page_download_game), () =>
    act(() => downloadSave(session.world.id, controller.saveText() ?? "")),
  );
  const dialog = element(
    "dialog",
    "",
    element(
      "div",
      "heading",
      heading,
      button(say(labels.page_close), () => dialog.close()),
    ),
    element("h3", "", say(labels.page_in_browser)),
    naming,
    list,
    element("h3", "", say(labels.page_as_file)),
    element("p", "", say(labels.page_about_files)),
    element(
      "div",
      "chips",
      downloadGame,
      button(say(labels.page_upload), () => upload.click()),
    ),
    upload,
  );

  /** The dialog closes first, since the story behind it is silent to a screen reader. */
  async function act(deed: () => unknown, closes = true): Promise<void> {
    if (closes) dialog.close();
    try {
      await deed();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      dialog.close();
      controller.report(error.message);
    }
  }

  function save(): void {
    act(() => controller.save(withoutControls(nameBox.value).trim() || session.world.locale.words.defaultSaveName));
    nameBox.value = "";
  }

  function relist(): void {
    list.replaceChildren(...rows());
    focus(heading);
  }

  function rowFor({ name, shownName, summary }: ListedSave): HTMLElement {
    const { saveStore, world } = session;
    const shown = withoutControls(shownName);
    const saved = () => savedAs(saveStore, name) ?? { json: "", label: saveStore.describe(name) };
    const buttonFor = (label: Message, deed: () => void) =>
      labelled(button(say(label), deed), say(labels.page_deed_on, { word: say(label), name: shown }));
    function remove(): void {
      saveStore.remove(name);
      relist();
    }
    /** It asks in the row itself, since a frame may forbid the browser's own box. */
    function askToRemove(): void {
      const keep = buttonFor(labels.page_keep, relist);
      const question = element("span", "name", say(labels.page_confirm_delete, { name: shown }));
      row.replaceChildren(
        question,
        buttonFor(labels.page_delete, () => act(remove, false)),
        keep,
      );
      focus(keep);
    }
    const row = element(
      "li",
      "",
      having(element("span", "name", shown), { dir: "auto" }),
      buttonFor(labels.page_load, () => act(() => controller.load(saved()))),
      buttonFor(labels.page_download, () => act(() => downloadSave(`${world.id}-${shown}`, saved().json))),
      ...(name === autosaveName ? [] : [buttonFor(labels.page_delete, askToRemove)]),
      element("span", "summary", summary),
    );
    return row;
  }

  function rows(): HTMLElement[] {
    try {
      return controller.saves().map(rowFor);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [element("li", "fault", say(labels.page_only_files))];
    }
  }

  upload.addEventListener("change", async () => {
    const file = upload.files?.[0];
    if (file) await act(async () => controller.load(await readUpload(file, say)));
    // Otherwise the same file could not be chosen twice running.
    upload.value = "";
  });

  function open(): void {
    naming.hidden = downloadGame.hidden = controller.saveText() === undefined;
    dialog.showModal();
    relist();
    // A phone's keyboard would cover the list.
    if (!isTouched()) focus(nameBox);
  }
  return { dialog: labelled(dialog, say(labels.page_saves)), open };
}
