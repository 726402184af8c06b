import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { spearman } from '#core/statistics/correlation'
import { studio } from '../cli/run'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

test("the proposed model's scores follow people's times on the sliding blocks", ({ skip }) => {
  skip(!hasOutsideData, NO_OUTSIDE_DATA)
  const path = (file) => outsideData('own-games/sliding-blocks', file)
  const rows = readFileSync(path('expected.csv'), 'utf8').trim().split('\n').slice(1)
  const seconds = new Map(rows.map((row) => row.split(',')).map(([id, , , median]) => [id, Number(median)]))

  const { results } = studio(['measure', path('puzzles.txt'), '--rules', 'sliding-blocks', '--json']).json()
  const scores = results.flatMap(({ score }) => score ?? [])
  expect(scores).toHaveLength(seconds.size)
  expect(
    spearman(
      scores,
      results.map(({ name }) => seconds.get(name)),
    ),
  ).toBeGreaterThanOrEqual(0.82)
})
