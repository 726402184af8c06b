import { useCallback, useEffect, useRef, useState } from 'react'
import { readSeconds, saveSeconds } from './savedGames'

const TICK_MS = 250

/**
 * The seconds played in a saved game: `shown` in whole seconds for drawing, and `read` exactly. Where two tabs have
 * the game open, each catches up with the other, so no second counts twice.
 */
export function useClock(id: string, running: boolean): { shown: number; read: () => number } {
  const seconds = useRef(0)
  const lastRead = useRef<number>(undefined)
  const [shown, setShown] = useState(() => Math.floor(readSeconds(id)))

  const read = useCallback(() => {
    if (lastRead.current !== undefined) {
      const now = performance.now()
      seconds.current += (now - lastRead.current) / 1000
      lastRead.current = now
    }
    return (seconds.current = Math.max(seconds.current, readSeconds(id)))
  }, [id])

  useEffect(() => {
    if (!running) return
    const save = () => saveSeconds(id, read())
    read()
    lastRead.current = performance.now()
    const timer = setInterval(() => {
      const whole = Math.floor(read())
      if (whole > readSeconds(id)) save()
      setShown(whole)
    }, TICK_MS)
    window.addEventListener('pagehide', save)
    return () => {
      clearInterval(timer)
      window.removeEventListener('pagehide', save)
      save()
      lastRead.current = undefined
    }
  }, [id, running, read])
  return { shown, read }
}
