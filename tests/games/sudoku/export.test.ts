import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { previewImport } from '#games/sudoku/engine/preview'
import { asNewItem } from '#games/sudoku/engine/repeats'
import { addItems, setContent } from '#project/edits/items'
import { emptyProject, itemsOf } from '#project/project'
import { edited, exported, inAnyOrder, withTrack } from '../../project/export/tracks'
import { solved, WRITERS } from './written'

const GRIDS = readFileSync('public/data/studio/games/sudoku/items.jsonl', 'utf8')
  .split('\n', 4)
  .map((line) => JSON.parse(line).content.givens)
const dotted = (grid) => grid.replaceAll('0', '.')
const each = (textOf, between = '') =>
  GRIDS.map((grid, at) => textOf(grid, ['Ash', 'Birch', 'Cedar', 'Elm'][at])).join(between)
const rows = (grid) => dotted(grid).replace(/.{9}/g, '$&\n')
const RULE = '+---+---+---+\n'
const framed = (grid) =>
  RULE +
  rows(grid)
    .replace(/(...)(...)(...)/g, '|$1|$2|$3|')
    .replace(/(.*\n){3}/g, `$&${RULE}`)

const SOURCES = {
  'bare.sdm': each((grid) => `${grid}\n`),
  'remarks.txt': `# My set\n# of four\n\n${each((grid, name) => `${dotted(grid)}  # ${name}, 3.4\n`)}`,
  'above.txt': `# My set\n${each((grid, name) => `// ${name}\n${grid}\n`)}`,
  'below.txt': `# My set\n\n${each((grid, name) => `${grid}\n# ${name}\n`)}\n# The end\n`,
  'ended.txt': `${each((grid, name) => `# ${name}\n${grid}\n`)}# The end\n`,
  'grids.txt': each((grid, name) => `${name}\n${rows(grid)}`, '\n'),
  'framed.txt': each((grid, name) => `${name}\n${framed(grid)}`, '\n'),
  'table.csv': `# Exported\nname;puzzle;remark\n${each((grid, name) => `${name};${dotted(grid)};"two\nlines; ${name}"\n`)}`,
  'open.opensudoku': `<?xml version="1.0"?>\n<opensudoku>\n  <name>Set</name>${each((grid, name) => `\n  <game data="${grid}" note="${name}"/>`)}\n</opensudoku>\n`,
  'list.json': `{"v": 1.0, "puzzles": [\n${each((grid, name) => ` {"name": "${name}", "puzzle": "${grid}", "stars": 2}`, ',\n')}\n], "by": "me"}\n`,
  'lines.jsonl': each((grid, name) => `{"name": "${name}", "puzzle": "${grid}", "stars": 2}\n`),
}

const read = (files) => previewImport(Object.entries(files).map(([file, text]) => ({ file, text })))
const imported = (files) =>
  edited(emptyProject(catalogue, 'P'), (draft) =>
    addItems(draft, 'sudoku', read(files).puzzles.map(asNewItem)),
  )
const write = (project, items, format = 'source') =>
  exported(
    withTrack(
      project,
      'sudoku',
      items.map(({ id }) => id),
    ),
    'sudoku',
    format,
  )
const gridsOf = (puzzles) => puzzles.map(({ content }) => content.givens)

test.each([
  ['below.txt', `# My set\n\n${GRIDS[3]}\n# Elm\n${GRIDS[0]}\n# Ash\n\n# The end\n`],
  ['ended.txt', `# Elm\n${GRIDS[3]}\n# Ash\n${GRIDS[0]}\n# The end\n`],
])('in %s a comment moves with its puzzle, and the closing remark stays last', async (file, text) => {
  const project = imported({ [file]: SOURCES[file] })
  const items = itemsOf(project, 'sudoku')
  expect((await write(project, [items[3], items[0]])).text).toBe(text)
})

