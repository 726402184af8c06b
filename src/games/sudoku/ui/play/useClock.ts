import { useEffect, useRef, useState } from 'react'

const TICK_MS = 250

/** The seconds played: `shown` in whole seconds for drawing, and `read` exactly. */
export function useClock(from: number, running: boolean): { shown: number; read: () => number } {
  const banked = useRef(from)
  const since = useRef<number>(undefined)
  const [shown, setShown] = useState(Math.floor(from))
  const [read] = useState(
    () => () =>
      banked.current + (since.current === undefined ? 0 : (performance.now() - since.current) / 1000),
  )
  useEffect(() => {
    if (!running) return
    since.current = performance.now()
    const timer = setInterval(() => setShown(Math.floor(read())), TICK_MS)
    return () => {
      clearInterval(timer)
      banked.current = read()
      since.current = undefined
    }
  }, [running, read])
  return { shown, read }
}
