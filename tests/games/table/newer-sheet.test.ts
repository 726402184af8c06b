import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { withEdits } from '#games/table/engine/model-edits'
import { compareLevels } from '#games/table/engine/revision'
import { applyEdit } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { describeItem } from '#project/edits/items'
import { changeSlots } from '#project/edits/tracks'
import { matchItems } from '#project/observed'
import { emptyProject, itemsOf } from '#project/project'
import { recipes } from '#project/recipes'
import { previewed, read, withSheet } from './sheets'

const BOG = ['1,Reeds,2,7', '2,Mire,5,4', '3,Sump,9,6']
const ICE = ['1,Floe,11,2', '2,Berg,14,9', '3,Pole,17,3']
const inWorld = (world, rows) => rows.map((row) => `${world},${row}`)
const worlds = (...rows) => ['world,level,name,rats,pits', ...rows.flat()].join('\n')
const plain = (rows) => ['level,name,rats,pits', ...rows].join('\n')
const [ONE, TWO] = [worlds(inWorld(1, BOG)), worlds(inWorld(1, BOG), inWorld(2, ICE))]

const start = (text, options?) => withSheet(emptyProject(catalogue, 'Test'), text, options)
const idsByName = (project) => Object.fromEntries(itemsOf(project, 'hop').map(({ id, name }) => [name, id]))
const trackOf = (project) => project.tracks.get('hop:main').slots
const edited = (project, edit) => applyEdit(project, edit).project

/** The last release stored no recipe, but only the model's `identity`. */
const asReleased = (project) => edited(project, (draft) => recipes.remove(draft, 'hop'))

describe.each([
  ['with a recipe', (project) => project],
  ['of the last release', asReleased],
])('a game %s keeps its ids', (_, stored) => {
  test.each([
    ['gains a world', ONE, TWO, 3],
    ['gains a world above its own', ONE, worlds(inWorld(0, ICE), inWorld(1, BOG)), 3],
    ['loses a world', TWO, worlds(inWorld(2, ICE)), 0],
    ['holds only a new world', ONE, worlds(inWorld(2, ICE)), 3],
    ['gains a world column', plain(BOG), worlds(inWorld('ice', ICE), inWorld('bog', BOG)), 3],
    ['gains one under any header', plain(BOG), TWO.replace('world', 'biome'), 3],
    ['loses its world column', TWO, plain(ICE), 0],
    ['renames a world', TWO, worlds(inWorld(1, BOG), inWorld('Ice', ICE)), 0],
    ['is sorted', TWO, worlds([...inWorld(1, BOG), ...inWorld(2, ICE)].toReversed()), 0],
    [
      'joins world and level',
      TWO,
      plain([...inWorld(1, BOG), ...inWorld(2, ICE)].map((row) => row.replace(',', '-'))),
      0,
    ],
  ])('when the sheet %s, and after that', async (__, first, second, added) => {
    const before = stored(await start(first))
    const after = await withSheet(before, second)
    expect(idsByName(after)).toMatchObject(idsByName(before))
    expect(after.items.size).toBe(before.items.size + added)
    expect(after.games.get('hop').earlierModels).toEqual([])
    const [header, ...rows] = second.split('\n')
    const third = await withSheet(after, [header, ...rows.toReversed()].join('\n').replace(/,\d+$/, ',8'))
    expect(idsByName(third)).toEqual(idsByName(after))
  })

  test('and the levels of its first world are unchanged', async () => {
    const before = stored(await start(ONE))
    const { sheet } = await previewed(before, TWO)
    expect(compareLevels(itemsOf(before, 'hop'), sheet.levels, sheet.model)).toMatchObject({
      unchanged: 3,
      added: [{ id: '2-1' }, { id: '2-2' }, { id: '2-3' }],
    })
  })
})

test('rows without ids are found again by their values', async () => {
  const before = await start('rats,pits / 5,7 / 9,4 / 2,6')
  const { sheet } = await previewed(before, 'rats,pits / 2,6 / 30,1 / 5,7 / 9,4')
  expect(sheet.levels.map(({ id }) => id)).toEqual(['3', '2-2', '1', '2'])
})

test('a changed row without an id is found below its neighbour, after an inserted row', async () => {
  const before = await start('rats,pits / 7,1 / 3,2 / 9,4')
  const { sheet } = await previewed(before, 'rats,pits / 4,4 / 7,1 / 3,2 / 9,5')
  expect(sheet.levels.map(({ id }) => id)).toEqual(['1-2', '1', '2', '3'])
})

