import { expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { readLog } from './read-log'

/** Three attempts, with more columns between semicolons. */
async function read(headers, cells, settings?) {
  const rows = cells.map((cell, at) => `ada;2025-05-06T09:0${at}:00Z;20;${at % 2};0;false;${cell}`)
  const text = [`player;startedAt;duration;mistakes;longPauses;quit;${headers}`, ...rows].join('\n')
  return unwrap(await readLog(text, { settings }))
}

test.each([
  ['Difficulty', ['0.3', '0.35', '1']],
  ['difficultyLevel', ['0.30000001', '0.3499999940395355', '1.0000001']],
  ['Schwierigkeit', ['0,3', '0,350', '1']],
  ['Schwierigkeitsgrad', ['30 %', '35 %', '100 %']],
  ['difficulty', ['30%', '0.35', '100%']],
  ['difficulty', ['0.3f', '3.5E-1', '1.0']],
  ['difficulty (%)', ['30', '35', '100']],
  ['difficulty', ['30', '35', '100'], { outOf: { difficulty: 100 } }],
  ['difficultyAfter;difficultyBefore', ['0.35;0.3', '1;0.35', '0.9;1']],
  ['difficulty;difficulty_value', ['easy;0.3', 'easy;0.35', 'hard;1']],
  ['difficultyLevel;current_difficulty', ['1;0.3', '2;0.35', '5;1']],
  ['d', ['0.3', '0.35', '1'], { columns: { difficulty: ['d'] } }],
])('the difficulty is read from %s: %j', async (headers, cells, settings?) => {
  const log = await read(headers, cells, settings)
  expect(log.attempts.map(({ difficulty }) => difficulty)).toEqual([0.3, 0.35, 1])
  expect(log.text).toMatch(/gives the difficulty at which it was played, from 0 to 1/)
  expect(log.warnings).toEqual([])
})

test.each([
  ['difficulty', ['easy', 'hard', 'easy'], /^line 2, column "difficulty": "easy" is not a number/],
  ['difficulty', ['1', '1', '5'], /^line 4, column "difficulty": The difficulty goes up to 5/],
  ['difficulty', ['30', '35', '40'], /could be per cent.*outOf.difficulty=100/],
  ['difficulty', ['0.3', '', '0.4'], /^line 3, column "difficulty": The cell is empty\./],
  ['difficulty', ['0.3', '35', '0.4'], /^line 3, column "difficulty": "35" is not from 0 to 1/],
  ['difficulty', ['0.3', '-0.1', '0.4'], /^line 3.*is not from 0 to 1/],
  ['difficulty', ['0.3', '0.4', 'high'], /^line 4.*"high" is not a number/],
  ['difficulty', ['', '', ''], /"difficulty" is (empty|missing)/],
  ['difficultyAfter', ['0.3', '0.3', '0.4'], /"difficultyAfter" holds the difficulty after each attempt/],
  ['note', ['', '', ''], /"difficulty" is missing/],
])('%s with %j replays whole, and says why it has no difficulties', async (headers, cells, message) => {
  const [log, plain] = [await read(headers, cells), await read('note', ['', '', ''])]
  expect(log).toMatchObject({ attempts: plain.attempts, errors: [], warnings: [] })
  expect(log.difficultyProblems.map(describeProblem)).toEqual([expect.stringMatching(message)])
})

test('rows can still be chosen by a difficulty in words', async () => {
  const log = await read('difficulty', ['easy', 'hard', 'easy'])
  expect(log.text).toContain('Rows with any value of "difficulty" count')
})
