import { BrokenContract } from './fault'

/** What can serve as a key, or as the name of a move. */
export function isScalar(value: unknown): value is string | number | bigint {
  return (
    typeof value === 'string' || typeof value === 'bigint' || (typeof value === 'number' && !isNaN(value))
  )
}

export function isState(value: unknown): boolean {
  if (typeof value === 'object') return value !== null && !(value instanceof Promise)
  return isScalar(value) || typeof value === 'boolean'
}

export function defaultKey(state: unknown): string {
  if (isScalar(state)) return String(state)
  try {
    // JSON writes every Set and Map as {}, and refuses a BigInt. A replacer is slow, so only they pay for one.
    const json = JSON.stringify(state)
    if (!json.includes('{}')) return json
  } catch {}
  try {
    return fullJson(state)
  } catch {
    throw new BrokenContract(
      'A state contains itself, or is nested too deeply, so it has no JSON',
      'Use plain data for states, or add key(state).',
    )
  }
}

function fullJson(state: unknown): string {
  return JSON.stringify(state, (_, value: unknown) => {
    if (value instanceof Set || value instanceof Map)
      return Array.from(value as Iterable<unknown>, fullJson).sort()
    return typeof value === 'bigint' ? `${value}n` : value
  })
}

export function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || Object.isFrozen(value))
    return
  Object.values(Object.freeze(value)).forEach(deepFreeze)
}
