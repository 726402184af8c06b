/** A typed array with room for `length` numbers: the same one if it has that already. */
export function withRoom<T extends Uint8Array | Int16Array | Int32Array | Float64Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array
  const grown = new (array.constructor as new (length: number) => T)(Math.max(length, array.length * 2))
  grown.set(array)
  return grown
}

/** Numbers rows of integers from 0, so that equal rows get the same number. Fill `draft`, then `intern`. */
export class Rows {
  readonly draft: Int32Array
  /** Row `id` starts at `id * width`. The array is replaced as it grows. */
  values: Int32Array
  size = 0
  /** Open addressing; a slot holds a row's number plus one. */
  private slots = new Int32Array(64)

  constructor(readonly width: number) {
    this.draft = new Int32Array(width)
    this.values = new Int32Array(width * 32)
  }

  intern(): number {
    const { width, draft, slots, values } = this
    let slot = this.hash(draft, 0) & (slots.length - 1)
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const id = slots[slot]! - 1
      let at = 0
      while (at < width && values[id * width + at] === draft[at]) at++
      if (at === width) return id
    }
    const id = this.size++
    if (this.size * width > values.length) this.values = withRoom(values, this.size * width)
    for (let at = 0; at < width; at++) this.values[id * width + at] = draft[at]!
    slots[slot] = this.size
    if (this.size * 2 > slots.length) this.rehash()
    return id
  }

  private hash(source: Int32Array, from: number): number {
    let hash = 0
    for (let at = from; at < from + this.width; at++) {
      hash = Math.imul(hash ^ source[at]!, 0x9e3779b1)
      hash ^= hash >>> 15
    }
    return hash
  }

  private rehash(): void {
    const slots = (this.slots = new Int32Array(this.slots.length * 4))
    for (let id = 0; id < this.size; id++) {
      let slot = this.hash(this.values, id * this.width) & (slots.length - 1)
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1)
      slots[slot] = id + 1
    }
  }
}
