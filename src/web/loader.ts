// Unpacks the page's script and starts it. The page's policy lets it run only if it has the hash that it was packed with.
import { unpackText } from "../export/packing.js";

const packed = document.getElementById("player");

unpackText(packed?.textContent ?? "").then(
  (text) => document.body.append(Object.assign(document.createElement("script"), { text })),
  () => document.body.replaceChildren(packed?.dataset.failure ?? ""),
);
