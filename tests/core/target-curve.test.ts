import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { observe } from '#core/playtest/observation'
import { pointsOn, targetCurveSchema, valuesBetween } from '#core/target-curve'
import { departuresOf } from '#core/target-departures'
import { drawnCurve, fittedPoints, movePoint, pointAfter, withMeasure, withPoint } from '#core/target-points'
import { readTargets } from '#imports/target-cells'
import { targetColumns } from '#imports/target-columns'
import { toyRamp } from './toy-game'

/** A letter a slot, which names its chapter; a dot is in none. */
const slotsOf = (spelling) =>
  spelling.split('').map((letter, at) => ({ id: `${at}`, chapter: letter === '.' ? undefined : letter }))
/** A digit is a point of that value. */
const pointsOf = (spelling) =>
  spelling.split('').flatMap((digit, at) => (digit === '-' ? [] : { at, value: Number(digit) }))

describe('a drawn curve on a track that has changed', () => {
  test.each([
    ['it stretches with a plain track', '.....', '1-5-9', '.........', '1---5---9'],
    ['a chapter grows', 'aaabbb', '1-52-9', 'aaaaabbb', '1---52-9'],
    ['the leap to a finale stays a leap', 'aaaabb', '1-3926', 'aaaaaaaabb', '1-----3926'],
    ['a slot moves to the next chapter', 'aaabbb', '1-52-9', 'aabbbb', '152--9'],
    ['chapters are made', '......', '1-52-9', 'aabbcc', '1-52-9'],
    ['a chapter is renamed', 'aaabbb', '1-52-9', 'aaaccc', '1-52-9'],
    ['chapters change places', 'aaabbb', '1-52-9', 'bbbaaa', '1-52-9'],
    ['a chapter is added', 'aaabbb', '1-52-9', 'aaabbbccc', '1-52-9---'],
    ['a chapter is put first', 'aaabbb', '1-52-9', 'ccaaabbb', '--1-52-9'],
    ['a chapter is deleted', 'aaabbbccc', '1-52-63-9', 'aaaccc', '1-53-9'],
    ['a chapter is split, and grows', 'aaaabbb', '1--52-9', 'aacccbbb', '1---52-9'],
    ['a chapter is renamed, and another grows', 'aaabbbccc', '1-52-63-9', 'aaaabbbddd', '1--52-63-9'],
    ['a chapter shrinks below its points', 'aaaaabb', '1234567', 'aabb', '1567'],
    ['the track is emptied', 'aaa', '1-5', '', ''],
  ])('%s', (_, before, drawn, after, expected) => {
    const curve = drawnCurve('score', pointsOf(drawn), slotsOf(before))
    expect(pointsOn(curve, slotsOf(after))).toEqual(pointsOf(expected))
  })

  const track = fc.string({ unit: fc.constantFrom(...'aabbc.'.split('')), maxLength: 24 }).map(slotsOf)
  const digits = fc.string({
    unit: fc.constantFrom(...'---0123456789'.split('')),
    minLength: 24,
    maxLength: 24,
  })

  test('points come back as drawn, and on any other track keep their order and lie within it', () => {
    const holds = fc.property(track, track, digits, (before, after, spelling) => {
      const points = pointsOf(spelling.slice(0, before.length)).map(({ at }) => ({ at, value: at }))
      const curve = drawnCurve('score', points, before)
      expect(targetCurveSchema.parse(curve)).toEqual(curve)
      expect(pointsOn(curve, before)).toEqual(points)
      pointsOn(curve, after).forEach(({ at, value }, index, placed) => {
        expect(after[at]).toBeDefined()
        expect(at).toBeGreaterThan(placed[index - 1]?.at ?? -1)
        expect(value).toBeGreaterThan(placed[index - 1]?.value ?? -1)
      })
    })
    fc.assert(holds, { seed: 1, numRuns: 150 })
  })

  test('a slot takes the weighted mean of the points on either side', () => {
    const holds = fc.property(digits, (spelling) => {
      const points = pointsOf(spelling)
      valuesBetween(points, 24).forEach((value, at) => {
        const [left, right] = [points.findLast((one) => one.at <= at), points.find((one) => one.at >= at)]
        if (!left || !right) return expect(value).toBeUndefined()
        const [a, b] = left === right ? [1, 1] : [right.at - at, at - left.at]
        expect(value).toBeCloseTo((a * left.value + b * right.value) / (a + b))
      })
    })
    fc.assert(holds, { seed: 1 })
  })
})

