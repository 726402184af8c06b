import { describe, expect, test } from 'vitest'
import { describeProblem } from '#core/result'
import { FLIP, tileIn, unpackCells } from '#games/own/engine/maps/cells'
import { scriptView } from '#games/own/engine/maps/script-view'
import { isMapFile, mapReferences } from '#games/own/engine/sources/maps/read'
import {
  entities,
  fieldInstances,
  filesOf,
  firstLevel,
  intGrid,
  ldtk,
  ldtkLevel,
  png,
  read,
  refusal,
} from './files'

const ground = intGrid('Ground', ['11.', '.31'])
const only = (layers, rest = {}) => firstLevel({ 'a.ldtk': ldtk([ldtkLevel('One', layers, rest)]) })
const tiles = (gridTiles, rest = {}) => ({
  ...ground,
  __identifier: 'Art',
  __type: 'Tiles',
  __tilesetDefUid: 7,
  gridTiles,
  ...rest,
})

describe('an LDtk level', () => {
  test('counts entities, IntGrid values and numeric fields', () => {
    const fields = { waves: 3, title: 'Cave', par: 7, difficulty: 'Hard', unset: null }
    const layers = [entities(['Bat', 0, 0], ['Bat', 1, 0], ['Player', 2, 1]), ground]
    const set = read({
      'a.ldtk': ldtk([ldtkLevel('One', layers, { fieldInstances: fieldInstances(fields) })]),
    })
    const [{ id, content, origin }] = set.levels
    expect(id).toBe('iid-One')
    expect(content).toMatchObject({ name: 'One', width: 3, height: 2, rows: ['11.', '.31'], par: 7 })
    expect(content.numbers).toEqual({
      objects: 3,
      Bat: 2,
      Player: 1,
      wall: 3,
      'Ground 3': 1,
      waves: 3,
      par: 7,
    })
    expect(origin.label).toBe('Hard')
    expect(set.symbolNames).toEqual({ '.': 'empty', 1: 'wall', 3: 'Ground 3' })
  })

  test('a name that is taken overwrites nothing, and has one id in every level', () => {
    const things = entities(['wall', 0, 0], ['objects', 0, 0], ['branching', 0, 0], ['__proto__', 0, 0])
    const fields = fieldInstances({ width: 9, wall: 8, constructor: 7 })
    const levels = [
      ldtkLevel('One', [ground]),
      ldtkLevel('Two', [things, ground], { fieldInstances: fields }),
    ]
    const [one, two] = read({ 'a.ldtk': ldtk(levels) }).levels.map(({ content }) => content.numbers)
    expect(one).toEqual({ objects: 0, 'wall (cells)': 3, 'Ground 3': 1 })
    expect(two).toEqual({
      ...one,
      objects: 4,
      wall: 1,
      'objects (objects)': 1,
      'branching (objects)': 1,
      '__proto__ (objects)': 1,
      'width (field)': 9,
      'wall (field)': 8,
      'constructor (field)': 7,
    })
  })

  test('its rows show the top IntGrid, in symbols that do not depend on what is used', () => {
    const project = ldtk([ldtkLevel('One', [intGrid('Traps', ['1..', '...']), ground])])
    project.defs.layers.unshift({
      identifier: 'Traps',
      uid: 9,
      intGridValues: [{ value: 1, identifier: 'pit' }],
    })
    expect(firstLevel({ 'a.ldtk': project }).rows).toEqual(['a1.', '.31'])
  })

  test('a finer grid changes neither its size nor its rows', () => {
    const fine = intGrid('Fine', Array(4).fill('111111'), { __gridSize: 4 })
    expect(only([entities(), fine, ground])).toMatchObject({ width: 3, rows: ['11.', '.31'] })
  })

  test('with no IntGrid, tiles give its rows and counts', () => {
    const level = only([tiles([{ px: [8, 0], src: [8, 8] }])])
    expect(level).toMatchObject({ rows: ['.4.', '...'], numbers: { Art: 1 } })
  })

  test('auto-tiles keep their stacking, flips and offsets', () => {
    const autoLayerTiles = [
      { px: [0, 0], src: [0, 0], f: 3 },
      { px: [2, -1], src: [8, 0], f: 1 },
    ]
    const { map } = only([{ ...ground, __tilesetDefUid: 7, __pxTotalOffsetX: 4, autoLayerTiles }])
    const [under, over] = map.layers[0].grid.skin.map((sheet) => unpackCells([sheet], 6)[0])
    expect([under & 15, over & 15]).toEqual([FLIP.x | FLIP.y, FLIP.x])
    expect(tileIn(map, over)).toMatchObject({ rect: [8, 0, 8, 8], offset: [2, -1] })
    expect(map.layers[0].offset).toEqual([4, 0])
  })

  test('a script sees named cells, and objects by cell', () => {
    const door = { width: 8, height: 16, __pivot: [0, 0.5], fieldInstances: fieldInstances({ locked: true }) }
    const { layers, objects } = scriptView(only([entities(['Door', 2, 1, door]), ground]).map)
    expect(layers[0].cells.map((row) => row.map((tile) => tile?.name))).toEqual([
      ['wall', 'wall', undefined],
      [undefined, 'Ground 3', 'wall'],
    ])
    const area = { x: 2, y: 0, width: 1, height: 2 }
    expect(objects).toEqual([
      { kind: 'Door', name: '', layer: 'Things', x: 2, y: 1, area, fields: { locked: true } },
    ])
  })
})

