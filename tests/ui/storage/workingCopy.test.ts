import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { applyEdit } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { describeItem } from '#project/edits/items'
import { versionsOf } from '#project/model-versions'
import { database, startingWith } from '#ui/storage/database'
import { eraseProject, listProjects, updateEntry } from '#ui/storage/projectList'
import { listRestorePoints, loadRestorePoint, MAX_RESTORE_POINTS } from '#ui/storage/restorePoints'
import { WorkingCopy } from '#ui/storage/workingCopy'
import { gameFolder } from '../../project/gameFolder'
import { open } from '../../project/openAndSave'

const HALL = 'levels:hall'
const project = open(gameFolder())
let projects = 0

const journal = {}
Object.defineProperties(journal, {
  getItem: { value: (key) => journal[key] },
  setItem: { value: (key, value) => (journal[key] = value) },
  removeItem: { value: (key) => delete journal[key] },
})
vi.stubGlobal('localStorage', journal)
afterEach(() => void vi.restoreAllMocks())

async function stored() {
  const copy = new WorkingCopy(`project-${++projects}`, project)
  await copy.sync()
  return copy
}

const otherTab = async ({ id }) => unwrap(await WorkingCopy.open(catalogue, id))
const hallIn = (copy) => copy.project.items.get(HALL)

function describeHall(copy, fields) {
  const edited = applyEdit(copy.project, (draft) => describeItem(draft, HALL, fields))
  copy.record(edited.changes, edited.project)
}

function listenerOf(copy) {
  const names = ['onState', 'onRemoteChanges', 'onSaved', 'onNotice', 'onErased']
  const listener = Object.fromEntries(names.map((name) => [name, vi.fn()]))
  copy.listen(listener)
  return listener
}

function fillStorage() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
}

test('a project opens as it was stored, and an edit writes one record', async () => {
  const copy = await stored()
  expect((await otherTab(copy)).project).toEqual(project)
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  describeHall(copy, { name: 'New' })
  expect(copy.state.status).toBe('saving')
  await copy.sync()
  expect(copy.state.status).toBe('saved')
  expect(put.mock.calls.map(([, key]) => key)).toEqual([[copy.id, 'items', HALL], copy.id])
})

test('two tabs keep every edit and agree, however their saves interleave', async () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.boolean()), { minLength: 2, maxLength: 10 })
  const property = fc.asyncProperty(steps, async (turns) => {
    const first = await stored()
    const tabs = [first, await otherTab(first)]
    for (const [at, [tab, waits]] of turns.entries()) {
      describeHall(tabs[tab], { tags: [...hallIn(tabs[tab]).tags, `tag ${at}`] })
      if (waits) await tabs[tab].sync()
    }
    for (const tab of [...tabs, ...tabs]) await tab.sync()
    expect(hallIn(first).tags.toSorted()).toEqual(turns.map((_, at) => `tag ${at}`))
    expect(tabs[1].project).toEqual(first.project)
  })
  await fc.assert(property, { seed: 5, numRuns: 60 })
})

test('when two tabs change one field, the later stays and the earlier is a restore point', async () => {
  const first = await stored()
  const second = await otherTab(first)
  describeHall(first, { name: 'First' })
  await first.sync()
  describeHall(second, { name: 'Second' })
  await second.sync()
  expect(hallIn(await otherTab(first)).name).toBe('Second')
  for (let n = 0; n < MAX_RESTORE_POINTS; n++) await first.keepRestorePoint('Before: Import', project)
  const point = (await listRestorePoints(first.id)).at(-1)
  expect(unwrap(await loadRestorePoint(catalogue, first.id, point.at)).items.get(HALL).name).toBe('First')
})

test('when two tabs save a model at once, both versions stay as they were saved', async () => {
  const first = await stored()
  const tabs = [first, await otherTab(first)]
  const listener = listenerOf(tabs[1])
  for (const [by, tab] of tabs.entries()) {
    const { model } = tab.project.games.get('levels')
    const edited = applyEdit(tab.project, (draft) =>
      saveModel(draft, 'levels', { ...model, [`by${by}`]: true }),
    )
    tab.record(edited.changes, edited.project)
    await tab.sync()
  }
  const [base, second, third] = versionsOf((await otherTab(first)).project.games.get('levels'))
  expect(second).toEqual(first.project.games.get('levels').model)
  expect(third).toEqual({ ...base, by1: true, modelVersion: base.modelVersion.replace(/1$/, '3') })
  expect(listener.onNotice).toHaveBeenCalledWith(expect.stringContaining(`this one is ${third.modelVersion}`))
})

