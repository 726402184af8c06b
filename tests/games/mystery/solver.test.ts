import { describe, expect, it } from 'vitest'
import { seededRandom } from '#core/random'
import { engine } from '#games/mystery/engine/engine'
import { BUNDLED_MODEL as model } from '#games/mystery/engine/model'
import { planOf } from '#games/mystery/engine/plan'
import { checkAccusation } from '#games/mystery/engine/solver/accusation'
import { cardsNeeded } from '#games/mystery/engine/solver/deduction'
import { proofOf } from '#games/mystery/engine/solver/proof'
import { solve } from '#games/mystery/engine/solver/solve'
import { bruteForce } from './brute-force'
import { generated } from './generated'
import { ADA, BEA, CAL, CELLAR, HALL, item, KITCHEN, log, says, STUDY, thinks, tinyCase } from './tiny'

const CAL_AWAY = log(CELLAR, 2, CAL)
const BEA_NEVER_THERE = [
  log(HALL, 0, BEA),
  log(HALL, 1, BEA, CAL),
  log(KITCHEN, 2, BEA),
  log(KITCHEN, 3, BEA),
]
const samples = [1, 2, 3, 4].flatMap((tier) => generated(tier, 12))

describe('the rules', () => {
  it.each([
    ['no evidence clears nobody', [], 0, [ADA, BEA, CAL]],
    ['a log clears whom it lists', [log(HALL, 2, BEA, CAL)], 0, [ADA]],
    ['one door a window', [log(KITCHEN, 1, BEA), log(KITCHEN, 3, CAL)], 0, [ADA]],
    ['a log clears whom it keeps from the way there', [log(CELLAR, 0, BEA), log(HALL, 1)], 0, [ADA, CAL]],
    ['one’s own word is no alibi', [says(BEA, BEA, HALL, 2)], 0, [ADA, BEA, CAL]],
    ['another’s word is', [says(CAL, BEA, HALL, 2)], 0, [ADA, CAL]],
    ['unless they may be lying', [says(CAL, BEA, HALL, 2)], 1, [ADA, BEA, CAL]],
    ['a statement says nothing of its speaker', [CAL_AWAY, says(CAL, BEA, HALL, 2)], 0, [ADA]],
    ['the culprit was alone', [says(CAL, [ADA, BEA], STUDY, 2)], 0, [CAL]],
    ['a hazy time may be one window off', [thinks(CAL, BEA, HALL, 2)], 0, [ADA, BEA, CAL]],
    ['but not two', [thinks(CAL, BEA, CELLAR, 2)], 0, [ADA, CAL]],
    [
      'and is off for all whom it names',
      [log(KITCHEN, 0, ADA), log(KITCHEN, 1, BEA), thinks(CAL, [ADA, BEA], KITCHEN, 0)],
      0,
      [CAL],
    ],
    ['an item may be planted', [...BEA_NEVER_THERE, item(BEA, HALL)], 0, [CAL]],
    ['only from a room visited before the crime', [...BEA_NEVER_THERE, item(BEA, CELLAR)], 0, []],
    [
      'two liars are too many for one',
      [says(ADA, ADA, HALL, 0), says(BEA, BEA, HALL, 0), log(HALL, 0)],
      1,
      [ADA, BEA],
    ],
  ])('%s', (_, cards, liars, culprits) => {
    const mystery = tinyCase(cards, liars)
    expect(solve(mystery, model).culprits).toEqual(culprits)
    expect(bruteForce(mystery).culprits()).toEqual(culprits)
  })

  it.each([
    [
      [says(ADA, ADA, HALL, 1), says(ADA, ADA, KITCHEN, 1)],
      'self_contradiction',
      'two_rooms',
      'Nobody is in two rooms at once',
    ],
    [
      [says(ADA, ADA, HALL, 0), says(ADA, ADA, CELLAR, 1)],
      'self_contradiction',
      'impossible_walk',
      'No door joins the Hall and the Cellar',
    ],
    [
      [says(ADA, ADA, KITCHEN, 2)],
      'device_contradiction',
      null,
      'the log does not have Ada in the Kitchen at 9 pm',
    ],
    [[says(ADA, ADA, HALL, 2)], 'scene_presence', null, 'Only Ada is left'],
  ])('reads signal %#', (cards, signal, slip, words) => {
    const mystery = tinyCase([...cards, CAL_AWAY, log(KITCHEN, 2, BEA)])
    expect(solve(mystery, model).analysis.readings).toMatchObject({ signal, slip })
    expect(engine.trace(mystery, model).toLowerCase()).toContain(words.toLowerCase())
  })
})