describe('editing points', () => {
  test('a new point takes the place of the one on its slot', () => {
    expect(withPoint(pointsOf('1-5'), { at: 1, value: 7 })).toEqual(pointsOf('175'))
    expect(withPoint(pointsOf('1-5'), { at: 0, value: 7 })).toEqual(pointsOf('7-5'))
  })

  test.each([
    [1, { at: 9, value: 5 }, '1--59-'],
    [1, { at: 0, value: -3 }, '10--9-'],
    [2, { at: 9, value: 9 }, '1-5--9'],
  ])('point %i stops short of its neighbours and the ends on its way to %o', (index, to, expected) => {
    expect(movePoint(pointsOf('1-5-9-'), index, to, 6)).toEqual(pointsOf(expected))
  })

  test.each([
    ['1---5', 0, '1-3-5'],
    ['12-4', 0, '1234'],
    ['12--', 1, '12-2'],
    ['--12', 1, '1-12'],
    ['1-34', 2, '1234'],
  ])('in %s, a point that is added after point %i leaves the line as it is', (before, index, after) => {
    const points = pointsOf(before)
    expect(withPoint(points, pointAfter(points, index, before.length))).toEqual(pointsOf(after))
    expect(pointAfter(pointsOf('123'), index, 3)).toBeUndefined()
  })

  test('scores that become win rates keep their place on the chart', () => {
    const curve = drawnCurve('score', [{ at: 0, value: 70.1 }], slotsOf('.'))
    expect(withMeasure(curve, 'winRate').points).toEqual([{ slot: 1, value: 29.9 }])
    expect(withMeasure(withMeasure(curve, 'winRate'), 'score')).toEqual(curve)
  })

  test('a first draft gives a pinned boss its own point', () => {
    const slots = slotsOf('aaaa').with(3, { id: 'boss', chapter: 'a', pinned: true })
    expect(fittedPoints('score', [1, 2, 3, 9], slots)).toEqual(pointsOf('1-39'))
  })

  test('a first draft follows each chapter, and has a usual slope where nothing is known', () => {
    expect(fittedPoints('score', [1, 2, 3, 2, undefined, 8, 4], slotsOf('aaabbbc'))).toEqual(
      pointsOf('1-32-84'),
    )
    expect(fittedPoints('winRate', [], slotsOf('...')).map(({ value }) => value)).toEqual([85, 45])
  })
})

