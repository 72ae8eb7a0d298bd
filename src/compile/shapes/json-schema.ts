import type { Define, Json } from "./shape.js";
import { world } from "./world.js";

/** Draft 7, which editors read best. An included file has no title, so the schema requires none. */
export function worldSchema(): Json {
  const definitions: Record<string, Json> = {};
  const define: Define = (name, write) => {
    if (!(name in definitions)) {
      // Claimed first, since steps hold steps.
      definitions[name] = {};
      definitions[name] = write();
    }
    return { $ref: `#/definitions/${name}` };
  };
  world.schema(define);
  const { world: root, ...others } = definitions;
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A lampwick world",
    ...root,
    definitions: others,
  };
}
