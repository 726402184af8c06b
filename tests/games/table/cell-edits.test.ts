import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { cellsOf } from '#games/table/engine/content'
import { rateRow } from '#games/table/engine/engine'
import { makeRatedSheet } from '#games/table/engine/exporter'
import { readLevelSheet } from '#games/table/engine/read'
import { compareLevels } from '#games/table/engine/revision'
import { game } from '#games/table/game'
import { cellEditor } from '#games/table/project/cell-editor'

const sheetOf = (header, texts) =>
  [`id;name;foes;${header}`, ...texts.map((text, at) => `l${at};Level ${at};${3 * at + 1};${text}`)].join(
    '\n',
  )

async function imported(csv, request = {}) {
  const { levels, model, reading, notes } = unwrap(await readLevelSheet(csv, request))
  const documents = new Map([['recipes/g', { schemaVersion: 1, recipes: [reading.recipe] }]])
  const items = levels.map((level) => ({ ...level, game: 'g' }))
  const edit = (item, header, text) => cellEditor.edit(item, header, text, { items, model, documents })
  return { items, model, edit, notes: notes.map(describeProblem) }
}

test.each([
  ['speed', ['1,5', '2,25', '3'], '2,75', 2.75],
  ['gold', ['950', '1.200', '2.400'], '1.500', 1500],
  ['ratio', ['0.5', '1.250', '2.75'], '1.500', 1.5],
  ['density', ['10%', '45%', '80%'], '62 %', 62],
  ['density', ['10%', '45%', '80%'], '62', 62],
  ['par time', ['0:45', '1:30', '2:10'], '1:05', 65],
  ['par time', ['0:45', '1:30', '2:10'], '1m 40s', 100],
  ['par time', ['45', '90', '130'], '1:05', 65],
  ['Time (min)', ['0:45', '1:30', '2:10'], '2', 120],
  ['Time (min)', ['1', '3', '4'], '2', 2],
  ['boss', ['yes', 'no', 'no'], 'YES', 1],
  ['move limit', ['30', 'unlimited', '12'], 'unlimited', undefined],
  ['move limit', ['30', '-1', '12'], '-1', -1],
  ['traps', ['1', '4', '9'], '', undefined],
])('under %s with %j, “%s” is read as an import reads it', async (header, texts, typed, value) => {
  const { items, model, edit } = await imported(sheetOf(header, texts))
  const content = unwrap(edit(items[2], header, typed))
  const again = await imported(sheetOf(header, [...texts, typed]), { model })
  expect(cellsOf(content).at(-1)).toEqual(cellsOf(again.items[3].content).at(-1))
  expect(cellsOf(content).at(-1)[2]).toBe(value)
})

test('a bare number takes the unit that was chosen at the import', async () => {
  const { items, edit } = await imported(sheetOf('par', ['0:45', '1:30', '2:10']), {
    settings: { units: { par: 'min' } },
  })
  expect(cellsOf(unwrap(edit(items[0], 'par', '2'))).at(-1)).toEqual(['par', '2', 120])
})

test.each([
  [['30', '-1', '12'], '-1'],
  [['30', '∞', '12'], '∞'],
  [['30', '20', '12'], 'no limit'],
])('“no limit” among %j is the top of the range, spelled %s', async (texts, spelled) => {
  const { items, model, edit } = await imported(sheetOf('move limit', texts))
  const content = unwrap(edit(items[2], 'move limit', 'no limit'))
  expect(cellsOf(content).at(-1)[1]).toBe(spelled)
  expect(rateRow(content, model)).toEqual(
    rateRow(unwrap(edit(items[2], 'move limit', String(model.metrics[1].max))), model),
  )
})

