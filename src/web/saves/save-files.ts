// Saves as files, in the format that the terminal reads and writes.
import type { Say } from "../../game/controller/labels.js";
import type { SavedGame } from "../../game/saves/save-store.js";
import { screenMessages } from "../../locales/messages/screen.js";
import { InputError } from "../../model/diagnostic.js";
import type { Message } from "../../model/message.js";

const mostMegabytes = 256;

/** The browser makes the name safe for its own system. */
export function download(name: string, json: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = `${name}.json`;
  link.click();
  // Safari reads the data only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
