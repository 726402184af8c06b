import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { scratchFolder, studio } from '../../cli/run'
import { withProfile } from './generated'
import { CAL, CELLAR, log, tinyCase } from './tiny'

const mystery = (words, input?) => studio(['mystery', ...words.split(' ')], input)

afterEach(() => vi.unstubAllEnvs())

describe('mystery', { timeout: 60_000 }, () => {
  it('generates cases that solve reads back from their JSON alone', () => {
    const { results } = mystery('--seed 5 --difficulty Challenging --count 2 --json').json()
    expect(results.map(({ seed, tier }) => [seed, tier])).toEqual([
      [5, 3],
      [6, 3],
    ])
    const [{ case: first, culprit, signalType }] = results
    const solved = mystery('solve - --json', JSON.stringify(first))
    expect(solved.status).toBe(0)
    expect(solved.json()).toMatchObject({ culprits: [culprit], tier: 3, signalType })
  })

  it('prints the metrics and then the signal', () => {
    expect(mystery('--seed 1 --difficulty medium -v').stdout).toMatch(
      /DIFFICULTY METRICS\n +Tier: +2[^]*SIGNAL ANALYSIS\n +Type: +\w+\n +Strength: +\w+/,
    )
  })

  it('lists the choices for an unknown difficulty', () => {
    expect(mystery('--difficulty brutal --json')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('challenging, expert, easy'),
    })
  })

  it('exits 1 for several culprits, and 2 for a malformed card', () => {
    const several = mystery('--json solve -', JSON.stringify(tinyCase([log(CELLAR, 2, CAL)])))
    expect([several.status, several.json()]).toMatchObject([1, { culprits: [0, 1], tier: null }])
    expect(mystery('solve -', JSON.stringify(tinyCase([log(8, 2)])))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('card 1'),
    })
  })

  it('fails the balance test of a profile that cannot be generated', () => {
    const file = join(scratchFolder(), 'model.json')
    writeFileSync(file, JSON.stringify(withProfile(4, { redHerrings: 0 })))
    const run = studio(['mystery', 'balance', '--count', '20', '--json', '--model', file])
    expect(run.status).toBe(1)
    expect(run.json().tiers.map(({ solvable }) => solvable)).toEqual([1, 1, 1, 0])
  })

  it('schedules the other dates past a profile that cannot be generated', () => {
    const file = join(scratchFolder(), 'model.json')
    writeFileSync(file, JSON.stringify(withProfile(1, { competingNarratives: true })))
    const run = studio(['mystery', 'schedule', '--from', '2027-03-01', '--json', '--model', file])
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('2027-03-01, tier 1') })
    expect(run.json()).toMatchObject({ results: { length: 6 }, errors: [{ date: '2027-03-01' }] })
  })

  it('schedules the same cases in every time zone', () => {
    const [east, west] = ['Pacific/Kiritimati', 'America/Los_Angeles'].map((zone) => {
      vi.stubEnv('TZ', zone)
      return mystery('schedule --from 2027-03-13 --days 3 --json')
    })
    expect(east.stdout).toBe(west.stdout)
    expect(east.json().results.map(({ date, tier }) => [date, tier])).toEqual([
      ['2027-03-13', 3],
      ['2027-03-14', 4],
      ['2027-03-15', 1],
    ])
  })

  it('migrates legacy labels, and keeps every other field', () => {
    expect(mystery('migrate - --json', '[{"difficulty":"hard","note":"x"}]').json()).toEqual({
      records: [{ difficulty: 4, note: 'x' }],
      migrated: [{ from: 'hard', to: 4, records: 1 }],
      errors: [],
    })
  })
})
