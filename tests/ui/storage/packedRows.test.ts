import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { applyEdit } from '#project/edit'
import { addItems, describeItem } from '#project/edits/items'
import { database, startingWith } from '#ui/storage/database'
import { loadPackedRows, packRowsIfDue } from '#ui/storage/packedRows'
import { eraseProject, updateEntry } from '#ui/storage/projectList'
import { MAX_LOOSE_ROWS } from '#ui/storage/rows'
import { WorkingCopy } from '#ui/storage/workingCopy'
import { gameFolder } from '../../project/gameFolder'
import { open } from '../../project/openAndSave'

const small = open(gameFolder())
const rooms = Array.from({ length: MAX_LOOSE_ROWS }, (_, n) => ({
  id: `room-${n}`,
  name: `Room ${n}`,
  content: { size: [n % 3] },
}))
const large = applyEdit(small, (draft) => addItems(draft, 'levels', rooms)).project
const db = await database()
let projects = 0

async function stored(project = large, id = `project-${++projects}`) {
  const copy = new WorkingCopy(id, project)
  await copy.sync()
  return copy
}

async function packed() {
  const copy = await stored()
  await packRowsIfDue(catalogue, copy.id)
  return copy
}

function save(copy, edit) {
  const { changes, project } = applyEdit(copy.project, edit)
  copy.record(changes, project)
  return copy.sync()
}

const rename = (copy, n, name) => save(copy, (draft) => describeItem(draft, `levels:room-${n}`, { name }))
const otherTab = async ({ id }) => unwrap(await WorkingCopy.open(catalogue, id))
const partsOf = ({ id }) => db.count('snapshots', startingWith(id))
const rowKey = ({ id }, n) => [id, 'items', `levels:room-${n}`]

test('a small project is not packed', async () => {
  const copy = await stored(small)
  await packRowsIfDue(catalogue, copy.id)
  expect(await partsOf(copy)).toBe(0)
})

test('what is saved during and after packing is there on opening, and two tabs still merge', async () => {
  const first = await stored()
  await Promise.all([
    packRowsIfDue(catalogue, first.id),
    rename(first, 0, 'During'),
    rename(first, 99, 'During'),
  ])
  const second = await otherTab(first)
  await save(first, (draft) => draft.remove('items', 'levels:room-1'))
  await save(second, (draft) => addItems(draft, 'levels', [{ ...rooms[0], id: 'new' }]))
  await rename(second, 2, 'After')

  const { rows } = await loadPackedRows(catalogue, first.id)
  const byKey = (all) => Object.fromEntries(all.map((row) => [`${row.table}/${row.key}`, row]))
  expect(byKey(rows)).toEqual(byKey(await db.getAll('records', startingWith(first.id))))
  const { items } = (await otherTab(first)).project
  expect([0, 99, 1, 2].map((n) => items.get(`levels:room-${n}`)?.name)).toEqual([
    'During',
    'During',
    undefined,
    'After',
  ])
  expect(items.has('levels:new')).toBe(true)
})

test('it is packed again only after many more rows', async () => {
  const copy = await packed()
  const revisions = []
  for (const items of [rooms.slice(0, 1), rooms.concat({ ...rooms[0], id: 'last' })]) {
    await save(copy, (draft) =>
      addItems(
        draft,
        'levels',
        items.map((item) => ({ ...item, id: `${item.id}-${items.length}` })),
      ),
    )
    await packRowsIfDue(catalogue, copy.id)
    revisions.push(await db.get('snapshots', [copy.id, 0, 0]))
  }
  expect(revisions).toEqual([1, 3])
})

test.each([
  ['a garbled revision', ({ id }) => db.put('snapshots', 'garbled', [id, 0, 0])],
  ['a garbled part', ({ id }) => db.put('snapshots', [{ table: 'items' }], [id, 0, 1])],
  ['a revision beyond its entry’s', ({ id }) => updateEntry(id, { revision: 0 })],
  ['a missing part', ({ id }) => db.delete('snapshots', [id, 0, 2])],
])('a copy with %s is dropped, and the project opens whole', async (_, damage) => {
  const copy = await packed()
  await damage(copy)
  const { project, damaged } = await otherTab(copy)
  expect([project.items.size, damaged, await partsOf(copy)]).toEqual([large.items.size, [], 0])
})

test('a row that is damaged after an edit is reported, and not shown as it was before', async () => {
  const copy = await packed()
  await rename(copy, 5, 'Edited')
  await db.put('records', 'garbled', rowKey(copy, 5))
  const { project, damaged } = await otherTab(copy)
  expect([project.items.has('levels:room-5'), damaged.length]).toEqual([false, 1])
  await packRowsIfDue(catalogue, copy.id)
  expect(await partsOf(copy)).toBe(0)
})

test.each([
  ['erased', ({ id }) => eraseProject(id)],
  ['saved by a newer studio', ({ id }) => updateEntry(id, { formatVersion: 99 })],
])('nothing is written for a project that is %s meanwhile', async (_, change) => {
  const copy = await stored()
  await Promise.all([packRowsIfDue(catalogue, copy.id), change(copy)])
  expect(await partsOf(copy)).toBe(0)
})

test('a document is never copied, so one that is removed is gone', async () => {
  const copy = await stored()
  await save(copy, (draft) => draft.put('documents', 'playtests/levels', { players: ['Ada'] }))
  await packRowsIfDue(catalogue, copy.id)
  const { rows } = await loadPackedRows(catalogue, copy.id)
  expect(JSON.stringify(rows)).toContain('Ada')
  await save(copy, (draft) => draft.remove('documents', 'playtests/levels'))
  for (const store of ['records', 'snapshots'])
    expect(JSON.stringify(await db.getAll(store, startingWith(copy.id)))).not.toContain('Ada')
})

test('a project that becomes small keeps no copy', async () => {
  const copy = await packed()
  await save(copy, (draft) => rooms.forEach(({ id }) => draft.remove('items', `levels:${id}`)))
  expect(await partsOf(copy)).toBe(0)
})

test('a project that is stored anew, as its entry was lost, does not open as its old copy', async () => {
  const copy = await packed()
  await db.delete('projects', copy.id)
  await rename(copy, 0, 'Kept')
  await db.delete('projects', copy.id)
  await copy.sync()
  expect((await otherTab(copy)).project.items.get('levels:room-0').name).toBe('Kept')
})

test('when storage is full, the copies of all projects give way to a save', async () => {
  const [copy, other] = [await packed(), await packed()]
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  await rename(copy, 0, 'Saved')
  await packRowsIfDue(catalogue, copy.id)
  expect([copy.state.status, await partsOf(copy), await partsOf(other)]).toEqual(['saved', 0, 0])
})