test('a level whose name is its id keeps that id when it is renamed', async () => {
  const before = await start('name,rats,pits / Bog,7,1 / Cave,3,2 / Peak,9,4')
  const after = await withSheet(before, 'name,rats,pits / Bog,7,1 / Cavern,3,2 / Peak,9,4')
  expect(idsByName(after)).toEqual({ Bog: 'Bog', Cavern: 'Cave', Peak: 'Peak' })
  const third = await withSheet(after, 'name,rats,pits / Bog,7,1 / Cavern,4,2 / Peak,9,4')
  expect(idsByName(third)).toEqual(idsByName(after))
})

test('a metric that the settings drop may be gone from the sheet', async () => {
  const { model } = await read('id,rats,pits / a,7,1 / b,3,2')
  const sheet = await read('id,pits / a,1 / b,2', { model, settings: { metrics: { rats: 'no' } } })
  expect([sheet.lostColumns, sheet.reading.sentences.filter(({ warning }) => warning)]).toEqual([[], []])
})

test('results find levels that kept an id without their world', async () => {
  const project = await withSheet(await start(ONE), TWO)
  const matches = matchItems(project, 'hop', {
    levels: [
      { level: '1-2', alias: '2' },
      { level: '2-2', alias: '2' },
    ],
  })
  expect([...matches.values()].map(({ name }) => name)).toEqual(['Mire', 'Berg'])
})

test('the preview shows a name that was typed in the studio', async () => {
  const project = edited(await start(ONE), (draft) => describeItem(draft, 'hop:2', { name: 'Mine' }))
  const { sheet } = await previewed(project, TWO.replace('Mire,5', 'Mire,6'))
  expect(sheet.levels[1]).toMatchObject({ id: '2', name: 'Mine' })
})

describe('new levels', () => {
  const MORE = plain(['0,Gate,1,1', BOG[0], '9,Ford,3,3', ...BOG.slice(1), '4,Weir,9,9'])

  test('go to their place in the track, and join its chain of unlocks', async () => {
    const chained = (slots) =>
      slots.map((slot, at) => ({ ...slot, pinned: at === 1, unlock: slots[at - 1]?.itemId }))
    const before = edited(await start(plain(BOG)), (draft) => changeSlots(draft, 'hop:main', chained))
    const slots = trackOf(await withSheet(before, MORE))
    expect(slots.map(({ itemId }) => itemId)).toEqual(['0', '1', '9', '2', '3', '4'])
    const unlinked = (list) => list.map((slot) => ({ ...slot, unlock: undefined }))
    expect(unlinked([slots[1], slots[3], slots[4]])).toEqual(unlinked(trackOf(before)))
    expect(slots.map(({ unlock }) => unlock)).toEqual([undefined, '0', '1', '9', '2', '3'])
  })

  test('follow all that stand above them, in a track that was rearranged', async () => {
    const before = edited(await start(ONE), (draft) =>
      changeSlots(draft, 'hop:main', (slots) => slots.toReversed()),
    )
    expect(trackOf(await withSheet(before, TWO)).map(({ itemId }) => itemId)).toEqual([
      '3',
      '2',
      '1',
      '2-1',
      '2-2',
      '2-3',
    ])
  })

  test('stay out of a track that is a selection', async () => {
    const before = edited(await start(plain(BOG)), (draft) =>
      changeSlots(draft, 'hop:main', (slots) => slots.slice(1)),
    )
    expect(trackOf(await withSheet(before, MORE))).toBe(trackOf(before))
  })
})

test('a correction lasts, but a later change to the model wins over it', async () => {
  const first = await start(plain(BOG), { settings: { metrics: { pits: 'easier' }, columns: { name: [] } } })
  const { sheet } = await previewed(first, plain([...BOG, '4,Weir,9,9']))
  expect([sheet.model.metrics[1].inverted, sheet.levels[3].name]).toEqual([true, '4'])
  const metrics = sheet.model.metrics.map((metric) => ({ ...metric, inverted: false }))
  const changed = edited(first, (draft) => saveModel(draft, 'hop', { ...sheet.model, metrics }))
  expect((await previewed(changed, plain(BOG))).sheet.model.metrics).toEqual(metrics)
})

test('a weight that was typed outlasts a correction of the reading', async () => {
  const proposed = (await read(ONE)).model
  const typed = { ...proposed, metrics: proposed.metrics.with(1, { ...proposed.metrics[1], weight: 3 }) }
  const { model } = await read(ONE, { settings: { metrics: { rats: 'no', pits: 'easier' } } })
  expect(withEdits(model, { proposed, edited: typed, boundsFollow: false }, []).metrics).toMatchObject([
    { column: 'pits', weight: 3, inverted: true },
  ])
})
