import * as z from 'zod'
import { parseJsonWith } from '#core/schema'

const PREFIX = 'difficulty-studio/scripts/'

/** How many hashes each list keeps. Every keystroke makes a new script, so those have a list of their own. */
const LIMITS = { allowed: 1000, typed: 20 }

type List = keyof typeof LIMITS

function read(list: List): string[] {
  try {
    const stored = parseJsonWith(z.array(z.string()), localStorage.getItem(PREFIX + list) ?? '[]')
    return stored.ok ? stored.value : []
  } catch {
    return []
  }
}

export function storedHashes(): string[] {
  return [...read('allowed'), ...read('typed')]
}

/** Puts a hash at the front of a list, from whose end the oldest drop off. */
export function storeHash(list: List, hash: string): void {
  const hashes = [...new Set([hash, ...read(list)])].slice(0, LIMITS[list])
  try {
    localStorage.setItem(PREFIX + list, JSON.stringify(hashes))
  } catch {
    // With storage blocked, a script is allowed until the tab closes.
  }
}

export function onHashesStoredElsewhere(listener: () => void): void {
  globalThis.addEventListener?.('storage', ({ key }) => key?.startsWith(PREFIX) && listener())
}
