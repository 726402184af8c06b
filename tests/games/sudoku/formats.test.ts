import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { PuzzleReader, readPuzzles } from '#games/sudoku/engine/formats/read'
import { makeContractJson, makeLines, makePuzzleCsv } from '#games/sudoku/engine/formats/write'
import { faultOf, previewImport } from '#games/sudoku/engine/preview'
import { PUZZLES, randomPuzzles } from './positions'
import { digits, dots, nine, readable, rows, sheet, solved, SPOILERS, WRITERS } from './written'

// The first and last rows of A are empty, which a spreadsheet cannot tell from a gap.
const [A, B] = [PUZZLES.expert, PUZZLES.skilled]
const both = (write, between = '\n') => [A, B].map((givens) => write(givens)).join(between)

const FORMATS = {
  ...Object.fromEntries(Object.entries(WRITERS).map(([name, write]) => [name, both(write)])),
  'text with no space before it': `${A};easy\n${B}#2`,
  'numbered lines': `1. ${dots(A)}\n2-${B}`,
  'two on a line': `easy,hard\n${both(dots, ',')}`,
  'two on a line, with solutions': both((givens) => `${givens} ${solved(givens)}`, '\t'),
  'two columns of puzzles': `puzzle,puzzle 2\n${both(dots, ',')}`,
  'two in an object': JSON.stringify({ easy: A, hard: rows(B) }),
  'two values on a line': both((puzzle) => JSON.stringify({ puzzle }), ' '),
  'a list with a comma too many': `[\n${both((givens) => `  "${givens}",`)}\n]`,
  'a puzzle in a comment': `#C ${B}\n${A}\n${B}`,
  'sdk with pencil marks': `[Puzzle]\n${nine(A)}\n[PencilMarks]\n${'1,23,,4,,,56,7,\n'.repeat(9)}${nine(B)}`,
  'spreadsheet rows with an empty line': both((givens) => sheet(givens, ','), '\n\n'),
  'a line among records': `id,puzzle\n${A}\n2,${B}`,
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

  test('reads the same a character at a time', () => {
    const windows = `${text}\n`.replaceAll('\n', '\r\n')
    expect(readInChunks(windows, [1])).toEqual(unwrap(readPuzzles(windows)))
  })
})

function readInChunks(text, sizes) {
  const reading = { entries: [], spans: [], notes: [] }
  const reader = new PuzzleReader({
    entry: (entry, span) => reading.entries.push(entry) && reading.spans.push(span),
    note: (note) => reading.notes.push(note),
  })
  for (let [at, turn] = [0, 0]; at < text.length; turn++)
    reader.push(text.slice(at, (at += sizes[turn % sizes.length])))
  reader.end()
  return reading
}

describe('every format, mixed in any order', () => {
  const pool = [...Object.values(PUZZLES), ...randomPuzzles('mixed', 20)]
  const mixes = (writers) =>
    fc.uniqueArray(
      fc.record({
        givens: fc.constantFrom(...pool),
        format: fc.constantFrom(...Object.keys(writers)),
        after: fc.constantFrom('\n', '\n\n', '\nAnd one more, for Sunday\n', '\n# next\n'),
      }),
      { minLength: 2, maxLength: 12, selector: ({ givens }) => givens },
    )
  const textOf = (pieces) =>
    pieces.map(({ givens, format, after }) => (WRITERS[format] ?? SPOILERS[format])(givens) + after).join('')
  const runs = { seed: 17, numRuns: 200 }

  test('gives each puzzle back, however the text is cut into chunks', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1 })
    fc.assert(
      fc.property(mixes(WRITERS), sizes, fc.constantFrom('\n', '\r\n'), (pieces, chunks, lineEnd) => {
        const text = textOf(pieces).replaceAll('\n', lineEnd)
        const reading = unwrap(readPuzzles(text))
        expect(givensOf(reading.entries)).toEqual(pieces.map(({ givens }) => givens))
        expect(readInChunks(text, chunks)).toEqual(reading)
      }),
      runs,
    )
  })

  test('reports a bad piece, which spoils no neighbour', () => {
    const triples = fc.tuple(mixes(WRITERS), fc.constantFrom(...Object.keys(SPOILERS)), fc.nat())
    fc.assert(
      fc.property(triples, ([good, format, nth]) => {
        const pieces = good.with(nth % good.length, { ...good[nth % good.length], format })
        const found = entriesOf(textOf(pieces)).map((entry) =>
          faultOf(entry) ? 'a fault' : entry.puzzle.givens,
        )
        expect(found).toEqual(pieces.map((piece) => (piece.format === format ? 'a fault' : piece.givens)))
      }),
      runs,
    )
  })
})

