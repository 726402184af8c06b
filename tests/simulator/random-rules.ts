import { usesSignals } from '#adaptive/rules'
import { seededRandom } from '#core/random'
import { PRESETS } from '#simulator/engine/presets'
import { settingsOf, withField } from '#simulator/engine/settings'

/** Edits that sliders seldom reach: bounds that clamp, long windows, and tables of the designer's own. */
const ODDITIES = [
  ['bounds', { minimum: 0.45, start: 0.5, maximum: 0.55 }],
  ['bounds', { minimum: 0, start: 1, maximum: 1 }],
  ['rateLimit.levels', 25],
  ['rateLimit.seconds', 7200],
  ['rateLimit.method', 'every-nth'],
  ['streak.length', 30],
  ['grace.breakHours', 1.5],
  ['time.fastUnder', 7.25],
  ['quit.immediate', false],
  ['quit.earnsRewards', true],
  ['hints.frequencyAttempts', 1],
  [
    'activities.own',
    [
      {
        name: 'Memory | <b>*pairs*</b>',
        bands: [
          { from: 0, pairs: 3, timed: false, theme: 'farm' },
          { from: 0.47, pairs: 4.5, timed: false, theme: '[sea](x)' },
          { from: 0.95, pairs: 8, timed: true, theme: 'space' },
        ],
      },
    ],
  ],
] as const

export function randomRules(seed) {
  const random = seededRandom('rules', seed)
  let rules = random.pick([...PRESETS.values()])
  const edits = settingsOf(rules).map(({ path, min, max, step }) => {
    const value = random.chance(0.15) ? 0 : min + step * random.int(0, Math.round((max - min) / step))
    return [path, Number(value.toFixed(2))] as const
  })
  const oddities = ODDITIES.filter(([path]) => usesSignals(rules) || /^(bounds|hints|activities)/.test(path))
  for (const [path, value] of [...edits, ...oddities]) {
    const changed = random.chance(0.3) && withField(rules, path, value)
    if (changed && changed.ok) rules = changed.value
  }
  return rules
}
