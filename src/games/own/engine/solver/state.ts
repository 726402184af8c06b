import { BrokenContract } from './fault'

/** States with one key are the same. */
export type Key = string | number | bigint

export function isKey(value: unknown): value is Key {
  return (
    typeof value === 'string' || typeof value === 'bigint' || (typeof value === 'number' && !isNaN(value))
  )
}

export function isState(value: unknown): boolean {
  if (typeof value === 'object') return value !== null && !(value instanceof Promise)
  return isKey(value) || typeof value === 'boolean'
}

export function defaultKey(state: unknown): Key {
  if (isKey(state)) return state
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
