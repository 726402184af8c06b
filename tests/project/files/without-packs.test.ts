import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { unwrap } from '#core/result'
import { createLevel } from '#games/levels/project/edits'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { NO_PROJECT, readProject } from '#project/files/read'
import { readUpload } from '#project/files/upload'
import { blockedEdits } from '#project/files/write'
import { emptyProject, readProblems } from '#project/project'
import { differing, filesOf } from '../gameFolder'
import { open, save } from '../openAndSave'

const givens = '530070000600195000098000060800060003400803001700020006060000280000419005000080079'
const addPuzzle = (id) => (draft) => addItems(draft, 'sudoku', [{ id, name: id, content: { givens } }])
const addLevel = (draft) => createLevel(draft, 'hall', 'Hall', { width: 5, height: 5, timeDepth: 8 })

const saved = await save(emptyProject(formats.catalogue, 'Mine'), addPuzzle('first'))

test('a project without level packs writes only under studio/, until it gains one', async () => {
  expect([...saved.keys()].filter((path) => !path.startsWith('studio/'))).toEqual([])
  expect([...(await save(open(saved), addLevel)).keys()]).toEqual(
    expect.arrayContaining(['index.json', 'difficulty.model.v1.json']),
  )
})

describe.each([
  ['nothing', {}],
  ['an index of its own', { 'index.json': { levels: ['a.json'] }, 'progression/index.json': [1] }],
  ['an index of its own packs', { 'index.json': { packs: [{ id: 'easy', levels: [] }] } }],
  ['a broken index of its own', { 'index.json': '{"levels": [' }],
  ['an index further down', { 'data/index.json': { packs: [] } }],
  ['levels that are named like packs', { 'forest.level.json': { rows: [] } }],
])("in a designer's folder with %s", (_name, own) => {
  const files = new Map([...saved, ...filesOf(own)])

  test('it opens without a problem, and a save leaves their files alone', async () => {
    const { project, root, notes } = unwrap(await readUpload(formats, files))
    expect([root, notes, readProblems(project)]).toEqual(['', [], []])
    expect(differing(files, await save(project, addPuzzle('second')))).toEqual([
      'studio/games/sudoku/items.jsonl',
    ])
  })

  test('those files alone are no project', () => {
    expect(readProject(formats, filesOf(own), { name: 'Game' }).problems).toEqual([NO_PROJECT])
  })
})

test("a first level pack does not overwrite the designer's index", async () => {
  const own = filesOf({ 'index.json': { levels: [] } })
  const { project } = applyEdit(open(new Map([...saved, ...own])), addLevel)
  const files = await save(project)
  expect(files.get('index.json')).toEqual(own.get('index.json'))
  expect(blockedEdits(project, files).map(({ path }) => path)).toEqual(['index.json'])
})
