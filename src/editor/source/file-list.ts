// The project's files, and the buttons that add, move and delete them.
import { InputError } from "../../model/source/diagnostic.js";
import { button, element, having, labelled } from "../../web/dom.js";
import { pickFile } from "../picking.js";
import { type Contents, checkedPath, withFile } from "../project/project.js";
import { decodedContents } from "../project/zip.js";
import type { Workbench } from "../workbench.js";

export function fileListOf(workbench: Workbench, show: (path: string) => void) {
  const list = element("ul", "");
  let current = "";

  function draw(path = current): void {
    current = path;
    const paths = [...workbench.project().files.keys()].filter((each) => !each.endsWith(".schema.json"));
    const entry = (each: string) =>
      having(
        button(each, () => show(each)),
        { "aria-current": `${each === current}` },
      );
    const depth = (each: string) => (each === workbench.project().main ? 0 : each.split("/").length);
    paths.sort((one, other) => depth(one) - depth(other) || one.localeCompare(other));
    list.replaceChildren(...paths.map((each) => element("li", "", entry(each))));
  }

  function freePath(written: string): string {
    const path = checkedPath(written.trim());
    if (workbench.project().files.has(path)) throw new InputError(`There is a file called ${path} already.`);
    return path;
  }

  function add(path: string, contents: Contents): void {
    workbench.change(withFile(workbench.project(), path, contents));
    show(path);
    if (/\.ya?ml$/i.test(path) && !workbench.freshAnalysis().lines.has(path))
      workbench.emit(
        "notice",
        `To make it part of the game, put \`include: [${path}]\` in ${workbench.project().main}.`,
      );
  }

  function create(): void {
    const written = prompt("The new file's name:", "people.yaml");
    if (written) add(freePath(written), "things:\n");
  }

  async function upload(): Promise<void> {
    const { name, bytes } = await pickFile();
    add(freePath(name), decodedContents(name, bytes));
  }

  function move(): void {
    const written = prompt("The file's new name:", current);
    if (!written || written === current) return;
    const [project, from, path] = [workbench.project(), current, freePath(written)];
    const moved = withFile(withFile(project, path, project.files.get(from)), from, undefined);
    workbench.change({ ...moved, main: project.main === from ? path : project.main });
    show(path);
  }

  function remove(): void {
    if (current === workbench.project().main)
      throw new InputError(`${current} is the game's main file, so it must stay.`);
    if (confirm(`Delete ${current}?`)) workbench.change(withFile(workbench.project(), current, undefined));
  }

  const deeds = { "New file": create, Upload: upload, "Rename file": move, "Delete file": remove };
  const tools = element(
    "div",
    "tools",
    ...Object.entries(deeds).map(([name, deed]) => button(name, () => workbench.attempt(deed))),
  );
  workbench.on("analysed", draw);
  return { nav: labelled(element("nav", "files", list, tools), "Files"), tools, draw };
}
