import { useEffect, useEffectEvent, useId, useState, type FocusEvent, type KeyboardEvent } from 'react'
import { flushSync } from 'react-dom'
import { create } from 'zustand'

type Control = HTMLInputElement | HTMLTextAreaElement

interface Uncommitted {
  control: Control
  refused: boolean
  commit: () => void
}

/** The fields that show something other than their value. */
const useUncommitted = create<Uncommitted[]>(() => [])

/** `within` is a selector for the part of the page that counts. */
export function useHasUncommittedText(within = 'body'): boolean {
  return useUncommitted((fields) => fields.some(({ control }) => control.closest(within)))
}

/** Commits what is being typed. Call it before anything that takes a field away without moving the focus. */
export function commitTyping(except?: EventTarget | null): void {
  for (const { control, commit } of useUncommitted.getState()) if (control !== except) flushSync(commit)
}

/** Puts the focus on a field that holds a refused value, in the same dialog or page as `near`, if there is one. */
export function focusRefusedField(near: Element): boolean {
  const layerOf = (element: Element) => element.closest('[data-layer]')
  const field = useUncommitted
    .getState()
    .find(({ control, refused }) => refused && layerOf(control) === layerOf(near))
  field?.control.focus()
  return field !== undefined
}

function commitOnLeaving(): () => void {
  const stop = new AbortController()
  const options = { capture: true, signal: stop.signal }
  // A board or a chart takes a press without taking the focus, and may then show another thing in the same field.
  window.addEventListener('pointerdown', ({ target }) => commitTyping(target), options)
  for (const type of ['beforeunload', 'pagehide'])
    window.addEventListener(type, () => commitTyping(), options)
  return () => stop.abort()
}

/**
 * Text that counts only when it is whole: on Enter, or on leaving the field or the page. Escape takes it back.
 * Text with a fault is never committed, and stays in the field until it is corrected or the value changes.
 */
export function useCommittedText(
  value: string,
  onCommit: (text: string) => void,
  faultIn: (text: string) => string | undefined = () => undefined,
) {
  const [typed, setTyped] = useState<{ text: string; control: Control; refusedOver?: string }>()
  const fault = typed && faultIn(typed.text)
  if (typed?.refusedOver !== undefined && (typed.refusedOver !== value || !fault)) setTyped(undefined)

  function commit(next = typed): void {
    if (!next) return
    if (faultIn(next.text)) return setTyped({ ...next, refusedOver: value })
    setTyped(undefined)
    if (next.text !== value) onCommit(next.text)
  }

  const commitLatest = useEffectEvent(() => commit())
  const control = typed?.control
  const refused = fault !== undefined
  useEffect(() => {
    if (!control) return
    const field = { control, refused, commit: () => commitLatest() }
    useUncommitted.setState((fields) => [...fields, field], true)
    const stopListening = commitOnLeaving()
    return () => {
      stopListening()
      useUncommitted.setState((fields) => fields.filter((other) => other !== field), true)
    }
  }, [control, refused])

  return {
    /** An empty field is no fault while it is being filled in. */
    fault: typed?.text === '' && typed.refusedOver === undefined ? undefined : fault,
    commit: (from: Control) => commit({ text: from.value, control: from }),
    props: {
      value: typed?.text ?? value,
      onChange: ({ target }: { target: Control }) => setTyped({ text: target.value, control: target }),
      onBlur({ target }: FocusEvent): void {
        // The field is still the active one when it is the window that lost the focus, and the typing may go on.
        if (document.activeElement !== target) commit()
      },
      onKeyDown(event: KeyboardEvent): void {
        if (event.key === 'Escape') setTyped(undefined)
        if (event.key !== 'Enter' || event.nativeEvent.isComposing || control instanceof HTMLTextAreaElement)
          return
        if (refused) event.preventDefault()
        commit()
      },
    },
  }
}

/** Takes each keystroke. All those of one visit to the field have the same `group`, which makes them one undo. */
export type SaveText = (text: string, options: { group: string }) => void

let visits = 0

/**
 * Text that is saved as it is typed. The field shows the typing, not the tidied value, until it is left or something
 * else changes the value. Escape puts back what was there, and so does emptying a `required` field.
 */
export function useSavedText(value: string, onSave: SaveText, required = false) {
  const id = useId()
  const [typed, setTyped] = useState<{ text: string; before: string; group: string; savedAs?: string }>()
  if (typed && typed.savedAs !== value)
    setTyped(typed.savedAs === undefined ? { ...typed, savedAs: value } : undefined)

  return {
    value: typed?.text ?? value,
    onChange({ target: { value: text } }: { target: Control }): void {
      const { before, group } = typed ?? { before: value, group: `${id} ${++visits}` }
      setTyped({ text, before, group })
      onSave(required && text.trim() === '' ? before : text, { group })
    },
    onBlur({ target }: FocusEvent): void {
      if (document.activeElement !== target) setTyped(undefined)
    },
    onKeyDown({ key, target }: KeyboardEvent): void {
      if (key === 'Escape' && typed) onSave(typed.before, { group: typed.group })
      if (key === 'Escape' || (key === 'Enter' && target instanceof HTMLInputElement)) setTyped(undefined)
    },
  }
}
