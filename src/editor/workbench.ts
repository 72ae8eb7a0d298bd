// What every part of the editor shares: the project, its latest analysis, and the keeping of it.
import { type Analysis, analyse } from "../analysis/analyse.js";
import type { Location } from "../analysis/ranges.js";
import { InputError } from "../model/source/diagnostic.js";
import { warnOfWalkthrough } from "../transcripts/walkthrough.js";
import { type Project, titleOf, worldFilesOf } from "./project/project.js";
import type { Versions } from "./project/versions.js";

interface Events {
  /** Another project, or another version of this one. */
  opened: [];
  /** The files have changed. */
  changed: [];
  /** The analysis has caught up with them. */
  analysed: [];
  reveal: [Location];
  /** Lines to play from the start, and one to leave typed. */
  play: [lines: readonly string[], draft?: string];
  notice: [text: string];
  /** Whether the work is safe, in words. */
  kept: [text: string, isTrouble: boolean];
}

export interface Workbench {
  readonly versions: Versions;
  project(): Project;
  analysis(): Analysis;
  /** Brings the analysis up to date at once. */
  freshAnalysis(): Analysis;
  change(project: Project): void;
  /** `version` is the stored one that it came from. */
  open(project: Project, version?: string): void;
  on<Name extends keyof Events>(name: Name, listener: (...values: Events[Name]) => void): void;
  emit<Name extends keyof Events>(name: Name, ...values: Events[Name]): void;
  /** Runs something that the writer asked for, and says why if it cannot be done. */
  attempt(deed: () => unknown): Promise<void>;
}

const millisecondsToSettle = 200;

export function storageTrouble(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "This browser's storage is full" : "This browser does not let the page store anything";
  return `${cause}, so your work is not being kept. Use "Download zip" before you leave.`;
}

export function openWorkbench(first: Project, versions: Versions): Workbench {
  const events = new EventTarget();
  const otherTabs = new BroadcastChannel("lampwick-editor");
  const analysisOf = (of: Project) => analyse(worldFilesOf(of), warnOfWalkthrough);
  let project = first;
  let [analysis, analysed] = [analysisOf(first), first];
  let storing: "done" | "under way" | "failed" = "done";
  let timer: ReturnType<typeof setTimeout> | undefined;

  const emit: Workbench["emit"] = (name, ...detail) => void events.dispatchEvent(new CustomEvent(name, { detail }));

  function freshAnalysis(): Analysis {
    if (analysed === project) return analysis;
    [analysis, analysed] = [analysisOf(project), project];
    emit("analysed");
    return analysis;
  }

  async function keep(written: Project): Promise<void> {
    if (storing === "done") storing = "under way";
    try {
      const key = await versions.write(written, titleOf(written));
      if (written !== project) return;
      storing = "done";
      // A reload then comes back to this tab's own work.
      history.replaceState(key, "");
      otherTabs.postMessage(written.id);
      emit("kept", "Kept in this browser", false);
    } catch (error) {
      storing = "failed";
      emit("kept", storageTrouble(error), true);
    }
  }

  otherTabs.addEventListener("message", ({ data }) => {
    if (data === project.id) emit("notice", 'This game was changed in another tab. Both are kept, under "Versions".');
  });
  addEventListener("beforeunload", (event) => storing === "done" || event.preventDefault());

  return {
    versions,
    emit,
    freshAnalysis,
    project: () => project,
    analysis: () => analysis,
    on: (name, listener) => events.addEventListener(name, (event) => listener(...(event as CustomEvent).detail)),
    change(next) {
      project = next;
      void keep(next);
      emit("changed");
      clearTimeout(timer);
      timer = setTimeout(freshAnalysis, millisecondsToSettle);
    },
    open(next, version) {
      if (storing === "failed" && !confirm("This game could not be kept in the browser. Leave it anyway?")) return;
      [project, storing] = [next, "done"];
      versions.branch(version);
      history.replaceState(version, "");
      emit("opened");
      freshAnalysis();
    },
    async attempt(deed) {
      try {
        emit("notice", "");
        await deed();
      } catch (error) {
        if (!(error instanceof InputError || error instanceof DOMException)) throw error;
        emit("notice", error instanceof InputError ? error.message : storageTrouble(error));
      }
    },
  };
}
