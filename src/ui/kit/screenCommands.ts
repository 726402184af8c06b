import { useEffect, useEffectEvent } from 'react'
import { useShortcut } from './shortcuts'

interface ScreenCommand {
  label: string
  keys?: string
  run: () => void
}

const offered = new Set<ScreenCommand>()

interface CommandOptions {
  keys?: string
  enabled?: boolean
  /** Keys that are held down run it only once. */
  once?: boolean
}

/** Offers an action of the open screen in the search palette and, if it has `keys`, as a shortcut. */
export function useCommand(
  label: string,
  run: () => void,
  { keys, enabled = true, once = false }: CommandOptions = {},
): void {
  useShortcut(keys ?? [], ({ repeat }) => (once && repeat) || run(), {
    label,
    enabled: enabled && keys !== undefined,
  })
  const onChosen = useEffectEvent(run)
  useEffect(() => {
    if (!enabled) return
    const command = { label, keys, run: () => onChosen() }
    offered.add(command)
    return () => void offered.delete(command)
  }, [label, keys, enabled])
}

export function screenCommands(): ScreenCommand[] {
  return [...offered]
}
