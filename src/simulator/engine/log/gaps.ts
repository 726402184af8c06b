// Clocks that do not tell the time between all attempts: whole days, and a game's own that starts again.
import { pick, say, warn, type Sentence } from '#imports/reading'
import type { Counting } from '#imports/recipe'
import { eachStep, type Sequence } from '#imports/sequence'
import { growthOf, type Clock } from '#imports/times'
import { MAX_DURATION } from './durations'

/** Whether a game's own clock goes back to about zero now and then, as it does with each launch. */
export function startsAgain({ seconds }: Clock, inFileOrder: Sequence): boolean {
  const { share } = growthOf(seconds, inFileOrder)
  if (share === 1 || share < 0.6) return false
  let [run, isEachLaunch] = [{ last: -1, first: 0, rows: 0 }, true]
  eachStep(
    inFileOrder,
    (before, row) => {
      if (run.last !== before) run = { last: before, first: seconds[before]!, rows: 1 }
      if (seconds[row]! >= seconds[before]!) run = { ...run, last: row, rows: run.rows + 1 }
      else {
        const step = (seconds[before]! - run.first) / (run.rows - 1)
        isEachLaunch &&= run.rows > 1 && seconds[row]! < Math.max(run.first, 0) + step
      }
    },
    (row) => seconds[row]! >= 0,
  )
  return isEachLaunch
}

/** Moves each attempt that would begin too early to the end of the one before it. With `carry`, later ones move along. */
export function closeUp(
  starts: Float64Array,
  durations: Float64Array,
  sequence: Sequence,
  carry: boolean,
): void {
  const written = starts.slice()
  eachStep(
    sequence,
    (before, row) => {
      const ended = starts[before]! + durations[before]!
      const gap = written[row]! - written[before]!
      starts[row] = carry
        ? gap < 0
          ? ended + written[row]!
          : starts[before]! + gap
        : Math.max(written[row]!, ended)
    },
    (row) => !Number.isNaN(written[row]) && durations[row]! >= 0 && durations[row]! <= MAX_DURATION,
  )
}

export function restartSentence(restarts: boolean, given: Counting | undefined): Sentence {
  const words = [
    ['count', 'starts again with each launch'],
    ['running', 'never starts again'],
  ] as const
  const phrase = pick<Counting>(
    'Launches of the game',
    restarts ? 'count' : 'running',
    words,
    (counting) => ({
      counting: { startedAt: counting },
    }),
  )
  const effect = restarts ? ', so rows keep their order, and the breaks between launches are unknown' : ''
  return (given ? say : warn)`The clock ${phrase}${effect}.`
}
