import { describe, expect, test } from 'vitest'
import { createController } from '#adaptive/index'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import {
  act,
  currentDifficulty,
  dropLevel,
  isBackFromBreak,
  newPlaySession,
  playRows,
  quitLevel,
  startLevel,
} from '#simulator/engine/play'
import { PRESETS, STANDARD } from '#simulator/engine/presets'
import { withSetting } from '#simulator/engine/settings'

const HOUR = 3_600_000
const edit = (rules, path, value) => unwrap(withSetting(rules, path, value))
const bounded = (rules, minimum, maximum) => ({ ...rules, bounds: { minimum, start: minimum, maximum } })
const solve = (session, now) =>
  act(session, { board: session.level.board, mistake: false, solved: true }, now)
const afterOneLevel = (rules) => solve(startLevel(newPlaySession(rules, 'seed'), 'numbers', 0), 4000)

describe.each([...PRESETS])('under %s', (_, rules) => {
  test('edited bounds reach the next level and its board', () => {
    const raised = { ...afterOneLevel(rules), rules: bounded(rules, 0.7, 0.9) }
    expect(currentDifficulty(raised)).toBe(70)
    expect(startLevel(raised, 'numbers', 5000).level).toMatchObject({ difficulty: 70, board: { range: 10 } })
    expect(currentDifficulty({ ...raised, rules: bounded(rules, 0.1, 0.2) })).toBe(20)
  })

  test('bounds that are put back before the next level leave no trace', () => {
    const played = afterOneLevel(rules)
    const raised = dropLevel({ ...played, rules: bounded(rules, 0.7, 0.9) })
    expect(currentDifficulty({ ...raised, rules })).toBe(currentDifficulty(played))
  })

  test('the level in hand keeps the difficulty that it began with', () => {
    const begun = startLevel(newPlaySession(rules, 'seed'), 'numbers', 0)
    const ended = solve({ ...begun, rules: bounded(STANDARD, 0.7, 0.9) }, 4000)
    expect([ended.turns[0].difficulty, currentDifficulty(ended)]).toEqual([30, 70])
  })
})

test('an edit does not rewrite the reasons of a level that was played', () => {
  const played = afterOneLevel(STANDARD)
  expect(playRows(played)[1].at(-1)).toContain('Under 10 s (+0.10)')
  for (const rules of [edit(STANDARD, 'time.fastUnder', 1), ...PRESETS.values()])
    expect(playRows({ ...played, rules })).toEqual(playRows(played))
})

test('with rules that change between levels, play matches an app that reloads its rules', () => {
  const random = seededRandom('changing rules')
  for (let run = 0; run < 30; run++) {
    let session = newPlaySession(STANDARD, 'seed')
    let saved
    for (let level = 0; level < 20; level++) {
      const rules = bounded(
        random.pick([...PRESETS.values()]),
        random.pick([0.1, 0.4]),
        random.pick([0.5, 0.9]),
      )
      const app = createController(rules, saved)
      const now = level * 100_000
      session = startLevel({ ...session, rules }, 'numbers', now)
      expect(session.level.difficulty / 100).toBe(app.difficulty)
      session = random.pick([solve, solve, quitLevel])(session, now + random.pick([4000, 25_000, 70_000]))
      app.record(session.turns.at(-1).attempt)
      saved = app.save()
    }
    expect(playRows(session)).toHaveLength(21)
  }
})

test.each([
  [edit(STANDARD, 'grace.breakHours', 24), [false, true]],
  [edit(PRESETS.get('elo'), 'elo.breakHours', 24), [false, true]],
  [STANDARD, [false, false]],
  [PRESETS.get('staircase'), [false, false]],
])('a long break is the rules’ own (%#)', (rules, expected) => {
  const played = afterOneLevel(rules)
  expect([23, 25].map((hours) => isBackFromBreak(played, hours * HOUR))).toEqual(expected)
})
