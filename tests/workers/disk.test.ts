import { describe, expect, test } from 'vitest'
import { formats } from '#app/formats'
import { unwrap } from '#core/result'
import { encodeText } from '#core/text'
import { applyEdit } from '#project/edit'
import { addItems, describeItem, removeItems, setContent } from '#project/edits/items'
import { changeSlots } from '#project/edits/tracks'
import { readProblems, tablesOf } from '#project/project'
import { folderAt } from '#workers/disk'
import { changedOnDisk, openFolder, pullFolder, saveFolder } from '#workers/tasks/files'
import { drawPack } from '../games/levels/draw'
import { differing, filesOf, jsonIn, packFiles } from '../project/gameFolder'
import { DISKS, fakeDisk } from './fakeDisk'

const loadFormats = async () => formats
const pack = (name) => drawPack(['@.X'], { name })
const folderOf = (ids, others = {}) =>
  filesOf({
    'index.json': { schemaVersion: 1, packs: ids.map((id) => ({ id })) },
    ...Object.assign({}, ...ids.map((id) => packFiles(id, pack(id)))),
    ...others,
  })
const add = (id) => (draft) => addItems(draft, 'levels', [{ id, name: id, content: pack(id) }])
const move = (from, id) => (draft) => {
  draft.put('items', `levels:${id}`, { ...draft.project.items.get(`levels:${from}`), id })
  draft.remove('items', `levels:${from}`)
}
const levelsOn = (disk) => [...disk.files().keys()].filter((path) => path.endsWith('.level.json')).sort()

/** A project that is linked to a fake disk, and keeps its baseline as the page does. */
async function link(disk) {
  let { project, handle, baseline, indexes } = unwrap(await openFolder(disk.handle, () => {}, loadFormats))
  const request = () => ({ handle, baseline, indexes, project, ratings: new Map() })
  return {
    project,
    changed: async () => unwrap(await changedOnDisk(request())),
    pull: async (prefer) => unwrap(await pullFolder({ ...request(), prefer }, undefined, loadFormats)),
    async save(...edits) {
      for (const edit of edits)
        project = tablesOf(applyEdit({ ...project, catalogue: formats.catalogue }, edit).project)
      const saving = unwrap(await saveFolder(request(), undefined, loadFormats))
      baseline = saving.saved ?? saving.failed?.baseline ?? baseline
      indexes = saving.indexes ?? indexes
      return saving
    },
  }
}

describe.each(Object.entries(DISKS))('on %s', (name, kind) => {
  test.each([
    ['an id', 'variant', 'Variant'],
    ['a folder', 'made/deep/a', 'Made/deep/a'],
    ['a folder and an id', 'made/a', 'MADE/A'],
  ])('a change of case in %s renames the files', async (_what, from, to) => {
    const disk = fakeDisk(kind, folderOf(['hall', from], { 'made/.DS_Store': 'x' }))
    const linked = await link(disk)
    await linked.save()
    const before = disk.files()
    expect((await linked.save(move(from, to))).saved).toBeDefined()
    expect(levelsOn(disk)).toEqual([`${to}.level.json`, 'hall.level.json'])
    expect(differing(before, disk.files()).filter((path) => !/^(made|variant)\b/i.test(path))).toEqual([
      'index.json',
    ])
    expect(await linked.changed()).toEqual([])
    const { project } = await link(disk)
    expect(readProblems(project)).toEqual([])
    expect(project.items.get(`levels:${to}`).content).toEqual(pack(from))
  })

  test('an emptied folder does not lend its case to a new one', async () => {
    const disk = fakeDisk(kind, folderOf(['made/a']))
    const linked = await link(disk)
    await linked.save((draft) => removeItems(draft, ['levels:made/a']))
    await linked.save(add('Made/b'))
    expect(levelsOn(disk)).toEqual(['Made/b.level.json'])
  })

  test.each([
    ['ids', add('Hall'), 'Hall.level.json'],
    ['folders', move('made/a', 'Made/a'), 'Made/a.level.json'],
  ])('two %s that differ only in case are both saved, or nothing is', async (_what, edit, path) => {
    const before = folderOf(['hall', 'made/a', 'made/b'])
    const disk = fakeDisk(kind, before)
    const { failed } = await (await link(disk)).save(edit)
    if (name === 'Linux')
      expect(levelsOn(disk)).toEqual(expect.arrayContaining([path, 'hall.level.json', 'made/b.level.json']))
    else {
      expect(failed.problem.cause).toMatch(/ignores letter case.*"(hall|made).*"(hall|made)/i)
      expect(differing(before, disk.files())).toEqual([])
    }
  })

  test('decomposed names match their ids, and are written to and not doubled', async () => {
    const [id, added] = ['süd/tür', 'süd/höhle']
    const decomposed = new Map([...folderOf([id])].map(([path, bytes]) => [path.normalize('NFD'), bytes]))
    const disk = fakeDisk(kind, decomposed)
    const linked = await link(disk)
    expect(readProblems(linked.project)).toEqual([])
    await linked.save((draft) => setContent(draft, `levels:${id}`, pack('Edited')), add(added))
    expect(jsonIn(disk.files(), `${id}.level.json`.normalize('NFD')).meta.name).toBe('Edited')
    expect(levelsOn(disk).map((path) => path.normalize())).toEqual([
      `${added}.level.json`,
      `${id}.level.json`,
    ])
    expect(new Set(levelsOn(disk).map((path) => path.split('/')[0])).size).toBe(1)
    expect(await linked.changed()).toEqual([])
    expect((await linked.save()).ours).toEqual([])
    expect(readProblems((await linked.pull()).pulled.project)).toEqual([])
  })
})

