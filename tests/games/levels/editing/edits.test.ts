import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { compilePack } from '#games/levels/engine/compile'
import { setTrait } from '#games/levels/engine/editing/archetypes'
import { cellsBetween } from '#games/levels/engine/editing/cells'
import {
  assignProfile,
  removeProfile,
  renameProfile,
  setDefaultProfile,
  setProfile,
} from '#games/levels/engine/editing/detection'
import {
  findObject,
  linkRift,
  removeObjects,
  setMoment,
  targetOf,
} from '#games/levels/engine/editing/objects'
import { setRules } from '#games/levels/engine/editing/packs'
import { resize } from '#games/levels/engine/editing/resize'
import { advanced, reversed, routeOf, setRoute, withPause } from '#games/levels/engine/editing/routes'
import { beatsSolver, evidenceOf, walk } from '#games/levels/engine/editing/runs'
import { replay, startPlay } from '#games/levels/engine/play'
import { drawBoard, drawPack } from '../draw'
import { points, rowsOf, stroke } from './sketch'

const cells = (text) => points(text).map(([x, y]) => ({ x, y }))
const routeIn = (pack, id) => routeOf(pack, findObject(pack, id))

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

/** A pack from another tool: its own names, art and fields, a shared policy and a shared rift archetype. */
function foreignPack() {
  const pack = structuredClone(
    drawPack(['@.#...', '.E..b.', '.E.O.O', '.....X'], {
      tunnels: [{ target: [0, 3, 2] }, { target: [0, 3, 2] }],
      guards: [{ route: points('1,1 2,1'), watch: { range: 3, delay: 2 } }],
    }),
  )
  const { level, behavior, rules } = pack
  level.archetypes.stone = { ...level.archetypes.wall, render: { sprite: 'stone.png' } }
  delete level.archetypes.wall
  delete level.archetypes['rift.2']
  findObject(pack, 'wall.1').archetype = 'stone'
  findObject(pack, 'rift.2').archetype = 'rift.1'
  level.archetypes.constructor = { kind: 'lamp', components: [{ kind: 'Glows', lumens: 40 }] }
  behavior.policies.unused = { kind: 'ScriptedTimeline', points: [] }
  for (const part of [
    level,
    level.map,
    level.map.start,
    level.meta,
    behavior,
    rules,
    rules.rift,
    ...level.instances,
  ]) {
    part.extra = 'kept'
  }
  return frozen(pack)
}

test('a brush uses the pack’s own archetype, with its art', () => {
  const { level } = stroke(foreignPack(), 'wall', points('4,0')).pack
  expect(level.instances.at(-1).archetype).toBe('stone')
  expect(level.archetypes.wall).toBeUndefined()
})

describe('an edit to one object leaves those that share with it alone', () => {
  test('a rift’s archetype', () => {
    const pack = linkRift(foreignPack(), 'rift.2', { t: 5 })
    expect(['rift.1', 'rift.2'].map((id) => targetOf(pack, findObject(pack, id)).t)).toEqual([2, 5])
  })

  test('a policy', () => {
    const shared = structuredClone(foreignPack())
    shared.behavior.assignments['enemy.2'] = 'enemy.1.route'
    const pack = setRoute(shared, 'enemy.2', { cells: cells('1,2 1,3'), loops: false })
    expect(routeIn(pack, 'enemy.1').cells).toEqual(cells('1,1 2,1'))
    expect(routeIn(pack, 'enemy.2').cells).toEqual(cells('1,2 1,3'))
    expect(routeIn(removeObjects(shared, [{ id: 'enemy.1' }]), 'enemy.2')).toBeDefined()
  })

  test('a trait, and taking it back leaves no variant behind', () => {
    const pack = drawPack(['@##'])
    const glazed = setTrait(pack, 'wall.1', 'BlocksVision', false)
    expect(glazed.level.instances.map(({ archetype }) => archetype)).toEqual(['wall-2', 'wall'])
    expect(setTrait(glazed, 'wall.1', 'BlocksVision', true)).toEqual(pack)
  })
})

