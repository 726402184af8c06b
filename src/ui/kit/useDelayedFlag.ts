import { useEffect, useState } from 'react'

const NOTICEABLE_MS = 250

/** Whether a wait has gone on long enough to be shown. A spinner for a shorter one flickers, and costs redraws. */
export function useDelayedFlag(waiting: boolean): boolean {
  const [lasted, setLasted] = useState(false)
  useEffect(() => {
    if (!waiting) return
    const timer = setTimeout(() => setLasted(true), NOTICEABLE_MS)
    return () => {
      clearTimeout(timer)
      setLasted(false)
    }
  }, [waiting])
  return waiting && lasted
}
