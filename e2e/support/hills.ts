import { strToU8, zipSync } from 'fflate'
import { replaceSample } from './sample'
import { expect } from './studio'

const TIERS = ['Easy', 'Normal', 'Hard', 'Expert']

/** A hill's score is its height, because its other two metrics have no weight. */
export const HILL_MODEL = {
  schemaVersion: 1,
  modelVersion: 'v1',
  rampPolicy: {
    allowCooldownInMain: true,
    cooldownMaxTierDrop: 1,
    allowConsecutiveCooldown: false,
    requireHardBeforeExpert: true,
  },
  overridePolicy: { noteRequiredMaxDelta: 1, reviewRequiredAboveDelta: 1, requireEvidenceForReview: true },
  metrics: [
    { id: 'height', column: 'height', label: 'Height', weight: 1, min: 0, max: 100 },
    { id: 'wind', column: 'wind', label: 'Wind', weight: 0, min: 0, max: 4 },
    { id: 'ice', column: 'ice', label: 'Ice', weight: 0, min: 0, max: 10 },
  ],
  tiers: TIERS.map((label, rank) => ({
    id: label.toLowerCase(),
    label,
    min: 25 * rank,
    max: rank === 3 ? 100 : 25 * rank + 24,
  })),
}

export function hill(id, name, height, fields = {}) {
  const cells = Object.entries({ height, wind: height / 5, ice: height % 11 }).map(([column, value]) => [
    column,
    String(value),
    value,
  ])
  return { id, name, class: 'curated', tags: [], content: { cells }, ...fields }
}

export const HILLS = [
  hill('mound', 'Mound', 10, { tags: ['snow'], stored: { tier: 'hard' } }),
  hill('slope', 'Slope', 30),
  hill('ridge', 'Ridge', 55, { tags: ['snow'] }),
  hill('peak', 'Peak', 80),
  hill('a/b 100%25?#é', '=1+1 <b>Crag</b>', 40),
  hill('__proto__', 'Knoll', 20),
]

/** Opens a project of one table game, whose main track climbs from Mound to Peak, and waits for its ratings. */
export async function openHills(page, items = HILLS, { placed = 4, files = {} } = {}) {
  const slots = items.slice(0, placed).map(({ id }) => ({ id, itemId: id }))
  const json = (value) => strToU8(JSON.stringify(value))
  const zip = zipSync({
    'index.json': json({ schemaVersion: 1, packs: [] }),
    'studio/project.json': json({ formatVersion: 1, name: 'Hill walks' }),
    'studio/games/hills/game.json': json({ type: 'table', name: 'Hills' }),
    'studio/games/hills/model.json': json(HILL_MODEL),
    'studio/games/hills/items.jsonl': strToU8(
      items.map((item, order) => JSON.stringify({ ...item, order })).join('\n'),
    ),
    'studio/games/hills/tracks/main.json': json({ id: 'main', title: 'The climb', order: 0, slots }),
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])),
  })
  // Served in place of the sample, which spares each journey an import and the measuring of the sample.
  await replaceSample(page, zip)
  await page.goto('#/library?game=hills')
  await expect(page.getByRole('table', { name: 'Hills' })).toBeVisible()
  await expect(page.getByText(/Measuring/)).toHaveCount(0)
}
