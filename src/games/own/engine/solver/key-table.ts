/**
 * Numbers keys in the order of their arrival. A `Map` would do, but it visits memory several times for each look-up,
 * and it hashes a very long string by its length alone.
 */
export class KeyTable {
  readonly keys: string[] = []
  /** Pairs of a hash and its key's number plus 1. At most half of them are in use. */
  private slots = new Int32Array(256)
  /** Keeps the compiler from dropping the reads of `prefetch`. */
  touched = 0

  /** -1 for a key that is not here. */
  find(key: string): number {
    return this.slots[this.slotOf(key, hashKey(key)) + 1]! - 1
  }

  /** Reads what `intern` is about to. In a loop this tight, the processor waits for all that memory at once. */
  prefetch(entries: readonly { hash: number }[]): void {
    const { slots, keys } = this
    const mask = slots.length - 2
    for (const { hash } of entries) {
      const slot = hash & mask
      if (slots[slot] === hash) this.touched ^= keys[slots[slot + 1]! - 1]?.length ?? 0
    }
  }

  /** The key's number, which is a new one if the key is. */
  intern(key: string, hash = hashKey(key)): number {
    const slot = this.slotOf(key, hash)
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1]! - 1
    this.slots[slot] = hash
    this.slots[slot + 1] = this.keys.push(key)
    if (4 * this.keys.length > this.slots.length) this.grow()
    return this.keys.length - 1
  }

  private slotOf(key: string, hash: number): number {
    const { slots, keys } = this
    const mask = slots.length - 2
    let slot = hash & mask
    while (slots[slot + 1] !== 0 && (slots[slot] !== hash || keys[slots[slot + 1]! - 1] !== key)) {
      slot = (slot + 2) & mask
    }
    return slot
  }

  private grow(): void {
    const old = this.slots
    const slots = (this.slots = new Int32Array(2 * old.length))
    const mask = slots.length - 2
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue
      let slot = old[from]! & mask
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask
      slots[slot] = old[from]!
      slots[slot + 1] = old[from + 1]!
    }
  }
}

/** FNV-1a. Its low bits are weak and they choose the slot, so the high ones are folded in. */
export function hashKey(key: string): number {
  let hash = 0x811c9dc5 | 0
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193)
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  return hash ^ (hash >>> 15)
}
