const KEPT = 2;

/**
 * Remembers the last two results. A WeakMap would keep each view of a large tournament until a full
 * garbage collection, which costs more than making them.
 */
export function recent<Key, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  let entries: { key: Key; value: Value }[] = [];
  return (key) => {
    const entry = entries.find((each) => each.key === key) ?? { key, value: derive(key) };
    entries = [entry, ...entries.filter((each) => each !== entry)].slice(0, KEPT);
    return entry.value;
  };
}
