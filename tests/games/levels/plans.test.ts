import { expect, test } from 'vitest'
import { startChapter } from '#core/ramp/chapter-edits'
import { moveSlots, setPin, setSlotItem } from '#core/ramp/slots'
import { setUnlocks } from '#core/ramp/unlocks'
import { changeSlots } from '#project/edits/tracks'
import { filesOf, jsonIn, packFiles } from '../../project/gameFolder'
import { open, save } from '../../project/openAndSave'
import { drawPack } from './draw'

const PROGRESSION = 'progression/index.json'
const IDS = ['a', 'b', 'c', 'd', 'e']

/** A game's folder with no `studio/`, whose track is a chain of all its packs but the last. */
function folder() {
  const entries = IDS.slice(0, -1).map((packId, at) => ({
    packId,
    difficulty: 'easy',
    unlock: at > 0 ? { kind: 'CompletePack', packId: IDS[at - 1] } : undefined,
  }))
  return filesOf({
    'index.json': { schemaVersion: 1, packs: IDS.map((id) => ({ id })) },
    ...Object.assign({}, ...IDS.map((id) => packFiles(id, drawPack(['@.X'], { name: id })))),
    [PROGRESSION]: { schemaVersion: 1, tracks: [{ id: 'main', title: 'Main', entries }] },
  })
}

/** Opens the folder afresh for each change, as a designer might over several days. */
async function changed(files, ...changes) {
  for (const change of changes)
    files = await save(open(files), (draft) => changeSlots(draft, 'levels:main', change))
  return files
}
const slotsIn = (files) => open(files).tracks.get('levels:main').slots
const links = (files) =>
  jsonIn(files, PROGRESSION)
    .tracks[0].entries.map(({ packId, unlock }) => `${unlock?.packId ?? ''}>${packId}`)
    .join(' ')
const put = (at, itemId) => (slots) => setSlotItem(slots, slots[at].id, itemId)

test('slots that are emptied and filled again are still a chain', async () => {
  const emptied = await changed(folder(), put(1, undefined), put(2, undefined), put(3, undefined))
  expect(links(emptied)).toBe('>a')
  const filled = await changed(emptied, put(1, 'e'), put(2, 'b'), put(3, 'c'))
  expect(links(filled)).toBe('>a a>e e>b b>c')
})

test('an unlock set by hand is remembered beside the game’s file', async () => {
  const files = await changed(
    folder(),
    (slots) => setUnlocks(slots, new Set(['d']), 'side', 'a'),
    (slots) => moveSlots(slots, new Set(['d']), { at: 1 }),
    (slots) => moveSlots(slots, new Set(['d']), { at: 4 }),
  )
  expect(links(files)).toBe('>a a>b b>c a>d')
})

test('chapters and pins stay out of the game’s file, and an entry that is added there joins its chapter', async () => {
  const before = folder()
  const files = await changed(
    before,
    (slots) => startChapter(slots, 1, 'Docks'),
    (slots) => setPin(slots, new Set(['d']), 'last'),
  )
  expect(files.get(PROGRESSION)).toEqual(before.get(PROGRESSION))
  expect(slotsIn(files).at(-1)).toMatchObject({ pinned: true, pinnedAs: 'last' })
  const progression = jsonIn(files, PROGRESSION)
  progression.tracks[0].entries.splice(2, 0, { packId: 'e', difficulty: 'easy' })
  const added = new Map([...files, ...filesOf({ [PROGRESSION]: progression })])
  expect(slotsIn(added).map(({ chapter }) => chapter)).toEqual([
    undefined,
    'Docks',
    'Docks',
    'Docks',
    'Docks',
  ])
})
