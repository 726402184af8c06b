type Parts = Record<string, unknown>

const hasParts = (value: unknown): value is Parts =>
  Array.isArray(value)
    ? Object.keys(value).length === value.length
    : value instanceof Object && Object.getPrototypeOf(value) === Object.prototype

/**
 * Equal values, in which a part that repeats the previous value's is the same object. IndexedDB stores and reads such a
 * part once, and neighbouring items have most of theirs in common.
 */
export function withSharedParts<T>(values: readonly T[]): T[] {
  let previous: unknown
  return values.map((value) => (previous = shared(value, previous)) as T)
}

function shared(value: unknown, previous: unknown): unknown {
  if (!hasParts(value) || !hasParts(previous) || Array.isArray(value) !== Array.isArray(previous))
    return value
  const [keys, previousKeys] = [Object.keys(value), Object.keys(previous)]
  const parts = keys.map((key) =>
    shared(value[key], Object.hasOwn(previous, key) ? previous[key] : undefined),
  )
  // The order of keys counts, since files are written in it.
  const isSame = (key: string, at: number) => key === previousKeys[at] && Object.is(parts[at], previous[key])
  if (keys.length === previousKeys.length && keys.every(isSame)) return previous
  return Array.isArray(value) ? parts : Object.fromEntries(keys.map((key, at) => [key, parts[at]]))
}
