import { worldSchema } from "../../compile/shapes/json-schema.js";

export function run(): number {
  console.log(JSON.stringify(worldSchema(), null, 2));
  return 0;
}
