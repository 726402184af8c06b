import { expect, test } from 'vitest'
import { manyPacks } from './many-packs'
import { disguisedPuzzles } from './many-puzzles'
import { studio } from './run'

const watching = (job) => ({ NODE_OPTIONS: '--require ./tests/cli/watch-threads.cjs', WATCHED_JOB: job })

const JOBS = [
  ['level packs', ['eval', '--all', '--json', '--public-data-dir', manyPacks(6)]],
  ['sudoku', ['sudoku', 'rate', '-', '--json'], disguisedPuzzles(400)],
]

test.each(JOBS)('%s give the same bytes on one core and on three', (_, args, input) => {
  const on = (jobs) => studio([...args, '--no-cache', '--jobs', jobs], input, watching('long'))
  const [one, three] = [on('1'), on('3')]
  expect(one.stderr).toBe('threads: 0, with answers: false\n')
  expect(three).toMatchObject({
    status: one.status,
    stdout: one.stdout,
    stderr: 'threads: 2, with answers: true\n',
  })
})

test('what a thread leaves undone as it fails is done without it', () => {
  const [, args] = JOBS[0]
  const failing = studio([...args, '--no-cache', '--jobs', '2'], '', watching('failing'))
  expect(failing.stderr).toContain('warning: A thread stopped: out of order')
  expect(failing.stdout).toBe(studio(args).stdout)
})

test('a small job starts no thread', () => {
  const { stderr } = studio([...JOBS[0][1], '--no-cache', '--jobs', '8'], '', watching('short'))
  expect(stderr).toContain('threads: 0')
})