test.each([
  [`Dear all\n${A}\nSee you`, ['1 "Dear all" is not', '3 "See you" is not']],
  [`Sudoku, Monday\n${A}`, ['1 "Sudoku, Monday" is not']],
  [`[Puzzle]\n${nine(A)}\n[State]\n${nine(solved(A))}`, ['11 [State] holds a player’s progress']],
  [`# ${B}\n${A}\n<!-- <game data="${B}"/> -->`, ['1 A puzzle in a comment', '3 A puzzle in a comment']],
  [`${A}\n{\n  "volume": 3\n}`, ['2 "{\\"volume\\":3}" is not']],
  [`${A}\n<settings>\n<a b="c"/>\n</settings>`, ['2 "<settings>" is not']],
  [`puzzle,solution\n${A},9.4673E+80`, ['2 The solution "9.4673E+80" is no grid']],
  [`<table>\n<tr><td>1</td></tr>\n</table>\n${A}`, ['1 "<table>" is not']],
  [`puzzle,spare\n${A},${B.slice(1)}`, ['2 The spare "']],
  [`${'word\n'.repeat(30)}${A}`, Array.from({ length: 30 }, (_, at) => `${at + 1} "word" is not`)],
  [WRITERS.OpenSudoku(A), []],
  [WRITERS['qqwing csv'](A), []],
  [WRITERS['a titled grid'](A), []],
])('what is no puzzle is named as left out (%#)', (text, notes) => {
  const reading = unwrap(readPuzzles(text))
  expect(givensOf(reading.entries)).toEqual([A])
  expect(reading.notes.map(({ place, cause }) => `${place} ${cause}`)).toEqual(
    notes.map((note) => expect.stringContaining(`line ${note}`)),
  )
})

test('a code fence is no name, and the bold title above it is', () => {
  const fenced = WRITERS['a Markdown code block']
  const { entries, notes } = unwrap(readPuzzles(`${fenced(A)}\n\n**Monday · hard:**\n\n${fenced(B)}`))
  expect([entries.map(({ name }) => name), notes]).toEqual([[undefined, 'Monday · hard'], []])
})

const json = (value) => JSON.stringify(value, null, 2)

test.each([
  ...[
    { variantFlags: ['killer'] },
    { Variant: { name: 'thermo' } },
    { variant_flags: { killer: true } },
    { meta: { variant_flags: ['killer'] } },
    { antiKnight: true },
    { killercage: [{ cells: ['R1C1'], value: 3 }] },
    { constraints: ['diagonal'] },
    { type: 'X-Sudoku' },
  ].map((fields) => `${A}\n${json({ puzzle: B, ...fields })}`),
  json({ classic: [A], killer: [B] }),
  json([
    { givens: A, variant: 'Classic', cages: [], diagonal: false, metadata: { symmetry: 'diagonal' } },
    { givens: B, cages: [3] },
  ]),
  `${A}\nThe next one: ${json({ givens: B, variant_flags: ['killer'] })}`,
  `${A}\n${json({ givens: B, variant_flags: ['killer'] }).replace(/^/gm, '> ')}`,
  `${A}\nconst next = {givens: "${B}", variant_flags: ["killer"]}`,
  `${A}\n${B} {"variant": "killer"}`,
  `- givens: ${A}\n  variant_flags: []\n- givens: ${B}\n  variant_flags: [killer]`,
  `${A}\n\nVariant: diagonal\n${nine(B)}`,
  `puzzle,type\n${A},hard\n${B},Killer`,
  `puzzle,cages\n${A},\n${B},r1c1+r1c2=3`,
  `<game data="${A}"/><game data="${B}" variant="killer"/>`,
])('a variant is refused however it is marked, and the puzzle above it is not (%#)', (text) => {
  expect(entriesOf(text).map((entry) => faultOf(entry)?.cause)).toEqual([
    undefined,
    expect.stringContaining('classic sudoku only'),
  ])
})

