// What is done with a whole project: starting, opening, downloading, going back, and exporting the game.
import { embeddedWorlds } from "../compile/embedded-worlds.js";
import { gatherWorld } from "../export/gather.js";
import { playerFor, webPageOf } from "../export/web-page.js";
import { InputError } from "../model/source/diagnostic.js";
import { button, element, having, labelled } from "../web/dom.js";
import { download } from "../web/download.js";
import { pickFile } from "./picking.js";
import { exampleProject, newProject, starterProject, titleOf, worldFilesOf } from "./project/project.js";
import type { Version } from "./project/versions.js";
import { decodedContents, projectFromZip, zipOf } from "./project/zip.js";
import { withCode } from "./source/assistance.js";
import type { Workbench } from "./workbench.js";

function versionsDialogOf(workbench: Workbench) {
  const list = element("ul", "");
  const about = element("p", "", "Opening one loses nothing: the game that you have now stays in this list.");
  const dialog = element("dialog", "versions", element("h2", "", "Versions"), about, list);
  dialog.append(button("Close", () => dialog.close()));

  function rowOf({ key, title, savedAt }: Version): HTMLElement {
    async function open(): Promise<void> {
      dialog.close();
      const project = await workbench.versions.read(key);
      if (project) workbench.open(project, key);
    }
    return element(
      "li",
      "",
      button(`${title}, ${new Date(savedAt).toLocaleString()}`, () => workbench.attempt(open), "link"),
    );
  }
  async function show(): Promise<void> {
    const rows = (await workbench.versions.list()).map(rowOf);
    list.replaceChildren(...(rows.length > 0 ? rows : [element("li", "", "Nothing has been written yet.")]));
    dialog.showModal();
  }
  return { dialog: labelled(dialog, "Versions"), show };
}

function examplesOf(workbench: Workbench): HTMLElement {
  const options = ["Examples", ...embeddedWorlds().map(({ name }) => name)].map((name) => element("option", "", name));
  const select = labelled(element("select", "", ...options), "Examples");
  select.addEventListener("change", () => {
    const example = exampleProject(select.value);
    select.selectedIndex = 0;
    if (example) workbench.open(example);
  });
  return select;
}

/** `read` gives a built file by its name. */
export function toolbarOf(workbench: Workbench, read: (name: string) => string): HTMLElement {
  const versions = versionsDialogOf(workbench);
  const fileName = () =>
    titleOf(workbench.project())
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "game";

  async function open(): Promise<void> {
    const { name, bytes } = await pickFile(".zip,.yaml,.yml,.json");
    const isWorld = /\.(?:ya?ml|json)$/i.test(name);
    workbench.open(isWorld ? newProject(name, [[name, decodedContents(name, bytes)]]) : projectFromZip(name, bytes));
  }
  async function exportGame(): Promise<void> {
    if (!workbench.freshAnalysis().world) throw new InputError("Mend the errors under the source first.");
    const { world, sources } = gatherWorld(worldFilesOf(workbench.project()));
    download(`${fileName()}.html`, await webPageOf(world, sources, playerFor(world, read)), "text/html");
    workbench.emit("notice", `${fileName()}.html is the whole game. Send it to a friend, or put it on any web site.`);
  }
  const deeds = Object.entries({
    "New game": () => workbench.open(starterProject()),
    "Open zip": open,
    "Download zip": () => download(`${fileName()}.zip`, zipOf(workbench.project()), "application/zip"),
    Versions: versions.show,
    "Export game": exportGame,
  }).map(([name, deed]) => button(name, () => workbench.attempt(deed)));

  const kept = having(element("span", "kept"), { role: "status" });
  const notice = having(element("p", "notice"), { role: "alert" });
  workbench.on("kept", (text, isTrouble) => {
    if (kept.textContent !== text) kept.textContent = text;
    kept.classList.toggle("trouble", isTrouble);
  });
  workbench.on("notice", (text) => notice.replaceChildren(...(text ? withCode(text) : [])));
  const bar = element("div", "tools", element("h1", "", "lampwick"), examplesOf(workbench), ...deeds, kept);
  return element("header", "toolbar", bar, notice, versions.dialog);
}
