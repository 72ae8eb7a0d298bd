// Work as the browser keeps it. A tab writes only to versions that it began, so no tab can overwrite another's.
import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import type { Project } from "./project.js";

export interface Version {
  readonly key: string;
  readonly project: string;
  readonly title: string;
  readonly savedAt: number;
  /** The version that it grew from. */
  readonly parent: string | undefined;
}

export interface Versions {
  /** Newest first. */
  list(): Promise<Version[]>;
  read(key: string): Promise<Project | undefined>;
  /** Leaves the present version as it is. The next write begins one that grows from `parent`. */
  branch(parent: string | undefined): void;
  /** Gives the version's key. */
  write(project: Project, title: string): Promise<string>;
}

const millisecondsInVersion = 2 * 60_000;
const mostOfProject = 100;

export function openVersions(): Versions {
  const store = createStore("lampwick-editor", "versions");
  let own: { key: string; begunAt: number } | undefined;
  let parent: string | undefined;

  async function list(): Promise<Version[]> {
    const names = (await keys<string>(store)).filter((name) => name.startsWith("about "));
    return (await getMany<Version>(names, store))
      .filter((each) => each !== undefined)
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** A version that nothing grew from is the last of some line of work, and is always kept. */
  async function prune({ id }: Project): Promise<void> {
    const versions = (await list()).filter(({ project }) => project === id);
    const parents = new Set(versions.map((version) => version.parent));
    const old = versions.slice(mostOfProject).filter(({ key }) => parents.has(key));
    await delMany(
      old.flatMap(({ key }) => [`about ${key}`, `files ${key}`]),
      store,
    );
  }

  function branch(from: string | undefined): void {
    [own, parent] = [undefined, from];
  }

  return {
    list,
    branch,
    read: (key) => get<Project>(`files ${key}`, store),
    async write(project, title) {
      const savedAt = Date.now();
      if (own && savedAt - own.begunAt > millisecondsInVersion) branch(own.key);
      const isNew = !own;
      own ??= { key: crypto.randomUUID(), begunAt: savedAt };
      const { key } = own;
      const about: Version = { key, project: project.id, title, savedAt, parent };
      await setMany(
        [
          [`about ${key}`, about],
          [`files ${key}`, project],
        ],
        store,
      );
      if (isNew) await prune(project);
      return key;
    },
  };
}
