import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { describeProblem, unwrap } from '#core/result'
import { createLevel } from '#games/levels/project/edits'
import { applyEdit, unreadGameEdited } from '#project/edit'
import { addProject } from '#project/edits/adding/project'
import { saveModel } from '#project/edits/games'
import { addItems } from '#project/edits/items'
import { replaceProject } from '#project/edits/projects'
import { addTrack } from '#project/edits/tracks'
import { readProject } from '#project/files/read'
import { readUpload } from '#project/files/upload'
import { findingsOf } from '#project/findings'
import { measureProject } from '#project/measure'
import { readProblems } from '#project/project'
import { differing, filesOf, gameFolder } from '../gameFolder'
import { open, save } from '../openAndSave'

const givens = '530070000600195000098000060800060003400803001700020006060000280000419005000080079'
const addPuzzle = (id) => (draft) => addItems(draft, 'sudoku', [{ id, name: id, content: { givens } }])

/** Two levels on a track, an override on one of them, and a sudoku, as the studio saves them. */
const whole = await save(open(gameFolder()), (draft) => {
  addPuzzle('first')(draft)
  draft.put('overrides', 'levels:hall', { game: 'levels', itemId: 'hall', tier: 'normal', note: 'Dark.' })
})

describe.each([
  ['a manifest that is cut short', 'index.json', '{"packs": ['],
  ['a manifest with a merge conflict', 'index.json', '<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs\n'],
  ['a newer manifest', 'index.json', { schemaVersion: 2, packs: [] }],
  ['a broken level model', 'difficulty.model.v1.json', '{'],
])('%s', (_name, path, text) => {
  const files = new Map([...whole, ...filesOf({ [path]: text })])

  test('is the one finding, and the other games open', async () => {
    const project = open(files)
    expect([...project.items.keys()]).toEqual(['sudoku:first'])
    const findings = findingsOf(project, await measureProject(project))
    expect(findings.map(({ code, file }) => [code, file])).toEqual([['file/unreadable', path]])
  })

  test('leaves every file of the levels as it is when another game is edited', async () => {
    expect(differing(files, await save(open(files), addPuzzle('second')))).toEqual([
      'studio/games/sudoku/items.jsonl',
    ])
  })

  test('takes no level, track or model, but takes other edits and a mended folder', () => {
    const refusedFor = (edit) => {
      const { project, changes } = applyEdit(open(files), edit)
      return unreadGameEdited(project, changes)?.id
    }
    const ofLevels = [
      (draft) => createLevel(draft, 'hall', 'Hall', { width: 5, height: 5, timeDepth: 8 }),
      (draft) => addTrack(draft, { game: 'levels', id: 'side', title: 'Side', slots: [] }),
      (draft) => saveModel(draft, 'levels', draft.project.games.get('levels').model),
      (draft) => addProject(draft, open(whole)),
    ]
    expect(ofLevels.map(refusedFor)).toEqual(['levels', 'levels', 'levels', 'levels'])
    const brokenOtherwise = new Map([...whole, ...filesOf({ 'index.json': '[' })])
    const others = [
      addPuzzle('second'),
      (draft) => replaceProject(draft, open(whole)),
      (draft) => replaceProject(draft, open(brokenOtherwise)),
    ]
    expect(others.map(refusedFor)).toEqual([undefined, undefined, undefined])
  })

  test('brings no file of its levels into another project', () => {
    const { project } = applyEdit(open(whole), (draft) => addProject(draft, open(files)))
    expect(project.files).toEqual(open(whole).files)
    expect(project.games.get('levels').unread).toBeUndefined()
  })

  test('refuses a caller that needs the levels', () => {
    expect(readProject(formats, files, { name: 'Game', needs: ['levels'] }).problems[0].file).toBe(path)
    expect(readProject(formats, files, { name: 'Game', needs: ['sudoku'] }).ok).toBe(true)
  })
})

test.each([
  ['packs', (path) => path !== 'index.json'],
  ['nothing but studio/', (path) => path.startsWith('studio/')],
])(
  'a missing manifest beside %s is reported under its name, and a save invents none',
  async (_name, keeps) => {
    const files = new Map([...whole].filter(([path]) => keeps(path)))
    const project = open(files)
    expect(findingsOf(project, await measureProject(project))).toMatchObject([
      { code: 'file/unreadable', file: 'index.json', message: 'index.json: The file is missing.' },
    ])
    expect(differing(files, await save(project))).toEqual([])
  },
)

test('a broken model and a broken manifest are named together', () => {
  const files = new Map([...whole, ...filesOf({ 'index.json': '{', 'difficulty.model.v1.json': '{' })])
  expect(readProblems(open(files)).map(({ file }) => file)).toEqual([
    'difficulty.model.v1.json',
    'index.json',
  ])
})

test('a broken sudoku model takes no puzzle, which would replace those that were not read', () => {
  const files = new Map([...whole, ...filesOf({ 'studio/games/sudoku/model.json': '{' })])
  const { project, changes } = applyEdit(open(files), addPuzzle('second'))
  expect(unreadGameEdited(project, changes).unread[0].file).toBe('studio/games/sudoku/model.json')
})

test('a stray file under studio/ makes no project', () => {
  const read = readProject(formats, filesOf({ 'studio/notes.txt': 'Notes' }), { name: 'Game' })
  expect(read.problems.map(describeProblem)).toEqual([expect.stringContaining('holds no project')])
})

test('a track called index is not taken for the manifest', async () => {
  const saved = await save(open(whole), (draft) =>
    addTrack(draft, { game: 'sudoku', id: 'index', title: 'Index', slots: [] }),
  )
  const studioOnly = new Map([...saved].filter(([path]) => path.startsWith('studio/')))
  expect([...unwrap(await readUpload(formats, studioOnly)).project.tracks.keys()]).toEqual(['sudoku:index'])
})
