import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { formats } from '#app/formats'
import { unwrap } from '#core/result'
import { proposeModel } from '#games/own/engine/proposal'
import { pngSize } from '#games/own/engine/sources/maps/images'
import { importLevels } from '#games/own/project/edits'
import { mapImages } from '#games/own/project/images'
import { applyEdit } from '#project/edit'
import { removeGame } from '#project/edits/games'
import { removeItems } from '#project/edits/items'
import { readProject } from '#project/files/read'
import { writeProject } from '#project/files/write'
import { emptyProject, fileProblems, itemsOf } from '#project/project'
import { csvLayer, filesOf, png, read, tmx } from './files'

const mapWith = (image) =>
  tmx(`<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="${image}" width="8"/></tileset>
    ${csvLayer('Ground', '1,1,1,0,0,0')}`)
const MAPS = { 'a.tmx': mapWith('cave.png'), 'b.tmx': mapWith('cave.png'), 'c.tmx': mapWith('sea.png') }

async function imported(files, project = emptyProject(catalogue, 'Test')) {
  const set = read(files)
  const model = await proposeModel(set, undefined, async () => [])
  return applyEdit(project, importLevels({ gameId: 'g', name: 'G', model, set })).project
}

const start = () =>
  imported({ ...MAPS, 'cave.png': png(1, 1), 'sea.png': png(2, 2), 'unused.png': png(3, 3) })
const imageIds = (project) => Object.keys(mapImages.get(project, 'g')?.images ?? {})
const saved = (project) => writeProject(formats, project, () => undefined)
const opened = (files) => unwrap(readProject(formats, files, { name: 'Test' }))

test('each image is stored once, and survives saving', async () => {
  const project = await start()
  const again = opened(saved(project))
  expect(imageIds(again)).toEqual(['cave.png', 'sea.png'])
  expect(mapImages.get(again, 'g')).toEqual(mapImages.get(project, 'g'))
  expect(itemsOf(again, 'g')).toEqual(itemsOf(project, 'g'))
})

test('a newer source keeps the images that it lacks, and replaces those that it brings', async () => {
  const project = await start()
  const { images } = mapImages.get(await imported({ ...MAPS, 'sea.png': png(4, 4) }, project), 'g')
  expect(images['cave.png']).toBe(mapImages.get(project, 'g').images['cave.png'])
  expect(images['sea.png']).not.toBe(mapImages.get(project, 'g').images['sea.png'])
})

test('a part of the maps replaces no image of the same name, and follows its own', async () => {
  const folder = (name, size) => ({
    [`${name}/${name}.tmx`]: mapWith('t.png'),
    [`${name}/t.png`]: png(size, size),
  })
  const sizesIn = (project) =>
    itemsOf(project, 'g').map(({ id, content }) => {
      const address = mapImages.get(project, 'g').images[content.map.images[0].id]
      return `${id} ${pngSize(Buffer.from(address.split(',')[1], 'base64'))[0]}`
    })
  const project = await imported({ ...folder('a', 1), ...folder('b', 2) })
  expect(sizesIn(await imported(folder('b', 5), project))).toEqual(['a/a.tmx 1', 'b/b.tmx 5'])
  const other = { 'c.tmx': mapWith('t.png').replace('0,0,0', '0,0,1'), 't.png': png(3, 3) }
  expect(sizesIn(await imported(other, project))).toEqual(['a/a.tmx 1', 'b/b.tmx 2', 'c.tmx 3'])
  expect(imageIds(await imported({ ...other, 't.png': png(2, 2) }, project))).toEqual(imageIds(project))
})

test('an image goes with the last level that uses it', async () => {
  const project = await start()
  const after = (edit) => applyEdit(project, edit).project
  expect(imageIds(after((draft) => removeItems(draft, ['g:a.tmx', 'g:c.tmx'])))).toEqual(['cave.png'])
  expect(imageIds(await imported({ ...MAPS, 'c.tmx': mapWith('cave.png') }, project))).toEqual(['cave.png'])
  expect(after((draft) => removeGame(draft, 'g')).documents.size).toBe(0)
})

test('a project that names an address for an image is told so', async () => {
  const stated = filesOf({ 'studio/images/g.json': { images: { 'cave.png': 'https://example.com/a.png' } } })
  const project = opened(new Map([...saved(await start()), ...stated]))
  expect(imageIds(project)).toEqual([])
  expect(fileProblems(project)[0].cause).toBe('Expected an image as a data: address')
})