test.each([
  ['one write fails', (change, at) => change === at, true],
  ['the disk goes away', (change, at) => change >= at, false],
])(
  'if %s at any point of a save, nothing is lost, and the next save ends it',
  async (_name, fails, restored) => {
    const before = folderOf(['hall', 'made/a'])
    const edits = [move('hall', 'lobby'), move('made/a', 'Made/A')]
    const whole = fakeDisk(DISKS.APFS, before)
    let changes = 0
    whole.onChange = () => changes++
    await (await link(whole)).save(...edits)

    for (let at = 0; at < changes; at++) {
      const disk = fakeDisk(DISKS.APFS, before)
      const linked = await link(disk)
      let change = 0
      disk.onChange = () => {
        if (fails(change++, at)) throw new DOMException('No room', 'QuotaExceededError')
      }
      expect((await linked.save(...edits)).failed.problem.cause).toMatch(/No room/)
      if (restored) expect(differing(before, disk.files())).toEqual([])
      const levels = [...disk.files()].filter(
        ([path, bytes]) => path.includes('.level.json') && bytes.length > 0,
      )
      expect(new Set(levels.map(([path]) => jsonIn(disk.files(), path).meta.name))).toEqual(
        new Set(['hall', 'made/a']),
      )

      disk.onChange = () => {}
      expect((await linked.save()).saved).toBeDefined()
      expect(differing(whole.files(), disk.files())).toEqual([])
    }
  },
)

test('a save that needs the place of a file that was not read whole writes nothing', async () => {
  const manifest = JSON.stringify({ schemaVersion: 1, packs: [{ id: 'hall', name: 'Süd' }] })
  const before = folderOf(['hall'], { 'index.json': new Uint8Array(Buffer.from(manifest, 'latin1')) })
  const disk = fakeDisk(DISKS.Linux, before)
  const linked = await link(disk)
  await expect(linked.save(add('new'))).rejects.toThrow(/^index\.json: The file is not UTF-8/)
  await expect(linked.pull()).rejects.toThrow(/not UTF-8/)
  expect(differing(before, disk.files())).toEqual([])
})

