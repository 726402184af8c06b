import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { withAdjusted } from '#core/playtest/adjustment/adjust'
import { fitEffects } from '#core/playtest/adjustment/fit'
import { groupByPlayer } from '#core/playtest/adjustment/model'
import { timeModel } from '#core/playtest/adjustment/time-model'
import { seededRandom } from '#core/random'
import { kFold } from '#core/statistics/regression'
import { mean } from '#core/statistics/summary'
import { playsOf, summarize } from '../core/playtest/funnel'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

function robotanik() {
  const text = readFileSync(outsideData('playtests', 'robotanik.csv'), 'utf8')
  const [header, ...rows] = Papa.parse<string[]>(text, { skipEmptyLines: true }).data
  const entries = rows.flatMap(([, ...cells], player) =>
    cells.flatMap((cell, level) =>
      Number(cell) > 0 ? { player, level, timed: 1, logSeconds: Math.log(Number(cell)) } : [],
    ),
  )
  return { entries, levels: header.length - 1 }
}

function meanLogs(entries, levels: number): number[] {
  return Array.from({ length: levels }, (_, at) =>
    mean(entries.filter(({ level }) => level === at).map(({ logSeconds }) => logSeconds)),
  )
}

describe('solving times in Robotanik', () => {
  test('player effects lower the held-out error in log time from about 0.93 to 0.85', ({ skip }) => {
    skip(!hasOutsideData, NO_OUTSIDE_DATA)
    const { entries, levels } = robotanik()
    const errors = kFold(entries.length, 5, seededRandom('held out')).flatMap(({ train, test: heldOut }) => {
      const known = train.toSorted((a, b) => a - b).map((at) => entries[at])
      const { effects, skills } = fitEffects(groupByPlayer(playsOf(known, levels)), timeModel)
      const players = [...new Set(known.map(({ player }) => player))]
      const skillOf = new Map(players.map((player, at) => [player, skills[at]]))
      const raw = meanLogs(known, levels)
      return heldOut.map((at) => {
        const { player, level, logSeconds } = entries[at]
        return {
          raw: raw[level] - logSeconds,
          fitted: effects[level] + (skillOf.get(player) ?? 0) - logSeconds,
        }
      })
    })
    const rootMeanSquare = (kind) => Math.sqrt(mean(errors.map((error) => error[kind] ** 2)))
    expect(Math.abs(rootMeanSquare('raw') - 0.93)).toBeLessThan(0.01)
    expect(rootMeanSquare('fitted')).toBeLessThan(0.855)
  })

  test('raw times understate late levels by a factor of about 2', ({ skip }) => {
    skip(!hasOutsideData, NO_OUTSIDE_DATA)
    const { entries, levels } = robotanik()
    const raw = meanLogs(entries, levels)
    const adjusted = withAdjusted(summarize([], levels).playtest, playsOf(entries, levels)).levels
    const factors = adjusted.flatMap(({ adjustedSeconds }, at) =>
      adjustedSeconds ? adjustedSeconds / Math.exp(raw[at]) : [],
    )
    expect(Math.abs(Math.max(...factors) - 2.15)).toBeLessThan(0.15)
    // Nearly everybody played the first level.
    expect(factors[0]).toBeCloseTo(1, 1)
  })
})
