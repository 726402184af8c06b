import { HEARTBEAT_MS } from './protocol'

/** Reading the clock takes as long as a small call does, so this many go unread while calls are that quick. */
const QUICK_CALLS = 7

/** Gives a function to call after each call into a script. It passes that on to `beat` once in every heartbeat. */
export function createHeartbeat(now: () => number, beat: () => void): () => void {
  let [beatAt, readAt, unread] = [0, 0, 0]
  return () => {
    if (unread-- > 0) return
    const time = now()
    unread = time === readAt ? QUICK_CALLS : 0
    readAt = time
    // The clock may be set back.
    if (time >= beatAt && time < beatAt + HEARTBEAT_MS) return
    beatAt = time
    beat()
  }
}
