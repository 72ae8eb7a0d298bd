// Saves as files, in the format that the terminal reads and writes.
import type { Say } from "../../game/controller/labels.js";
import type { SavedGame } from "../../game/saves/save-store.js";
import { screenMessages } from "../../locales/messages/screen.js";
import type { Message } from "../../model/language/message.js";
import { InputError } from "../../model/source/diagnostic.js";
import { download } from "../download.js";

const mostMegabytes = 256;

export function downloadSave(name: string, json: string): void {
  download(`${name}.json`, json, "application/json");
}

/** Unlike `File.text`, a `FileReader` heeds a UTF-16 byte order mark. */
export function readUpload(file: File, say: Say): Promise<SavedGame> {
  return new Promise((resolve, reject) => {
    const refuse = (cause: Message) => reject(new InputError(say(cause, { name: file.name, most: mostMegabytes })));
    const reader = new FileReader();
    reader.onload = () => resolve({ json: String(reader.result), label: file.name });
    reader.onerror = () => refuse(screenMessages.page_upload_failed);
    if (file.size > mostMegabytes * 1024 * 1024) refuse(screenMessages.page_upload_too_large);
    else reader.readAsText(file);
  });
}
