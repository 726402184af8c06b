import { expect, test } from 'vitest'
import { decodeText } from '#core/text'
import { createLevel } from '#games/levels/project/edits'
import { addItems, describeItem, removeItems } from '#project/edits/items'
import { removeOverride, setOverride } from '#project/edits/overrides'
import { addTrack } from '#project/edits/tracks'
import { blockedEdits, withEditsInPlace } from '#project/files/write'
import { findingsOf } from '#project/findings'
import { differing, filesOf, gameFolder, jsonIn } from '../gameFolder'
import { open, save } from '../openAndSave'

const HALL = 'levels:hall'
const FOCUS = 'studio/games/levels/focus.json'
const OVERRIDE = 'studio/overrides/levels/hall.json'
const PUZZLES = 'studio/games/sudoku/items.jsonl'
const CONFLICT = '<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs\n'
const PUZZLE = JSON.stringify({ id: 'p', name: 'P', order: 0, class: 'curated', tags: [], content: {} })

const focus = (draft) => describeItem(draft, HALL, { focus: ['push'] })
const rename = (draft) => describeItem(draft, HALL, { name: 'Great Hall' })
const override = (draft) => setOverride(draft, HALL, { tier: 'normal', note: 'Darker' })
const addPuzzle = (draft) => addItems(draft, 'sudoku', [{ id: 'q', name: 'Q', content: {} }])
const create = (id) => (draft) => createLevel(draft, id, 'Attic', { width: 5, height: 5, timeDepth: 8 })
const addPuzzleTrack = (draft) => addTrack(draft, { game: 'sudoku', id: 'main', title: 'Daily', slots: [] })

function folderWith(extra) {
  const folder = gameFolder()
  Object.assign(folder['index.json'].packs[0].difficultyMeta, { source: 'authored-override', note: 'Dark' })
  return filesOf({ ...folder, ...extra })
}

const latin1 = new Uint8Array(
  Buffer.from('{"schemaVersion":1,"packs":[{"id":"hall","name":"Süd"}]}', 'latin1'),
)

test.each([
  ['a merge conflict', FOCUS, CONFLICT, focus, 'push', /merge-conflict/],
  ['half a file', OVERRIDE, '{"game": "lev', override, 'Darker', /not valid JSON/],
  ['an empty file', OVERRIDE, '', override, 'Darker', /empty/],
  ['a file of another shape', OVERRIDE, { version: 2 }, override, 'Darker', /./],
  ['a file that the edit would remove', OVERRIDE, CONFLICT, (d) => removeOverride(d, HALL), '', /merge/],
  ['a broken track', 'studio/games/sudoku/tracks/main.json', '{', addPuzzleTrack, 'Daily', /not valid/],
  ['one bad line', PUZZLES, `${PUZZLE}\n{"id":`, addPuzzle, '"Q"', /not valid/],
  ['a bad line beside the last item', PUZZLES, `${PUZZLE}\n{`, (d) => removeItems(d, ['sudoku:p']), '', /./],
  ['another encoding', 'index.json', latin1, rename, 'Great Hall', /not UTF-8/],
  ['an unlisted pack', 'attic.level.json', {}, create('attic'), 'Attic', /does not use/],
  ['an unlisted pack in other letters', 'Attic.level.json', {}, create('attic'), 'Attic', /does not use/],
])(
  '%s keeps its place, and the edit is named and set beside it',
  async (_, path, text, edit, wanted, cause) => {
    const files = folderWith({ [path]: text, [`${path}.new`]: 'Older' })
    const project = open(files)
    expect(blockedEdits(project, await save(project))).toEqual([])

    const saved = await save(project, edit)
    const blocked = blockedEdits(project, saved)
    expect(blocked).toMatchObject([
      { path, aside: `${path}.new2`, problem: { file: path, cause: expect.stringMatching(cause) } },
    ])
    expect(
      differing(files, saved).filter((changed) => changed.toLowerCase().startsWith(path.toLowerCase())),
    ).toEqual([`${path}.new2`])
    const inPlace = withEditsInPlace(saved, blocked).get(path)
    expect(inPlace ? decodeText(inPlace) : '').toMatch(wanted || /^$/)
  },
)

test.each([
  ['an empty list of focuses', FOCUS, {}, focus],
  ['an empty list of puzzles', PUZZLES, '', addPuzzle],
  ['UTF-16', FOCUS, new Uint8Array(Buffer.from('\uFEFF{"hall":["rift"]}', 'utf16le')), focus],
  ['a byte order mark', FOCUS, '\uFEFF{"hall":["rift"]}', focus],
])('%s is in the way of nothing', async (_, path, text, edit) => {
  const files = folderWith({ [path]: text })
  const project = open(files)
  expect(differing(files, await save(project))).not.toContain(path)
  const saved = await save(project, edit)
  expect(blockedEdits(project, saved)).toEqual([])
  expect(differing(files, saved)).toContain(path)
})

test('a manifest with one bad entry takes an edit, and keeps the entry', async () => {
  const project = open(folderWith({ 'index.json': { schemaVersion: 1, packs: [{ id: 'hall' }, 7] } }))
  expect(jsonIn(await save(project, rename), 'index.json').packs).toMatchObject([{ name: 'Great Hall' }, 7])
})

test('a file in a code page opens with a warning, and other edits leave its bytes alone', async () => {
  const bytes = new Uint8Array(Buffer.from('{"formatVersion":1,\n"name":"Süd"}', 'latin1'))
  const project = open(folderWith({ 'studio/project.json': bytes }))
  expect(findingsOf(project, () => undefined).filter(({ code }) => code === 'file/encoding')).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('studio/project.json, line 2') },
  ])
  expect((await save(project, rename)).get('studio/project.json')).toEqual(bytes)
})
