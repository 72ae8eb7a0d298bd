import type { Entity } from "../model/entity.js";
import type { Property, Value } from "../model/expression.js";
import { Fault } from "../model/fault.js";
import { isWire } from "../model/traits.js";
import { setProperty } from "../state/properties.js";
import type { Play } from "./play.js";

function isWorkedOut(entity: Entity, { name, key }: Property): boolean {
  if (entity.props.has(name)) return false;
  if (key === "dark") return entity.darkWhen !== undefined;
  return isWire(entity) && (key === "active" || (key === "open" && entity.base === "door"));
}

/** Loading catches these mistakes where it knows the thing. Through `item` and the like, they show only here. */
export function assignProperty(play: Play, entity: Entity, property: Property, value: Value): void {
  if (isWorkedOut(entity, property)) throw new Fault("wired");
  if (!setProperty(play.state, entity, property, value)) throw new Fault("no_property");
}
