import fc from 'fast-check'
import { zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { levelSchema } from '#games/own/engine/level'
import { packCells, unpackCells } from '#games/own/engine/maps/cells'
import { cellAt, cellCorner } from '#games/own/engine/maps/geometry'
import { scriptView } from '#games/own/engine/maps/script-view'
import { mapReferences, readMaps } from '#games/own/engine/sources/maps/read'
import {
  base64,
  csvLayer,
  entities,
  filesOf,
  firstLevel,
  gidBytes,
  intGrid,
  ldtk,
  ldtkLevel,
  objectLayer,
  tmj,
  tmx,
} from './files'

const SEEDED = { seed: 14, numRuns: 80 }

test('cells survive packing', () => {
  const property = fc.property(fc.uint32Array({ max: 2, maxLength: 40 }), (cells) => {
    expect(unpackCells([packCells(cells)], cells.length)).toEqual(cells)
  })
  fc.assert(property, SEEDED)
})

test('the middle of a staggered or hexagonal cell lies in that cell', () => {
  const stagger = fc.record({ axis: fc.constantFrom('x', 'y'), odd: fc.boolean(), side: fc.nat(10) })
  const property = fc.property(stagger, fc.nat(9), fc.nat(9), (stated, x, y) => {
    const geometry = { orientation: 'hexagonal', cellSize: [14, 12], stagger: stated }
    const [left, top] = cellCorner(geometry, x, y)
    expect(cellAt(geometry, [left + 7, top + 6])).toEqual([x, y])
  })
  fc.assert(property, SEEDED)
})

test('a row shows the top tile of each cell, and a layer counts its own', () => {
  const layer = fc.array(fc.nat(3), { minLength: 6, maxLength: 6 })
  const property = fc.property(layer, layer, (under, over) => {
    const { rows, numbers } = firstLevel({ 'a.tmx': tmx(csvLayer('Under', under) + csvLayer('Over', over)) })
    expect(rows.join('')).toBe(over.map((gid, at) => gid || under[at] || '.').join(''))
    expect(numbers.Under).toBe(under.filter(Boolean).length)
  })
  fc.assert(property, SEEDED)
})

const data = base64(zlibSync(gidBytes([1, 2, 0, 3, 0, 1])))
const SAMPLES = {
  'a.tmx': tmx(
    `<tileset firstgid="1" source="a.tsx"/><group><layer><data encoding="base64" compression="zlib">${data}</data></layer></group>
    ${objectLayer('<object x="1" template="a.tx" rotation="5"><polygon points="0,0 4,4"/></object>')}`,
    { orientation: 'hexagonal', hexsidelength: 4 },
  ),
  'a.tsx':
    '<tileset tilewidth="8" tileheight="8" spacing="1"><image source="a.png" width="16"/><tile id="1" type="a"/></tileset>',
  'a.tx': '<template><tileset firstgid="1" source="a.tsx"/><object gid="2" width="3"/></template>',
  'b.tmj': tmj([{ type: 'tilelayer', chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 2] }] }], {
    infinite: true,
  }),
  'w.world': { maps: [{ fileName: 'b.tmj' }], patterns: [{ regexp: '(\\d+)' }] },
  'a.ldtk': ldtk([
    ldtkLevel('One', [
      entities(['Bat', 1, 1, { __tile: { tilesetUid: 7, x: 0, y: 0, w: 8, h: 8 } }]),
      intGrid('Ground', ['1.3', '11.'], {
        __tilesetDefUid: 7,
        autoLayerTiles: [{ px: [8, 0], src: [8, 0] }],
      }),
    ]),
  ]),
}
/** The files that are read with each damaged one, beside two maps that must outlast it. */
const NEEDED = {
  'a.tmx': ['a.tsx', 'a.tx'],
  'a.tsx': ['a.tmx', 'a.tx'],
  'a.tx': ['a.tmx', 'a.tsx'],
  'b.tmj': ['w.world'],
  'w.world': ['b.tmj'],
  'a.ldtk': [],
}
const SOUND = { 'y.tmj': tmj([]), 'z.tmj': tmj([]) }
const NUMBERS = [
  '0',
  '-1',
  '0.5',
  '99999',
  '4294967296',
  '1e308',
  '-1e308',
  '1e999',
  '1e9',
  'null',
  '[]',
  '{}',
]
const SCRAPS = ['', '<', '>', '"', '&', ',', '{', ']', '</map>', '<a constructor="">', '__proto__', '\0']

test.each(Object.keys(SAMPLES))('a damaged %s gives sound levels or named problems', (path) => {
  const text = typeof SAMPLES[path] === 'string' ? SAMPLES[path] : JSON.stringify(SAMPLES[path])
  const needed = Object.fromEntries(NEEDED[path].map((other) => [other, SAMPLES[other]]))
  const numbers = [...text.matchAll(/\d+/g), { index: 0, 0: '' }]
  const splice = (at, length, scrap) => text.slice(0, at) + scrap + text.slice(at + length)
  const anywhere = fc.integer({ min: 0, max: text.length })
  const damaged = fc.oneof(
    anywhere.map((at) => text.slice(0, at)),
    fc.tuple(anywhere, fc.nat(5), fc.constantFrom(...SCRAPS)).map((edit) => splice(...edit)),
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.constantFrom(...numbers), fc.constantFrom(...NUMBERS))
        .map(([found, other]) => splice(found.index, found[0].length, other)),
    },
  )
  const property = fc.property(damaged, (file) => {
    const files = filesOf({ ...SOUND, ...needed, [path]: file })
    mapReferences(path, files.get(path))
    const { levels, faults, warnings } = readMaps(files).value
    expect(levels.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(SOUND)))
    for (const problem of [...faults, ...warnings]) expect(files.has(problem.file)).toBe(true)
    for (const { content } of levels) {
      const stored = levelSchema.parse(JSON.parse(JSON.stringify(content)))
      expect(scriptView(stored.map).objects).toHaveLength(stored.numbers.objects)
      expect(stored.rows).toHaveLength(stored.height)
    }
  })
  fc.assert(property, SEEDED)
})
