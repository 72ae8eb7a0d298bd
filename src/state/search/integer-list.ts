/** A growing list that lives outside JavaScript's heap, whose own limit a search would soon reach. */
export interface IntegerList {
  items: Int32Array;
  length: number;
}

export function createList(): IntegerList {
  return { items: new Int32Array(256), length: 0 };
}

export function push(list: IntegerList, value: number): void {
  if (list.length === list.items.length) {
    const items = new Int32Array(Math.ceil(1.5 * list.length));
    items.set(list.items);
    list.items = items;
  }
  list.items[list.length] = value;
  list.length += 1;
}

export const itemAt = (list: IntegerList, index: number): number => list.items[index] ?? 0;
