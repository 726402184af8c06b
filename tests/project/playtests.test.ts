import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { decodeText } from '#core/text'
import { renameLevel } from '#games/levels/project/edits'
import { targetsIn } from '#project/calibration'
import { applyEdit } from '#project/edit'
import { removeGame } from '#project/edits/games'
import { setOverride } from '#project/edits/overrides'
import { addPlaytests, choosePlaytest, overrideFromPlaytest, renamePlaytest } from '#project/edits/playtests'
import { changeSlots } from '#project/edits/tracks'
import { parseZip } from '#project/files/zip'
import { findingsOf } from '#project/findings'
import { measureProject } from '#project/measure'
import { matchPlaytest, observedIn } from '#project/observed'
import { changesIn, likeliestPair } from '#project/playtest-changes'
import { playtestInUse, playtests, playtestsOf } from '#project/playtests'
import { itemsOf, rubricIn } from '#project/project'
import { parsePacket, requestPacket } from '#project/review/packet'
import { standingOf } from '#project/standing'
import { resultRows } from '#ui/features/playtests/results'
import { differing } from './gameFolder'
import { open, save } from './openAndSave'

const GAME = 'lantern-leap'
const LEGACY = `studio/playtests/${GAME}.json`
const released = unwrap(await parseZip(readFileSync('tests/frozen/project-1.zip')))
const files = new Map([...released].filter(([path]) => path.includes(GAME) || path === 'studio/project.json'))
const sample = open(files)
const edited = (project, ...edits) => edits.reduce((now, edit) => applyEdit(now, edit).project, project)
const adding =
  (...added) =>
  (draft) =>
    addPlaytests(draft, GAME, added)
const labels = (project) => playtestsOf(project, GAME).map(({ label }) => label)

function playtest(source, wins, more = {}) {
  const levels = Object.entries(wins).map(([level, won]) => ({ level, rows: 1, attempts: 1000, wins: won }))
  return { schemaVersion: 1, source, rows: levels.length, levels, oddRows: [], notes: [], ...more }
}
const [may, june] = [playtest('may.csv', { '1-1': 500 }), playtest('june.csv', { '1-1': 600 })]
const parts = ['1.0', '1.1'].map((build, at) =>
  playtest('june.csv', { '1-1': 100 + at }, { part: `build ${build}` }),
)