test('full storage is reported, and the edit is saved once there is room', async () => {
  const copy = await stored()
  const full = fillStorage()
  describeHall(copy, { name: 'New' })
  await copy.sync()
  expect(copy.state).toMatchObject({ status: 'failed', fault: expect.stringContaining('full') })
  full.mockRestore()
  await copy.sync()
  expect([copy.state.status, hallIn(await otherTab(copy)).name]).toEqual(['saved', 'New'])
})

test('an edit that its tab never saved is recovered, and only once', async () => {
  const closed = await stored()
  const full = fillStorage()
  describeHall(closed, { name: 'Unsaved' })
  await closed.sync()
  full.mockRestore()
  const left = { ...journal }
  const next = await otherTab(closed)
  expect(hallIn(next).name).toBe('Unsaved')

  describeHall(next, { name: 'Later' })
  await next.sync()
  Object.assign(journal, left)
  expect(hallIn(await otherTab(closed)).name).toBe('Later')
})

test('storage that was cleared under an open tab is filled again', async () => {
  const copy = await stored()
  for (const store of ['projects', 'records']) await (await database()).clear(store)
  await copy.sync()
  expect((await otherTab(copy)).project).toEqual(project)
})

test.each([
  ['gets the focus', () => {}],
  ['makes an edit', (copy) => describeHall(copy, { name: 'Late' })],
])('an erased project stays erased when a tab that shows it %s', async (_name, act) => {
  const copy = await stored()
  const listener = listenerOf(copy)
  await eraseProject(copy.id)
  act(copy)
  await copy.sync()
  expect(listener.onErased).toHaveBeenCalled()
  expect((await listProjects()).map(({ id }) => id)).not.toContain(copy.id)
  expect(await (await database()).count('records', startingWith(copy.id))).toBe(0)
  expect((await WorkingCopy.open(catalogue, copy.id)).ok).toBe(false)
})

test("a new project can take an erased one's id, as the sample does", async () => {
  const { id } = await stored()
  await eraseProject(id)
  await new WorkingCopy(id, project).sync()
  expect((await otherTab({ id })).project).toEqual(project)
})

test('a clash of recovered edits is told to the tab that opens them', async () => {
  const closed = await stored()
  const second = await otherTab(closed)
  const full = fillStorage()
  describeHall(closed, { name: 'Unsaved' })
  await closed.sync()
  full.mockRestore()
  describeHall(second, { name: 'Second' })
  await second.sync()
  const next = await otherTab(closed)
  expect(listenerOf(next).onNotice).toHaveBeenCalledWith(expect.stringContaining('restore point'))
})

test('a damaged record is reported, and survives a write to its key', async () => {
  const { id } = await stored()
  await (await database()).put('records', 'garbled', [id, 'items', HALL])
  const copy = await otherTab({ id })
  expect([copy.project.items.size, copy.damaged.length]).toEqual([1, 1])
  const edited = applyEdit(copy.project, (draft) => draft.put('items', HALL, project.items.get(HALL)))
  copy.record(edited.changes, edited.project)
  await copy.sync()
  const reopened = await otherTab(copy)
  expect(reopened.project.items.size).toBe(2)
  expect(JSON.stringify(reopened.damaged)).toContain('garbled')
})

test('a project from a newer studio is neither opened nor written to', async () => {
  const copy = await stored()
  await updateEntry(copy.id, { formatVersion: 99 })
  expect((await WorkingCopy.open(catalogue, copy.id)).problems[0].cause).toContain('format 99')
  describeHall(copy, { name: 'New' })
  await copy.sync()
  expect(copy.state.fault).toContain('newer version')
  expect((await (await database()).get('records', [copy.id, 'items', HALL])).value.name).toBe('Hall')
})

test('the oldest restore points make way', async () => {
  const copy = await stored()
  for (let n = 0; n <= MAX_RESTORE_POINTS; n++) await copy.keepRestorePoint(`Point ${n}`, project)
  const points = await listRestorePoints(copy.id)
  expect([points.length, points.at(-1).label]).toEqual([MAX_RESTORE_POINTS, 'Point 1'])
  expect(await (await database()).count('snapshots', IDBKeyRange.bound([copy.id], [copy.id, []]))).toBe(
    MAX_RESTORE_POINTS,
  )
})
