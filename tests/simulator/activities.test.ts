import { describe, expect, test } from 'vitest'
import { colourParameters, labyrinthParameters, numberParameters } from '#adaptive/activities'
import { idleHint, longPausesIn, mistakeFrequency, openingHint } from '#adaptive/hints'
import { seededRandom } from '#core/random'
import { newBoard } from '#simulator/engine/activities/board'
import { missingCell, paint, pickColour } from '#simulator/engine/activities/colours'
import { DIRECTIONS, newLabyrinth, openingTowards, walk } from '#simulator/engine/activities/labyrinth'
import { answer, rightAnswer } from '#simulator/engine/activities/numbers'
import { neutral } from '#simulator/engine/activities/step'
import { act, currentHint, newPlaySession, quitLevel, startLevel } from '#simulator/engine/play'
import { STANDARD } from '#simulator/engine/presets'

describe('parameters', () => {
  test.each([
    [10, 29, [3, 2, 2, 3]],
    [30, 49, [3, 3, 3, 5]],
    [50, 69, [4, 3, 4, 7]],
    [70, 84, [5, 3, 5, 10]],
    [85, 100, [6, 4, 6, 12]],
  ])('of the colour grid from %i to %i', (low, high, expected) => {
    for (const difficulty of [low, high])
      expect(Object.values(colourParameters(STANDARD, difficulty))).toEqual(expected)
  })

  test.each([
    [10, 6, 60, 5],
    [18, 6, 60, 5],
    [19, 7, 60, 5],
    [39, 9, 60, 5],
    [40, 9, 44, 7],
    [69, 12, 44, 7],
    [70, 12, 36, 10],
    [90, 14, 36, 10],
    [100, 16, 36, 10],
  ])('of the labyrinth and the numbers at %i', (difficulty, decisionPoints, pathWidth, range) => {
    expect(labyrinthParameters(STANDARD, difficulty)).toEqual({ decisionPoints, pathWidth })
    expect(numberParameters(STANDARD, difficulty)).toEqual({ range })
  })
})

describe('boards', () => {
  const boards = (activity) =>
    Array.from({ length: 41 }, (_, at) => [
      10 + 2 * at,
      newBoard(STANDARD, activity, 10 + 2 * at, seededRandom(at)),
    ])
  const exits = (board, at) =>
    DIRECTIONS.flatMap((direction) => openingTowards({ ...board, at }, direction) ?? [])
  const choicePoints = (board) =>
    board.route.slice(0, -1).filter((cell) => exits(board, cell).some((next) => !board.route.includes(next)))

  test('a colour grid has its number of cells, and following the hint solves it', () => {
    for (const [difficulty, first] of boards('colours')) {
      let step = neutral(first)
      while (!step.solved && !step.mistake) {
        const cell = missingCell(step.board)
        step = paint(pickColour(step.board, first.pattern[cell]).board, cell)
      }
      const { fewestFilled, mostFilled, colourCount } = colourParameters(STANDARD, difficulty)
      expect(step.solved).toBe(true)
      expect(step.board.painted.length).toBeGreaterThanOrEqual(fewestFilled)
      expect(step.board.painted.length).toBeLessThanOrEqual(mostFilled)
      expect(new Set(step.board.painted.map((cell) => first.pattern[cell])).size).toBe(colourCount)
      expect(paint(first, first.pattern.indexOf(undefined))).toEqual({
        board: first,
        mistake: true,
        solved: false,
      })
    }
  })

  test('a labyrinth has exactly its decision points, and a route that can be walked', () => {
    for (const [difficulty, board] of boards('labyrinth')) {
      expect(choicePoints(board)).toHaveLength(labyrinthParameters(STANDARD, difficulty).decisionPoints)
      const steps = board.route.slice(1).map((cell, at) => walk({ ...board, at: board.route[at] }, cell))
      expect(board.route.slice(1).every((cell, at) => exits(board, board.route[at]).includes(cell))).toBe(
        true,
      )
      expect(steps.findIndex(({ solved, mistake }) => solved || mistake)).toBe(steps.length - 1)
    }
  })

  test.each([
    [1, 16],
    [28, 72],
  ])('a labyrinth of %i decision points and width %i can be made', (decisionPoints, pathWidth) => {
    expect(choicePoints(newLabyrinth({ decisionPoints, pathWidth }, seededRandom(1)))).toHaveLength(
      decisionPoints,
    )
  })

  test('a wrong turn is one mistake, the way back is none, and a tap on the star does nothing', () => {
    const board = newBoard(STANDARD, 'labyrinth', 50, seededRandom(1))
    const [fork] = board.forks
    const astray = walk(
      { ...board, at: fork },
      exits(board, fork).find((cell) => !board.route.includes(cell)),
    )
    expect(astray.mistake).toBe(true)
    expect(walk(astray.board, fork)).toMatchObject({ mistake: false, board: { at: fork } })
    expect(walk(board, board.route.at(-1))).toEqual(neutral(board))
  })

  test('the numbers stay in range, and take three right answers', () => {
    for (const [, first] of boards('numbers')) {
      let step = neutral(first)
      for (const last of [false, false, true]) {
        const right = rightAnswer(step.board)
        expect(right >= 1 && right <= first.range).toBe(true)
        expect(answer(step.board, right + 1).mistake).toBe(true)
        step = answer(step.board, right)
        expect(step.solved).toBe(last)
      }
    }
  })
})

