// The script of the editor's page.
import { unpackText } from "../export/packing.js";
import { element } from "../web/dom.js";
import { tabsOf } from "./panels/tabs.js";
import { type Project, starterProject } from "./project/project.js";
import { openVersions, type Versions } from "./project/versions.js";
import { sourceViewOf } from "./source/source-view.js";
import { toolbarOf } from "./toolbar.js";
import { openWorkbench, storageTrouble } from "./workbench.js";

/** This tab's own work after a reload, and otherwise the newest of any tab. */
async function lastWork(versions: Versions): Promise<Project | undefined> {
  const key = typeof history.state === "string" ? history.state : (await versions.list())[0]?.key;
  versions.branch(key);
  return key === undefined ? undefined : versions.read(key);
}

async function start(): Promise<void> {
  const parts: Record<string, string> = JSON.parse(
    await unpackText(document.getElementById("parts")?.textContent ?? ""),
  );
  const read = (name: string) => parts[name] ?? "";
  const versions = openVersions();
  let trouble: string | undefined;
  const found = await lastWork(versions).catch((error: unknown) => {
    trouble = storageTrouble(error);
  });
  const workbench = openWorkbench(found ?? starterProject(), versions);
  const main = element("main", "", sourceViewOf(workbench), tabsOf(workbench, read("solver-worker.js")));
  document.body.append(toolbarOf(workbench, read), main);
  if (trouble) workbench.emit("kept", trouble, true);
}

void start();
