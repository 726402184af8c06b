import { useEffect, useState } from 'react'
import { create } from 'zustand'
import { dropLevel, newPlaySession, type PlaySession } from '../../engine/play'
import type { Setup } from '../../engine/setup'

const TICK_MS = 100

interface Kept {
  session?: PlaySession
  /** How far the presenter has moved the clock ahead. */
  skipped: number
}

/** The session outlasts a visit to another screen; only the level in hand is put away. */
const useKept = create<Kept>(() => ({ skipped: 0 }))

const readClock = () => Date.now() + useKept.getState().skipped

export interface Play {
  session: PlaySession
  now: number
  update: (next: (session: PlaySession, now: number) => PlaySession) => void
  skip: (seconds: number) => void
  restart: () => void
}

/** The session follows the rules on show, and until play begins the seed too. */
function under({ rules, seed }: Setup, kept: PlaySession | undefined): PlaySession {
  return kept && (kept.level || kept.turns.length > 0) ? { ...kept, rules } : newPlaySession(rules, seed)
}

export function usePlay(setup: Setup): Play {
  const saved = useKept((kept) => kept.session)
  const session = under(setup, saved)
  const [now, setNow] = useState(readClock)
  const playing = session.level !== undefined

  useEffect(() => {
    if (!playing) return
    const timer = setInterval(() => setNow(readClock()), TICK_MS)
    return () => clearInterval(timer)
  }, [playing])
  useEffect(
    () => () => useKept.setState((kept) => ({ session: kept.session && dropLevel(kept.session) })),
    [],
  )

  function keep(changes: (kept: Kept) => Partial<Kept>): void {
    useKept.setState(changes)
    setNow(readClock())
  }

  return {
    session,
    now,
    update: (next) => keep((kept) => ({ session: next(under(setup, kept.session), readClock()) })),
    skip: (seconds) => keep(({ skipped }) => ({ skipped: skipped + seconds * 1000 })),
    restart: () => keep(() => ({ session: undefined, skipped: 0 })),
  }
}