describe('several playtests', () => {
  const project = edited(sample, adding(may), adding(june, ...parts))

  test('an import comes into use, and keeps the earlier ones', async () => {
    expect(labels(project)).toEqual([
      'simulated-attempts.csv',
      'may.csv',
      'june.csv',
      'june.csv, build 1.0',
      'june.csv, build 1.1',
    ])
    expect(playtestInUse(project, GAME)).toMatchObject(june)
    const saved = await save(project)
    expect(saved.get(LEGACY)).toEqual(files.get(LEGACY))
    expect(playtestsOf(open(saved), GAME)).toEqual(playtestsOf(project, GAME))
  })

  test('the same results are not added twice, and others of the same name are told apart', () => {
    expect(applyEdit(project, adding(june, ...parts)).changes).toEqual([])
    const again = edited(
      project,
      adding({ ...may, source: 'may (1).csv' }),
      adding(playtestInUse(sample, GAME)),
    )
    expect(labels(again)).toEqual(labels(project))
    expect(playtestInUse(again, GAME).source).toBe('simulated-attempts.csv')
    expect(labels(edited(project, adding(playtest('may.csv', { '1-1': 1 })))).at(-1)).toBe('may.csv (2)')
  })

  test('two branches that each import one change no file in common', async () => {
    const base = await save(sample)
    const [ours, theirs] = await Promise.all([may, june].map((added) => save(sample, adding(added))))
    expect([differing(base, ours).length, differing(base, theirs).length]).toEqual([1, 1])
    expect(labels(open(new Map([...ours, ...theirs])))).toHaveLength(3)
  })

  test('removing the one in use goes back to the one used before', () => {
    const [, second, , part] = playtestsOf(project, GAME)
    const chosen = edited(
      project,
      (draft) => choosePlaytest(draft, second.id),
      (draft) => choosePlaytest(draft, part.id),
      (draft) => renamePlaytest(draft, second.id, ' Spring '),
    )
    expect(playtestInUse(chosen, GAME).part).toBe('build 1.0')
    expect(
      playtestInUse(
        edited(chosen, (draft) => playtests.remove(draft, part.id)),
        GAME,
      ).name,
    ).toBe('Spring')
  })

  test('all go with their game', () => {
    expect(edited(project, (draft) => removeGame(draft, GAME)).documents.size).toBe(0)
  })

  test('all follow a level’s new id', () => {
    const packs = open(released)
    const added = [1, 2].map((won) => playtest('a.csv', { 'last-train': won }))
    const renamed = edited(
      packs,
      (draft) => addPlaytests(draft, 'levels', added),
      (draft) => renameLevel(draft, 'last-train', { id: 'owl', name: 'Owl' }),
    )
    const wins = playtestsOf(renamed, 'levels').map(
      (held) => matchPlaytest(renamed, 'levels', held.playtest).byItem.get('owl').wins,
    )
    expect(wins).toEqual([1, 2])
  })

  test('a comparison starts from the parts of the file in use, or else from the whole files', () => {
    const pair = (held) =>
      likeliestPair(playtestsOf(held, GAME), playtestInUse(held, GAME)).map(({ label }) => label)
    expect(pair(project)).toEqual(['june.csv, build 1.0', 'june.csv, build 1.1'])
    expect(pair(edited(sample, adding(june, ...parts), adding(may)))).toEqual(['june.csv', 'may.csv'])
    expect(pair(edited(sample, adding(june), adding(may), adding(june, ...parts)))).toEqual(pair(project))
    expect(pair(sample)).toEqual([])
  })

  test('the frozen form opens, and loses no byte', async () => {
    const frozen = unwrap(await parseZip(readFileSync('tests/frozen/playtests-2.zip')))
    const opened = open(new Map([...files, ...frozen]))
    expect(labels(opened)).toEqual([
      'simulated-attempts.csv',
      'Spring',
      'june.csv',
      'june.csv, build 1.0',
      'june.csv, build 1.1',
    ])
    expect(playtestInUse(opened, GAME).source).toBe('june.csv')
    expect(differing(frozen, await save(opened)).filter((path) => frozen.has(path))).toEqual([])
  })
})

test('a comparison pairs two spellings of a level, and keeps those that one side lacks in their place', () => {
  const before = playtest('a.csv', { 'First Light': 800, '1-2': 800, Bonus_1: 500 })
  const after = playtest('b.csv', { '1-1': 400, 'bonus 1': 510, '1-3': 700 })
  const { levels } = changesIn(sample, GAME, [before, after], { basis: 'adjusted' })
  expect(levels.map(({ level, verdict }) => `${level} ${verdict}`)).toEqual([
    '1-1 harder',
    '1-2 only-before',
    'bonus 1 noise',
    '1-3 only-after',
  ])
})

test.each([
  ['as it was written', (text) => text],
  ['after a checkout that changed its line ends', (text) => text.replaceAll('\n', '\r\n')],
])('rows and ids that an earlier version stored are dropped: %s', async (_, respell) => {
  const text = respell(readFileSync('tests/frozen/playtest-with-rows-1.json', 'utf8'))
  const project = open(new Map([...files, [LEGACY, new TextEncoder().encode(text)]]))
  expect(project.files.has(LEGACY)).toBe(false)
  const saved = decodeText((await save(project)).get(LEGACY))
  expect(saved).not.toContain('example.com')
  expect(JSON.parse(saved)).toMatchObject({
    levels: JSON.parse(text).levels,
    oddRows: [{ rows: 1, examples: [{ line: 3 }] }],
    notes: [
      'column "room": This is taken as the level.',
      'line 5: The row is a heading, so it is left out.',
      '1 player id spelled in another way.',
    ],
  })
})

