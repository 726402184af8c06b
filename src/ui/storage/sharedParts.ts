/**
 * Equal values, in which a part that repeats the previous value's is the same object. IndexedDB stores and reads such a
 * part once, and neighbouring items have most of theirs in common.
 */
export function withSharedParts<T>(values: readonly T[]): T[] {
  let previous: unknown
  return values.map((value) => (previous = shared(value, previous)) as T)
}

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && Object.getPrototypeOf(value) === Object.prototype

function shared(value: unknown, previous: unknown): unknown {
  if (Array.isArray(value) && Array.isArray(previous)) {
    const parts = value.map((part, at) => shared(part, previous[at]))
    return areSame(parts, previous) ? previous : parts
  }
  if (!isPlainObject(value) || !isPlainObject(previous)) return value
  const keys = Object.keys(value)
  const parts = keys.map((key) =>
    Object.hasOwn(previous, key) ? shared(value[key], previous[key]) : value[key],
  )
  // The order of keys counts, since files are written in it.
  if (areSame(keys, Object.keys(previous)) && areSame(parts, Object.values(previous))) return previous
  return Object.fromEntries(keys.map((key, at) => [key, parts[at]]))
}

function areSame(first: readonly unknown[], second: readonly unknown[]): boolean {
  return first.length === second.length && first.findIndex((part, at) => !Object.is(part, second[at])) < 0
}
