/** Filled in by the build, so that the bundled worlds go wherever the code is bundled. */
declare const LAMPWICK_WORLDS: string;

/** The main file of each is `NAME.yaml`. */
export function embeddedWorlds(): { name: string; texts: Record<string, string> }[] {
  return JSON.parse(LAMPWICK_WORLDS);
}
