import { create } from 'zustand'
import type { Tone } from './Badge'

export interface Toast {
  id: number
  message: string
  tone?: Tone
  action?: { label: string; run: () => void }
}

const MAX_TOASTS = 3
let lastId = 0

export const useToasts = create<Toast[]>(() => [])

/** A passing message. One with an action replaces the last such, whose Undo would now undo something else. */
export function toast(message: string, options: Pick<Toast, 'tone' | 'action'> = {}): void {
  const others = useToasts
    .getState()
    .filter((shown) => shown.message !== message && !(shown.action && options.action))
  useToasts.setState([...others, { id: ++lastId, message, ...options }].slice(-MAX_TOASTS), true)
}

export function dismissToasts(which: (shown: Toast) => boolean): void {
  const shown = useToasts.getState()
  const kept = shown.filter((one) => !which(one))
  if (kept.length < shown.length) useToasts.setState(kept, true)
}
