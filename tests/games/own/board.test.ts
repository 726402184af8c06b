import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Legend } from '#games/own/engine/detail'
import { CELL, cellKey, outlineOf, regionsOf } from '#games/own/engine/drawing/cells'
import { inkOn, lookOf } from '#games/own/engine/drawing/looks'
import { originsOf, sceneOf } from '#games/own/engine/drawing/scene'

const LEGEND: Legend = {
  '.': { shape: 'goal' },
  $: { shape: 'crate' },
  '*': { shape: 'crate', under: '.' },
  A: { shape: 'block' },
}

describe('a symbol’s look', () => {
  it.each([
    ['#', {}, 'wall'],
    ['0', {}, 'floor'],
    ['7', {}, 'tile'],
    ['🍎', {}, 'token'],
    ['@', {}, 'player'],
    ['@', { name: 'coin' }, 'token'],
    ['1', { name: 'Wall' }, 'wall'],
    ['r', { name: 'Red key' }, 'key'],
    ['m', { name: 'Monkey' }, 'token'],
    ['#', { name: 'Wall', shape: 'tile' }, 'tile'],
  ] as const)('draws %s with %o as a %s', (symbol, entry, shape) => {
    expect(lookOf(symbol, { [symbol]: entry }).shape).toBe(shape)
  })

  it('follows `under` only once, and takes no property of objects for a symbol', () => {
    expect(lookOf('a', { a: { under: 'a' } }).under?.under).toBeUndefined()
    expect(lookOf('a', { a: { under: 'constructor' } }).under?.name).toBeUndefined()
  })

  it.each([
    ['#fff', '#000'],
    ['#ee0', '#000'],
    ['#0000ff', '#fff'],
    ['#555', '#fff'],
  ])('writes on %s in %s', (color, ink) => expect(inkOn(color)).toBe(ink))
})

describe('a scene', () => {
  const groundOf = (rows: string[]) => {
    const { width, ground } = sceneOf(rows, LEGEND)
    const cells = new Set(ground.map(cellKey))
    return rows.map((_, y) =>
      Array.from({ length: width }, (_, x) => (cells.has(cellKey({ x, y })) ? 'o' : '-')).join(''),
    )
  }

  it.each([
    [
      'leaves the outside of a ragged level empty',
      ['  ###', '### #', '#@ ##', '####'],
      ['-----', '---o-', '-oo--', '-----'],
    ],
    ['keeps the floor of a level that is open to the edge', ['# #', '#@', '###'], ['-o-', '-oo', '---']],
  ])('%s', (_, rows, ground) => expect(groundOf(rows)).toEqual(ground))

  it('joins a block, and puts a goal under a crate', () => {
    const { pieces } = sceneOf(['AA*A'], LEGEND)
    expect(pieces.map(({ look, x, cells }) => `${look.shape} ${x} ${cells.length}`)).toEqual([
      'goal 2 1',
      'block 0 2',
      'block 3 1',
      'crate 2 1',
    ])
  })

  it('draws a crowded board as a layer for each symbol', () => {
    const { layers, pieces } = sceneOf(Array<string>(200).fill('#ab.'.repeat(50)), {})
    expect([layers.length, pieces.length]).toEqual([4, 0])
  })

  it('follows the crate that was pushed, and not its neighbour', () => {
    const [before, after] = ['@$.$', ' @*$'].map((row) => sceneOf([row], LEGEND).pieces)
    const moves = originsOf(after!, before!).map(
      (from, at) => `${after![at]!.look.shape} ${from?.x}>${after![at]!.x}`,
    )
    expect(moves.sort()).toEqual(['crate 1>2', 'crate 3>3', 'goal 2>2', 'player 0>1'])
  })
})

describe('any set of cells', () => {
  const coordinate = fc.integer({ min: 0, max: 5 })
  const anyCells = fc.uniqueArray(fc.record({ x: coordinate, y: coordinate }), {
    selector: cellKey,
    maxLength: 36,
    size: 'max',
  })

  /** By the shoelace formula, in which a hole counts against its loop. */
  function areaOf(path: string): number {
    let twice = 0
    for (const loop of path.split('Z')) {
      const corners = [...loop.matchAll(/Q(\S+) (\S+)/g)].map(([, x, y]) => [Number(x), Number(y)] as const)
      corners.forEach(([x, y], at) => {
        const [nextX, nextY] = corners[(at + 1) % corners.length]!
        twice += x * nextY - nextX * y
      })
    }
    return twice / 2 / CELL ** 2
  }

  it('has an outline of its own area, and regions that hold each cell once', () => {
    fc.assert(
      fc.property(anyCells, (cells) => {
        expect(areaOf(outlineOf(cells, 0, 4))).toBe(cells.length)
        expect(new Set(regionsOf(cells).flat().map(cellKey))).toEqual(new Set(cells.map(cellKey)))
        expect(regionsOf(cells).flat()).toHaveLength(cells.length)
      }),
      { seed: 1 },
    )
  })
})

it.each([
  ['right', ['3,1']],
  ['left', ['0,1']],
  ['top', ['1,0', '2,0']],
  ['bottom', ['1,2', '2,2']],
] as const)('marks an exit at the %s edge, in line with its piece', (exit, places) => {
  const { exits } = sceneOf(['....', '.AA.', 'BB..'], { A: { shape: 'block', exit }, B: { shape: 'block' } })
  expect(exits.map(({ x, y }) => `${x},${y}`)).toEqual(places)
})
