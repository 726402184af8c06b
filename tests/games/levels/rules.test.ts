import { describe, expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { ACTIONS } from '#games/levels/engine/actions'
import { compilePack, warningsOf } from '#games/levels/engine/compile'
import { act, objectsAt, replay, startPlay, watchedAt } from '#games/levels/engine/play'
import { drawPack } from './draw'
import { cellsOf, tinyPack } from './random-packs'
import { referenceGame } from './reference'

const boardOf = (pack) => unwrap(compilePack(pack))

/** The status after some actions, or the reason that one was refused. */
function outcome(pack, actions) {
  const plays = replay(boardOf(pack), actions.split(', '))
  return plays.ok ? plays.value.at(-1).status : plays.problems[0].cause
}

function placesOf(pack, id, times = 6) {
  const play = startPlay(boardOf(pack))
  return Array.from({ length: times }, (_, t) => objectsAt(play, t).find((object) => object.id === id)?.x)
}

const sight = (maxDistance, enabled = true) => ({ enabled, delayTurns: 1, maxDistance })

test.each([
  [['@.X'], 'move east, move east', 'won'],
  [['@#X'], 'move east', 'The wall is in the way at time 1'],
  [['@.X'], 'move north', 'That is off the board'],
  [['@.X'], 'rift', 'A rift goes back 3 steps, which is before time begins'],
  [['@.X'], 'wait, wait, wait, rift', 'Your past self already stands there at time 0'],
  [['@.X'], 'tunnel', 'There is no tunnel here at this time'],
  [['@bb..', 'X....'], 'push east', 'playing'],
  [['@bbb.', 'X....'], 'push east', 'You can push at most 2 objects at once'],
  [['X@b'], 'push east', 'That would push it off the board'],
  [['@bX'], 'push east', 'Something stands in the cell that it would enter, now or later'],
  [['@#.X'], 'push east', 'The wall cannot be pushed'],
  [['b@.X'], 'pull east, pull east', 'won'],
  [['.@.X'], 'pull east', 'There is nothing behind you to pull'],
  [
    ['@..X', '.b..', '....'],
    'move east, wait, wait, push south, move east, rift, move south, move west',
    'The box is in the way at time 4',
  ],
  [['@b..', '...X'], 'wait, wait, push east, move south, move east, rift, move east', 'won'],
])('%j: %s gives "%s"', (rows, actions, expected) => {
  expect(outcome(drawPack(rows), actions)).toBe(expected)
})

describe('shifting what was shifted before', () => {
  const rows = ['X....', '@b...', '.....']
  const pack = drawPack(rows, { riftDelta: 4, start: { x: 0, y: 1, t: 3 } })

  test('at the same time is a paradox', () => {
    expect(outcome(pack, 'push east, move south, move east, wait, rift, push north')).toBe('paradox')
  })

  test('is a paradox too where the shift only undid a patrol’s step', () => {
    const guards = [
      {
        route: [
          [2, 0],
          [1, 0],
        ],
      },
    ]
    const cart = drawPack(['@.E..X'], { guards, timeDepth: 4, start: { x: 0, y: 0, t: 2 }, riftDelta: 1 })
    cart.rules.detection.enabled = false
    cart.level.archetypes.enemy = cart.level.archetypes.box
    expect(outcome(cart, 'push east, rift, pull west')).toBe('paradox')
  })

  test('at an earlier time is refused', () => {
    expect(outcome(pack, 'push east, move south, rift, push north')).toMatch(/moves at a later time/)
  })
})

describe('detection', () => {
  const twoAway = (behavior = {}, detection = sight(2)) => {
    const pack = drawPack(['@.E', 'X..'])
    return { ...pack, behavior: { ...pack.behavior, ...behavior }, rules: { ...pack.rules, detection } }
  }
  const detectionProfiles = { near: sight(1), far: sight(2), off: sight(9, false) }

  test.each([
    ['the rules apply without a profile', {}, sight(2), 'detected'],
    ['the rules can be disabled', {}, sight(2, false), 'playing'],
    ['a default profile replaces the rules', { defaultDetectionProfile: 'near' }, sight(2), 'playing'],
    [
      'a profile sees though the rules are disabled',
      { defaultDetectionProfile: 'far' },
      sight(2, false),
      'detected',
    ],
    ['a disabled profile is blind', { detectionAssignments: { 'enemy.1': 'off' } }, sight(2), 'playing'],
    [
      'an assignment beats the default',
      { defaultDetectionProfile: 'near', detectionAssignments: { 'enemy.1': 'far' } },
      sight(1),
      'detected',
    ],
  ])('%s', (_, behavior, detection, expected) => {
    expect(outcome(twoAway({ detectionProfiles, ...behavior }, detection), 'wait')).toBe(expected)
  })

  test('a win comes before a detection', () => {
    expect(outcome(twoAway(), 'move south')).toBe('won')
  })

  test('a loss names the watcher and the self that it saw', () => {
    const play = unwrap(act(startPlay(boardOf(twoAway())), 'wait'))
    expect(play.detection).toEqual({ watcher: 'enemy.1', seen: { x: 0, y: 0, t: 0 } })
    expect(act(play, 'wait').ok).toBe(false)
  })

  test.each([
    [['@#E', 'X..'], 'playing'],
    [['@BE', 'X..'], 'playing'],
    [['@bE', 'X..'], 'detected'],
    [['@#X', '#E.'], 'detected'],
    [['@#X', '..E'], 'playing'],
    [['@.X', '#.E'], 'detected'],
  ])('line of sight in %j leaves the player %s', (rows, expected) => {
    expect(outcome(drawPack(rows, { watch: { range: 3, delay: 1 } }), 'wait')).toBe(expected)
  })
})

describe('patrols', () => {
  const path = [2, 3, 4].map((x) => ({ x, y: 0 }))

  function withDrone({ loops = true, policy, kind = 'drone', persistent = true, behavior } = {}) {
    const pack = drawPack(['@....', 'X....'], { watch: { range: 3, delay: 1 } })
    const components = [{ kind: 'Patrol', path, loops }, ...(persistent ? [{ kind: 'TimePersistent' }] : [])]
    pack.level.archetypes.drone = { kind, components }
    pack.level.instances.push({ id: 'drone', archetype: 'drone', position: { x: 2, y: 0, t: 1 } })
    if (policy) Object.assign(pack.behavior, { policies: { policy }, assignments: { drone: 'policy' } })
    Object.assign(pack.behavior, behavior)
    return pack
  }

  const still = [2, 2, 2, 2, 2, 2]
  const scripted = { kind: 'ScriptedTimeline', points: [{ x: 4, y: 0, t: 2 }] }
  const blind = { detectionProfiles: { off: sight(0, false) }, defaultDetectionProfile: 'off' }

  test.each([
    ['an inline loop', {}, [2, 3, 4, 2, 3, 4], 'detected'],
    ['an inline patrol that does not loop', { loops: false }, [2, 3, 4, 3, 2, 3], 'detected'],
    [
      'a policy over an inline patrol',
      { policy: { kind: 'PatrolPingPong', path: path.slice(1) } },
      [3, 4, 3, 4, 3, 4],
      'playing',
    ],
    ['Static, which leaves no watcher', { policy: { kind: 'Static' } }, still, 'playing'],
    ['a Static enemy, which watches', { policy: { kind: 'Static' }, kind: 'enemy' }, still, 'detected'],
    ['ScriptedTimeline', { policy: scripted }, still, 'playing'],
    ['an object that does not last', { persistent: false }, [undefined, 2, ...Array(4)], 'playing'],
    ['a profile, which binds only enemies', { behavior: blind }, [2, 3, 4, 2, 3, 4], 'detected'],
    ['an enemy under that profile', { behavior: blind, kind: 'enemy' }, [2, 3, 4, 2, 3, 4], 'playing'],
  ])('%s', (_, options, places, afterWaiting) => {
    expect(placesOf(withDrone(options), 'drone')).toEqual(places)
    expect(outcome(withDrone(options), 'wait')).toBe(afterWaiting)
  })

  test('only a patrol policy that cannot run gives a warning', () => {
    const policy = { kind: 'PatrolLoop', path: [{ x: 2, y: 0 }] }
    expect(warningsOf(boardOf(withDrone({ policy, persistent: false })))).toMatchObject([
      { file: 'behavior.json', place: 'assignments.drone', cause: expect.stringContaining('not persistent') },
    ])
    expect(warningsOf(boardOf(withDrone({ policy: scripted })))).toEqual([])
  })
})

test('random walks on odd packs agree with the plain rules, in every action and every watched cell', () => {
  for (let seed = 0; seed < 150; seed++) {
    const pack = tinyPack(seed)
    const { width, height } = pack.level.map
    const [game, random] = [referenceGame(pack), seededRandom('walk', seed)]
    const cells = cellsOf(width, height)
    for (let play = startPlay(boardOf(pack)), state = game.first; ;) {
      const ours = ACTIONS.map((action) => act(play, action).value)
      const theirs = ACTIONS.map((action) => game.act(state, action))
      expect(ours.map((next) => next?.status)).toEqual(theirs.map((next) => next?.outcome))
      expect(watchedAt(play, state.t)).toMatchObject(
        game.watchers.flatMap((watcher) =>
          cells.filter((cell) => game.sees(watcher, cell, state.t, state.shifts)),
        ),
      )
      const onward = [...ACTIONS.keys()].filter((at) => ours[at]?.status === 'playing')
      if (onward.length === 0) break
      const chosen = random.pick(onward)
      ;[play, state] = [ours[chosen], theirs[chosen]]
    }
  }
})
