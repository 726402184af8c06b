import { describe, expect, test } from 'vitest'
import { rate, rubricOf } from '#core/rating'
import { spearman } from '#core/statistics/correlation'
import { engine } from '#games/own/engine/engine'
import { proposeModel } from '#games/own/engine/proposal'
import { proposeTemplate } from '#games/own/engine/templates/templates'
import { game } from '#games/own/game'
import { measure } from '../games/own/levels'
import { winsSlidingBlocks, winsSokoban } from '../games/own/referees'
import { sandbox } from '../games/own/sandbox'
import { hasOutsideData } from './outside-data'
import { microban, pathLevels, slidingBlocks } from './own-games'

const contentsOf = (levels) => levels.map(({ content }) => content)
const measureAll = (model, levels) =>
  Promise.all(levels.map((level) => engine.measure(level, model, sandbox)))

/** Walk to `g` with every `o`. A fire ahead must be put out first, which takes a move. */
const PATH_RULES = `export default function rules({ rows, record }) {
  const [{ x, y }] = record.actors
  const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] }
  const clear = (rows, x, y) => rows.with(y, rows[y].slice(0, x) + '.' + rows[y].slice(x + 1))
  return {
    start: { x, y, rows },
    *moves({ x, y, rows }) {
      for (const [way, [dx, dy]] of Object.entries(WAYS)) {
        const ahead = rows[y + dy]?.[x + dx] ?? '#'
        const cleared = 'of'.includes(ahead) ? clear(rows, x + dx, y + dy) : rows
        if (ahead === 'f') yield ['put out ' + way, { x, y, rows: cleared }]
        else if (ahead !== '#') yield [way, { x: x + dx, y: y + dy, rows: cleared }]
      }
    },
    won: ({ x, y, rows }) => rows[y][x] === 'g' && !rows.join('').includes('o'),
  }
}`

describe.skipIf(!hasOutsideData)('real levels under rules', () => {
  // The benchmark checks every level at the default budget, which takes too long for a test.
  test('Microban at a small budget: the fewest pushes, or a true bound', async () => {
    const levels = microban()
    expect(proposeTemplate(contentsOf(levels))).toBe('sokoban')
    let solved = 0
    for (const { content, fewest } of levels) {
      const { verdict, detail } = await measure(content, { template: 'sokoban' }, 4000)
      if (verdict === 'undecided')
        expect(detail.atLeast, content.name).toBeLessThanOrEqual(fewest ?? Infinity)
      else {
        expect([detail.solution.length, detail.optimal], content.name).toEqual([fewest, true])
        expect(winsSokoban(content.rows, detail.solution), content.name).toBe(true)
        solved++
      }
    }
    expect(solved).toBeGreaterThanOrEqual(100)
  })

  test("sliding blocks: the fewest moves, and scores that follow people's times", async () => {
    const levels = slidingBlocks()
    const template = proposeTemplate(contentsOf(levels))
    expect([template, levels.length]).toEqual(['sliding-blocks', 70])
    const model = await proposeModel({ levels }, { template }, measureAll)
    const ratings = (await measureAll(model, contentsOf(levels))).map((one) =>
      rate(rubricOf(game, model), one),
    )
    for (const [at, { content, fewest }] of levels.entries()) {
      const { solution } = ratings[at].detail
      expect([solution.length, winsSlidingBlocks(content.rows, solution)], content.name).toEqual([
        fewest,
        true,
      ])
    }
    const scores = ratings.map(({ score }) => score)
    const times = levels.map(({ seconds }) => seconds)
    expect(spearman(scores, times)).toBeGreaterThanOrEqual(0.82)
  })

  test('JSON path levels: the fewest moves by a script, and the one par that they beat', async () => {
    const levels = pathLevels()
    expect([proposeTemplate(contentsOf(levels)), levels.length]).toEqual([undefined, 16])
    for (const { id, content, fewest } of levels) {
      const { metrics, warnings } = await measure(content, PATH_RULES)
      expect(metrics.solutionLength, id).toBe(fewest)
      expect(warnings, id).toMatchObject(id === '2.9' ? [{ code: 'item/par-differs' }] : [])
    }
  })
})
