import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { compilePack } from '#games/levels/engine/compile'
import { Sight } from '#games/levels/engine/rules/sight'
import { Bounds } from '#games/levels/engine/solver/bounds'
import { NoveltySearch } from '#games/levels/engine/solver/novelty'
import { groundOf, isPlainBox } from '#games/levels/engine/solver/projection/foci'
import { project } from '#games/levels/engine/solver/projection/projection'
import { Reachability } from '#games/levels/engine/solver/reachability'
import { solve } from '#games/levels/engine/solver/solve'
import { drawPack } from './draw'
import { crampedPack, hallPack, pocketedPack, tinyPack, watchedPack } from './random-packs'
import { exhaustiveBest, randomRun, referenceGame, wins } from './reference'

/** `LEVEL_CASES=20000 npx vitest run tests/games/levels/projection --testTimeout 0` runs a longer check. */
const CASES = Number(process.env.LEVEL_CASES ?? 300)
const seeds = (size) => Array.from({ length: Math.ceil(size) }, (_, seed) => seed)

function prepared(pack) {
  const board = unwrap(compilePack(pack))
  const sight = new Sight(board, 1)
  const reachability = new Reachability(board, sight)
  const bounds = new Bounds(reachability, sight)
  return { board, sight, bounds, reachability, ground: groundOf(reachability, bounds, sight) }
}

/** The outcome of following no box, each box alone and all together, timed and untimed. */
function outcomesOf(pack) {
  const { board, ground } = prepared(pack)
  const all = [...board.movables.keys()].filter((movable) => isPlainBox(board, movable))
  const groups = [...all.map((box) => [box]), ...(all.length > 1 ? [all] : [])]
  const foci = [{ boxes: [] }, ...groups.flatMap((boxes) => [{ boxes }, { boxes, timed: true }])]
  return foci.map((focus) => project(ground, focus, 3000).outcome)
}

describe('against an exhaustive search of world lines', () => {
  const cases = [tinyPack, crampedPack, watchedPack]
    .flatMap((make) => seeds(CASES / 3).map((seed) => make(seed)))
    .map((pack) => ({ pack, best: exhaustiveBest(pack, 600) }))
    .filter(({ best }) => best !== undefined)

  test('projections rule out no solvable level, and most of the others that the bounds let through', () => {
    for (const { pack } of cases.filter(({ best }) => best)) {
      expect(outcomesOf(pack), JSON.stringify(pack)).not.toContain('no-way-out')
    }
    const open = cases.filter(({ pack, best }) => !best && prepared(pack).reachability.wins.length > 0)
    const proved = open.filter(({ pack }) => outcomesOf(pack).includes('no-way-out'))
    expect(proved.length).toBeGreaterThan(open.length / 2)
  })

  test('the novelty search gives only runs that win, and finds one for nearly every solvable level', () => {
    let found = 0
    for (const { pack } of cases) {
      const { board, bounds, sight } = prepared(pack)
      const { actions } = new NoveltySearch(board, bounds, sight).next(2000)
      if (!actions) continue
      expect(wins(pack, actions), JSON.stringify(pack)).toBe(true)
      found++
    }
    expect(found).toBeGreaterThan(0.9 * cases.filter(({ best }) => best).length)
  })
})

/** Levels too large for the exhaustive search get an exit where a random legal run ends, and only at that time. */
test('no projection rules out the end of a legal run', () => {
  const small = { size: [6, 7], time: [7, 12], boxes: [2, 3], guards: [0, 2] }
  const makers = [
    watchedPack,
    crampedPack,
    (seed) => pocketedPack(seed, { stacked: seed % 2 }),
    (seed) => hallPack(seed, small),
  ]
  let shifting = 0
  for (const seed of seeds(CASES)) {
    const pack = makers[seed % makers.length](seed)
    const { level } = pack
    const isExit = ({ archetype }) =>
      level.archetypes[archetype].components.some(({ kind }) => kind === 'Exit')
    level.instances = level.instances.filter((instance) => !isExit(instance))
    const { words, end } = randomRun(referenceGame(pack), seed)
    level.archetypes.end = { kind: 'exit', components: [{ kind: 'Exit' }] }
    level.instances.push({ id: 'end', archetype: 'end', position: { x: end.x, y: end.y, t: end.t } })
    if (!compilePack(pack).ok || !wins(pack, words)) continue
    expect(outcomesOf(pack), JSON.stringify(pack)).not.toContain('no-way-out')
    if (end.shifts.length > 0) shifting++
  }
  expect(shifting).toBeGreaterThan(CASES / 10)
})

function smokeInTheWay() {
  const pack = structuredClone(drawPack(['@.BE', '##X#']))
  const box = pack.level.archetypes[pack.level.instances.find(({ id }) => id === 'box.1').archetype]
  box.components = box.components.filter(({ kind }) => kind !== 'BlocksMovement')
  return pack
}

test.each([
  ['cover that comes after the self that it hides', watchedPack(371)],
  ['cover that a past self is still bringing', watchedPack(3625)],
  ['a tunnel past the ceiling', watchedPack(1678)],
  ['a box that waits until its last chance to be shifted', tinyPack(964)],
  ['a box pushed by another', drawPack(['@bb..', '##X##'], { timeDepth: 4, riftDelta: 4, allowPull: false })],
  [
    'cover pushed by a box that is not followed',
    drawPack(['###E##', '@bB.##', '#.#.##', '#....X'], {
      timeDepth: 8,
      riftDelta: 8,
      watch: { range: 3, delay: 1 },
    }),
  ],
  ['cover that the player can walk into', smokeInTheWay()],
  [
    'cover pulled into the cell just left',
    drawPack(['##B#', '@..E', '##.#', '##X#'], { riftDelta: 12, watch: { range: 2, delay: 2 } }),
  ],
])('projections allow %s', (_, pack) => {
  const { board, sight } = prepared(pack)
  expect(wins(pack, solve(board, sight, 5000).solution)).toBe(true)
  expect(outcomesOf(pack)).not.toContain('no-way-out')
})

describe('what each rule of a projection proves', () => {
  const outcomeOf = (pack, boxes, timed = false) =>
    project(prepared(pack).ground, { boxes, timed }, 20_000).outcome

  test('cover cannot stand where the player steps', () => {
    const rows = ['@....', '.B...', '###.#', '###.X', '###E#']
    const pack = drawPack(rows, { watch: { range: 2, delay: 1 } })
    expect(prepared(pack).reachability.wins).not.toEqual([])
    expect(outcomeOf(pack, [])).toBe('no-way-out')
  })

  test('nobody swaps places with a box', () => {
    const pack = drawPack(['@b.#', '##.X'])
    expect([outcomeOf(pack, []), outcomeOf(pack, [0])]).toEqual(['way-out', 'no-way-out'])
  })

  test('a shift that gets the player seen cannot be made early and used late', () => {
    const rows = ['@.#####', '..b...b', '.E#....', '#..#..X']
    const guards = [
      {
        route: [
          [1, 2],
          [0, 2],
        ],
      },
    ]
    const pack = drawPack(rows, { guards, timeDepth: 15, riftDelta: 5, watch: { range: 2, delay: 2 } })
    expect([outcomeOf(pack, [0]), outcomeOf(pack, [0], true)]).toEqual(['way-out', 'no-way-out'])
  })

  test('running out of budget proves nothing', () => {
    const { ground } = prepared(drawPack(['@b.#', '##.X']))
    expect(project(ground, { boxes: [0], timed: false }, 3)).toEqual({ outcome: 'unfinished', nodes: 3 })
  })
})
