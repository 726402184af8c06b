/** The language itself, less whatever tells the time, the locale or the state of the collector. */
const KEPT = new Set(
  `globalThis undefined NaN Infinity Object Function Boolean Symbol Number BigInt Math String RegExp JSON
  Array Map Set WeakMap WeakSet Iterator Promise Proxy Reflect ArrayBuffer DataView
  isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent
  structuredClone atob btoa TextDecoder TextEncoder console`.split(/\s+/),
)
const KEPT_FAMILIES =
  /^((Big)?(Int|Uint|Float)\d+(Clamped)?Array|(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error)$/

/**
 * Leaves a script only what gives the same answer everywhere, and gives a function that removes the globals added
 * since. In the page this is not what keeps a script in: the frame is.
 */
export function stripGlobals(): () => void {
  // A worker inherits some of its globals, such as `fetch`.
  for (let scope: object = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope))
      if (!KEPT.has(name) && !KEPT_FAMILIES.test(name)) Reflect.deleteProperty(scope, name)
  }
  Math.random = () => {
    throw new Error('Math.random is not available, as the same level must always measure the same')
  }
  const own = new Set(Reflect.ownKeys(globalThis))
  return () => {
    for (const name of Reflect.ownKeys(globalThis))
      if (!own.has(name)) Reflect.deleteProperty(globalThis, name)
  }
}
