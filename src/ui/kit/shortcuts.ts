import { useContext, useEffectEvent, useLayoutEffect } from 'react'
import { DialogLayer } from './layer'
import { commitTyping } from './typing'

interface Binding {
  keys: string[]
  label: string | undefined
  /** The dialog that it belongs to, or null for the page. */
  layer: HTMLElement | null
  whileTyping: boolean
  everywhere: boolean
  run: (event: KeyboardEvent) => void
}

interface ShortcutOptions {
  /** Lists the shortcut under `?` while it is bound. */
  label?: string
  enabled?: boolean
  /** It also works in a text field. */
  whileTyping?: boolean
  /** It belongs to the studio, not to one screen. */
  everywhere?: boolean
}

const bindings: Binding[] = []

const TYPING =
  'textarea, select, [contenteditable], [role=menu], input:not([type=checkbox], [type=radio], [type=range], [type=file])'
const STEERED = '[type=radio], [type=range], [role=tab], [role=slider], [role=listbox]'
const PRESSED = 'button, summary, [role=button], [type=checkbox], [type=file]'

/** Binds keys such as `e`, `mod+z`, `shift+ArrowLeft`, `Space` or `?`. Where two bindings clash, the later wins. */
export function useShortcut(
  keys: string | readonly string[],
  run: (event: KeyboardEvent) => void,
  { label, enabled = true, whileTyping = false, everywhere = false }: ShortcutOptions = {},
): void {
  const layer = useContext(DialogLayer)
  const onPress = useEffectEvent(run)
  const spelled = [keys].flat().join(' ')
  // Before the paint, so that a key works from the moment that its screen shows.
  useLayoutEffect(() => {
    if (!enabled) return
    const binding: Binding = {
      keys: spelled.split(' '),
      label,
      layer,
      whileTyping,
      everywhere,
      run: (event) => onPress(event),
    }
    bindings.push(binding)
    window.addEventListener('keydown', dispatch)
    return () => void bindings.splice(bindings.indexOf(binding), 1)
  }, [spelled, label, layer, enabled, whileTyping, everywhere])
}

/** The labelled shortcuts that are bound now, oldest first. */
export function boundShortcuts(): Pick<Binding, 'keys' | 'label' | 'everywhere'>[] {
  return bindings.filter(({ label }) => label)
}

function dispatch(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || !event.key || !(event.target instanceof Element)) return
  const layer = [...document.querySelectorAll('[data-layer]')].at(-1) ?? null
  const typing = event.target.closest(TYPING) !== null
  if (!typing && controlNeeds(event.target, event)) return
  const binding = bindings.findLast(
    (candidate) =>
      candidate.layer === layer &&
      (candidate.whileTyping || !typing) &&
      candidate.keys.some((keys) => matches(keys, event)),
  )
  if (!binding) return
  event.preventDefault()
  commitTyping()
  binding.run(event)
}

function controlNeeds(control: Element, { key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false
  if (key === ' ') return control.matches(PRESSED)
  if (key === 'Enter') return control.matches(`a, ${PRESSED}`)
  return /^(Arrow|Home|End|Page)/.test(key) && control.closest(STEERED) !== null
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.toLowerCase().split(/\+(?!$)/)
  const key = parts.at(-1) ?? ''
  // Whether a digit or a sign needs Shift depends on the keyboard's layout.
  const shiftIsFree = /^[^a-z]$/.test(key) && !parts.includes('shift')
  return (
    key === (event.key === ' ' ? 'space' : event.key.toLowerCase()) &&
    parts.includes('mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('alt') === event.altKey &&
    (shiftIsFree || parts.includes('shift') === event.shiftKey)
  )
}
