import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { modelChanges } from '#core/model-changes'
import { SETTING_NAMES as levels } from '#games/levels/ui/settingNames'
import { SETTING_NAMES as mystery } from '#games/mystery/ui/settingNames'
import { SETTING_NAMES as sudoku } from '#games/sudoku/ui/settings/settingNames'
import { inEditorWords, settingTrail, settingValue, vocabularyOf } from '#ui/features/model/settingWords'

const sampleModel = (id) => JSON.parse(readFileSync(`public/data/studio/games/${id}/model.json`, 'utf8'))
const SAMPLES = { own: sampleModel('cold-storage'), table: sampleModel('lantern-leap') }

function told(gameId, change) {
  const game = catalogue.find(({ id }) => id === gameId)
  const before = game.bundledModel ?? SAMPLES[gameId]
  const vocabulary = vocabularyOf(game, [before], { levels, mystery, sudoku }[gameId])
  const after = structuredClone(before)
  change(after)
  return modelChanges(before, after).map((each) => {
    const [was, now] = ['before', 'after'].map((side) => settingValue(each, side, vocabulary))
    return `${settingTrail(each, vocabulary).join(' › ')}: ${was} → ${now}`
  })
}

test.each([
  ['levels', (model) => (model.rampPolicy.cooldownMaxTierDrop = 2), 'Ramp policy › Deepest cooldown: 1 → 2'],
  [
    'levels',
    (model) => (model.normalization.visitedNodes.max = 5000),
    'Ranges › States explored › To: 4,000 → 5,000',
  ],
  [
    'levels',
    (model) => delete model.normalization.visitedNodes.scale,
    'Ranges › States explored › Scale: Log → Linear',
  ],
  ['levels', (model) => (model.fromAnotherTool = true), 'From another tool: – → On'],
  ['sudoku', (model) => (model.contract.disabled = ['X_WING']), 'Techniques not in use: None → X-Wing'],
  ['sudoku', (model) => (model.contract.tiers[1].clues.min = 29), 'Tiers › Skilled › Clues › From: 30 → 29'],
  [
    'mystery',
    (model) => (model.profiles[2].name = 'two_rooms'),
    'Tier profiles › Tier 2 › Name: Standard → two_rooms',
  ],
  ['own', (model) => (model.rules = { template: 'maze' }), 'Rules › Template: sokoban → maze'],
  [
    'table',
    (model) => (model.metrics[2].inverted = true),
    'Metrics › Widest gap › Higher is easier: Off → On',
  ],
])('a change to the %s model is told in the editor’s words (%#)', (gameId, change, words) => {
  expect(told(gameId, change)).toEqual([words])
})

test.each([
  ['profiles["2"].name', 'Tier profiles › Tier 2 › Name'],
  ['rampPolicy', 'Ramp policy'],
  ['Tier 4', 'Tier 4'],
  ['time limit (s)', 'time limit (s)'],
  [undefined, undefined],
])('a model that is refused at %s is told where in the editor’s words', (place, words) => {
  const vocabulary = vocabularyOf(undefined, [], mystery)
  expect(inEditorWords({ place, cause: 'Wrong' }, vocabulary)).toEqual({ place: words, cause: 'Wrong' })
})

function clearEveryValue(value) {
  for (const [key, inner] of Object.entries(value)) {
    const holdsFields = typeof inner === 'object' && [inner].flat().every((one) => one.constructor === Object)
    if (holdsFields) clearEveryValue(inner)
    else if (key !== 'id') delete value[key]
  }
}

test.each(catalogue.map(({ id }) => id))('no setting of %s is shown as a path, an id or JSON', (gameId) => {
  const lines = told(gameId, clearEveryValue)
  expect(lines.length).toBeGreaterThan(30)
  expect(lines.filter((line) => /[a-z][A-Z]|\w_\w|[a-z]\.[a-z]|[[\]{}"]/.test(line))).toEqual([])
})
