const KEPT = 2;

type Recent<Key, Value> = ((key: Key) => Value) & { forget: (key: Key) => void };

/**
 * Remembers the last two results. A WeakMap would keep each view of a large tournament until a full
 * garbage collection, which costs more than making them.
 */
export function recent<Key, Value>(derive: (key: Key) => Value): Recent<Key, Value> {
  let entries: { key: Key; value: Value }[] = [];
  const forget = (key: Key): void => void (entries = entries.filter((each) => each.key !== key));
  const recall = (key: Key): Value => {
    const entry = entries.find((each) => each.key === key) ?? { key, value: derive(key) };
    forget(key);
    entries = [entry, ...entries].slice(0, KEPT);
    return entry.value;
  };
  return Object.assign(recall, { forget });
}
