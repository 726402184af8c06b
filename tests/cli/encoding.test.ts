import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchFolder, studio } from './run'

const [{ givens }] = JSON.parse(readFileSync('tests/frozen/sudoku-puzzles.json', 'utf8'))
const folder = scratchFolder()
const PUZZLES = `puzzle,name\n${givens.join('')},Café`
const GRID = '\n; Café\n#####\n#@$.#\n#####\n'
const into = (game) => ['--project', join(folder, game), '--game', game, '--dry-run']

function written(name, text, encoding: BufferEncoding = 'latin1') {
  writeFileSync(join(folder, name), text, encoding)
  return join(folder, name)
}

describe.each([
  ['sudoku rate', 'rate.csv', PUZZLES, []],
  ['import', 'puzzles.csv', PUZZLES, into('sudoku')],
  ['measure', 'measure.txt', GRID, []],
  ['import', 'levels.txt', GRID, into('rooms')],
  ['mystery migrate', 'cases.csv', 'name,difficulty\nCafé,easy', []],
])('%s of %s', (command, name, text, flags) => {
  const run = (encoding, ...more) =>
    studio([...command.split(' '), written(name, text, encoding), ...flags, '--json', ...more])

  test('warns of undecodable bytes, with their line and the flag', () => {
    expect(run('latin1')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Caf\ufffd'),
      stderr: expect.stringMatching(/line 2: .*--encoding windows-1252/),
    })
  })

  test.each([
    ['latin1', 'windows-1252'],
    ['utf16le', 'utf-16le'],
  ])('reads %s with the flag', (encoding, label) => {
    const { status, stdout, stderr } = run(encoding, '--encoding', label)
    expect([status, stdout]).toEqual([0, expect.stringContaining('Café')])
    expect(stderr).not.toContain('--encoding')
  })
})

test('an unknown encoding is a mistake of usage', () => {
  expect(studio(['sudoku', 'rate', '-', '--encoding', 'klingon'])).toMatchObject({ status: 2, stdout: '' })
})