describe('against brute force', () => {
  function expectAgreement(mystery) {
    const [solution, checker] = [solve(mystery, model), bruteForce(mystery)]
    expect(solution.culprits).toEqual(checker.culprits())
    if (solution.analysis)
      expect(solution.analysis.readings).toEqual(checker.readings(solution.analysis.culprit))
    expect(JSON.stringify(proofOf(mystery, solution))).not.toMatch(/undefined|NaN/)
    return Math.min(2, solution.culprits.length)
  }

  it('agrees on cases with cards removed', () => {
    const random = seededRandom('removed')
    const outcomes = samples.flatMap(({ case: mystery }) =>
      [0.9, 0.7, 0.4].map((kept) =>
        expectAgreement({ ...mystery, evidence: mystery.evidence.filter(() => random.chance(kept)) }),
      ),
    )
    expect(new Set(outcomes)).toEqual(new Set([1, 2]))
  })

  it('agrees on random cards, contradictory ones included', () => {
    const random = seededRandom('random cards')
    const [person, place] = [() => random.int(0, 2), () => random.int(0, 3)]
    const people = (least) => random.shuffled([ADA, BEA, CAL]).slice(0, random.int(least, 2))
    const card = () =>
      random.chance(0.25)
        ? log(place(), place(), ...people(0))
        : random.pick([says, thinks])(person(), people(1), place(), place())
    const outcomes = Array.from({ length: 600 }, () => {
      const cards = [
        ...Array.from({ length: random.int(0, 12) }, card),
        ...people(0).map((owner) => item(owner, place())),
      ]
      return expectAgreement(tinyCase(cards, random.pick([0, 0, 1, 2])))
    })
    expect(new Set(outcomes)).toEqual(new Set([0, 1, 2]))
  })

  it('proves each case with the cards that the proof cites, and no others', () => {
    for (const { case: mystery, culprit } of samples) {
      const solution = solve(mystery, model)
      const cards = cardsNeeded(solution.deduction)
      expect(bruteForce({ ...mystery, evidence: cards }).culprits()).toEqual([culprit])
      expect(checkAccusation(mystery, { accused: culprit, cited: cards.map(({ id }) => id) }).outcome).toBe(
        'proved',
      )
      expect(proofOf(mystery, solution).at(-1)).toMatchObject({
        title: `${mystery.cast[culprit]} is guilty`,
        cleared: 31 - 2 ** culprit,
      })
    }
  })
})

describe('an accusation', () => {
  const mystery = tinyCase([CAL_AWAY, log(KITCHEN, 2, BEA)])

  it('is answered alike, right or wrong, until the cards decide', () => {
    expect(checkAccusation(mystery, { accused: ADA, cited: [1] })).toMatchObject({
      outcome: 'unproved',
      reasons: ['Bea could still be guilty.'],
    })
    expect(checkAccusation(mystery, { accused: BEA, cited: [1] })).toMatchObject({
      outcome: 'unproved',
      reasons: ['Ada could still be guilty.'],
    })
  })

  it('is refuted by cards that clear the accused', () => {
    expect(checkAccusation(mystery, { accused: CAL, cited: [1] }).outcome).toBe('refuted')
  })
})

describe('measuring', () => {
  it('says when a case has no culprit, or several', () => {
    expect(engine.measure(tinyCase([log(HALL, 2, ADA, BEA, CAL)]), model)).toMatchObject({
      verdict: 'unsolvable',
      summary: expect.stringContaining('no culprit'),
    })
    expect(engine.measure(tinyCase([CAL_AWAY]), model).summary).toBe(
      'The case has 2 possible culprits: Ada and Bea.',
    )
  })

  it('is undecided when the nodes run out', () => {
    expect(engine.measure(samples.at(-1).case, { ...model, solverNodeBudget: 1 }).verdict).toBe('undecided')
  })

  it('gives a case that fits no profile the nearest tier, with what differs', () => {
    const mystery = samples.at(-1).case
    const { tier, differences } = solve(
      { ...mystery, evidence: mystery.evidence.filter(({ kind }) => kind !== 'item') },
      model,
    ).analysis
    expect(tier).toBe(4)
    expect(differences).toEqual([{ setting: 'planted_evidence', expected: 'yes', found: 'no' }])
  })

  it('never names the culprit', () => {
    for (const { case: mystery, culprit } of samples) {
      expect(JSON.stringify(engine.measure(mystery, model))).not.toContain(mystery.cast[culprit])
    }
  })
})

describe('a floor plan', () => {
  it('puts each door of a generated house in a shared wall', () => {
    for (const { case: mystery } of samples) {
      const { spots } = planOf(mystery)
      for (const [a, b] of mystery.doors)
        expect(Math.hypot(spots[a].x - spots[b].x, spots[a].y - spots[b].y)).toBe(1)
    }
  })

  it('sets rooms apart when no walls can hold their doors', () => {
    expect(
      planOf({
        rooms: ['a', 'b', 'c'],
        doors: [
          [0, 1],
          [1, 2],
          [0, 2],
        ],
      }).apart,
    ).toBe(true)
  })
})
