// The bundled worlds with nothing but the solver to help a player, for the tests and the benchmark of hints.
import { constants } from "./build/constants.js";

const worlds = JSON.parse(JSON.parse(constants.LAMPWICK_WORLDS));

export const bundledNames = worlds.map(({ name }) => name);

const without = (key, yaml) => yaml.replace(new RegExp(`^${key}:.*\\n(?:(?:[ #].*)?\\n)*`, "m"), "");

/** The arguments for `compileWorld`. */
export function unhinted(name, { keepsWalkthrough = true } = {}) {
  const stripped = (text) => without("hints", keepsWalkthrough ? text : without("walkthrough", text)) || "{}";
  const texts = Object.entries(worlds.find((world) => world.name === name).texts);
  const files = Object.fromEntries(texts.map(([path, text]) => [path, stripped(text.replace(/^(#.*\n)+/, ""))]));
  return [files[`${name}.yaml`], { name: `${name}.yaml`, files }];
}