test.each([
  ['a conflict', 'hall.level.json', '<<<<<<< HEAD\n{}', /^hall\.level\.json, line 1.*never overwritten/],
  ['a cut', 'index.json', '{"packs": [', /^index\.json.*never overwritten/],
  ['the wrong shape', 'index.json', '{"packs": 3}', /^index\.json.*never overwritten/],
  ['a newer format', 'studio/project.json', '{"formatVersion": 99}', /^studio\/project\.json/],
])('"Keep mine" does not pass over a file with %s', async (_what, path, text, message) => {
  const disk = fakeDisk(DISKS.Linux, folderOf(['hall']))
  const linked = await link(disk)
  async function write(content) {
    const folder = await folderAt(disk.handle, path.replace(/[^/]+$/, ''), true)
    const file = await folder.getFileHandle(path.split('/').at(-1), { create: true })
    const stream = await file.createWritable()
    await stream.write(content)
    await stream.close()
  }
  const sound = disk.files().get(path) ?? encodeText('{"formatVersion": 1, "name": "Theirs"}')
  await write(encodeText(text))
  const { both } = await linked.save((draft) => setContent(draft, 'levels:hall', pack('Mine')), add('new'))
  expect(both).toEqual([path])
  await expect(linked.pull('ours')).rejects.toThrow(message)

  await write(new Uint8Array([...sound, 10]))
  const { pulled } = await linked.pull('ours')
  expect(pulled.project.items.get('levels:hall').content).toEqual(pack('Mine'))
})

test.each([
  [undefined, 'hall', 'Mine'],
  ['ours', 'bend', 'Mine'],
  ['theirs', 'bend', 'Theirs'],
])('two edits of the manifest keep the levels of both, preferring %s', async (prefer, theirId, name) => {
  const rename = (id, to) => (draft) => describeItem(draft, `levels:${id}`, { name: to })
  const disk = fakeDisk(DISKS.Linux, folderOf(['hall', 'bend', 'old']))
  const mine = await link(disk)
  await mine.save(rename('bend', 'Agreed'))
  await (await link(disk)).save(add('theirs'), move('old', 'moved'), rename(theirId, 'Theirs'))
  const { saved, both } = await mine.save(add('mine'), rename('bend', 'Mine'))
  expect([saved, both]).toEqual([undefined, prefer ? ['index.json'] : []])

  const { pulled, ours } = await mine.pull(prefer)
  const names = Object.fromEntries([...pulled.project.items.values()].map((item) => [item.id, item.name]))
  expect(Object.keys(names).sort()).toEqual(['bend', 'hall', 'mine', 'moved', 'theirs'])
  expect(names).toMatchObject({ [theirId]: 'Theirs', bend: name })
  expect(readProblems(pulled.project)).toEqual([])
  expect(ours).toContain('index.json')
})

test('a slot that was added on disk joins a slot that was edited here', async () => {
  const tracks = [{ id: 'side', title: 'Side', entries: [{ packId: 'hall' }] }]
  const progression = { schemaVersion: 1, defaultTrack: 'side', tracks }
  const disk = fakeDisk(DISKS.Linux, folderOf(['hall', 'bend'], { 'progression/index.json': progression }))
  const slots = (change) => (draft) => changeSlots(draft, 'levels:side', change)
  const mine = await link(disk)
  await (await link(disk)).save(slots((all) => [...all, { id: 'added', itemId: 'bend' }]))
  await mine.save(slots(([first]) => [{ ...first, title: 'Mine' }]))
  expect((await mine.pull()).pulled.project.tracks.get('levels:side').slots).toMatchObject([
    { itemId: 'hall', title: 'Mine' },
    { itemId: 'bend' },
  ])
})

test('a file whose name the studio cannot write is left alone', async () => {
  const odd = { 'Icon\r': 'x', 'art\\old.png': 'x', 'a:b.txt': 'x' }
  const disk = fakeDisk(DISKS.APFS, folderOf(['hall'], odd))
  await (await link(disk)).save(add('new'))
  expect([...disk.files().keys()]).toEqual(expect.arrayContaining([...Object.keys(odd), 'new.level.json']))
})

test("a repository is linked at its game's data folder", async () => {
  const inside = [...folderOf(['hall'])].map(([path, bytes]) => [`web/data/${path}`, bytes])
  const before = new Map([...filesOf({ 'index.json': { pages: [] } }), ...inside])
  const disk = fakeDisk(DISKS.Linux, before)
  await (await link(disk)).save(add('new'))
  expect(levelsOn(disk)).toEqual(['web/data/hall.level.json', 'web/data/new.level.json'])
  expect(differing(before, disk.files()).filter((path) => !path.startsWith('web/data/'))).toEqual([])
})
