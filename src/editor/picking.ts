import { element, having } from "../web/dom.js";
import { checkSize } from "./project/zip.js";

/** It never settles if the writer picks nothing. */
export async function pickFile(accept = ""): Promise<{ name: string; bytes: Uint8Array }> {
  const input = having(element("input", ""), { type: "file", accept });
  const file = await new Promise<File>((resolve) => {
    input.addEventListener("change", () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
  checkSize(file.name, file.size);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}
