import { Z_95 } from '../../statistics/intervals'
import type { Plays } from '../plays'
import type { Playtest } from '../playtest'

const rounded = (value: number) => Number(value.toPrecision(4))
const logistic = (logit: number) => 1 / (1 + Math.exp(-logit))

/** Adds each level's figures for the typical player of the whole log. */
export function withAdjusted(playtest: Playtest, plays: Plays): Playtest {
  const wins = fit(plays, (entry, logit) => {
    const [attempts, chance] = [plays.attempts[entry]!, logistic(logit)]
    return [plays.wins[entry]! - attempts * chance, attempts * chance * (1 - chance)]
  })
  const times = fit(plays, (entry, log) =>
    plays.timed[entry] ? [plays.logSeconds[entry]! - log, 1] : [0, 0],
  )
  const levels = playtest.levels.map((level, at) => {
    const [rate, seconds] = [wins[at]?.map(logistic).map(rounded), times[at]?.map(Math.exp).map(rounded)]
    return {
      ...level,
      ...(rate && { adjustedWinRate: rate[0], adjustedWinRateLow: rate[1], adjustedWinRateHigh: rate[2] }),
      ...(seconds && {
        adjustedSeconds: seconds[0],
        adjustedSecondsLow: seconds[1],
        adjustedSecondsHigh: seconds[2],
      }),
    }
  })
  return { ...playtest, levels }
}

function fit(plays: Plays, slopes: (entry: number, value: number) => [number, number]) {
  const [skill, ease] = [new Float64Array(plays.players), new Float64Array(plays.levels)]
  const step = (values: Float64Array, owner: Int32Array, ridge: number) => {
    const [score, weight] = [new Float64Array(values.length), new Float64Array(values.length)]
    owner.forEach((at, entry) => {
      const [slope, curve] = slopes(entry, skill[plays.player[entry]!]! + ease[plays.level[entry]!]!)
      score[at]! += slope
      weight[at]! += curve
    })
    values.forEach((value, at) => {
      values[at]! += Math.max(-1, Math.min(1, (score[at]! - ridge * value) / (weight[at]! + ridge)))
    })
    return weight
  }
  for (let round = 0; round < 15; round++) {
    step(ease, plays.level, 0.05)
    step(skill, plays.player, 1)
  }
  return Array.from(step(ease, plays.level, 0.05), (weight, at) =>
    weight ? [0, -1, 1].map((side) => ease[at]! + (side * Z_95) / Math.sqrt(weight + 0.05)) : undefined,
  )
}
