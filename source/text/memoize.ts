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
