import type { DraftEntity, GivenKeys, Key } from "../../model/entity.js";

/** The fields that a kind's or a thing's keys give. */
export type Layer = Partial<DraftEntity>;

/** A copy, since a kind's keys are shared. With no value, the key is taken away. */
export function withKey(keys: GivenKeys | undefined, key: Key, value: boolean | number | undefined): GivenKeys {
  const copy: Partial<Record<Key, boolean | number>> = { ...keys };
  if (value === undefined) delete copy[key];
  else copy[key] = value;
  return copy as GivenKeys;
}
