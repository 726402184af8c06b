import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { interruptedMeasurement, invalidMeasurement } from '#core/game'
import { syntaxProblem } from '#games/own/engine/syntax'
import { describeImpact, faultAmong } from '#games/own/ui/rules/outcomes'
import { starterFor } from '#games/own/ui/rules/starter'
import { levelOf, measure, modelOf } from './levels'

describe('the starter', () => {
  test.each([
    ['the usual symbols', ['#####', '#E.@#', '#####'], 2],
    ['no walls', ['S..', '..G'], 3],
    ['symbols that need escaping', ['"\\\\', "\\\\'"], 3],
    ['symbols beyond the basic plane', ['🙂..🏠'], 3],
    ['no board', [], 3],
  ])('solves a level with %s as it stands', async (_, rows, length) => {
    const level = levelOf(rows)
    expect((await measure(level, starterFor([level]))).metrics.solutionLength).toBe(length)
  })

  test.each([
    ['names before letters', ['1sd2'], { 1: 'wall', s: 'spikes', d: 'hero', 2: 'exit' }, ['1', 'd', '2']],
    ['the goal before it falls back for the player', ['#oog'], {}, ['#', 'o', 'g']],
  ])('guesses by %s', (_, rows, names, symbols) => {
    const guesses = starterFor([levelOf(rows)], names).matchAll(/^const (?:WALL|PLAYER|GOAL) = '(.)'/gm)
    expect([...guesses].map(([, symbol]) => symbol)).toEqual(symbols)
  })

  test('lists the symbols, and the data that the levels have', () => {
    const level = levelOf(['##@'], { record: { fuel: 3 } })
    const source = starterFor([level, levelOf(['#'])], { '#': 'rock' })
    expect(source).toContain("'#' ('rock') is in 2 levels\n//   '@' is in 1 level")
    expect(source).toMatch(/level\.record.*'fuel'/)
    expect(source).not.toContain('level.layers')
    expect(starterFor([levelOf([], { map: { layers: [], objects: [], fields: {} } })])).toContain(
      'level.layers',
    )
  })

  test('lets no text of a level become code', () => {
    const text = fc.string({
      unit: fc.constantFrom('\n', '\r', '\u2028', '\u2029', '"', '\\', '`', "'", ')', '#'),
    })
    fc.assert(
      fc.property(text, text, text, (row, name, key) => {
        const source = starterFor([levelOf([`#${row}`], { record: { [key]: 1 } })], { '#': name })
        expect(syntaxProblem(source)).toBeUndefined()
      }),
      { seed: 1 },
    )
  })
})

describe('the error on show', () => {
  const model = modelOf({ template: 'maze' })
  const result = (name, measurement, stale = false) => ({
    item: { name },
    outcome: { measurement, model },
    stale,
  })
  const thrown = (line) => ({ ...invalidMeasurement([{ cause: 'No door' }]), detail: { line } })
  const solved = { ...thrown(1), verdict: 'solved' }

  test("is the selected level's, or else the first, with a count of those like it", () => {
    const results = [
      result('A', solved),
      result('B', thrown(3)),
      result('C', thrown(9)),
      result('D', thrown(3)),
    ]
    const shown = (at) => faultAmong(results, results[at].item)
    expect(shown(0)).toMatchObject({ item: { name: 'B' }, line: 3, others: 1, message: 'No door.' })
    expect(shown(2)).toMatchObject({ item: { name: 'C' }, line: 9, others: 0 })
  })

  test('outlasts a keystroke, but not the first fresh answer', () => {
    const old = result('A', thrown(3), true)
    expect(faultAmong([old, result('B', solved, true)])).toMatchObject({ line: 3, stale: true })
    expect(faultAmong([old, result('B', solved)])).toBeUndefined()
  })

  test('is a script that was stopped, but not a search that ran out of states', () => {
    const stopped = interruptedMeasurement('It never returned.')
    expect(faultAmong([result('A', stopped)]).message).toBe('It never returned.')
    expect(faultAmong([result('A', { ...stopped, transient: false })])).toBeUndefined()
  })
})

test.each([
  [0, 0, 'No score changed.'],
  [2, 0, '2 scores changed.'],
  [0, 9, 'No score changed, not counting 9 levels with no earlier measurement.'],
])('a save that moved %i scores and could not compare %i says so', (rescored, uncompared, text) => {
  const impact = { items: 11, rescored, moved: [], ramps: [], staled: [], needReview: [] }
  expect(describeImpact(impact, uncompared)).toBe(text)
})
