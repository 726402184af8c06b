/** Taken before `guardMemory` replaces it with one that weighs. */
// oxlint-disable-next-line typescript/unbound-method
const { add } = Set.prototype

const SLOT_BYTES = 8
const HEADER_BYTES = 24
const MAX_DEPTH = 5
const INNER_SAMPLES = 4

/** Roughly the bytes that a value holds, judged by about `samples` of its parts. What they share is left out. */
export function weigh(root: object, samples: number): number {
  const seen = new Set<unknown>()

  function bytesOf(value: unknown, depth: number): number {
    if (typeof value !== 'string' && typeof value !== 'object') return 0
    if (value === null || depth > MAX_DEPTH || seen.has(value)) return 0
    add.call(seen, value)
    if (typeof value === 'string') return HEADER_BYTES + value.length
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return HEADER_BYTES + value.byteLength
    if (Array.isArray(value)) return bytesOfParts(value, depth)
    if (value instanceof Set) return bytesOfParts([...value], depth)
    if (value instanceof Map)
      return bytesOfParts([...value.keys()], depth) + bytesOfParts([...value.values()], depth)
    return bytesOfParts(Object.values(value), depth)
  }

  function bytesOfParts(parts: readonly unknown[], depth: number): number {
    const step = Math.max(1, Math.floor(parts.length / (depth === 0 ? samples : INNER_SAMPLES)))
    let bytes = HEADER_BYTES + parts.length * SLOT_BYTES
    for (let at = step - 1; at < parts.length; at += step) {
      // A sample stands for many, so its neighbour goes first and takes whatever they share.
      if (step > 1) bytesOf(parts[at - 1], depth + 1)
      bytes += step * bytesOf(parts[at], depth + 1)
    }
    return bytes
  }

  return bytesOf(root, 0)
}
