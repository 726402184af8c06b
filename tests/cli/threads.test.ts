import { expect, test } from 'vitest'
import { manyPacks } from './many-packs'
import { disguisedPuzzles } from './many-puzzles'
import { studio, watchingThreads } from './run'

const EVAL = ['eval', '--all', '--json', '--public-data-dir', manyPacks(6)]

test.each([
  { what: 'level packs', args: EVAL },
  { what: 'sudoku', args: ['sudoku', 'rate', '-', '--json'], input: disguisedPuzzles(400) },
])('$what give the same bytes on one core and on all three', ({ args, input }) => {
  const on = (jobs) => studio([...args, '--no-cache', '--jobs', jobs], input, watchingThreads('long'))
  const [one, three] = [on('1'), on('64')]
  expect(one.stderr).toBe('threads: 0, with answers: false\n')
  expect(three).toMatchObject({
    status: one.status,
    stdout: one.stdout,
    stderr: 'threads: 2, with answers: true\n',
  })
})

test('what a thread leaves undone as it fails is done without it', () => {
  const failing = studio([...EVAL, '--no-cache', '--jobs', '2'], '', watchingThreads('failing'))
  expect(failing.stderr).toContain('warning: A thread stopped: out of order')
  expect(failing.stdout).toBe(studio(EVAL).stdout)
})

test('a small job starts no thread', () => {
  const { stderr } = studio([...EVAL, '--no-cache', '--jobs', '8'], '', watchingThreads('short'))
  expect(stderr).toContain('threads: 0')
})
