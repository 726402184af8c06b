import { useEffect, useEffectEvent, useState } from 'react'

/** A position from 0 to `last` that a board, a step list and a chart share. */
export interface Cursor {
  at: number
  last: number
  playing: boolean
  /** Goes to a position, and stops playing. */
  go: (position: number) => void
  /** Plays or pauses. At the end, it plays from the start. */
  toggle: () => void
}

interface CursorOptions {
  /** With `onChange`, keeps the position elsewhere, such as in the URL. */
  value?: number
  onChange?: (position: number) => void
  stepMs?: number
}

export function useCursor(last: number, { value, onChange, stepMs = 450 }: CursorOptions = {}): Cursor {
  const [own, setOwn] = useState(0)
  const [playing, setPlaying] = useState(false)
  const within = (position: number) => Math.max(0, Math.min(last, Math.trunc(position) || 0))
  const at = within(value ?? own)
  if (playing && at >= last) setPlaying(false)

  function move(position: number): void {
    setOwn(within(position))
    onChange?.(within(position))
  }

  const advance = useEffectEvent(() => move(at + 1))
  useEffect(() => {
    if (!playing) return
    const timer = setInterval(() => advance(), stepMs)
    return () => clearInterval(timer)
  }, [playing, stepMs])

  return {
    at,
    last,
    playing,
    go(position) {
      setPlaying(false)
      move(position)
    },
    toggle() {
      if (!playing && at >= last) move(0)
      setPlaying(!playing)
    },
  }
}
