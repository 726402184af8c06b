import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { unwrap } from '#core/result'
import { perform } from '#core/standing'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { putOverride, setOverride } from '#project/edits/overrides'
import { addTrack } from '#project/edits/tracks'
import { measureProject } from '#project/measure'
import { metricsSheet } from '#project/metrics-sheet'
import { impactOf, withModel } from '#project/model-impact'
import { emptyProject, itemsOf, rubricIn } from '#project/project'
import { standingOf } from '#project/standing'
import { toyRubric } from '../core/toy-game'

const HEIGHTS = { mound: 10, slope: 30, ridge: 55, peak: 80 }

/** Four tiers that start at these scores, where a hill's score is its height. */
function modelWith(starts, policies = {}) {
  return {
    ...toyRubric(policies).model,
    metrics: [{ id: 'height', column: 'height', label: 'Height', weight: 1, min: 0, max: 100 }],
    tiers: ['easy', 'normal', 'hard', 'expert'].map((id, rank) => ({
      id,
      label: id,
      min: starts[rank],
      max: (starts[rank + 1] ?? 101) - 1,
    })),
  }
}

const QUARTERS = [0, 25, 50, 75]
const edited = (project, edit) => applyEdit(project, edit).project
const rated = async (project) => ({ project, ratings: await measureProject(project) })
const impact = async (project, model) =>
  impactOf('hills', await rated(project), await rated(withModel(project, 'hills', model)))
const names = (shifts) =>
  shifts.map(({ before, after }) => `${before.item.id} ${before.effectiveTier} ${after.effectiveTier}`)

const hills = edited(emptyProject(catalogue, 'Hills'), (draft) => {
  const ids = Object.keys(HEIGHTS)
  draft.put('games', 'hills', {
    id: 'hills',
    type: 'table',
    name: 'Hills',
    model: modelWith(QUARTERS),
    earlierModels: [],
  })
  addItems(
    draft,
    'hills',
    ids.map((id) => ({ id, name: id, content: { cells: [['height', String(HEIGHTS[id]), HEIGHTS[id]]] } })),
  )
  addTrack(draft, { game: 'hills', id: 'main', title: 'Main', slots: ids.map((id) => ({ id, itemId: id })) })
})

test('bounds that move no item across them change nothing', async () => {
  expect(await impact(hills, modelWith([0, 20, 45, 70]))).toEqual({
    items: 4,
    rescored: 0,
    moved: [],
    ramps: [],
    staled: [],
    needReview: [],
  })
})

test('a moved tier is listed with the ramp that it breaks', async () => {
  const { moved, ramps } = await impact(hills, modelWith([0, 25, 60, 75]))
  expect(names(moved)).toEqual(['ridge hard normal'])
  expect(ramps[0].broken.map(({ code }) => code)).toEqual(['ramp/expert-before-hard', 'ramp/spike'])
})

test('an approval goes stale only with a model that moves its measured tier', async () => {
  let project = edited(hills, (draft) =>
    setOverride(draft, 'hills:mound', {
      tier: 'hard',
      note: 'Icy.',
      evidence: [{ title: 'Falls', text: 'Nine of ten.' }],
    }),
  )
  for (const [kind, by] of [
    ['requested', 'Designer'],
    ['approved', 'Reviewer'],
  ]) {
    const item = project.items.get('hills:mound')
    const standing = standingOf(project, item, (await measureProject(project))(item))
    project = edited(project, (draft) =>
      putOverride(draft, unwrap(perform(standing, { kind, by, at: '2026-01-01T00:00:00Z' }))),
    )
  }
  expect(await impact(project, modelWith([0, 24, 50, 75]))).toMatchObject({ staled: [], moved: [] })
  const { staled } = await impact(project, modelWith([0, 1, 2, 3]))
  expect(staled.map(({ after }) => [after.item.id, after.measuredTier])).toEqual([['mound', 'expert']])
})

test('a stricter policy names the overrides that now need an approval', async () => {
  const project = edited(hills, (draft) =>
    setOverride(draft, 'hills:mound', { tier: 'normal', note: 'Icy.' }),
  )
  const strict = modelWith(QUARTERS, { override: { noteRequiredMaxDelta: 0, reviewRequiredAboveDelta: 0 } })
  expect(names((await impact(project, strict)).needReview)).toEqual(['mound normal easy'])
})

test('the sheet of raw metrics holds nothing that is derived from them', async () => {
  const ratings = await measureProject(hills)
  const standings = itemsOf(hills, 'hills').map((item) => standingOf(hills, item, ratings(item)))
  expect(metricsSheet(rubricIn(hills, 'hills').scoring, standings.slice(0, 2))).toEqual([
    ['id', 'name', 'height'],
    ['mound', 'mound', 10],
    ['slope', 'slope', 30],
  ])
})