test.each([
  ['traps', ['1', '4', '9'], 'lots', /lots.* is not a number.*traps.*Write it like .1. or .4./],
  ['traps', ['1', '4', '9'], '1:30', /is not a number/],
  ['traps', ['1', '4', '9'], '=1+1', /is not a number/],
  ['traps', ['1', '4', '9'], '1e999', /is not a number/],
  ['density', ['10%', '45%', '80%'], '3 kg', /is not a number/],
  ['par time', ['0:45', '1:30', '2:10'], '1:75', /is not a time/],
  ['Time (min)', ['1', '3', '4'], '1:30', /is not a number/],
  ['feel', ['Calm', 'Wild', 'Calm'], 'Tense', /none of the labels.*Use Calm or Wild/],
])('under %s with %j, “%s” is refused', async (header, texts, typed, message) => {
  const settings = header === 'feel' ? { labels: { feel: ['Calm', 'Wild'] } } : {}
  const { items, edit } = await imported(sheetOf(header, texts), { settings })
  expect(describeProblem(edit(items[0], header, typed).problems[0])).toMatch(message)
})

test('after any edits just the cells that differ are marked, and reverting gives the imported content', async () => {
  const { items, model, edit } = await imported(sheetOf('traps', ['1', '4', '9']))
  expect(['id', 'name', 'foes'].map((header) => game.cellEdits.canEdit(items[0], header, model))).toEqual([
    false,
    false,
    true,
  ])
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom('foes', 'traps'), fc.nat(3).map(String))), (edits) => {
      let item = items[0]
      for (const [header, text] of edits) item = { ...item, content: unwrap(edit(item, header, text)) }
      const last = Object.fromEntries(edits)
      expect(game.cellEdits.originalsOf(item)).toEqual(
        ['foes', 'traps'].filter((header) => (last[header] ?? '1') !== '1').map((header) => [header, '1', 1]),
      )
      expect(cellEditor.revert(item)).toStrictEqual(items[0].content)
    }),
    { seed: 16 },
  )
})

test('a row’s world cannot be edited, since an export takes it from the track’s chapters', async () => {
  const { items, model } = await imported(sheetOf('World', ['Alps', 'Alps', 'Fells']))
  expect(game.cellEdits.canEdit(items[0], 'World', model)).toBe(false)
})

test.each([
  ['Target win rate', ['90%', '60%', '45%'], ['foes']],
  ['target_difficulty (1-10)', ['1', '4', '9'], ['foes']],
  ['Target score', ['10', '40', '90'], ['foes']],
  ['Target score', ['1000', '4000', '9000'], ['foes', 'Target score']],
  ['Target clear time', ['10', '40', '90'], ['foes', 'Target clear time']],
  ['Targets', ['1', '4', '9'], ['foes', 'Targets']],
])(
  'with %s of %j, the score rests on %j, and not on what it is meant to be',
  async (header, texts, scored) => {
    const { model } = await imported(sheetOf(header, texts))
    expect(model.metrics.map(({ column }) => column)).toEqual(scored)
  },
)

test('a plan that holds only targets is scored by them', async () => {
  const { model } = await imported('id,Target difficulty\na,10\nb,40\nc,90')
  expect(model.metrics.map(({ column }) => column)).toEqual(['Target difficulty'])
})

async function withEdit() {
  const { items, model, edit } = await imported(sheetOf('traps', ['1', '4', '9']))
  return { model, held: items.with(1, { ...items[1], content: unwrap(edit(items[1], 'traps', '7')) }) }
}

test.each([
  ['traps', '4', '7', 1, /keeps 1 cell that you edited.*traps.*Level 1.* stays 7, not 4/],
  ['traps', '7', '7', 0, /now agrees with 1 cell/],
  ['traps', '5', '5', 0, /its own value wins.*edited to 7, becomes 5/],
  ['pits', '4', '4', 0, /edited to 7, goes with its column/],
])('a newer sheet with %s %s, where 4 was edited to 7', async (header, inSheet, text, marks, note) => {
  const { held, model } = await withEdit()
  const { items, notes } = await imported(sheetOf(header, ['1', inSheet, '9']), { held, model })
  expect([cellsOf(items[1].content).at(-1)[1], game.cellEdits.originalsOf(items[1]).length]).toEqual([
    text,
    marks,
  ])
  expect(notes).toEqual([expect.stringMatching(note)])
  expect(compareLevels(held, items, model).changed.some(({ after }) => after.id === 'l1')).toBe(marks === 0)
})

test('an export carries the edit, and importing it ends the difference', async () => {
  const { held, model } = await withEdit()
  const { items } = await imported(makeRatedSheet(held), { held, model })
  expect(items[1].content).toEqual({ cells: cellsOf(held[1].content) })
})
