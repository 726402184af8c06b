import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isPromotable } from '#core/promotion'
import { rate, rubricOf } from '#core/rating'
import { engine } from '#games/sudoku/engine/engine'
import { previewImport } from '#games/sudoku/engine/preview'
import { BUNDLED_MODEL, game } from '#games/sudoku/game'
import { write } from '#games/sudoku/tasks'
import { scratchFolder, studio } from '../../cli/run'
import { PUZZLES } from './positions'
import { solved } from './written'

const { novice: A, skilled: B, advanced: C } = PUZZLES
const disguised = (givens) =>
  [...givens]
    .toReversed()
    .join('')
    .replace(/[1-9]/g, (digit) => String(10 - digit))
const table = (...records) =>
  ['name,puzzle,solution', ...records.map((fields) => fields.join(','))].join('\n')

function scratchProject() {
  const folder = scratchFolder()
  const project = join(folder, 'project')
  function bring(file, text, ...flags) {
    writeFileSync(join(folder, file), text)
    return studio([
      'import',
      join(folder, file),
      '--project',
      project,
      '--game',
      'sudoku',
      '--json',
      ...flags,
    ])
  }
  return { project, bring }
}

test('a repeat within the input names the first, and a filled grid is a fault', () => {
  const { puzzles, repeats, rejections } = previewImport([
    { file: 'a.csv', text: table(['Ash', A]) },
    { text: `${disguised(A)} Birch\n${A} ${solved(B)} Cedar\n${solved(C)}` },
  ])
  expect(puzzles).toMatchObject([{ name: 'Ash' }])
  expect(repeats).toMatchObject([
    {
      place: 'line 1',
      cause: '“Birch” repeats “Ash” (a.csv, line 2), turned, reordered or with other digits',
    },
    { cause: '“Cedar” repeats “Ash” (a.csv, line 2)', fix: 'The solution that it states is not kept.' },
  ])
  expect(rejections).toMatchObject([{ problem: { place: 'line 3' }, grid: solved(C) }])
})

test('a puzzle of the library is known in disguise, and so is neither added nor removed', () => {
  const { bring } = scratchProject()
  bring('a.csv', table(['Ash', A], ['Birch', B]))
  expect(bring('a.csv', table(['Ash', A], ['Birch', B])).json()).toMatchObject({ files: [], warnings: [] })
  expect(bring('b.txt', `${disguised(A)} Elm`, '--remove-missing').json()).toMatchObject({
    added: [],
    missing: [{ name: 'Birch' }],
    unchanged: 1,
    warnings: [expect.stringContaining('“Elm” repeats the project’s “Ash”, turned')],
  })
})

test('a wrong stated solution fails check and is marked in exports, until the corrected file is imported', () => {
  const { project, bring } = scratchProject()
  const exported = (format) => studio(['export', project, '--game', 'sudoku', '--format', format])
  bring('a.csv', table(['Ash', A, solved(B)], ['Birch', B, solved(B)]))
  const checked = studio(['check', project, '--json'])
  expect(checked.status).toBe(1)
  expect(checked.json().findings).toMatchObject([
    {
      code: 'ramp/failed-check',
      severity: 'error',
      message: expect.stringMatching(/^“Ash” cannot ship.*A2.*Import a corrected file/),
    },
  ])
  expect(exported('csv').stdout).toMatch(
    new RegExp(`solution,failed_checks,[^]*${solved(B)},A2,[^]*${solved(B)},,`),
  )
  expect(JSON.parse(exported('json').stdout).results).toMatchObject([
    { failedChecks: ['A2'] },
    { failedChecks: [] },
  ])
  expect(exported('source').stderr).toContain('slot 1: “Ash” cannot ship')

  const corrected = table(['Ash', A, solved(A)], ['Birch', B, solved(B)])
  expect(bring('a.csv', corrected).json()).toMatchObject({ changed: [{ name: 'Ash' }], unchanged: 1 })
  expect(exported('source')).toMatchObject({ stdout: `${corrected}\n`, stderr: '' })
})

test('the library’s exports keep a wrong stated solution, and name the failed check', () => {
  const puzzles = [{ name: 'Ash', puzzle: { givens: A, solution: solved(B) }, failedChecks: ['A2'] }]
  expect(write({ puzzles, format: 'csv' })).toMatch(
    new RegExp(`shippable,failed_checks\r\n.*,${solved(B)},.*,false,A2`),
  )
  const [{ solution, rating }] = JSON.parse(write({ puzzles, format: 'json' }))
  expect([solution.join(''), rating]).toEqual([solved(B), { shippable: false, failed_checks: ['A2'] }])
})

test('a curated item that fails a gate is kept from a slot only where gates block shipping', () => {
  const rubric = rubricOf(game, BUNDLED_MODEL)
  const [right, wrong] = [A, B].map((of) =>
    rate(rubric, engine.measure({ givens: A, solution: solved(of) }, BUNDLED_MODEL)),
  )
  const lenient = { ...rubric, game: { ...game, gatesBlockShipping: undefined } }
  expect(isPromotable('curated', right, rubric)).toBe(true)
  expect(isPromotable('curated', wrong, rubric)).toBe(false)
  expect(isPromotable('curated', wrong, lenient)).toBe(true)
})
