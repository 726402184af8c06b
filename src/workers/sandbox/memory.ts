import { weigh } from './weigh'

// Chromium may end the whole tab when a worker's heap is full, and a worker cannot ask how full it is. So the
// built-ins through which memory is hoarded keep an estimate, and stop a script well before that.

/** For one collection, and for the large arrays that are filled one after another. */
const MAX_BYTES = 400 * 2 ** 20
/** Filled arrays may be garbage, so each call that returns is let off this much of them. */
const FORGIVEN_BYTES = 2 ** 20
const LARGE_LENGTH = 1024

export interface MemoryGuard {
  /** A script may catch the error, so once set this stays set, and every later check throws too. */
  exceeded: boolean
  callReturned(): void
}

/** The steps are 16, 32, 48, 64, 96, 128 and so on, where one of the two highest bits of a size changes. */
function passesStep(from: number, to: number): boolean {
  const changedBits = from ^ to
  return changedBits >= 16 && changedBits >>> (30 - Math.clz32(to)) > 0
}

/** Replaces built-ins of this worker for good. */
export function guardMemory(): MemoryGuard {
  /** The size at which a collection was last counted, so that one which stays that size is not counted again. */
  const counted = new WeakMap<object, number>()
  let filled = 0
  const guard: MemoryGuard = {
    exceeded: false,
    callReturned() {
      check(0)
      filled = Math.max(0, filled - FORGIVEN_BYTES)
    },
  }

  function check(bytes: number): void {
    if (bytes > MAX_BYTES) guard.exceeded = true
    if (guard.exceeded) throw new RangeError('Out of memory')
  }
  function isNewlyThisLarge(collection: object, size: number): boolean {
    if (size <= (counted.get(collection) ?? 0)) return false
    counted.set(collection, size)
    return true
  }
  function beforeGrowing(collection: object, size: number, added: number): void {
    check(0)
    // Short lists are too many to remember, and quick to weigh.
    const isShortList = size < 64 && Array.isArray(collection)
    if (passesStep(size, size + added) && (isShortList || isNewlyThisLarge(collection, size)))
      check(weigh(collection, Math.min(64, 1 + (size >> 5))))
  }
  function beforeFilling(list: { length: number; byteLength?: number }): void {
    if (list.length >= LARGE_LENGTH && isNewlyThisLarge(list, list.length))
      check((filled += list.byteLength ?? 8 * list.length))
  }

  /* oxlint-disable typescript/unbound-method -- each is called on the receiver of its replacement */
  const { push } = Array.prototype
  const { set } = Map.prototype
  const { add } = Set.prototype
  const { from } = Array
  Array.prototype.push = function (...items) {
    beforeGrowing(this, this.length, items.length)
    // V8 inlines the `call`, but not the `apply`.
    return items.length === 1 ? push.call(this, items[0]) : push.apply(this, items)
  }
  Map.prototype.set = function (key, value) {
    beforeGrowing(this, this.size, 1)
    return set.call(this, key, value)
  }
  Set.prototype.add = function (value) {
    beforeGrowing(this, this.size, 1)
    return add.call(this, value)
  }
  Array.from = function (this: unknown, ...args: [ArrayLike<unknown>, ...unknown[]]) {
    beforeFilling({ length: args[0].length })
    return Reflect.apply(from, this, args)
  }
  for (const lists of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype) as unknown[]]) {
    const { fill } = lists
    lists.fill = function (...args) {
      beforeFilling(this)
      return fill.apply(this, args)
    }
  }
  return guard
}