describe.each(Object.entries(SOURCES))('%s', (file, text) => {
  const project = imported({ [file]: text })
  const items = itemsOf(project, 'sudoku')

  test('is written back as it came', async () => {
    expect(await write(project, items)).toMatchObject({ files: { [file]: text }, said: '' })
  })

  test('gives the same puzzles, each with its own words, in any order of the track', () =>
    inAnyOrder(
      items,
      async (order) => {
        const { puzzles, rejections } = read((await write(project, order)).files)
        const essence = ({ content, source }) => [content, source.text]
        expect([puzzles.map(essence), rejections]).toEqual([order.map(essence), []])
        expect(gridsOf(read((await write(project, order, 'csv')).files).puzzles)).toEqual(gridsOf(order))
      },
      5,
    ))

  test('has an edited grid', async () => {
    const givens = [...GRIDS[1]].toReversed().join('')
    const changed = edited(project, (draft) => setContent(draft, `sudoku:${items[1].id}`, { givens }))
    expect(gridsOf(read((await write(changed, items)).files).puzzles)).toEqual(GRIDS.with(1, givens))
  })
})

test('a table’s own columns are in the CSV', async () => {
  const project = imported({ 'a.csv': SOURCES['table.csv'] })
  const { text } = await write(project, itemsOf(project, 'sudoku').slice(1, 2), 'csv')
  expect(text).toContain(
    `name,puzzle,remark,track_position,track_chapter,difficulty_score,difficulty_tier\r\nBirch,${dotted(GRIDS[1])},"two\nlines; Birch",1,`,
  )
})

test('a track of mixed formats, with a puzzle that has no source, keeps every grid and says what it loses', async () => {
  const project = edited(
    imported({ 'a.txt': `${GRIDS[0]} # Ash`, 'b.csv': `name,puzzle\nBirch,${GRIDS[1]}` }),
    (draft) => addItems(draft, 'sudoku', [{ id: 'x', name: 'X', content: { givens: GRIDS[2] } }]),
  )
  const { text, said } = await write(project, itemsOf(project, 'sudoku'))
  expect(text).toBe(`${GRIDS[0]} # Ash\n${dotted(GRIDS[1])}\n${dotted(GRIDS[2])}\n`)
  expect(said).toContain('beside “Birch” is left out')
})

test('any jumble of formats and junk that imports is exported with the same grids', () => {
  const pieces = [
    ...GRIDS.flatMap((grid) => [grid, rows(grid), framed(grid), `x,${grid},1`, `{"puzzle": "${grid}"}`]),
    '',
    '# c',
    'Title',
    'id,puzzle,n',
    '1234',
    '[State]',
    '[Puzzle]',
    RULE,
  ]
  return fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 9 }), async (lines) => {
      const project = imported({ 'a.txt': lines.join('\n') })
      const items = itemsOf(project, 'sudoku').toReversed()
      fc.pre(items.length > 0)
      expect(gridsOf(read((await write(project, items)).files).puzzles)).toEqual(gridsOf(items))
    }),
    { seed: 16, numRuns: 40 },
  )
})

test('a mix of every format is exported with the same puzzles, in another order', () => {
  const formats = fc.array(fc.constantFrom(...Object.keys(WRITERS)), { minLength: 4, maxLength: 4 })
  return fc.assert(
    fc.asyncProperty(formats, async (names) => {
      const project = imported({ 'a.txt': names.map((name, at) => WRITERS[name](GRIDS[at])).join('\n') })
      const order = itemsOf(project, 'sudoku').toReversed()
      const { puzzles, rejections } = read((await write(project, order)).files)
      expect([gridsOf(puzzles), rejections]).toEqual([GRIDS.toReversed(), []])
    }),
    { seed: 17, numRuns: 60 },
  )
})

test('a wrong stated solution is written back as it is, and not once it is dropped', async () => {
  const text = `puzzle,solution\n${GRIDS[0]},${solved(GRIDS[1])}\n`
  const project = imported({ 'a.csv': text })
  const items = itemsOf(project, 'sudoku')
  expect((await write(project, items)).text).toBe(text)
  const mended = edited(project, (draft) => setContent(draft, `sudoku:${items[0].id}`, { givens: GRIDS[0] }))
  expect((await write(mended, items)).text).toBe(`puzzle,solution\n${GRIDS[0]},\n`)
})
