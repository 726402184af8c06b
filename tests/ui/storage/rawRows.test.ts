import 'fake-indexeddb/auto'
import { openDB } from 'idb'
import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { playtestInUse } from '#project/playtests'
import { database } from '#ui/storage/database'
import { loadRestorePoint } from '#ui/storage/restorePoints'
import { WorkingCopy } from '#ui/storage/workingCopy'

test('rows and ids that version 1 stored leave the records, the restore points and unsaved edits', async () => {
  const text = readFileSync('tests/frozen/playtest-with-rows-1.json', 'utf8')
  const rows = [
    { table: 'documents', key: 'playtests/levels', value: JSON.parse(text) },
    {
      table: 'files',
      key: 'studio/playtests/levels.json',
      value: { bytes: new TextEncoder().encode(text), standsFor: 'x' },
    },
  ].map((row) => ({ ...row, project: 'old', revision: 1 }))
  const old = await openDB('difficulty-studio', 1, {
    upgrade(created) {
      created.createObjectStore('records').createIndex('revision', ['project', 'revision'])
      for (const name of ['projects', 'measurements', 'restorePoints', 'snapshots', 'folders'])
        created.createObjectStore(name)
    },
  })
  await old.put(
    'projects',
    { formatVersion: 1, name: 'Old', items: 0, revision: 1, savedAt: 1, lastEdits: {} },
    'old',
  )
  for (const row of rows) await old.put('records', row, ['old', row.table, row.key])
  await old.put('records', 'garbled', ['other', 'documents', 'playtests/levels'])
  await old.put('snapshots', rows, ['old', 5, 0])
  old.close()
  const unsaved = [
    { number: 1, changes: [{ table: 'documents', key: 'playtests/sudoku', after: rows[0].value }] },
  ]
  const journal = { 'difficulty-studio/journal/old/tab': JSON.stringify(unsaved) }
  vi.stubGlobal('localStorage', {
    ...journal,
    getItem: (key) => journal[key],
    removeItem: (key) => delete journal[key],
  })

  const { project } = unwrap(await WorkingCopy.open(catalogue, 'old'))
  const restored = unwrap(await loadRestorePoint(catalogue, 'old', 5))
  for (const playtest of [
    playtestInUse(project, 'levels'),
    playtestInUse(project, 'sudoku'),
    playtestInUse(restored, 'levels'),
  ])
    expect(playtest.levels).toEqual(JSON.parse(text).levels)
  const stored = await Promise.all(
    ['records', 'snapshots'].map(async (store) => (await database()).getAll(store)),
  )
  const spelled = JSON.stringify(stored, (key, value) =>
    key === 'bytes' ? new TextDecoder().decode(value) : value,
  )
  expect(spelled).toContain('garbled')
  expect(spelled).not.toContain('example.com')
})
