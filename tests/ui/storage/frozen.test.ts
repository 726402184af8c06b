import 'fake-indexeddb/auto'
import { openDB } from 'idb'
import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { parseZip } from '#project/files/zip'
import { listProjects } from '#ui/storage/projectList'
import { listRestorePoints, loadRestorePoint } from '#ui/storage/restorePoints'
import { WorkingCopy } from '#ui/storage/workingCopy'
import { differing, jsonIn } from '../../project/gameFolder'
import { open, save } from '../../project/openAndSave'

test("version 1 of a browser's storage opens whole, with its restore point and an unsaved edit", async () => {
  const { stores, journal } = JSON.parse(
    readFileSync('tests/frozen/browser-storage-1.json', 'utf8'),
    (key, value) => (key === 'bytes' ? new Uint8Array(Buffer.from(value, 'base64')) : value),
  )
  const database = await openDB('difficulty-studio', 1, {
    upgrade(created) {
      for (const [name, rows] of Object.entries(stores)) {
        const store = created.createObjectStore(name)
        if (name === 'records') store.createIndex('revision', ['project', 'revision'])
        for (const [key, value] of rows) void store.put(value, key)
      }
    },
  })
  database.close()
  vi.stubGlobal('localStorage', {
    ...journal,
    getItem: (key) => journal[key],
    removeItem: (key) => delete journal[key],
  })

  expect(await listProjects()).toMatchObject([{ id: 'frozen', name: 'Game', items: 2 }])
  const copy = unwrap(await WorkingCopy.open(catalogue, 'frozen'))
  expect(copy.damaged).toEqual([])
  expect(copy.project.items.get('levels:hall')).toMatchObject({ name: 'Saved name', tags: ['unsaved'] })

  const [point] = await listRestorePoints('frozen')
  const restored = await save(unwrap(await loadRestorePoint(catalogue, 'frozen', point.at)))
  const imported = unwrap(await parseZip(readFileSync('tests/frozen/project-0.zip')))
  expect(differing(imported, restored)).toEqual([
    'difficulty.model.v1.json',
    'index.json',
    'progression/index.json',
    ...['manifest', 'progression'].map((name) => `studio/games/levels/withheld-${name}.json`),
    ...['mystery', 'sudoku'].flatMap((game) =>
      ['game.json', 'items.jsonl', 'model.json'].map((name) => `studio/games/${game}/${name}`),
    ),
    'studio/project.json',
  ])
  // What the game refuses in its two indexes has moved under `studio/`, and is back once the folder is opened.
  const [before, after] = [open(imported), open(restored)]
  expect([after.items, after.overrides]).toEqual([before.items, before.overrides])
  // The game needs a tier for every entry of its main track.
  const labelled = before.tracks.get('levels:main').slots.map((slot) => ({
    ...slot,
    origin: { ...slot.origin, difficulty: 'easy' },
    stored: { tier: 'easy' },
  }))
  expect([...after.tracks.values()]).toEqual([{ ...before.tracks.get('levels:main'), slots: labelled }])
  // Its models are not the bundled ones, so they are written out and no score or case drifts.
  for (const game of ['mystery', 'sudoku']) {
    const stored = stores.snapshots[0][1].find(({ table, key }) => table === 'games' && key === game)
    expect(jsonIn(restored, `studio/games/${game}/model.json`)).toEqual(stored.value.model)
  }
})
