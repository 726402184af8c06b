import { ok } from '#core/result'
import type { BatchRequest, GeneratorView } from '#ui/catalogue/view'
import { generateInParallel } from '#ui/features/generate/batch'
import { Select } from '#ui/kit/Field'
import { MYSTERY, SIGNAL_TERMS, SIGNALS, TIER_IDS, TIERS, type Signal } from '../../engine/terms'
import { identityOf } from '../../engine/wording'
import type { MysteryGame } from '../../game'
import { mysteryTasks } from '../cases'

export const generator: GeneratorView<MysteryGame, BatchRequest & { signal?: Signal }> = {
  description: 'Each has exactly one possible culprit. The same seed always gives the same case.',
  bulk: { maxCount: 1000 },
  defaultCount: 5,
  maxSeed: 1e14,

  generate(request, { rubric: { model }, signal, onItem }) {
    const tier = TIERS.find((each) => TIER_IDS[each] === request.tier)!
    return generateInParallel(request.count, onItem, async (index) => {
      const seed = Number(request.seed) + index
      const input = { model, tier, signal: request.signal, seed, count: 1 }
      const made = await mysteryTasks.run('generate', input, { signal })
      if (!made.ok) return made
      const { case: content, signalType, metrics } = made.value[0]!
      return ok({
        ...identityOf(content),
        content,
        source: { generator: MYSTERY, tier, seed },
        caption: `${SIGNAL_TERMS[signalType].label}, seed ${seed}, ${metrics.cardsRead} cards read`,
      })
    })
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
