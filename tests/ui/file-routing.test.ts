import { expect, test } from 'vitest'
import { view as mystery } from '#games/mystery/ui/view'
import { view as own } from '#games/own/ui/view'
import { view as sudoku } from '#games/sudoku/ui/view'
import { view as table } from '#games/table/ui/view'
import { likeliestSource } from '#ui/features/import/likeliestSource'
import { PUZZLES } from '../games/sudoku/positions'
import { WRITERS } from '../games/sudoku/written'

const sources = [mystery, sudoku, own, table].flatMap((view) => view.sources)

const OWN = 'Your game’s levels'
const SOKOBAN = '#####\n#@$.#\n#####\n'
const SUDOKU = '1..2..3...4..5..6...7..8..9'.repeat(3)
const TILES = Array.from({ length: 9 }, (_, y) => Array.from({ length: 9 }, (_, x) => (x * y) % 10))

test.each([
  ['a Sokoban set', { 'set.txt': SOKOBAN }, OWN],
  ['a sudoku on a line', { 'set.txt': SUDOKU }, 'Sudoku puzzles'],
  ['a sudoku in rows', { 'set.txt': SUDOKU.replace(/.{9}/g, '$&\n') }, 'Sudoku puzzles'],
  ['a sudoku as JSON', { 'set.json': `[{"givens": "${SUDOKU}"}]` }, 'Sudoku puzzles'],
  ['a tile grid nine wide', { 'set.txt': '111111111\n100020031\n100000001\n111111111\n' }, OWN],
  ['a board of nine by nine tiles', { 'a.json': JSON.stringify({ board: TILES }) }, OWN],
  ['the same as cells', { 'a.csv': TILES.join('\n') }, 'A spreadsheet of levels'],
  [
    'a wide, sparse sheet',
    {
      'a.csv': `1,,,2,,,3,,,,4,,,5,,,6,,,,7,,,8,,,9,,2,,,3,,,1,,5,,,6,,,4,,,8,,,9,,,7,,,3,,,1,,,2,,6,,,4,,,5,,,9,,,7,,,8,,`,
    },
    'A spreadsheet of levels',
  ],
  ['a wide, empty sky', { 'set.txt': `${'.'.repeat(90)}\n${'#'.repeat(90)}\n` }, OWN],
  ['seeds of cases', { 'a.json': '[{"seed": 1, "difficulty": "easy"}]' }, 'Mystery cases'],
  ['seeded levels', { 'a.json': '[{"seed": 1, "difficulty": "easy", "grid": ["#."]}]' }, OWN],
  ['a sheet', { 'a.csv': 'id,enemies\n1,2\n' }, 'A spreadsheet of levels'],
  ['a map after its tileset', { 'a.tsx': '<tileset name="a"/>', 'a.tmx': '<map/>' }, OWN],
  ['levels beside one sudoku', { 'x.sdm': SUDOKU, 'a.xsb': SOKOBAN, 'b.xsb': SOKOBAN }, OWN],
  ['a sheet as JSON Lines', { 'a.ndjson': '{"id": 1, "enemies": 2}\n' }, 'A spreadsheet of levels'],
  ['prose', { 'notes.md': 'Some notes.' }, undefined],
  ['nothing', {}, undefined],
])('%s goes to its dialog', (_, files, kind) => {
  const sniffed = Object.entries(files).map(([name, start]) => ({ file: new File([], name), start }))
  expect(likeliestSource(sources, sniffed)?.fileKind).toBe(kind)
})

test.each(Object.keys(WRITERS))('a sudoku as %s goes to its dialog', (format) => {
  for (const givens of Object.values(PUZZLES)) {
    const sniffed = [{ file: new File([], 'a.txt'), start: WRITERS[format](givens) }]
    expect(likeliestSource(sources, sniffed)?.fileKind).toBe('Sudoku puzzles')
  }
})
