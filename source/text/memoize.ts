/** Keeps what was worked out from an object for as long as that object lives. The object must never change. */
export function memoizeWeakly<Key extends object, Value>(
  derive: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, derive(key));
    return values.get(key)!;
  };
}

/**
 * Keeps only the last two results. It suits large values that are soon stale, which a WeakMap would
 * hold until a full garbage collection.
 */
export function memoizeLatest<Key, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  type Entry = { key: Key; value: Value } | undefined;
  let latest: Entry;
  let earlier: Entry;
  return (key) => {
    if (latest && latest.key === key) return latest.value;
    const entry = earlier && earlier.key === key ? earlier : { key, value: derive(key) };
    [earlier, latest] = [latest, entry];
    return entry.value;
  };
}
