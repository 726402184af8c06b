import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { PuzzleReader, readPuzzles } from '#games/sudoku/engine/formats/read'
import { makeContractJson, makeLines, makePuzzleCsv } from '#games/sudoku/engine/formats/write'
import { solutionOf } from '#games/sudoku/engine/generator/clues'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { previewImport } from '#games/sudoku/engine/preview'
import { PUZZLES } from './positions'

// The first and last rows of A are empty, which a spreadsheet cannot tell from a gap.
const [A, B] = [PUZZLES.expert, PUZZLES.skilled]
const solved = (givens) => makeDigits(solutionOf(parseDigits(givens)))
const dots = (givens, blank = '.') => givens.replaceAll('0', blank)
const rows = (givens) => givens.match(/.{9}/g)
const nine = (givens) => rows(dots(givens)).join('\n')
const sheet = (givens, delimiter) =>
  rows(givens)
    .map((row) => row.split('').join(delimiter).replaceAll('0', ''))
    .join('\n')
const digits = (givens) => givens.split('').map(Number)

function framed(givens, { top, rule, left = '', bar, gap = '' }) {
  const lines = rows(dots(givens)).map(
    (row) =>
      left +
      row
        .match(/.../g)
        .map((three) => three.split('').join(gap))
        .join(bar) +
      left,
  )
  return [top, ...lines.slice(0, 3), rule, ...lines.slice(3, 6), rule, ...lines.slice(6), top]
    .filter((line) => line !== undefined)
    .join('\n')
}

const readable = (givens) => framed(givens, { rule: '-------|-------|-------', bar: ' | ', gap: ' ' })
const STATS = 'Number of Givens: 25\nNumber of Singles: 41\nDifficulty: Easy'
const both = (write, between = '\n') => [A, B].map((givens) => write(givens)).join(between)

const FORMATS = {
  'lines with zeros': both(String),
  ...Object.fromEntries(
    ['.', '_', '*', 'x', 'X'].map((blank) => [`lines with ${blank}`, both((givens) => dots(givens, blank))]),
  ),
  'trailing text': `${A} # 3.4 from 2019\n${dots(B)}\txmas special, ED=1.2/1.2`,
  'text with no space before it': `${A};easy\n${B}#2`,
  'numbered lines': `1. ${dots(A)}\n2: ${B}`,
  'cells in groups': both((givens) => rows(givens).join(' ')),
  '81 fields': both((givens) => digits(givens).join(',')),
  'puzzle bank': both((givens) => `0000183b305c ${givens}  1.2`),
  sdk: `#A Anon\n#B 01-02-2003\n#C ${B}\n[Puzzle]\n${nine(A)}\n[State]\n${nine(solved(A))}\n[Puzzle]\n${nine(B)}`,
  ss: both(
    (givens) => framed(givens, { top: '*-----------*', rule: '|---+---+---|', left: '|', bar: '|' }),
    '\n\n',
  ),
  'ss with bangs': both((givens) => framed(givens, { rule: '---!---!---', bar: '!' }), '\n\n'),
  'box drawing': both((givens) =>
    framed(givens, { top: '┌───┬───┬───┐', rule: '├───┼───┼───┤', left: '│', bar: '│' }),
  ),
  'dotted frame': both((givens) =>
    framed(givens, { top: '.-------.-------.', rule: ':-------+-------:', left: '|', bar: ' | ', gap: ' ' }),
  ),
  'gaps between bands': both((givens) => framed(givens, { rule: '', bar: '  ', gap: ' ' }), '\n\n'),
  'double-spaced rows': both((givens) => rows(givens).join('\n\n'), '\n\n'),
  'titled grids': both((givens) => `Grid 01\n${rows(givens).join('\n')}`),
  'counted grids': `2\n${both(nine, '\n\n')}`,
  'spreadsheet rows': both((givens) => sheet(givens, '\t')),
  'spreadsheet rows with a gap': both((givens) => sheet(givens, ';'), '\n;;;;;;;;\n'),
  'spreadsheet rows with an empty line': both((givens) => sheet(givens, ','), '\n\n'),
  'quizzes and solutions': `quizzes,solutions\n${both((givens) => `${givens},${solved(givens)}`)}`,
  'a puzzle column among others': `Export of March\nid;Solution;Notes;PUZZLE\n${both((givens) => `7;${solved(givens)};"a;\nb";"${dots(givens)}"`)}\nTotal;;;2`,
  'qqwing one-line': both((givens) => `${dots(givens)}\n${solved(givens)}\n${STATS}`),
  'qqwing compact': both((givens) => `${nine(givens)}\n\n${nine(solved(givens))}\n\n${STATS}`),
  'qqwing readable': both((givens) => `${readable(givens)}\n\n${readable(solved(givens))}\n\n${STATS}`),
  'qqwing csv': `Puzzle,Solution,Givens,Difficulty\n${both((givens) => `${dots(givens)},${solved(givens)},25,Easy,`)}`,
  OpenSudoku: `<?xml version="1.0"?>\n<opensudoku><name>x</name>\n<game data="${A}"/><game\n note='' data='${B}' />\n</opensudoku>`,
  'OpenSudoku with games commented out': `<opensudoku>\n<game data="${A}"/><!-- <game data="${A}"/>\n<game data="" --><game data="${B}"/>\n</opensudoku>`,
  'rows printed as lists': both((givens) =>
    rows(givens)
      .map((row) => `[${digits(row).join(', ')}]`)
      .join('\n'),
  ),
  'a JSON list': JSON.stringify(
    [A, B].map((givens) => ({ givens: digits(givens), metadata: { variant_flags: [] } })),
    null,
    2,
  ),
  'JSON under a key': JSON.stringify({ puzzles: [{ givens: rows(A).map(digits) }, dots(B)] }),
  'JSON lines': both((givens) => JSON.stringify({ puzzle: givens })),
}

