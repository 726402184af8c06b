import { createContext, useEffect, useEffectEvent, useState } from 'react'
import { flushSync } from 'react-dom'

const PREFIX = 'difficulty-studio/unsent/'
/** Anything longer was pasted from somewhere, and would take the room that unsaved edits need. */
const MAX_CHARS = 100_000

/** The name of the dialog or popover that a field lies in. */
export const FormName = createContext<string | undefined>(undefined)

function read(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key)
  } catch {
    return null
  }
}

function write(key: string, text: string | undefined): void {
  try {
    if (text === undefined || text.length > MAX_CHARS) localStorage.removeItem(PREFIX + key)
    else localStorage.setItem(PREFIX + key, text)
  } catch {
    // With storage blocked or full, the top bar already says that nothing is saved.
  }
}

/**
 * Keeps text that is not yet in the project, and gives it to `restore` when the same field next opens with the same
 * text. It is forgotten when it is back to what it was. Returns the key that it is kept under.
 */
export function useUnsentText(name: string | undefined, text: string, restore: (text: string) => void) {
  const [{ key, initial }] = useState(() => ({ key: name && `${name}/${text}`, initial: text }))
  const restoreLatest = useEffectEvent(restore)

  useEffect(() => {
    const kept = key ? read(key) : null
    // One at a time, so that fields which share a piece of state do not write over each other.
    if (kept !== null) queueMicrotask(() => flushSync(() => restoreLatest(kept)))
  }, [key])

  const [changed, setChanged] = useState(false)
  if (!changed && text !== initial) setChanged(true)
  useEffect(() => {
    if (key && changed) write(key, text === initial ? undefined : text)
  }, [key, changed, text, initial])

  return key
}

/** The same for a field of a dialog or popover, whose text is also forgotten when that is confirmed or cancelled. */
export function useUnsentFormText(
  name: string | undefined,
  text: string,
  restore: (text: string) => void,
): void {
  // Home has no fragment on a first visit, and gains one with a reload.
  const screen = location.hash.split('?', 1)[0] || '#/'
  const key = useUnsentText(name && `${screen}/${name}`, text, restore)
  useEffect(() => {
    if (!key) return
    const stop = new AbortController()
    let leftByHistory = false
    for (const type of ['popstate', 'pointerdown', 'keydown', 'click'])
      window.addEventListener(type, () => (leftByHistory = type === 'popstate'), {
        capture: true,
        signal: stop.signal,
      })
    return () => {
      stop.abort()
      if (!leftByHistory) write(key, undefined)
    }
  }, [key])
}