test('a variant stays one in a broken list', () => {
  const [, saved] = entriesOf(`{"variant": "killer", "puzzles": [{"givens": "${B}"},]}`)
  expect(faultOf(saved).cause).toContain('"killer"')
})

test('solutions at the back find their puzzles, even among some that are nearly alike', () => {
  const alike = B.replace(/[12]/g, (digit) => 3 - digit)
  const puzzles = [B, A, alike]
  const text = `${puzzles.join('\n')}\n\n${puzzles.map((givens) => `Solution\n${nine(solved(givens))}`).join('\n')}`
  expect(entriesOf(text).map(({ puzzle }) => puzzle)).toEqual(
    puzzles.map((givens) => ({ givens, solution: solved(givens) })),
  )
})

test('a broken object hides no other of its list', () => {
  const text = JSON.stringify(
    [A, PUZZLES.novice, B].map((givens) => ({ givens, level: 1 })),
    null,
    2,
  )
  expect(givensOf(entriesOf(text.replace(`${PUZZLES.novice}",`, `${PUZZLES.novice}"`)))).toEqual([
    'This is not valid JSON: a comma was expected, at line 8, column 5',
    A,
    B,
  ])
})

test('a full grid is the solution of the puzzle above it, even with a typo, but of no other', () => {
  const mistyped = solved(B).replace('5', '6')
  expect(entriesOf(`${B}\nSolution:\n${readable(mistyped)}`)).toMatchObject([
    { puzzle: { solution: mistyped } },
  ])
  expect(givensOf(entriesOf(`${B}\n${solved(A)}`))).toEqual([B, solved(A)])
})

test('a row that looks like a date is a row, and a date above a grid is none', () => {
  const givens = `120304567${B.slice(9)}`
  expect(givensOf(entriesOf(`${nine(givens)}\n\n3.10.2024\n${nine(A)}`))).toEqual([givens, A])
})

test('a player’s state never stands in for a faulty puzzle', () => {
  const text = `[Puzzle]\n${nine(B).slice(10)}\n[State]\n${nine(B)}`
  expect(givensOf(entriesOf(text))).toEqual(['The grid has 8 rows, not 9'])
})

test('grids with typos stay in step through a long block', () => {
  const grids = randomPuzzles('typos', 40).map((givens, at) => (at === 38 ? givens : `55${givens.slice(2)}`))
  expect(givensOf(entriesOf(grids.map((givens) => nine(givens)).join('\n')))).toEqual(grids)
})

test('a solution, a name and unknown fields stay with their puzzle', () => {
  expect(entriesOf(WRITERS['qqwing readable'](A))[0].puzzle.solution).toBe(solved(A))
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
  [A.slice(27, 54), 'line 2', 'Expected 81 cells, but found 27', expect.any(Array)],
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
  [`puzzle,solution\n${A},${solved(A).slice(1)}`, 'line 2', 'The solution cannot be read: Expected 81 cells'],
  [`${A} ${solved(A)}7`, 'line 1', 'The solution cannot be read: Expected 81 cells'],
  ['<game data="version: 1&#10;0|-|1|"/>', 'line 1', 'The saved game has 3 fields'],
  ['[{"givens":[1,2,3]}]', '[0]', 'found 3'],
  [JSON.stringify({ givens: digits(A).with(0, 10) }), 'line 1', 'r1c1 holds "10"'],
  [
    JSON.stringify({ givens: A, metadata: { variant_flags: 'x' } }),
    'line 1',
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
    repeats: [{ place: 'line 3', cause: '“week 3” repeats “week 1” (line 1)' }],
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
