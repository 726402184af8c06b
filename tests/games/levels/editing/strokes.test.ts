import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findObject, targetOf } from '#games/levels/engine/editing/objects'
import { closed } from '#games/levels/engine/editing/route-drawing'
import { leapsOf, opened, routeOf } from '#games/levels/engine/editing/routes'
import { drawPack } from '../draw'
import { points, rowsOf, stroke } from './sketch'

const ROOM = ['@....', '.....', '.....']

function routeIn(pack, id = 'enemy.1') {
  const route = routeOf(pack, findObject(pack, id))
  return route && `${route.cells.map(({ x, y }) => `${x},${y}`).join(' ')}${route.loops ? ' loop' : ''}`
}

test.each([
  ['a quick stroke leaves no gap', ROOM, 'wall', '1,0 4,2', ['@##..', '..##.', '...##']],
  ['paint replaces what was there', ['@bXE.'], 'wall', '1,0 3,0', ['@###.']],
  ['nothing solid covers the start', ROOM, 'box', '0,0 2,0', ['@bb..', '.....', '.....']],
  ['erase takes anything', ['@#bXE'], 'erase', '0,0 4,0', ['@....']],
  ['the start replaces a wall', ['@.#.'], 'start', '2,0', ['..@.']],
  ['a dragged start passes walls by', ['@.#.'], 'select', '0,0 1,0 2,0', ['.@#.']],
  ['a dragged object passes others by', ['@b#..'], 'select', '1,0 2,0 3,0', ['@.#b.']],
  ['a dragged object waits at the last free cell', ['@b.#'], 'select', '1,0 2,0 3,0', ['@.b#']],
  ['an enemy is placed only once', ROOM, 'enemy', '2,1 4,1', ['@....', '..E..', '.....']],
])('%s', (_, rows, tool, drag, expected) => {
  expect(rowsOf(stroke(drawPack(rows), tool, points(drag)).pack)).toEqual(expected)
})

test('a rectangle follows the pointer: its border for paint, all of it for the eraser', () => {
  const walled = stroke(drawPack(ROOM), 'wall', points('1,0 4,1 3,2'), { rectangle: true }).pack
  expect(rowsOf(walled)).toEqual(['@###.', '.#.#.', '.###.'])
  const erased = stroke(drawPack(['@###', '####', '####']), 'erase', points('1,0 3,2'), {
    rectangle: true,
  }).pack
  expect(rowsOf(erased)).toEqual(['@...', '#...', '#...'])
})

test.each([
  ['wall', '1,0'],
  ['erase', '2,0'],
  ['select', '1,0 2,0 1,0'],
  ['start', '0,0'],
  ['route', '3,0'],
])('%s at %s changes nothing, and gives back the same pack', (tool, drag) => {
  const pack = drawPack(['@#.E'])
  expect(stroke(pack, tool, points(drag)).pack).toBe(pack)
})