test('an inline patrol is stopped by a policy, and its archetype is kept', () => {
  const pack = structuredClone(drawPack(['@E..']))
  pack.level.archetypes.enemy.components.push({ kind: 'Patrol', path: cells('1,0 2,0'), loops: false })
  const stopped = setRoute(pack, 'enemy.1', { cells: cells('1,0'), loops: false })
  expect(routeIn(stopped, 'enemy.1')).toBeUndefined()
  expect(stopped.level.archetypes).toBe(pack.level.archetypes)
})

test('a route can pause, turn round and start further on', () => {
  const loop = { cells: cells('0,0 1,0 1,1 0,1'), loops: true }
  expect(withPause(withPause(loop, 1, 3), 1, 2).cells).toEqual(cells('0,0 1,0 1,0 1,1 0,1'))
  expect(reversed(loop).cells).toEqual(cells('0,0 0,1 1,1 1,0'))
  expect(advanced(loop).cells).toEqual(cells('1,0 1,1 0,1 0,0'))
})

test('assignments and the default follow a profile that is renamed or deleted', () => {
  const pack = setDefaultProfile(foreignPack(), 'enemy.1.sight')
  expect(renameProfile(pack, 'enemy.1.sight', 'constructor').behavior).toMatchObject({
    detectionAssignments: { 'enemy.1': 'constructor' },
    defaultDetectionProfile: 'constructor',
  })
  const { behavior } = removeProfile(pack, 'enemy.1.sight')
  expect([behavior.detectionAssignments, behavior.defaultDetectionProfile]).toEqual([{}, undefined])
  for (const name of ['', '__proto__', 'enemy.1.sight'])
    expect(renameProfile(pack, 'enemy.1.sight', name)).toBe(pack)
})

describe('resize', () => {
  test.each([
    [{ width: 6, height: 2 }, { x: 1, y: 0 }, ['..@.#X', '......']],
    [{ width: 6, height: 3 }, { x: 0.5, y: 0.5 }, ['......', '.@.#X.', '......']],
    [{ width: 3, height: 1 }, { x: 0, y: 0 }, ['@.#']],
    [{ width: 2, height: 1 }, { x: 1, y: 0 }, ['@X']],
  ])('to %j about %j', (size, anchor, expected) => {
    expect(rowsOf(resize(drawPack(['@.#X']), { ...size, timeDepth: 12 }, anchor))).toEqual(expected)
  })

  test('a cut loop goes there and back, and a target moves to what is left', () => {
    const pack = drawPack(['@E..', 'O...'], {
      guards: [{ route: points('1,0 2,0 3,0 3,1 2,1 1,1'), loops: true }],
      tunnels: [{ target: [3, 1, 9] }],
    })
    const small = resize(pack, { width: 3, height: 2, timeDepth: 5 })
    expect(routeIn(small, 'enemy.1')).toEqual({ cells: cells('1,0 2,0'), loops: false })
    expect(targetOf(small, findObject(small, 'rift.1'))).toEqual({ x: 2, y: 1, t: 4 })
  })

  test('growing and shrinking back gives the same pack', () => {
    const pack = foreignPack()
    const grown = resize(pack, { width: 11, height: 7, timeDepth: 30 }, { x: 0.5, y: 1 })
    expect(resize(grown, { width: 6, height: 4, timeDepth: 12 }, { x: 0.5, y: 1 })).toEqual(pack)
  })
})

