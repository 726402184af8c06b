import { expect, test } from 'vitest'
import { fit as levelsFit } from '#games/table/tasks'
import { playtestFit } from '#imports/playtest/fit'
import { fit as attemptsFit } from '#simulator/tasks'
import { bestFitting } from '#ui/features/import/likeliestSource'

const FITS = { levels: levelsFit, playtest: playtestFit, attempts: attemptsFit }

test.each([
  ['id,enemies / 1,2 / 2,5', 'levels'],
  ['id,players,time / 1,2,60 / 2,4,90', 'levels'],
  ['level,boss,coins,completed / 1,0,4,yes / 2,1,9,no', 'levels playtest'],
  ['level,enemies,gaps,win rate / 1,2,1,80% / 2,5,3,40%', 'levels playtest'],
  ['Parameter,Level 1,Level 2,Level 3 / Enemies,2,6,10 / Speed,1,2,3', 'levels playtest'],
  ['player,level,outcome / p,1,win / q,1,loss', 'playtest'],
  ['who,what,stage / p,stage_start,1 / p,stage_clear,1', 'playtest'],
  ['Level,Start,Complete,Fail / 1,120,90,10 / 2,100,50,20', 'playtest'],
  ['id,players,median_seconds / 1,40,9.5 / 2,30,12', 'playtest'],
  ['user,11,12,13 / a,20,45, / b,30,,90', 'playtest'],
  ['child,start,duration,mistakes / a,2025-03-03T09:00:00Z,20,0 / a,2025-03-03T09:01:00Z,30,2', 'attempts'],
  [
    'child,level,start,duration,mistakes,completed / a,1,2025-03-03T09:00:00Z,20,0,no / a,1,2025-03-03T09:01:00Z,30,2,yes',
    'playtest attempts',
  ],
])('%s is for %s', async (text, kinds) => {
  const csv = text.replaceAll(' / ', '\n')
  const fits = await Promise.all(
    Object.entries(FITS).map(async ([kind, fit]) => [{ records: { kind } }, await fit(csv)]),
  )
  expect(
    bestFitting(new Map(fits), undefined)
      .map(({ records }) => records.kind)
      .join(' '),
  ).toBe(kinds)
})
