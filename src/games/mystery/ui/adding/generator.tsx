import type { BatchRequest, GeneratorView } from '#ui/catalogue/view'
import { Select } from '#ui/kit/Field'
import { MYSTERY, SIGNAL_TERMS, SIGNALS, TIER_IDS, TIERS, type Signal } from '../../engine/terms'
import { identityOf } from '../../engine/wording'
import type { MysteryGame } from '../../game'
import { mysteryTasks } from '../cases'

export const generator: GeneratorView<MysteryGame, BatchRequest & { signal?: Signal }> = {
  description: 'Each has exactly one possible culprit. The same seed always gives the same case.',
  bulk: { maxCount: 1000 },
  live: true,
  defaultCount: 5,
  maxSeed: 1e14,

  // A case is made so quickly that one task for the whole batch beats one for each.
  async generate(request, { rubric: { model }, signal, onProgress, onItem }) {
    const tier = TIERS.find((each) => TIER_IDS[each] === request.tier)!
    const input = { ...request, model, tier, seed: Number(request.seed) }
    const made = await mysteryTasks.run('generate', input, { signal, onProgress })
    if (!made.ok) return made.problems
    const items = made.value.map(({ case: content, seed, signalType, metrics }) => ({
      ...identityOf(content),
      content,
      source: { generator: MYSTERY, tier, seed },
      caption: `${SIGNAL_TERMS[signalType].label}\nSeed ${seed}, ${metrics.cardsRead} cards read`,
    }))
    await Promise.all(items.map((item, index) => onItem(index, item)))
    return []
  },

  Fields: ({ request, onChange }) => (
    <Select
      label="Signal"
      value={request.signal ?? ''}
      options={[
        { value: '' as const, label: 'The tier’s mix' },
        ...SIGNALS.map((value) => ({ value, label: SIGNAL_TERMS[value].label })),
      ]}
      onChange={(signal) => onChange({ ...request, signal: signal || undefined })}
    />
  ),
}
