import { Z_95 } from '../../statistics/intervals'
import type { Plays } from '../plays'
import type { LevelResult, Playtest } from '../playtest'
import { fitEffects } from './fit'
import type { Fit } from './fitting'
import { groupByPlayer, sumByLevel, type GroupedPlays } from './model'
import { logistic } from './numerics'
import { timeModel } from './time-model'
import { winModel } from './win-model'

type Figures = Partial<LevelResult>

/**
 * Adds each level's figures for the typical player of the whole log, whose skill is the mean of all. Each player counts
 * once in that mean, even one who left after the first level. `docs/playtests.md` gives the accuracy and its limits.
 */
export function withAdjusted(playtest: Playtest, plays: Plays): Playtest {
  const grouped = groupByPlayer(plays)
  const [winRates, times] = [adjustedWinRates(grouped), adjustedTimes(grouped)]
  return {
    ...playtest,
    levels: playtest.levels.map((level, at) => ({ ...level, ...winRates[at], ...times[at] })),
  }
}

function adjustedWinRates(plays: GroupedPlays): Figures[] {
  const [attempts, wins] = [sumByLevel(plays, plays.attempts), sumByLevel(plays, plays.wins)]
  if (!attempts.some((count) => count > 0)) return []
  const fit = fitEffects(plays, winModel)
  return Array.from(attempts, (count, level) => {
    if (count === 0) return {}
    const { value, low, high } = estimateOf(fit, level, logistic)
    return {
      adjustedWinRate: value,
      // Nothing in the log rules out that a level is impossible, or cannot be lost.
      adjustedWinRateLow: wins[level] === 0 ? 0 : low,
      adjustedWinRateHigh: wins[level] === count ? 1 : high,
    }
  })
}

function adjustedTimes(plays: GroupedPlays): Figures[] {
  const timed = sumByLevel(plays, plays.timed)
  if (!timed.some((count) => count > 0)) return []
  const fit = fitEffects(plays, timeModel)
  return Array.from(timed, (count, level) => {
    if (count === 0) return {}
    const { value, low, high } = estimateOf(fit, level, Math.exp)
    return { adjustedSeconds: value, adjustedSecondsLow: low, adjustedSecondsHigh: high }
  })
}

function estimateOf({ effects, variances }: Fit, level: number, toFigure: (effect: number) => number) {
  const margin = Z_95 * Math.sqrt(variances[level]!)
  // The last digits of exp and log differ between machines, and stored files must not.
  const figure = (offset: number) => Number(toFigure(effects[level]! + offset).toPrecision(4))
  return { value: figure(0), low: figure(-margin), high: figure(margin) }
}
