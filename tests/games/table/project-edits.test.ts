import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { formats } from '#app/formats'
import { calibrate } from '#core/calibration'
import { unwrap } from '#core/result'
import { previewImport } from '#games/table/engine/preview'
import { proposeModel } from '#games/table/engine/proposal'
import { importSheet } from '#games/table/project/edits'
import { readPlaytest } from '#imports/playtest/import'
import { calibrationRequest, targetsIn } from '#project/calibration'
import { applyEdit } from '#project/edit'
import { freeGameId } from '#project/edits/games'
import { describeItem, removeItems } from '#project/edits/items'
import { setOverride } from '#project/edits/overrides'
import { overrideFromPlaytest } from '#project/edits/playtests'
import { parseProject } from '#project/files/read'
import { writeProject } from '#project/files/write'
import { measureProject } from '#project/measure'
import { observedIn } from '#project/observed'
import { winRateEstimator, orderingsIn } from '#project/orderings'
import { likeliestGame } from '#project/playtest-game'
import { playtests } from '#project/playtests'
import { emptyProject, itemsOf } from '#project/project'
import { comparisonIn } from '#project/score-comparison'
import { withSheet } from './sheets'

const lines = (header, rowOf, length = 12) =>
  [header, ...Array.from({ length }, (_, at) => rowOf(at + 1))].join('\n')
const SHEET = lines('id,enemies,trees', (n) => `${n},${n},${(n * 5) % 3}`)
const RESULTS = lines('level,attempts,wins', (n) => `Level ${n},200,${n === 2 ? 10 : 200 - 14 * n}`, 11)

async function played() {
  const [{ playtest }] = unwrap(unwrap(await readPlaytest('results.csv', `${RESULTS}\nBonus,50,25`)).result)
  const { project } = applyEdit(await withSheet(emptyProject(catalogue, 'Test'), SHEET), (draft) =>
    playtests.put(draft, 'hop', playtest),
  )
  return { project, playtest, ratings: await measureProject(project) }
}

test('a newer sheet keeps tracks, overrides and the model, and unchanged items stay the same records', async () => {
  const first = await withSheet(emptyProject(catalogue, 'Test'), SHEET)
  const { project } = applyEdit(first, (draft) =>
    setOverride(draft, 'hop:3', { tier: 'hard', note: 'Tricky' }),
  )
  const newer = SHEET.replace('3,3,0', '3,9,0').replace('12,12,0', '13,1,1')
  const next = await withSheet(project, newer, { keepTracks: true })
  expect([next.tracks, next.overrides, next.games]).toEqual([
    project.tracks,
    project.overrides,
    project.games,
  ])
  expect(next.items.get('hop:1')).toBe(project.items.get('hop:1'))
  expect(next.items.get('hop:3').content.cells[1]).toEqual(['enemies', '9', 9])
  expect(
    itemsOf(next, 'hop')
      .slice(-2)
      .map(({ id }) => id),
  ).toEqual(['13', '12'])
  expect((await withSheet(project, newer, { removeMissing: true })).items.has('hop:12')).toBe(false)
})

test('a name typed in the studio stays until the sheet changes that name', async () => {
  const named = lines('id,name,enemies', (n) => `${n},Room ${n},${n * n}`)
  const first = await withSheet(emptyProject(catalogue, 'Test'), named)
  const { project } = applyEdit(first, (draft) => describeItem(draft, 'hop:3', { name: 'Mine' }))
  const nameAfter = async (row) =>
    (await withSheet(project, named.replace('3,Room 3,9', row))).items.get('hop:3').name
  expect([await nameAfter('3,Room 3,10'), await nameAfter('3,Cellar,9')]).toEqual(['Mine', 'Cellar'])
})

test('a game whose levels were all removed keeps its first model as a version', async () => {
  const first = await withSheet(emptyProject(catalogue, 'Test'), SHEET)
  const { model } = first.games.get('hop')
  const { project } = applyEdit(first, (draft) => {
    removeItems(draft, first.items.keys())
    importSheet(draft, 'hop', {
      levels: [],
      recipe: {},
      model: { ...model, metrics: model.metrics.slice(1) },
    })
  })
  expect(project.games.get('hop').earlierModels).toEqual([model])
})

test('a sheet of other metrics becomes a second game, and both survive the folder', async () => {
  const project = await withSheet((await played()).project, 'id,bombs\n1,4\n2,9')
  const reopened = unwrap(
    parseProject(formats, writeProject(formats, project, await measureProject(project)), { name: 'Test' }),
  )
  for (const id of ['hop', 'hop-2']) {
    expect(reopened.games.get(id)).toEqual(project.games.get(id))
    expect(itemsOf(reopened, id)).toEqual(itemsOf(project, id))
  }
  expect(playtests.get(reopened, 'hop')).toEqual(playtests.get(project, 'hop'))
  expect(freeGameId(project, 'Levels')).toBe('levels-2')
})

test('a sheet finds the game that so far has only its results', async () => {
  const games = [
    { id: 'beta', model: proposeModel([]), levels: [], played: [{ level: 'Level 1' }, { level: 'Level 2' }] },
  ]
  const { into, sheet } = unwrap(await previewImport(SHEET, { games }))
  expect([into, sheet.model.metrics.length]).toEqual(['beta', 2])
})

test('results find their game and its items, and keep what matches none', async () => {
  const { project, playtest } = await played()
  expect(likeliestGame(project, playtest)).toBe('hop')
  expect(observedIn(project, 'hop').byItem.size).toBe(11)
  expect(observedIn(project, 'hop').unmatched).toEqual(['Bonus'])
})

test('an outlier drafts an override with its figures', async () => {
  const { project, ratings } = await played()
  const [point] = comparisonIn(project, ratings, 'hop').points.sort((a, b) => b.gap - a.gap)
  const { overrides } = applyEdit(project, (draft) => overrideFromPlaytest(draft, point)).project
  expect(overrides.get('hop:2')).toMatchObject({
    tier: 'expert',
    evidence: [{ text: expect.stringContaining('Wins: 10 of 200 attempts') }],
  })
})

test('calibration fits the win rate as ease', async () => {
  const { project, ratings } = await played()
  const [target] = targetsIn(project, 'hop')
  const { examples, ...request } = calibrationRequest(project, ratings, 'hop', target, false)
  const { scoring } = unwrap(calibrate({ ...request, examples: examples.toSpliced(1, 1) }))
  expect(scoring.parts[0]).toMatchObject({ weight: expect.closeTo(1, 1), metrics: [{ inverted: false }] })
})

test('a forecast uses observed rates, and estimates the rest from the score', async () => {
  const { project, ratings } = await played()
  const levels = winRateEstimator(project, ratings, 'hop').winRatesOf(orderingsIn(project, 'hop')[0].stops)
  expect(levels[4]).toMatchObject({ observed: true, winRate: expect.closeTo(0.65, 2) })
  expect(levels[11].observed).toBe(false)
  expect(levels[11].winRate).toBeLessThan(levels[0].winRate)
})
