import { expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { compilePack } from '#games/levels/engine/compile'
import { engine } from '#games/levels/engine/engine'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { drawPack } from './draw'

const sound = () =>
  structuredClone(
    drawPack(['@b.X', 'E.#O'], {
      guards: [
        {
          route: [
            [0, 1],
            [1, 1],
          ],
          watch: { range: 0, delay: 1 },
        },
      ],
      tunnels: [{ target: [1, 0, 2] }],
      timeDepth: 5,
      riftDelta: 1,
    }),
  )

function edited(path, value) {
  const pack = sound()
  const steps = path.split('/')
  const owner = steps.slice(0, -1).reduce((object, step) => object[step], pack)
  Object.defineProperty(owner, steps.at(-1), { value, enumerable: true })
  return pack
}

test.each([
  ['rules', undefined, undefined, /file is missing/],
  ['level', [], undefined, /must hold a JSON object/],
  ['level/map/width', 1e9, 'map.width', /at most 128/],
  ['level/map/timeDepth', 0, 'map.timeDepth', /at least 1/],
  ['level/map/height', 2.5, 'map.height', /whole number/],
  ['level/map', { width: 128, height: 128, timeDepth: 256, start: { x: 0, y: 0, t: 0 } }, 'map', /too large/],
  ['level/map/start/x', 4, 'map.start', /\(4, 0\) is off the 4 × 2 board/],
  ['level/map/start/t', 5, 'map.start.t', /Time 5 is outside/],
  ['level/instances/1/archetype', 'wal', 'instances[1].archetype', /Unknown archetype "wal"/],
  ['level/instances/1/archetype', 'constructor', 'instances[1].archetype', /Unknown archetype/],
  ['level/instances/1/position/y', -1, 'instances[1].position', /off the/],
  ['level/instances/1/id', 'exit.1', 'instances[1].id', /used twice/],
  ['level/instances', Array(20_001).fill(0), 'instances', /limit is 20000/],
  ['level/archetypes/__proto__', 7, 'archetypes', /reserved/],
  [
    'level/archetypes/rift.1/components/1/target',
    undefined,
    'archetypes["rift.1"].components[1].target',
    /needs "target"/,
  ],
  [
    'level/archetypes/rift.1/components/1/target/x',
    9,
    'archetypes["rift.1"].components[1].target',
    /off the/,
  ],
  ['behavior/assignments/enemy.1', 'nap', 'assignments["enemy.1"]', /Unknown policy "nap"/],
  ['behavior/assignments/ghost', 'enemy.1.route', 'assignments.ghost', /no instance "ghost"/],
  ['behavior/defaultDetectionProfile', 'keen', 'defaultDetectionProfile', /Unknown detection profile/],
  ['behavior/policies/enemy.1.route/kind', 'Wander', 'policies["enemy.1.route"].kind', /must be of kind/],
  ['behavior/policies/enemy.1.route/path', [], 'policies["enemy.1.route"].path', /at least one cell/],
  [
    'behavior/policies/enemy.1.route/path/1/x',
    2,
    'policies["enemy.1.route"].path',
    /steps onto "wall.1" at \(2, 1\) at time 1/,
  ],
  ['rules/detection/delayTurns', '1', 'detection.delayTurns', /Expected a number/],
])('a bad %s is named with its file, place, cause and fix', (path, value, place, cause) => {
  const [problem] = compilePack(edited(path, value)).problems
  expect([problem.file, problem.place]).toEqual([`${path.split('/')[0]}.json`, place])
  expect(problem).toMatchObject({ cause: expect.stringMatching(cause), fix: expect.any(String) })
})

test.each([
  ['level/map/start', undefined, /position as/],
  ['level/instances/1/position/x', '2', /position as/],
  ['level/instances/1/archetype', 3, /Each instance/],
  ['behavior/policies/enemy.1.route/path/0/y', null, /list of cells/],
  ['behavior/assignments', [], /name of a policy/],
  ['behavior/detectionAssignments', { 'enemy.1': 2 }, /Name a profile/],
  ['rules/detection/enabled', 'yes', /"enabled": true/],
  ['rules/interaction', undefined, /"maxPushChain"/],
])('the fix for a bad %s shows what belongs there', (path, value, fix) => {
  expect(compilePack(edited(path, value)).problems[0].fix).toMatch(fix)
})

test('an unknown schema version is the only complaint about its file', () => {
  expect(compilePack(edited('rules', { schemaVersion: 2 })).problems).toMatchObject([
    { file: 'rules.json', place: 'schemaVersion', cause: expect.stringContaining('version 2 is unknown') },
  ])
})

test('unknown fields and components are kept, and change no measurement', () => {
  const pack = edited('level/archetypes/box/components/4', { kind: 'Glows', target: 'door.1' })
  expect(compilePack(pack).value.pack).toBe(pack)
  expect(engine.measure(pack, BUNDLED_MODEL)).toEqual(engine.measure(sound(), BUNDLED_MODEL))
})

test('a pack with any one value spoiled gets a verdict', () => {
  const pathsIn = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, inner]) => [
          `${path}${key}`,
          ...pathsIn(inner, `${path}${key}/`),
        ])
      : []
  const paths = pathsIn(sound(), '')
  const spoilers = [
    undefined,
    null,
    -1,
    0,
    1,
    3,
    1e15,
    0.5,
    '',
    'constructor',
    'Patrol',
    'Rift',
    true,
    [],
    {},
    [null],
  ]
  const random = seededRandom('spoil')
  const verdicts = new Set()
  for (let round = 0; round < 800; round++) {
    const { verdict, problems } = engine.measure(
      edited(random.pick(paths), random.pick(spoilers)),
      BUNDLED_MODEL,
    )
    expect(problems.length > 0).toBe(verdict === 'invalid')
    verdicts.add(verdict)
  }
  expect([...verdicts].sort()).toEqual(['invalid', 'solved', 'unsolvable'])
})