describe('a column', () => {
  const cell = (header, text) => [header, text, /^-?[\d.]+$/.test(text) ? Number(text) : undefined]
  const _ = undefined

  test.each([
    ['winRate', ['0.6', '0.07', '1', '0'], [60, 7, 100, 0]],
    ['winRate', ['60', '7', '1', '100'], [60, 7, 1, 100]],
    ['winRate', ['0.6', '60', '60%', '60 %', '0,6', '0.5%', '55', '45'], [60, 60, 60, 60, 60, 0.5, 55, 45]],
    ['winRate', ['0.6', '0.5', '0.4', '1.2', '60'], [60, 50, 40, _, 60]],
    ['score', ['0.2', '0.85', '1'], [20, 85, 100]],
    ['score', ['0.5', '1', '20', '40', '60'], [0.5, 1, 20, 40, 60]],
    ['score', ['1', '1', '1', '3', '5'], [20, 20, 20, 60, 100]],
    ['score', ['0', '2.5', '7', ''], [0, 25, 70, _]],
    ['score', ['3/5', '7,5 / 10', '6/5', '3/4'], [60, 75, _, _]],
    ['score', ['1', '3', '11'], [1, 3, 11]],
    ['score', ['', 'tbd', '-5', '140', '50'], [_, _, _, _, 50]],
  ])('of %s: %j', (measure, texts, expected) => {
    const cells = texts.map((text) => cell('Target', text))
    expect(readTargets('Target', cells, measure)).toEqual(expected)
  })

  test.each([
    ['Target fail rate', 'winRate', 70],
    ['plannedLossRate', 'winRate', 70],
    ['Close wins', 'winRate', 30],
    ['Target fail rate', 'score', 30],
  ])('“%s” as a %s makes 30%% a target of %i', (header, measure, expected) => {
    expect(readTargets(header, [cell(header, '30%')], measure)).toEqual([expected])
  })

  test.each([
    ['Target', 'score', _, [20, 80]],
    ['Target (1-10)', 'score', _, [10, 40]],
    ['Target /100', 'score', _, [1, 4]],
    ['Target', 'score', 'outOf100', [1, 4]],
    ['Target', 'score', 'lost', [20, 80]],
    ['Versuche', 'winRate', 'attempts', [100, 25]],
    ['Fail rate', 'winRate', 'won', [1, 4]],
  ])('“%s” as a %s, in the notation %s, makes 1 and 4 into %j', (header, measure, notation, expected) => {
    expect(readTargets(header, [cell(header, '1'), cell(header, '4')], measure, notation)).toEqual(expected)
  })

  test('forgets its notation when it is given the other measure', () => {
    const curve = { source: 'column', column: 'Target', measure: 'score' }
    expect(withMeasure({ ...curve, notation: 'outOf5' }, 'winRate')).toStrictEqual({
      ...curve,
      measure: 'winRate',
    })
  })

  test('of attempts for each win gives win rates', () => {
    const read = (header, texts) =>
      readTargets(
        header,
        texts.map((text) => cell(header, text)),
        'winRate',
      )
    expect(read('Target attempts', ['1', '1.25', '4', '0'])).toEqual([100, 80, 25, _])
    expect(read('Target % of attempts won', ['80', '40'])).toEqual([80, 40])
  })

  test('is offered if it could hold targets, with a guess at what they are', () => {
    const sheet = {
      Name: ['a', 'b'],
      Moves: ['20', '30'],
      Gold: ['500', '900'],
      target_win_rate: ['80', '60'],
      targetDifficulty: ['0.2', '0.4'],
      Target: ['80%', ''],
      Empty: ['', ''],
      'Goal fails': ['20', '30'],
    }
    const cellsOf = ({ row }) => Object.entries(sheet).map(([header, texts]) => cell(header, texts[row]))
    expect(targetColumns({ cellsOf }, [{ row: 0 }, { row: 1 }]).map(Object.values)).toEqual([
      ['target_win_rate', 'winRate', true],
      ['targetDifficulty', 'score', true],
      ['Target', 'winRate', true],
      ['Goal fails', 'winRate', true],
      ['Moves', 'score', false],
    ])
  })
})

describe('departures', () => {
  const ramp = toyRamp('EN_HX')
  const listed = (...given) => departuresOf(ramp, ...given).map(({ slot, harderBy }) => [slot, harderBy])

  test('of scores come largest first, and leave out slots with no score or no target', () => {
    expect(listed({ measure: 'score', values: [12, 15, 50, 90, undefined] })).toEqual([
      [3, -30],
      [1, 20],
      [0, -2],
    ])
  })

  test('of win rates count fewer wins as harder, put thin samples last, and need a playtest', () => {
    const results = [
      { level: 'E0', attempts: 4, wins: 0 },
      { level: 'N1', attempts: 400, wins: 300 },
      { level: 'H3', attempts: 400, wins: 100 },
    ]
    const targets = { measure: 'winRate', values: [90, 70, 60, 50, 40] }
    expect(listed(targets, new Map(observe(results).map((one) => [one.level, one])))).toEqual([
      [3, 25],
      [1, -5],
      [0, 90],
    ])
    expect(listed(targets, undefined)).toEqual([])
  })
})