test('any edits keep unknown fields and every reference, and never change the pack that they are given', () => {
  const small = fc.nat(11)
  const onObject = (change) =>
    fc.tuple(small, small).map(([which, n]) => (pack) => {
      const { instances } = pack.level
      return instances.length > 0 ? change(pack, instances[which % instances.length].id, n) : pack
    })
  const tools = fc.constantFrom('wall', 'box', 'exit', 'enemy', 'erase', 'start', 'select', 'route', 'rift')
  const drag = fc.array(fc.tuple(small, small), { minLength: 1, maxLength: 4 })
  const side = fc.integer({ min: 1, max: 8 })
  const anchor = fc.constantFrom(0, 0.5, 1)
  const strokes = fc
    .tuple(tools, drag, fc.boolean(), small)
    .map(([tool, way, rectangle, which]) => (pack) => {
      const { map, instances } = pack.level
      const onBoard = way.map(([x, y]) => [x % map.width, y % map.height])
      return stroke(pack, tool, onBoard, {
        rectangle,
        selected: instances[which]?.id,
        time: which % map.timeDepth,
      }).pack
    })
  const edits = fc.oneof(
    { arbitrary: strokes, weight: 8 },
    fc.tuple(side, side, side, anchor, anchor).map(
      ([width, height, timeDepth, x, y]) =>
        (pack) =>
          resize(pack, { width, height, timeDepth }, { x, y }),
    ),
    onObject((pack, id, n) => setTrait(pack, id, ['BlocksVision', 'Pushable', 'Exit'][n % 3], n < 6)),
    onObject((pack, id, n) => setMoment(pack, id, n < 6 ? n % pack.level.map.timeDepth : undefined)),
    onObject((pack, id, n) =>
      assignProfile(setProfile(pack, `p${n % 2}`, { maxDistance: n }), id, `p${n % 2}`),
    ),
    small.map(
      (n) => (pack) =>
        n < 6 ? removeProfile(pack, `p${n % 2}`) : setRules(pack, 'rift', { defaultDelta: n }),
    ),
  )
  const original = foreignPack()
  fc.assert(
    fc.property(fc.array(edits, { minLength: 4, maxLength: 14 }), (steps) => {
      const pack = steps.reduce((now, step) => frozen(step(now)), original)
      const { level, behavior, rules } = pack
      for (const part of [level, level.map, level.map.start, level.meta, behavior, rules, rules.rift]) {
        expect(part.extra).toBe('kept')
      }
      expect(level.archetypes.constructor).toEqual(original.level.archetypes.constructor)
      expect(behavior.policies.unused).toEqual(original.behavior.policies.unused)
      expect(pack.theme).toBe(original.theme)
      // A designer may paint on a patrol's way, and is told so. No other fault can be drawn.
      const faults = compilePack(pack).problems ?? []
      expect(faults.filter(({ cause }) => !cause.startsWith('The patrol of'))).toEqual([])
    }),
    { seed: 6, numRuns: 400 },
  )
})

test('the cells between two others are a shortest walk', () => {
  const cell = fc.record({ x: fc.nat(9), y: fc.nat(9) })
  const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const way = [from, ...cellsBetween(from, to)]
      expect(way.map((step) => distance(step, to))).toEqual(way.map((_, at) => distance(from, to) - at))
      expect(way.at(-1)).toEqual({ ...to })
    }),
    { seed: 6 },
  )
})

describe('runs', () => {
  test('walking into a box pushes it, and is refused for the reason that the push is', () => {
    const pushed = unwrap(walk(startPlay(drawBoard(['@b.'])), 'east'))
    expect(pushed.actions).toEqual(['push east'])
    expect(walk(pushed, 'east').problems[0].cause).toMatch(/push it off the board/)
    expect(unwrap(walk(pushed, 'west')).actions.at(-1)).toBe('move west')
  })

  test('a run is worth keeping only if the solver has none as short', () => {
    const solved = { verdict: 'solved', detail: { solution: ['wait', 'wait'] } }
    expect([1, 2].map((length) => beatsSolver(length, solved))).toEqual([true, false])
    expect(beatsSolver(50, { verdict: 'undecided' })).toBe(true)
  })

  test('evidence lists each action with where and when it ended', () => {
    const won = unwrap(replay(drawBoard(['@X']), ['wait', 'move east'])).at(-1)
    const { title, text } = evidenceOf(won, 'Hall')
    expect(title).toBe('Winning run in 2 actions')
    expect(text).toContain('  1  wait        (0, 0) at time 1\n  2  move east   (1, 0) at time 2')
  })
})
