import { compileWorld } from "../compile/compile-world.js";
import type { WorldFiles } from "../compile/files.js";
import type { World } from "../model/world.js";
import { commandsOnly } from "../transcripts/walkthrough.js";
import { recordingOf, type WorldSources } from "./packed-world.js";

/** Compiles a world, and gathers all that a page needs to compile it again and play it. */
export function gatherWorld(files: WorldFiles): { world: World; sources: WorldSources } {
  const recording = recordingOf(files);
  const world = compileWorld(recording.files);
  if (world.walkthrough) recording.texts.set(world.walkthrough.path, commandsOnly(world.walkthrough));
  const media = world.mediaFiles.map((path): [string, string] => [path, files.urlOf?.(path) ?? ""]);
  return { world, sources: { ...recording.sources(), media } };
}
