/** Works a thing out when it is first wanted, and keeps it for as long as its key lives. A key always has the same context. */
export function remembered<Key extends object, Value, Context = void>(
  work: (key: Key, context: Context) => Value,
): (key: Key, context: Context) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, context) => {
    let value = values.get(key);
    if (value === undefined) {
      value = work(key, context);
      values.set(key, value);
    }
    return value;
  };
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