describe('routes', () => {
  const pack = drawPack(['@E...', '...#.', '.....'])

  test.each([
    ['a drag goes there and back', '1,0 3,0', '1,0 2,0 3,0'],
    ['dragging back shortens it', '1,0 4,0 2,0', '1,0 2,0'],
    ['dragging all the way back removes it', '1,0 3,0 1,0', undefined],
    ['the first cell closes a loop', '1,0 2,0 2,1 1,1 1,0', '1,0 2,0 2,1 1,1 loop'],
    ['a step back opens the loop again', '1,0 2,0 2,1 1,1 1,0 1,1', '1,0 2,0 2,1 1,1'],
    ['it takes the corner that is clear', '1,0 3,2', '1,0 1,1 1,2 2,2 3,2'],
  ])('%s', (_, drag, expected) => {
    expect(routeIn(stroke(pack, 'route', points(drag)).pack)).toBe(expected)
  })

  test('it stops before a wall, and says why', () => {
    const drawn = stroke(pack, 'route', points('1,0 1,1 4,1'))
    expect(routeIn(drawn.pack)).toBe('1,0 1,1 2,1')
    expect(drawn.refusal).toBe('A patrol cannot step onto wall.1.')
  })

  test('clicks go on from its end, and can close it', () => {
    const clicked = points('2,0 2,2 1,2 1,0').reduce(
      (now, point) => stroke(now, 'route', [point], { selected: 'enemy.1' }).pack,
      pack,
    )
    expect(routeIn(clicked)).toBe('1,0 2,0 2,1 2,2 1,2 1,1 loop')
  })

  const clicks = (start, cells) =>
    points(cells).reduce((now, point) => stroke(now, 'route', [point], { selected: 'enemy.1' }).pack, start)

  test.each([
    ['the first cell closes a straight route', '4,0 1,0', '1,0 2,0 3,0 4,0 3,0 2,0 loop'],
    ['and a route of two cells', '2,0 1,0', '1,0 2,0 loop'],
    ['a second click on it changes nothing', '3,0 1,0 1,0', '1,0 2,0 3,0 2,0 loop'],
    ['a corner is closed by the other corner', '1,2 2,2 1,0', '1,0 1,1 1,2 2,2 2,1 2,0 loop'],
    ['a cell beside the route takes none of it away', '4,0 2,2', '1,0 2,0 3,0 4,0 4,1 4,2 3,2 2,2'],
    ['nor does one beyond its first cell', '3,0 0,0', '1,0 2,0 3,0 2,0 1,0 0,0'],
    ['a cell on its last stretch shortens it', '4,0 2,0', '1,0 2,0'],
  ])('by clicks, %s', (_, cells, expected) => {
    expect(routeIn(clicks(pack, cells))).toBe(expected)
  })

  test('a drag from the first cell draws the route afresh', () => {
    const redrawn = stroke(clicks(pack, '4,0'), 'route', points('1,0 1,2'), { selected: 'enemy.1' })
    expect(routeIn(redrawn.pack)).toBe('1,0 1,1 1,2')
  })

  test('a loop goes home round the walls', () => {
    const walled = clicks(drawPack(['@E#..', '..#..', '.....', '.....']), '1,3 4,3 4,0 3,0 1,0')
    expect(routeIn(walled)).toMatch(/ 4,0 3,0 3,1 3,2 2,2 1,2 1,1 loop$/)
  })

  test('a straight route made a loop, and then not, is as it was', () => {
    const straight = clicks(pack, '4,0')
    const route = routeOf(straight, findObject(straight, 'enemy.1'))
    expect(leapsOf({ ...route, loops: true })).toEqual([{ from: { x: 4, y: 0 }, to: { x: 1, y: 0 } }])
    expect(opened(closed(straight, 'enemy.1', route))).toEqual(route)
  })

  test('whatever is drawn, the patrol walks a cell a turn past the walls, and closing keeps every cell', () => {
    const rows = ['@E.#..', '.#....', '...#.#', '#.....']
    const point = fc.tuple(fc.nat(5), fc.nat(3))
    const drags = fc.array(fc.array(point, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 5 })
    const check = (strokes) => {
      const drawn = strokes
        .filter(([[x, y]]) => rows[y][x] !== '#')
        .reduce((now, drag) => stroke(now, 'route', drag, { selected: 'enemy.1' }).pack, drawPack(rows))
      const [route, loop] = [drawn, clicks(drawn, '1,0')].map((each) =>
        routeOf(each, findObject(each, 'enemy.1')),
      )
      if (!route) return
      expect(loop.loops).toBe(true)
      expect(loop.cells.slice(0, route.cells.length)).toEqual(route.cells)
      const missteps = loop.cells.filter(({ x, y }, at) => {
        const before = loop.cells.at(at - 1)
        return Math.abs(x - before.x) + Math.abs(y - before.y) > 1 || rows[y][x] === '#'
      })
      expect(missteps).toEqual([])
    }
    fc.assert(fc.property(drags, check), { seed: 7, numRuns: 150 })
  })

  test('a route moves with its enemy, but not off the board', () => {
    const patrolled = stroke(pack, 'route', points('1,0 3,0')).pack
    expect(routeIn(stroke(patrolled, 'select', points('1,0 2,2 3,2')).pack)).toBe('2,2 3,2 4,2')
  })

  test('with nobody to walk it, it says what to do', () => {
    expect(stroke(pack, 'route', points('2,2')).refusal).toMatch(/Start a route on an enemy/)
  })
})

describe('rifts', () => {
  const targetsIn = (pack) => pack.level.instances.map((instance) => targetOf(pack, instance))

  test('a drag links a rift to a cell at the time shown', () => {
    expect(targetsIn(stroke(drawPack(ROOM), 'rift', points('1,0 2,1 4,2'), { time: 5 }).pack)).toEqual([
      { x: 4, y: 2, t: 5 },
    ])
  })

  test('so do two clicks', () => {
    const { pack, selected } = stroke(drawPack(ROOM), 'rift', points('1,0'))
    expect(targetsIn(stroke(pack, 'rift', points('3,2'), { selected, time: 4 }).pack)).toEqual([
      { x: 3, y: 2, t: 4 },
    ])
  })

  test('a target is dragged like an object, and keeps its time', () => {
    const pack = drawPack(['@O...'], { tunnels: [{ target: [3, 0, 7] }] })
    expect(targetsIn(stroke(pack, 'select', points('3,0 4,0')).pack)).toEqual([{ x: 4, y: 0, t: 7 }])
  })

  test('an erased rift leaves nothing behind', () => {
    const pack = drawPack(ROOM)
    expect(stroke(stroke(pack, 'rift', points('1,0 3,1')).pack, 'erase', points('1,0')).pack).toEqual(pack)
  })
})
