import { expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { rate, rubricOf } from '#core/rating'
import { unwrap } from '#core/result'
import { buildPack } from '#games/levels/engine/build'
import { compilePack } from '#games/levels/engine/compile'
import { engine } from '#games/levels/engine/engine'
import { firstDesign, revised } from '#games/levels/engine/generator/design'
import { furnish } from '#games/levels/engine/generator/furnish'
import { generateLevel } from '#games/levels/engine/generator/generate'
import { isNeeded } from '#games/levels/engine/generator/necessity'
import { nearestTo, outlineOf } from '#games/levels/engine/generator/outline'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { MECHANICS, TIERS } from '#games/levels/engine/terms'
import { game } from '#games/levels/game'
import { drawBoard, drawPack } from './draw'

const ALL = MECHANICS.map(({ id }) => id)
const rated = (pack) => rate(rubricOf(game, BUNDLED_MODEL), engine.measure(pack, BUNDLED_MODEL))
const hasTunnel = ({ level }) => Object.values(level.archetypes).some(({ kind }) => kind === 'rift')
const generate = (request) => unwrap(generateLevel({ tier: 'normal', seed: '1', ...request }, BUNDLED_MODEL))

test.each(TIERS)('a generated $id level measures as that, and passes every gate', ({ id: tier }) => {
  const { content, gates } = generate({ tier })
  expect(rated(content)).toMatchObject({
    tier,
    warnings: [],
    detail: { optimal: true },
    gates: [{ passed: true }],
  })
  expect(hasTunnel(content)).toBe(false)
  expect(gates.map(({ id, passed }) => passed && id)).toEqual(['not-trivial', 'mechanics-needed', 'distinct'])
})

test.each(ALL)('an easy level can be made to teach %s', (mechanic) => {
  expect(rated(generate({ tier: 'easy', mechanics: [mechanic] }).content).mechanics).toContain(mechanic)
})

test('a level has a tunnel only on request', () => {
  expect(hasTunnel(generate({ seed: '6', tunnels: true }).content)).toBe(true)
  expect(hasTunnel(generate({ seed: '6' }).content)).toBe(false)
})

test('with "only", the solution uses nothing else', () => {
  expect(rated(generate({ mechanics: ['push'], only: true }).content).mechanics).toEqual(['push'])
})

test('a seed gives the same level, unless the library has it', () => {
  const level = generate({})
  expect(generate({})).toEqual(level)
  const library = [outlineOf(level.content, level.name)]
  const other = generate({ library })
  expect(nearestTo(outlineOf(other.content, ''), library).similarity).toBeLessThanOrEqual(0.8)
})

test('every draft is a valid pack', () => {
  const random = seededRandom('drafts')
  const palette = { required: ['pull', 'tunnel', 'patrols'], allowed: ALL }
  let design = firstDesign(0.5, palette, random)
  for (let draft = 0; draft < 500; draft++) {
    design = revised(design, palette, random)
    expect(compilePack(buildPack(furnish(design))).problems).toBeUndefined()
  }
})

test.each([
  ['push', ['#.#..', '@.b..', '#.#.X'], 5, true],
  ['push', ['.....', '@.b..', '....X'], 5, false],
  ['rift', ['@....X'], 5, false],
  ['watchers', ['.....', '@...X', '..E..'], 6, true],
  ['watchers', ['@...X', '.....', '..E..'], 4, false],
])('%s in %j, solved in %i, is needed: %s', (mechanic, rows, length, needed) => {
  const board = drawBoard(rows, { allowPull: false, watch: { range: 1, delay: 1 } })
  expect(isNeeded(board, mechanic, length, 2, 5000)).toBe(needed)
})

test('a mirrored or turned copy is a duplicate', () => {
  const outline = (rows) => outlineOf(drawPack(rows), rows.join('/'))
  const original = outline(['@#.', 'b#X'])
  expect(nearestTo(original, [outline(['.#@', 'X#b'])]).similarity).toBe(1)
  expect(nearestTo(original, [outline(['@b', '##', '.X'])]).similarity).toBe(1)
  expect(nearestTo(original, [outline(['@..', '#.X'])]).similarity).toBeLessThan(0.5)
})

test('an unknown tier is refused', () => {
  expect(engine.generate({ tier: 'brutal', seed: '1' }, BUNDLED_MODEL).problems[0].fix).toContain('expert')
})
