import * as z from 'zod'

const PREFIX = 'difficulty-studio/scripts/'

/** How many hashes each list keeps. Every keystroke makes a new script, so those have a list of their own. */
const LIMITS = { allowed: 1000, typed: 20, running: 100 }

type List = keyof typeof LIMITS

function read(list: List): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(localStorage.getItem(PREFIX + list) ?? '[]'))
  } catch {
    return []
  }
}

function write(list: List, hashes: readonly string[]): void {
  try {
    localStorage.setItem(PREFIX + list, JSON.stringify(hashes.slice(0, LIMITS[list])))
  } catch {
    // With storage blocked, a script is allowed until the tab closes.
  }
}

export function storedHashes(): string[] {
  return [...read('allowed'), ...read('typed')]
}

/** Puts a hash at the front of a list, from whose end the oldest drop off. */
export function storeHash(list: List, hash: string): void {
  write(list, [...new Set([hash, ...read(list)])])
}

export function dropHashes(list: List, hashes: readonly string[]): void {
  write(
    list,
    read(list).filter((hash) => !hashes.includes(hash)),
  )
}

/**
 * Takes back the scripts that were running in a tab that never closed, and gives their hashes: one that crashed its
 * tab would crash each reload too. A tab that is in fact alive hears of this, and allows them again.
 */
export function withdrawUnfinished(): string[] {
  const unfinished = read('running')
  if (unfinished.length > 0)
    for (const list of ['allowed', 'typed', 'running'] as const) dropHashes(list, unfinished)
  return unfinished
}

export function onHashesStoredElsewhere(listener: () => void): void {
  globalThis.addEventListener?.('storage', ({ key }) => key?.startsWith(PREFIX) && listener())
}
