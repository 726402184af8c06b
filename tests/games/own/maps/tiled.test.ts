import { gzipSync, zlibSync } from 'fflate'
import { deflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { describeProblem } from '#core/result'
import { tileIn, unpackCells } from '#games/own/engine/maps/cells'
import { scriptView } from '#games/own/engine/maps/script-view'
import { isMapFile, mapReferences } from '#games/own/engine/sources/maps/read'
import {
  base64,
  csvLayer,
  filesOf,
  firstLevel,
  gidBytes,
  objectLayer,
  png,
  read,
  refusal,
  tmj,
  tmx,
} from './files'

const GIDS = [1, 0x80000001, 0, 0, 0x70000002, 3]
const ground = csvLayer('Ground', GIDS)
const packed = (compression, bytes) =>
  `<layer name="Ground"><data encoding="base64" compression="${compression}">\n ${base64(bytes)}\n</data></layer>`
const tileset = `<tileset name="Cave" tilewidth="8" tileheight="8" margin="1" spacing="2">
  <image source="..\\Art\\Cave.png" width="20" height="20"/>
  <tile id="0" type="wall"><properties><property name="solid" type="bool" value="true"/></properties></tile>
  <tile id="1" class="gem"/>
</tileset>`
const usesTileset = '<tileset firstgid="1" source="../sets/cave.tsx"/>'

describe('tile layers', () => {
  const layer = { name: 'Ground', type: 'tilelayer' }
  test.each([
    ['CSV', tmx(ground)],
    [
      'elements',
      tmx(
        `<layer name="Ground"><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`,
      ),
    ],
    ['base64', tmx(packed('', gidBytes(GIDS)))],
    ['zlib', tmx(packed('zlib', zlibSync(gidBytes(GIDS))))],
    ['gzip', tmx(packed('gzip', gzipSync(gidBytes(GIDS))))],
    ['groups', tmx(`<group><group>${ground}</group></group>`)],
    ['UTF-16 and CRLF', Buffer.from(`\uFEFF\n${tmx(ground)}`.replaceAll('\n', '\r\n'), 'utf16le')],
    ['a document type', tmx(ground).replace('<map', '<!DOCTYPE map SYSTEM "map.dtd">\n<map')],
    ['JSON', tmj([{ ...layer, data: GIDS }])],
    [
      'JSON with zlib',
      tmj([{ ...layer, encoding: 'base64', compression: 'zlib', data: base64(zlibSync(gidBytes(GIDS))) }]),
    ],
  ])('%s', (_, file) => {
    const { rows, numbers, map } = firstLevel({ 'standard input': file })
    expect({ rows, numbers }).toEqual({ rows: ['11.', '.23'], numbers: { objects: 0, Ground: 4 } })
    const flips = Array.from(unpackCells(map.layers[0].grid.sheets, 6), (cell) => cell & 15)
    expect(flips).toEqual([0, 8, 0, 0, 7, 0])
  })

  test('a group hides, fades and moves its layers, which still count', () => {
    const groups = `<group visible="0" opacity="0.5" offsetx="3"><group opacity="0.5" offsetx="1">${ground}</group></group>`
    const { map, numbers } = firstLevel({ 'a.tmx': tmx(groups) })
    expect(map.layers[0]).toMatchObject({ hidden: true, opacity: 0.25, offset: [4, 0] })
    expect(numbers.Ground).toBe(4)
  })

  test('an infinite map is as large as its tiles reach, and its objects move with them', () => {
    const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="2">${gids}</chunk>`
    const body = `<layer name="A"><data encoding="csv">${chunk(-2, -2, '0,0,0,1')}${chunk(2, 0, '2,0,0,0')}</data></layer>
      <layer name="Empty" width="30" height="20"><data encoding="csv"/></layer>${objectLayer('<object x="4" y="4"/>')}`
    const { rows, map } = firstLevel({ 'a.tmx': tmx(body, { infinite: 1, width: 30, height: 20 }) })
    expect(rows).toEqual(['1...', '...2'])
    expect(map.objects[0].cell).toEqual([1, 1])
    const staggered = firstLevel({ 'a.tmx': tmx(body, { infinite: 1, orientation: 'staggered' }) })
    expect(staggered.map.stagger.odd).toBe(false)
  })

  test('tiles have their class, properties and part of the image', () => {
    const set = read({ 'maps/a.tmx': tmx(usesTileset + ground), 'sets/cave.tsx': tileset })
    const { map } = set.levels[0].content
    expect(set.symbolNames).toEqual({ '.': 'empty', 1: 'wall', 2: 'gem', 3: 'Cave 2' })
    expect(scriptView(map).layers[0].cells[0][1]).toEqual({ id: 0, name: 'wall', fields: { solid: true } })
    expect(map.tiles.map(({ rect }) => rect)).toEqual([
      [1, 1, 8, 8],
      [11, 1, 8, 8],
      [1, 11, 8, 8],
    ])
  })
})

describe('objects', () => {
  const templates = {
    'cave.tsx': tileset,
    'bat.tx': '<template><object name="Bruce" type="bat" width="8" height="8"><ellipse/></object></template>',
    'loot.tj': {
      type: 'template',
      tileset: { firstgid: 5, source: 'cave.tsx' },
      object: { gid: 6, name: 'Loot' },
    },
  }
  test.each([
    ['type="door" name="Front" template="bat.tx"', 'door'],
    ['class="door" gid="2"', 'door'],
    ['name="Robin" template="bat.tx" gid="2"', 'bat'],
    ['name="Ruby" gid="2147483650"', 'gem'],
    ['template="loot.tj"', 'gem'],
    ['template="loot.tj" gid="3"', 'Loot'],
    ['name="A &amp; &#233;"', 'A & é'],
    ['template="gone/ghost.tx"', 'ghost'],
  ])('<object %s> counts as %s', (attributes, kind) => {
    const map = tmx(usesTileset + objectLayer(`<object ${attributes}/><object/>`))
    expect(firstLevel({ 'a.tmx': map, ...templates }).numbers).toEqual({ objects: 2, [kind]: 1 })
  })

  test.each([
    [{}, 'x="16" y="8" width="8" height="8"', [2, 1]],
    [{}, 'gid="1" x="16" y="8" width="8" height="8"', [2, 0]],
    [{}, 'gid="1" x="16" y="8" width="8" height="8" rotation="90"', [2, 1]],
    [{ orientation: 'isometric', tilewidth: 16 }, 'x="20" y="4"', [2, 0]],
    [{ orientation: 'isometric', tilewidth: 16 }, 'gid="1" x="24" y="16" width="16" height="32"', [2, 1]],
    [{ orientation: 'staggered' }, 'x="8" y="7"', [0, 1]],
    [
      { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'even', hexsidelength: 4 },
      'x="10" y="12"',
      [1, 1],
    ],
    [{ orientation: 'oblique', skewx: 4 }, 'x="20" y="12"', [2, 1]],
  ])('in %j, <object %s> is in the cell %j', (attributes, object, cell) => {
    const { map } = firstLevel({ 'a.tmx': tmx(objectLayer(`<object ${object}/>`), attributes) })
    expect(map.objects[0].cell).toEqual(cell)
  })

  test('a tile of a collection has its own image, and gives an object its size', () => {
    const collection = { firstgid: 1, name: 'Props', tiles: [{ id: 4, image: 'tree.png', x: 2, width: 5 }] }
    const layers = [{ type: 'objectgroup', objects: [{ gid: 5, x: 0, y: 8 }] }]
    const { map } = firstLevel({ 'a.tmj': tmj(layers, { tilesets: [collection] }), 'tree.png': png(9, 7) })
    expect(map.objects[0].size).toEqual([5, 7])
    expect(tileIn(map, map.objects[0].tile)).toMatchObject({ rect: [2, 0, 5, 7], image: 0 })
  })
})

test('numeric properties are metrics, in old and new files', () => {
  const properties = `<properties><property name="time" type="float" value="1.5"/><property name="code" value="007"/>
    <property name="boss" type="object" value="3"/><property name="Ground" type="int" value="9"/>
    <property name="waves" type="class"><properties><property name="count" type="int" value="4"/></properties></property>
  </properties>`
  const { numbers, map } = firstLevel({ 'a.tmx': tmx(properties + ground) })
  expect(numbers).toEqual({ objects: 0, Ground: 4, time: 1.5, 'Ground (field)': 9, 'waves.count': 4 })
  expect(map.fields).toEqual({ time: 1.5, code: '007', boss: 3, Ground: 9, waves: { count: 4 } })
  expect(firstLevel({ 'a.json': tmj([], { properties: { time: 2 } }) }).numbers.time).toBe(2)
})

describe('files', () => {
  const [map, image] = [tmx(usesTileset + ground), png(1, 1)]
  const ids = (files) => read(files).levels.map(({ id }) => id)

  test('are found without their folders and in any letter case, and give the same level', () => {
    const inFolders = read({
      'g/maps/a.tmx': map,
      'g/sets/cave.tsx': tileset,
      'g/art/cave.png': image,
      'cave.png': 'no',
    })
    const flat = read({ 'a.tmx': map, 'CAVE.tsx': tileset, 'cave.PNG': image })
    expect([flat.warnings, inFolders.warnings]).toEqual([[], []])
    expect(flat.levels[0]).toMatchObject({ id: inFolders.levels[0].id, content: inFolders.levels[0].content })
    expect(flat.images).toEqual(inFolders.images)
  })

  test.each([
    [{}, 'a.tmx: The tileset ../sets/cave.tsx is missing'],
    [{ 'cave.tsx': '<tileset>\n<image' }, 'cave.tsx, line 2: The file ends before its <tileset> is closed'],
    [{ 'cave.tsx': tileset }, 'cave.tsx: The image ../Art/Cave.png is missing'],
    [{ 'cave.tsx': tileset, 'cave.png': '<svg/>' }, 'cave.png: This is not a PNG'],
    [{ 'cave.tsx': tileset, 'cave.png': png(8193, 1) }, 'over the limit of 8192 pixels'],
  ])('that are missing or bad give one warning: %#', (files, message) => {
    const { levels, warnings, images } = read({ 'a.tmx': map, 'b.tmx': map, ...files })
    expect([levels.length, images]).toEqual([2, {}])
    expect(warnings.map(describeProblem)).toEqual([expect.stringContaining(message)])
  })

  test("come in a world's order, and otherwise in natural order", () => {
    const maps = Object.fromEntries(['m1-2', 'm2-1', 'x10', 'x9', 'z'].map((name) => [`${name}.tmx`, map]))
    const world = {
      maps: [{ fileName: 'z.tmx' }, { fileName: 'gone.tmx' }],
      patterns: [{ regexp: 'm(\\d+)-(\\d+)' }],
    }
    expect(ids({ ...maps, 'w.world': world })).toEqual(['z.tmx', 'm2-1.tmx', 'm1-2.tmx', 'x9.tmx', 'x10.tmx'])
    expect(read({ ...maps, 'w.world': world }).warnings[0].cause).toContain('The map gone.tmx is missing')
    expect(ids({ 'g/a/1.tmx': map, 'g/b/1.tmx': map })).toEqual(['a/1.tmx', 'b/1.tmx'])
  })

  test.each([
    [
      'g/maps/a.tmx',
      tmx(`${usesTileset}<group>${objectLayer('<object template="t/b.tx"/>')}</group>`),
      ['g/sets/cave.tsx', 'g/maps/t/b.tx'],
    ],
    ['cave.tsx', tileset, ['../Art/Cave.png']],
    ['g/b.tx', `<template>${usesTileset}<object/></template>`, ['sets/cave.tsx']],
    ['g/a.tmj', tmj([{ type: 'imagelayer', image: 'https://example.com/sky.png' }]), ['g/sky.png']],
    ['g/w.world', { patterns: [{ regexp: '(\\d)-(\\d)' }] }, ['g/1-1.tmx']],
    ['a.tmx', '<map', []],
  ])('%s refers to others', (path, file, expected) => {
    expect(mapReferences(path, filesOf({ file }).get('file'), ['1-1.tmx', 'notes.txt'])).toEqual(expected)
  })

  test('JSON with only what a game needs of a map is one', () => {
    const map = tmj([{ type: 'tilelayer', data: [1, 0, 0, 0, 0, 2] }], { tiledversion: undefined })
    expect(firstLevel({ 'a.json': map }).rows).toEqual(['1..', '..2'])
  })

  test('JSON levels and lone tilesets are not taken for maps', () => {
    const files = filesOf({ 'a.json': { width: 3, layers: [['#.#']] }, 'cave.tsx': tileset })
    expect([...files].filter((file) => isMapFile(...file))).toEqual([])
  })
})

describe('a bad map names its place and cause, and hides no other', () => {
  const nested = (depth) => `${'<group>'.repeat(depth)}${'</group>'.repeat(depth)}`
  const empty = packed('zlib', deflateSync(new Uint8Array(4 * 1024 * 1024)))
  test.each([
    ['', 'a.tmx: The file is empty'],
    [tmx(ground).slice(0, -30), 'a.tmx, line 4: The file ends before its <map> is closed'],
    [tmx('<layer>\n</group>'), 'a.tmx, line 4: This is not valid XML'],
    ['<html></html>', 'Expected a Tiled map, but found "html"'],
    [
      tmx(objectLayer('\n<object x="left"/>')),
      'line 4: Expected a number for x in <object>, but found "left"',
    ],
    [tmx(csvLayer('A', '1,2')), 'line 3, layer “A”: Its size needs 6 tiles, but the data has only 2'],
    [tmx(csvLayer('A', '1,-2')), 'Expected a tile\'s number, but found "-2"'],
    [
      tmx(packed('zstd', [1])),
      'compressed with Zstandard, which the studio does not read. In Map Properties',
    ],
    [tmx(packed('zlib', [1, 2, 3, 4, 5, 6, 7, 8])), 'The tiles are not valid zlib data'],
    [tmx(empty), 'Its size needs 6 tiles, but the data has more'],
    [tmx(ground, { width: 2000, height: 2000 }), '2000 × 2000 cells is over the limit of 1,048,576 cells'],
    [tmx(empty.repeat(17), { width: 1024, height: 1024 }), 'The layers together are over the limit'],
    [tmx(nested(21)), 'Groups are nested more than 20 deep'],
    [tmx(nested(5000)), 'The XML cannot be read'],
    [`<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>`, 'line 1: XML entities are not read'],
    [tmj([{ type: 'tilelayer', data: [-1] }]), 'layers[0].data'],
  ])('%#', (file, message) => {
    const { levels, faults } = read({ 'a.tmx': file, 'b.tmx': tmx(ground) })
    expect(levels.map(({ id }) => id)).toEqual(['b.tmx'])
    expect(faults.map(describeProblem)).toEqual([expect.stringContaining(message)])
  })

  test("a world's pattern that could run for ever is refused", () => {
    expect(refusal({ 'w.world': { patterns: [{ regexp: '(a+)+$' }] } })).toContain(
      'patterns[0].regexp: The pattern',
    )
  })

  test('many escaped characters are no attack', () => {
    const objects = '<object name="&lt;a&gt; &amp; &quot;b&quot;&#10;"/>'.repeat(400)
    expect(firstLevel({ 'a.tmx': tmx(objectLayer(objects)) }).numbers.objects).toBe(400)
  })
})