test('spikes and drop-off stay as played when the track is reordered, and no level vanishes with its slot', async () => {
  const rowsOf = (project) => resultRows(project, GAME, observedIn(project, GAME))
  const facts = (project) => rowsOf(project).map(({ name, spike, dropOff }) => [name, spike, dropOff])
  const reordered = edited(sample, (draft) =>
    changeSlots(draft, `${GAME}:main`, (slots) => slots.filter(({ itemId }) => itemId !== '1-8').reverse()),
  )
  expect(facts(reordered)).toEqual(facts(sample))
  expect(rowsOf(reordered).filter(({ inNoTrack }) => inNoTrack)).toMatchObject([{ name: 'The Blind Drop' }])
  expect(findingsOf(reordered, await measureProject(reordered))).toContainEqual({
    code: 'playtest/spike',
    about: ['1-8 at climb', expect.stringMatching(/^content /)],
    severity: 'warning',
    gameId: GAME,
    itemId: '1-8',
    message: expect.stringMatching(
      /^“The Blind Drop” is a spike: it takes simulated players 3\.\d times the attempts/,
    ),
  })
})

test('calibration aims at adjusted figures where there are any', () => {
  const project = edited(sample, adding({ ...may, levels: [{ ...may.levels[0], adjustedWinRate: 0.3 }] }))
  const [item] = itemsOf(project, GAME)
  const values = ['adjusted', 'raw'].map((basis) => targetsIn(project, GAME, basis)[0].valueOf(item))
  expect(values).toEqual([0.3, 0.5])
})

describe('an override drafted from a playtest', () => {
  const key = `${GAME}:1-8`
  const item = sample.items.get(key)
  const { ladder } = rubricIn(sample, GAME)
  const observation = observedIn(sample, GAME).byItem.get('1-8')
  const drafting = (observedTierRank) => (draft) =>
    overrideFromPlaytest(draft, { item, observation, score: 40, gap: 0, tierRank: 1, observedTierRank })
  const setting = (claim) => (draft) => setOverride(draft, key, claim)
  const noteAfter = (...edits) => edited(sample, ...edits).overrides.get(key).note
  const [easiest, hardest] = [{ tier: ladder[0].id }, { tier: ladder[3].id }]
  const OLD = 'Players find it harder than its measured tier.'

  test('never keeps a generated note about another tier', () => {
    expect(noteAfter(drafting(3))).toMatch(/find it harder/)
    expect(noteAfter(drafting(3), drafting(0))).toBe(noteAfter(drafting(0)))
    expect(noteAfter(drafting(0))).toMatch(/find it easier/)
    expect(noteAfter(drafting(3), setting(easiest))).toBe('')
    expect(noteAfter(drafting(3), setting(hardest))).toMatch(/find it harder/)
    expect(noteAfter(setting({ ...hardest, note: OLD }), drafting(0))).toMatch(/find it easier/)
  })

  test('keeps what the author typed', () => {
    expect(noteAfter(setting({ ...hardest, note: 'Unfair pit. ' }), drafting(0))).toBe('Unfair pit. ')
    expect(noteAfter(setting({ ...hardest, note: `${OLD} See the pit.` }), setting(easiest))).toBe(
      'See the pit.',
    )
  })

  test('takes its figures along in a review request', async () => {
    const project = edited(sample, drafting(3))
    const ratings = await measureProject(project)
    const sent = JSON.stringify(requestPacket(project, ratings, standingOf(project, item, ratings(item))))
    expect(unwrap(parsePacket(catalogue, JSON.parse(sent)))).toMatchObject({
      version: 1,
      observed: { spike: true, simulated: true, result: { attempts: 716, wins: 176 } },
    })
  })
})
