import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { dropOffAlong, observe } from '#core/playtest/observation'
import { unwrap } from '#core/result'
import { readPlaytest } from '#imports/playtest/import'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

async function read(name, settings?) {
  const bytes = readFileSync(outsideData('playtests', name))
  return unwrap(unwrap(await readPlaytest(name, bytes, { settings })).result)[0].playtest
}

const candyCrush = (settings?) => read('candy_crush.csv', settings)

const productOf = (levels) => observe(levels).reduce((product, { winRate }) => product * winRate, 1)

describe('a week of Candy Crush Saga', () => {
  test('gives the published figures with no mapping, and reports its odd rows', async ({ skip }) => {
    skip(!hasOutsideData, NO_OUTSIDE_DATA)
    const { rows, levels, oddRows } = await candyCrush()
    const hardestFirst = observe(levels).sort((a, b) => a.winRate - b.winRate)
    expect([rows, levels.length]).toEqual([16_865, 15])
    expect(productOf(levels).toExponential(3)).toBe('9.447e-12')
    expect(hardestFirst.slice(0, 2).map(({ level }) => level)).toEqual(['15', '8'])
    expect(oddRows).toMatchObject([
      { kind: 'more-wins', rows: 124, treatment: 'counted' },
      { kind: 'no-attempts', rows: 91, treatment: 'counted' },
    ])
    // It samples players who were already spread over the levels, so it cannot show drop-off.
    expect(dropOffAlong(observe(levels))).toBeUndefined()
  })

  test('gives lower win rates without the rows that have more wins than attempts', async ({ skip }) => {
    skip(!hasOutsideData, NO_OUTSIDE_DATA)
    const { levels } = await candyCrush({ exclude: ['more-wins'] })
    expect(levels.reduce((total, { rows }) => total + rows, 0)).toBe(16_865 - 124)
    expect(productOf(levels)).toBeLessThan(9e-12)
  })
})

test('the matrix of Robotanik’s solving times reads with no recipe', async ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const { players, levels, oddRows, notes } = await read('robotanik.csv')
  expect([players, levels.length, oddRows]).toEqual([9161, 77, []])
  expect(notes).toEqual([expect.stringContaining('Nobody played')])
  expect(levels[0]).toEqual({ level: '635', rows: 8344, players: 8344, medianSeconds: 80 })
})

test('the attempts at sliding blocks read with no recipe, in milliseconds', async ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const { rows, players, levels } = await read('sliding-blocks.csv')
  expect([rows, players, levels.length]).toEqual([6338, 90, 70])
  expect(levels[0]).toMatchObject({ level: 'prb9718', attempts: 99, wins: 43, medianSeconds: 27.662 })
})
