import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { legendOf, playthrough } from '#games/own/engine/play'
import { proposeTemplate, rulesFor, sourceOf, TEMPLATES } from '#games/own/engine/templates/templates'
import { levelOf, measure } from './levels'
import { fewestPushes, winsSokoban } from './referees'
import { sandbox } from './sandbox'

const SOKOBAN = { template: 'sokoban' }

async function outcomeOf(template, rows) {
  const { verdict, summary, metrics } = await measure(levelOf(rows), { template })
  return { solved: metrics.solutionLength, invalid: summary }[verdict] ?? verdict
}

describe('sokoban', () => {
  test.each([
    ['a corridor', ['#@$ .#'], 2],
    ['a level that is already won', ['#@*#'], 0],
    ['a player on a goal', ['#    #', '#+$  #'], 1],
    ['dashes for floor', ['#@$-_.#'], 3],
    ['letters for pieces', ['#Bpb.#'], 1],
    ['no walls, and a short row', ['.', '', ' $', '@  '], 3],
    ['a goal to spare', ['#@$ ..#'], 2],
    ['a walled-in box on its goal', ['#*#@$.#'], 1],
    ['a box in a corner', ['#$ .#', '#@  #'], 'unsolvable'],
    ['two boxes against a wall', [' $$ ..', '@     '], 'unsolvable'],
    ['a box too many', ['@$ $.'], 'The level has more boxes (2) than goals (1).'],
    ['no box', ['@.'], 'The level has no box ($).'],
    ['two players', ['@$.@'], 'The level needs one player (@), and has 2.'],
    ['no board', [], 'The level needs one player (@), and has 0.'],
    ['a strange symbol', ['@$.?'], 'Sokoban has no symbol “?”.'],
  ])('%s', async (_, rows, expected) => expect(await outcomeOf('sokoban', rows)).toBe(expected))

  test('the estimate and the deadlocks never cost a solution, on random boards', async () => {
    const cells = Array.from({ length: 25 }, (_, cell) => cell)
    const inner = cells.filter((cell) => cell > 4 && cell < 20)
    const places = (from, size) => fc.shuffledSubarray(from, { minLength: size, maxLength: size })
    const outcomes = new Set()
    const boards = [fc.integer({ min: 1, max: 3 }), places(inner, 6), places(cells, 4), fc.boolean()]
    await fc.assert(
      fc.asyncProperty(
        ...boards,
        async (count, [player, wall, otherWall, ...spots], targets, hasSpareGoal) => {
          const [boxes, goals] = [spots.slice(0, count), targets.slice(0, count + Number(hasSpareGoal))]
          const symbols = cells.map((cell) => {
            const onGoal = Number(goals.includes(cell))
            if (cell === player) return '@+'[onGoal]
            if (boxes.includes(cell)) return '$*'[onGoal]
            return onGoal ? '.' : [wall, otherWall].includes(cell) ? '#' : ' '
          })
          const rows = symbols.join('').match(/.{5}/g)
          const { verdict, metrics, detail, warnings } = await measure(levelOf(rows), SOKOBAN)
          outcomes.add(verdict)
          expect([metrics.solutionLength, warnings]).toEqual([fewestPushes(rows), []])
          if (verdict === 'solved') expect(winsSokoban(rows, detail.solution)).toBe(true)
        },
      ),
      { seed: 1, numRuns: 30 },
    )
    expect(outcomes).toEqual(new Set(['solved', 'unsolvable']))
  })

  test('playback walks the player to each push', async () => {
    const level = levelOf(['#@  #', '#.$ #'])
    const { detail } = await measure(level, SOKOBAN)
    const { steps, won } = unwrap(await playthrough(level, SOKOBAN, detail.path, sandbox))
    expect(won).toBe(true)
    expect(steps).toEqual([
      { rows: level.rows, between: [] },
      {
        move: 'push 3,2 left',
        between: [
          ['# @ #', '#.$ #'],
          ['#  @#', '#.$ #'],
          ['#   #', '#.$@#'],
        ],
        rows: ['#   #', '#*@ #'],
      },
    ])
  })

  test('a player may make a push that loses, and is told', async () => {
    const level = levelOf(['#   #', '#.$@#', '#   #'])
    const play = async (path) => unwrap(await playthrough(level, SOKOBAN, path, sandbox))
    const { moves, lost } = await play([])
    expect([moves.length, lost]).toEqual([4, false])
    expect(await play([moves.findIndex(({ name }) => name.endsWith('up'))])).toMatchObject({ lost: true })
    expect(await playthrough(level, SOKOBAN, [9], sandbox)).toMatchObject({
      problems: [{ cause: 'Move 1 is not on offer under these rules' }],
    })
  })
})

test.each([
  ['a long slide is one move', ['AA....'], 1],
  ['A is at the edge', ['.AA'], 0],
  ['a block is in the way', ['..B.', 'AAB.', '....', '....'], 2],
  ['a block cannot slide sideways', ['AAB.', '..B.'], 'unsolvable'],
  ['a wall', ['AA#.'], 'unsolvable'],
  ['a block of one cell', ['AAx.', '....'], 'unsolvable'],
  ['no block slides into the next row', ['AA.BB', '.....'], 'unsolvable'],
  ['a bent block', ['AA.', '.A.'], 'The cells of block A are not one straight line.'],
  ['no A', ['BB.'], 'The level has no block A.'],
])('sliding blocks: %s', async (_, rows, expected) => {
  expect(await outcomeOf('sliding-blocks', rows)).toBe(expected)
})

test.each([
  ['a way round a wall', ['@#E', '...'], 4],
  ['a key behind the start', ['k@DE'], 4],
  ['one key for two doors', ['k@DDE'], 'unsolvable'],
  ['ice', ['@~~~.E'], 2],
  ['ice that carries past the exit', ['@~~', '#E#'], 'unsolvable'],
  ['a locked door that stops a slide', ['@~~D', '##E#'], 2],
  ['no player', ['.E'], 'The level has no player (@).'],
])('maze: %s', async (_, rows, expected) => expect(await outcomeOf('maze', rows)).toBe(expected))

test('a maze draws what was taken as floor', async () => {
  const { steps } = unwrap(await playthrough(levelOf(['@kDE']), { template: 'maze' }, [0, 1, 1], sandbox))
  expect(steps.map(({ rows }) => rows[0])).toEqual(['@kDE', '.@DE', '..@E', '...@'])
})

test.each([
  ['sokoban', [['#@$.#'], ['#+*$ #']]],
  ['sokoban', [['#@$.#'], ['#@$.#'], ['#@$.#'], ['#$.#']]],
  ['sliding-blocks', [['AAB', '..B']]],
  ['maze', [['#@.kD~E#']]],
  [undefined, []],
  [undefined, [[]]],
  [undefined, [['#@..$..#']]],
  [undefined, [['#@.x.E#']]],
  [undefined, [['AAB', 'B.A']]],
  [undefined, [['#@$.#'], ['#@x#'], ['#@y#']]],
])('proposes %s for %j', (template, boards) => {
  expect(proposeTemplate(boards.map((rows) => levelOf(rows)))).toBe(template)
})

test.each(Object.keys(TEMPLATES))('%s is an ordinary script', async (template) => {
  const source = sourceOf({ template })
  expect(rulesFor(source.replaceAll('\n', '\r\n'))).toEqual({ template })
  const changed = rulesFor(`${source}// Mine`)
  expect(sourceOf(changed)).toBe(`${source}// Mine`)
  expect(await legendOf(changed, sandbox)).toEqual(TEMPLATES[template].legend)
})
