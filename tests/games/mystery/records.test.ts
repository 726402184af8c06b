import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { datesFrom, datesIn, isDate } from '#core/calendar'
import { seededRandom } from '#core/random'
import { describeProblem, unwrap } from '#core/result'
import { parseDifficulty } from '#games/mystery/engine/director'
import { engine } from '#games/mystery/engine/engine'
import { legacyCounts } from '#games/mystery/engine/imported'
import { importRecord } from '#games/mystery/engine/migration'
import { BUNDLED_MODEL as model, mysteryModelSchema } from '#games/mystery/engine/model'
import { parseCase } from '#games/mystery/engine/parse'
import { readRecords } from '#games/mystery/engine/records'
import { casesForDates } from '#games/mystery/engine/result'
import { dateChangesSchema, dayOf } from '#games/mystery/engine/schedule'
import { storyOf } from '#games/mystery/engine/wording'
import { game } from '#games/mystery/game'
import { changeDate } from '#games/mystery/project/edits'
import { mysteryModelIn } from '#games/mystery/project/rubric'
import { applyEdit } from '#project/edit'
import { open, save } from '../../project/openAndSave'
import { generated, withProfile } from './generated'
import { ADA, BEA, HALL, item, log, says, tinyCase } from './tiny'

const imported = (text) => unwrap(readRecords(text)).map((record) => importRecord(record, model))
const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/mystery-1/${name}.json`, 'utf8'))

describe('a difficulty', () => {
  it.each([
    ['3', 3],
    ['Challenging', 3],
    ['EXPERT', 4],
    [' tier 1', 1],
    ['easy', 1],
    ['medium', 2],
    ['Hard', 4],
  ])('%s is tier %i', (text, tier) => {
    expect(unwrap(parseDifficulty(text, model)).tier).toBe(tier)
  })

  it.each(['0', '5', '', 'brutal', 'constructor', '__proto__'])(
    '"%s" is refused with the choices',
    (text) => {
      expect(parseDifficulty(text, model).problems[0].fix).toBe(
        'Choose 1, 2, 3, 4, tutorial, standard, challenging, expert, easy, medium or hard.',
      )
    },
  )
})

describe('a malformed case', () => {
  it.each([
    [says(ADA, 7, HALL, 1), 'card 2 (evidence[1].who): There is no person 7. Use 0 to 2.'],
    [log(9, 1), 'card 2 (evidence[1].room): There is no room 9. Use 0 to 3.'],
    [
      { ...says(ADA, ADA, HALL, 1), window: 'late' },
      'card 2 (evidence[1].window): Expected a number, but found "late".',
    ],
    [
      { id: 'E9', kind: 'rumour' },
      'card E9 (evidence[1].kind): Expected a card whose kind is "log", "statement" or "item".',
    ],
    [item(BEA, HALL), 'card 2 (evidence[1]): An owner has at most one item, and card 1 has the same owner.'],
    [{ ...log(HALL, 1), id: 1 }, 'card 1 (evidence[1]): An earlier card has the same id.'],
  ])('names the card: %#', (card, message) => {
    expect(parseCase(tinyCase([item(BEA, HALL), card])).problems.map(describeProblem)).toEqual([message])
  })

  it('is refused past the limits', () => {
    expect(parseCase(tinyCase(Array(301).fill(log(HALL, 0)))).problems[0].cause).toBe(
      'A case has at most 300 cards',
    )
    expect(readRecords(JSON.stringify(Array(10_001).fill({}))).problems[0].cause).toContain('10,000 records')
  })

  it('never throws, whatever is done to its text', () => {
    const random = seededRandom('fuzz')
    const texts = [
      JSON.stringify({ difficulty: 'hard', case: generated(4, 1)[0].case }),
      'seed,difficulty\n1,easy\n2,medium\n',
    ]
    const scraps = ['0', '3', '9', '-1', '1.5', 'null', '[]', '{}', '"', ',', '\n', '"__proto__"', '']
    const outcomes = new Set()
    for (let round = 0; round < 500; round++) {
      const text = random
        .pick(texts)
        .replace(/\w+/g, (word, _, whole) => (random.chance(8 / whole.length) ? random.pick(scraps) : word))
      const records = readRecords(text)
      const results = records.ok ? records.value.map((record) => importRecord(record, model)) : [records]
      for (const { found, problems } of results) {
        expect(found ? found.summary : problems[0].cause).toMatch(/\w/)
        outcomes.add(Boolean(found))
      }
    }
    expect(outcomes.size).toBe(2)
  })
})

describe('legacy records', () => {
  const records = [
    { seed: 1, difficulty: 'easy' },
    { seed: 2, difficulty: 'Hard' },
    { seed: 3, difficulty: 'hard' },
    { seed: 4, difficulty: 3 },
  ]

  it.each([
    ['a list', JSON.stringify(records)],
    ['a wrapped list', JSON.stringify({ records })],
    ['lines', records.map((record) => JSON.stringify(record)).join('\r\n')],
    [
      'a sheet',
      `Old cases\n\nSeed;Difficulty\n${records.map(({ seed, difficulty }) => `${seed},0;${difficulty}`).join('\n')}`,
    ],
  ])('migrate from %s', (_, text) => {
    const results = imported(text)
    expect(results.map(({ found }) => [found.seed, found.tier])).toEqual([
      [1, 1],
      [2, 4],
      [3, 4],
      [4, 3],
    ])
    expect(legacyCounts(results)).toEqual([
      { from: 'easy', to: 1, records: 1 },
      { from: 'hard', to: 4, records: 2 },
    ])
  })

  it('are measured rather than trusted, and one bad record hides no other', () => {
    const [{ case: mystery }] = generated(2, 1)
    const [bad, good] = imported(
      JSON.stringify([
        { seed: 1, difficulty: 'brutal' },
        { ...mystery, difficulty: 'hard', seed: 9 },
      ]),
    )
    expect(bad.problems[0].cause).toBe('There is no difficulty "brutal"')
    expect(good).toMatchObject({ label: { tier: 4 }, found: { tier: 2 } })
    expect(good.found.case).toEqual(mystery)
  })
})

describe('the schedule', () => {
  it('follows the week, from Monday', () => {
    expect(datesFrom('2027-03-08', 7).map((date) => dayOf(date, model).tier)).toEqual([1, 2, 2, 3, 2, 3, 4])
  })

  it('gives every other date its case when one tier cannot be generated', () => {
    const week = datesFrom('2027-03-08', 7)
    const { results, errors } = casesForDates(week, withProfile(1, { competingNarratives: true }))
    expect(errors).toMatchObject([{ date: '2027-03-08', place: 'tier 1 (Tutorial)' }])
    expect(results).toEqual(casesForDates(week.slice(1), model).results)
  })

  it('repeats no title within a month, and renames only the later of two', () => {
    const again = { tier: 1, seed: 7 }
    const changes = { '2027-03-02': again, '2027-03-09': again, '2027-03-16': again }
    const { results } = casesForDates(datesFrom('2027-03-01', 122), model, changes)
    const seen = new Set()
    for (const { date, title, case: mystery } of results) {
      const [given, natural] = [title, storyOf(mystery).title].map((each) => `${date.slice(0, 7)} ${each}`)
      expect(seen.has(given)).toBe(false)
      expect(given === natural).toBe(!seen.has(natural))
      seen.add(given)
    }
    expect(casesForDates(['2027-03-16'], model, changes).results).toEqual([results[15]])
  })

  it('knows the calendar', () => {
    expect(['2027-02', '2028-02', '2027-10'].map((month) => datesIn(month).length)).toEqual([28, 29, 31])
    expect(['2028-02-29', '2027-02-29', '2027-13-01', '1/2/2027'].map(isDate)).toEqual([
      true,
      false,
      false,
      false,
    ])
  })
})

describe('version 1', () => {
  it('still opens, and gives each date the case that it had', () => {
    const old = mysteryModelSchema.parse(frozen('model'))
    const { dates } = dateChangesSchema.parse(frozen('schedule'))
    const { results } = casesForDates(datesFrom('2027-03-12', 4), old, dates)
    expect(results.map(({ date, tier, case: mystery }) => ({ date, tier, case: mystery }))).toEqual(
      frozen('cases'),
    )
    expect(frozen('cases').map((day) => engine.measure(day.case, old).tier)).toEqual([
      'expert',
      'challenging',
      'expert',
      'tutorial',
    ])
  })

  it('gives a whole quarter the cases that it had, those with a tell too', () => {
    const old = mysteryModelSchema.parse(frozen('model'))
    const { results } = casesForDates(datesFrom('2027-01-01', 90), old, frozen('schedule').dates)
    const json = JSON.stringify(results.map((day) => day.case))
    // Of the output of `mystery schedule` in the release that wrote these files.
    expect(createHash('sha256').update(json).digest('hex')).toBe(
      '7992596a8da597edaf71e33086138e47f8d798476d444ddbbfac0e9c7ff97e74',
    )
  })

  it('applies to a folder with a schedule and no model file, as a project with no cases was saved', async () => {
    const folder = new Map([
      ['studio/schedules/mystery.json', readFileSync('tests/frozen/mystery-1/schedule.json')],
    ])
    folder.set('studio/project.json', Buffer.from('{ "formatVersion": 1, "name": "Daily" }'))
    expect(mysteryModelIn(open(folder))).toEqual(frozen('model'))

    folder.delete('studio/schedules/mystery.json')
    const { project } = applyEdit(open(folder), (draft) => changeDate(draft, '2027-03-12', { tier: 4 }))
    expect(mysteryModelIn(open(await save(project)))).toEqual(model)
  })

  it('keeps its model through the scoring', () => {
    expect(game.withScoring(model, game.scoring(model))).toEqual(model)
  })
})
