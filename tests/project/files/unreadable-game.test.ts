import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { describeProblem, unwrap } from '#core/result'
import { createLevel } from '#games/levels/project/edits'
import { addItems } from '#project/edits/items'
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

  test('loses nothing when a level is added', async () => {
    const saved = await save(open(files), (draft) =>
      createLevel(draft, 'hall', 'Hall', { width: 5, height: 5, timeDepth: 8 }),
    )
    const lost = [...files].filter(([each, bytes]) =>
      [each, `${each}.bak`].every((copy) => saved.get(copy)?.join() !== bytes.join()),
    )
    expect(lost.map(([each]) => each)).toEqual([])
  })

  test('refuses a caller that needs the levels', () => {
    expect(readProject(formats, files, { name: 'Game', needs: ['levels'] }).problems[0].file).toBe(path)
    expect(readProject(formats, files, { name: 'Game', needs: ['sudoku'] }).ok).toBe(true)
  })
})

test('a project with no levels needs no manifest, but packs without one are reported', () => {
  const studioOnly = new Map([...whole].filter(([path]) => path.startsWith('studio/')))
  const { project, whole: isWhole } = unwrap(readUpload(formats, studioOnly))
  expect([[...project.items.keys()], readProblems(project), isWhole]).toEqual([['sudoku:first'], [], true])

  const noManifest = new Map([...whole].filter(([path]) => path !== 'index.json'))
  expect(readProblems(open(noManifest)).map(describeProblem)).toEqual(['index.json: The file is missing.'])
})