describe('hints', () => {
  test.each([
    [9.999, undefined, 0],
    [10, 'gentle', 0],
    [19.999, 'gentle', 0],
    [20, 'specific', 0],
    [29.999, 'specific', 0],
    [30, 'very-specific', 1],
    [59.999, 'very-specific', 1],
    [60, 'very-specific', 2],
  ])('%s idle seconds', (seconds, hint, pauses) => {
    expect([idleHint(STANDARD, seconds)?.level, longPausesIn(STANDARD, seconds)]).toEqual([hint, pauses])
  })

  test.each([
    [[], 0.5, undefined],
    [[0, 0, 2], 2 / 3, undefined],
    [[0, 0, 3], 1, 'last-level'],
    [[3, 0], 1.5, undefined],
    [[4, 0], 2, 'frequency'],
    [[16, ...Array(9).fill(0)], 1.6, 'frequency'],
    [[16, ...Array(10).fill(0)], 0, undefined],
  ])('after the mistakes %j', (history, frequency, cause) => {
    expect([mistakeFrequency(STANDARD, history), openingHint(STANDARD, history)?.cause]).toEqual([
      frequency,
      cause,
    ])
  })
})

describe('live play', () => {
  const begun = startLevel(newPlaySession(STANDARD, 'seed'), 'numbers', 0)
  const slip = (session, now) => act(session, answer(session.level.board, 0), now)
  const hintAt = (session, now) => currentHint(STANDARD, session.level, now)?.level

  test('an action ends the idleness, and each stretch counts its own pauses', () => {
    const stirred = act(begun, neutral(begun.level.board), 29_000)
    expect([hintAt(begun, 29_000), hintAt(stirred, 38_000), hintAt(stirred, 39_000)]).toEqual([
      'specific',
      undefined,
      'gentle',
    ])
    expect(quitLevel(stirred, 58_000).turns[0].attempt).toMatchObject({
      duration: 58,
      longPauses: 0,
      quit: true,
    })
    expect(quitLevel(stirred, 90_000).turns[0].attempt.longPauses).toBe(2)
  })

  test('the third mistake gives a specific hint now, and a gentle one on the next level', () => {
    const twice = slip(slip(begun, 1000), 2000)
    const thrice = slip(twice, 3000)
    expect([hintAt(twice, 2000), hintAt(thrice, 3000), hintAt(thrice, 14_000)]).toEqual([
      undefined,
      'specific',
      'specific',
    ])
    const next = startLevel(quitLevel(thrice, 4000), 'colours', 5000)
    expect(hintAt(next, 5000)).toBe('gentle')
    expect(next.level.board.colourCount).toBe(2)
  })
})