describe('an LDtk project', () => {
  const [one, two] = ['One', 'Two'].map((name) => ldtkLevel(name, [ground]))
  const apart = ldtk(
    [one, two].map((level) => ({
      ...level,
      layerInstances: null,
      externalRelPath: `a/${level.identifier}.ldtkl`,
    })),
  )

  test('its worlds become chapters', () => {
    const worlds = [
      { identifier: 'Sea', levels: [two] },
      { identifier: 'Sky', levels: [one] },
    ]
    const { levels } = read({ 'a.ldtk': ldtk([], { worlds }) })
    expect(levels.map(({ id, origin }) => [id, origin.chapter])).toEqual([
      ['iid-Two', 'Sea'],
      ['iid-One', 'Sky'],
    ])
  })

  test('separate level files read like one file, with or without their folder', () => {
    const whole = read({ 'a.ldtk': ldtk([one, two]) })
    expect(read({ 'a.ldtk': apart, 'a/One.ldtkl': one, 'two.LDTKL': two })).toEqual(whole)
    expect(mapReferences('game/a.ldtk', filesOf({ apart }).get('apart'))).toEqual([
      'game/a/One.ldtkl',
      'game/a/Two.ldtkl',
      'game/art/cave.png',
    ])
  })

  test.each([
    ['missing', {}, "a.ldtk, Two: The level's file a/Two.ldtkl is missing"],
    ["another project's", { 'b/Two.ldtkl': { ...two, iid: 'other' } }, 'a/Two.ldtkl is missing'],
    ['cut short', { 'a/Two.ldtkl': '{\n"iid": "' }, 'a/Two.ldtkl, line 2, column 8: This is not valid JSON'],
  ])('a level file that is %s is named, and hides no other', (_, files, message) => {
    const { levels, faults } = read({ 'a.ldtk': apart, 'a/One.ldtkl': one, ...files })
    expect(levels).toHaveLength(1)
    expect(faults.map(describeProblem)).toEqual([expect.stringContaining(message)])
  })

  test('a level file is found by its name where the project states no id', () => {
    const head = { identifier: 'One', externalRelPath: 'a/One.ldtkl' }
    const { levels } = read({ 'a.ldtk': ldtk([head]), 'a/One.ldtkl': ldtkLevel('One', []) })
    expect(levels.map(({ id }) => id)).toEqual(['iid-One'])
  })

  test('a lone level file is read, with a word on what it lacks', () => {
    const { levels, warnings } = read({ 'One.ldtkl': one })
    expect(levels[0].content.numbers).toEqual({ objects: 0, 'Ground 1': 3, 'Ground 3': 1 })
    expect(warnings[0].fix).toBe('Bring the .ldtk file too.')
  })

  test('backups and stale level files add no levels, and a copy gets ids of its own', () => {
    const project = ldtk([one])
    const files = {
      'a.ldtk': project,
      'a/backups/old/a.ldtk': project,
      'a/Two.ldtkl': two,
      'copy.ldtk': project,
    }
    const { levels, warnings } = read({ ...files, '__MACOSX/._a.ldtk': 'junk' })
    expect(levels.map(({ id }) => id)).toEqual(['iid-One', 'iid-One-2'])
    expect(warnings.map(({ file }) => file)).toEqual(['a/Two.ldtkl'])
  })

  test('one from before version 0.8 is read, under any name', () => {
    const old = { ...ground, intGridCsv: undefined, intGrid: [{ coordId: 4, v: 0 }] }
    const project = ldtk([ldtkLevel('One', [old], { iid: undefined, uid: 12 })])
    project.defs.layers[0].intGridValues = [{ identifier: 'wall' }]
    expect(isMapFile('a.json', filesOf({ project }).get('project'))).toBe(true)
    expect(read({ 'a.json': project }).levels[0]).toMatchObject({
      id: 'level-12',
      content: { rows: ['...', '.1.'], numbers: { wall: 1 } },
    })
  })

  test('a level is the same whether or not its image came along', () => {
    const project = ldtk([ldtkLevel('One', [tiles([{ px: [0, 0], src: [0, 0] }])])])
    const [bare, whole] = [
      read({ 'a.ldtk': project }),
      read({ 'a.ldtk': project, 'art/cave.png': png(1, 1) }),
    ]
    expect(whole.levels).toEqual(bare.levels)
    expect([bare.warnings.length, whole.warnings.length]).toEqual([1, 0])
    expect(whole.images).toEqual({ 'cave.png': expect.stringMatching(/^data:image\/png;base64,iVBOR/) })
  })

  test.each([
    [[{ ...one, pxWid: 'wide' }], 'a.ldtk, levels[0].pxWid: Expected a number, but found "wide"'],
    [
      [ldtkLevel('One', [{ ...ground, intGridCsv: [1] }])],
      'One, layer Ground: The IntGrid has 1 value, but is 3 × 2',
    ],
    [[{ ...one, pxWid: 1e9 }], 'One: 125000000 × 2 cells is over the limit'],
    [[], 'a.ldtk: There are no levels in it'],
  ])('a fault names its place: %#', (levels, message) => {
    expect(refusal({ 'a.ldtk': ldtk(levels) })).toContain(message)
  })
})