const entriesOf = (text) => unwrap(readPuzzles(text)).entries
const givensOf = (entries) => entries.map((entry) => entry.puzzle?.givens ?? entry.fault.cause)

describe.each(Object.entries(FORMATS))('%s', (_, text) => {
  test('reads the same with any line ending or a byte order mark', () => {
    for (const variant of [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
      `\n${text}\n\n`.replaceAll('\n', '\r'),
    ]) {
      expect(givensOf(entriesOf(variant))).toEqual([A, B])
    }
  })

  test('reads the same in pieces', () => {
    const windows = `${text}\n`.replaceAll('\n', '\r\n')
    const entries = []
    const reader = new PuzzleReader({ entry: (entry) => entries.push(entry), note() {} })
    for (const character of windows) reader.push(character)
    reader.end()
    expect(entries).toEqual(entriesOf(windows))
  })
})

test('a solution, a name and unknown fields stay with their puzzle', () => {
  expect(entriesOf(FORMATS['qqwing readable'])[0].puzzle.solution).toBe(solved(A))
  expect(entriesOf(`#D Sunday\n${nine(A)}\n${B} Monday best`).map(({ name }) => name)).toEqual([
    'Sunday',
    'Monday best',
  ])
  const puzzle = { givens: digits(A), author: 'studio', metadata: { symmetry: 'none', week: 3 } }
  expect(entriesOf(JSON.stringify(puzzle))[0].puzzle).toEqual({ ...puzzle, givens: A })
})

test.each([
  [`ID,puzzle\n007,${A}\n,${B}`, ['007', undefined]],
  [`puzzle_id;puzzle;title\n1;${A};Sunday\n2;${B};`, ['Sunday', '2']],
])('a row with no name is named by its id (%#)', (text, names) => {
  expect(entriesOf(text).map(({ name }) => name)).toEqual(names)
})

test('a pencil-mark grid keeps its marks', () => {
  const cells = A.split('').map((digit) => (digit === '0' ? '123456789' : digit))
  const lines = rows(A).map(
    (_, row) =>
      `| ${cells
        .slice(row * 9, row * 9 + 9)
        .map((cell) => cell.padEnd(10))
        .join(' ')}|`,
  )
  const rule = `.${'-'.repeat(81)}.`
  expect(entriesOf([rule, ...lines, rule].join('\n'))).toMatchObject([
    { puzzle: { givens: A, marks: cells.join('.') } },
  ])
})

test.each([
  [A.slice(1), 'line 2', 'Expected 81 cells, but found 80', [80]],
  [`${A}1`, 'line 2', 'Expected 81 cells, but found 82', [80]],
  [`${dots(A).slice(2)} hard`, 'line 2', 'Expected 81 cells, but found 79', [79, 80]],
  ['12345', 'line 2', 'Expected 81 cells, but found 5', expect.any(Array)],
  [`${A.slice(0, 10)}o${A.slice(11)}`, 'line 2', 'r2c2 holds "o", which is not a digit', [10]],
  [nine(A).slice(0, -1), 'line 10', 'Row 9 of the grid has 8 cells, not 9', expect.arrayContaining([72, 80])],
  [nine(A).slice(0, -10), 'line 2', 'The grid has 8 rows, not 9', expect.arrayContaining([72])],
])('a faulty puzzle is named, and hides no other (%#)', (faulty, place, cause, cells) => {
  const entries = entriesOf(`${B}\n${faulty}\n${B}`)
  expect(givensOf(entries)).toEqual([B, cause, B])
  expect(entries[1]).toMatchObject({ place, fault: { verdict: 'invalid', cells } })
})

