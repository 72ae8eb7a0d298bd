import type { Entity } from "../model/entity.js";
import type { Property, Value } from "../model/expression.js";
import { Fault } from "../model/fault.js";
import { isWorkedOut } from "../model/traits.js";
import { setProperty } from "../state/properties.js";
import type { Play } from "./play.js";

/** Loading catches these mistakes where it knows the thing. Through `item` and the like, they show only here. */
export function assignProperty(play: Play, entity: Entity, property: Property, value: Value): void {
  if (isWorkedOut(entity, property)) throw new Fault("wired");
  if (!setProperty(play.state, entity, property, value)) throw new Fault("no_property");
}