test.each([
  ['puzzle,id\n4.30E+78,1', 'line 2', 'rounded the puzzle to a number'],
  ['puzzle,id\n,1', 'line 2', 'The puzzle column is empty'],
  [sheet(B, ',').replace('4', '#REF!'), 'line 1', 'r1c2 holds "#REF!"'],
  ['[{"givens":[1,2,3]}]', '[0]', 'found 3'],
  [JSON.stringify({ givens: digits(A).with(0, 10) }), 'givens', 'r1c1 holds "10"'],
  [
    JSON.stringify({ givens: A, metadata: { variant_flags: 'x' } }),
    'givens',
    'metadata.variant_flags: Expected a list',
  ],
])('a fault in a structured file names its place (%#)', (text, place, cause) => {
  expect(entriesOf(text)).toMatchObject([{ place, fault: { cause: expect.stringContaining(cause) } }])
})

test.each([
  ['', 'No puzzle was found'],
  ['Dear reader,\nthere is none.', 'No puzzle was found'],
  ['{"givens": [1, 2', 'not valid JSON'],
  ['['.repeat(100_000), 'nested more than'],
  ['PK\x03\x04', 'not a text file'],
])('a file with no puzzle is refused (%#)', (text, cause) => {
  expect(readPuzzles(text).problems[0].cause).toContain(cause)
})

describe('exports', () => {
  const exported = [A, B].map((givens, at) => ({
    name: ['=SUM(1), "a"', 'Süd'][at],
    puzzle: { givens },
    solution: solved(givens),
    rating: { contract_version: '1.0', tier: 'expert', score: 50 },
  }))

  test('read back as they were written', () => {
    expect(givensOf(entriesOf(makeLines(exported.map(({ puzzle }) => puzzle))))).toEqual([A, B])
    for (const text of [makePuzzleCsv(exported), makeContractJson(exported)]) {
      expect(entriesOf(text)).toMatchObject(
        exported.map(({ name, puzzle, solution }) => ({ name, puzzle: { ...puzzle, solution } })),
      )
    }
    expect(makePuzzleCsv(exported)).toContain(`"'=SUM(1)`)
  })

  test.each(['csv', 'json'])('of the first release still open (%s)', (format) => {
    const entries = entriesOf(readFileSync(`tests/frozen/sudoku-puzzles.${format}`, 'utf8'))
    expect(entries).toMatchObject([{ name: 'Crossroads', puzzle: { givens: A, solution: solved(A) } }])
  })
})

test('a preview sorts puzzles from repeats and faults', () => {
  const preview = previewImport([
    { file: 'week.sdm', text: [A, `11${B.slice(2)}`, dots(A), 'oops', B].join('\n') },
    { file: 'x.txt', text: '' },
  ])
  expect(preview).toMatchObject({
    puzzles: [{ name: 'week 1' }, { name: 'week 4' }],
    repeats: 1,
    rejections: [{ problem: { file: 'week.sdm', place: 'line 2' } }],
    notes: [{ place: 'line 4' }],
    problems: [{ file: 'x.txt' }],
  })
})

test('no damage to a file makes the reader throw or invent a malformed puzzle', () => {
  const scrap = fc.oneof(
    fc.string({ maxLength: 6 }),
    fc.constantFrom('\n', '\t', '"', ',', '[', '{', '<', '1', '..', '__proto__', 'null'),
  )
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(30), scrap), { minLength: 1, maxLength: 5 })
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(FORMATS)), damage, (text, edits) => {
      const damaged = edits.reduce(
        (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
        text,
      )
      const reading = readPuzzles(damaged)
      for (const { puzzle, fault, partial = A } of reading.ok
        ? reading.value.entries
        : [{ fault: reading.problems[0] }]) {
        expect(puzzle ? puzzle.givens : partial).toMatch(/^\d{81}$/)
        if (!puzzle) expect(fault.cause).toMatch(/^(?!.*undefined)./)
      }
    }),
    { seed: 81, numRuns: 1500 },
  )
})
