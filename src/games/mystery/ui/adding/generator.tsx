import { count } from '#core/text'
import type { BatchRequest, GeneratorView } from '#ui/catalogue/view'
import { Select } from '#ui/kit/Field'
import type { MysteryModel } from '../../engine/model'
import { signalsOf } from '../../engine/profiles'
import { MYSTERY, SIGNAL_TERMS, TIER_IDS, TIERS, type Signal } from '../../engine/terms'
import { identityOf } from '../../engine/wording'
import type { MysteryGame } from '../../game'
import { mysteryTasks } from '../cases'

type CaseRequest = BatchRequest & { signal?: Signal }

/** A case with a signal that its tier never has would fit no profile, so a choice left from another tier lapses. */
function choiceIn(request: CaseRequest, model: MysteryModel) {
  const tier = TIERS.find((each) => TIER_IDS[each] === request.tier)!
  const offered = signalsOf(model.profiles[tier])
  return { tier, offered, signal: offered.find((each) => each === request.signal) }
}

export const generator: GeneratorView<MysteryGame, CaseRequest> = {
  description: 'Each has exactly one possible culprit. The same seed always gives the same case.',
  bulk: { maxCount: 1000 },
  live: true,
  defaultCount: 5,
  maxSeed: 1e14,

  // A case is made so quickly that one task for the whole batch beats one for each.
  async generate(request, { rubric: { model }, first, signal, onProgress, onItem }) {
    const { tier, signal: only } = choiceIn(request, model)
    const input = { model, tier, signal: only, count: request.count, seed: Number(request.seed) + first }
    const made = await mysteryTasks.run('generate', input, { signal, onProgress })
    if (!made.ok) return made.problems
    const items = made.value.map(({ case: content, seed, signalType, metrics }) => ({
      ...identityOf(content),
      content,
      source: { generator: MYSTERY, tier, seed },
      caption: `${SIGNAL_TERMS[signalType].label}\nSeed ${seed}, ${count(metrics.cardsRead, 'card')} read`,
    }))
    items.forEach((item, index) => onItem(first + index, item))
    return []
  },

  Fields({ rubric, request, onChange }) {
    const { offered, signal } = choiceIn(request, rubric.model)
    return (
      <>
        <Select
          label="Signal"
          value={signal ?? ''}
          options={[
            { value: '' as const, label: 'The tier’s mix' },
            ...offered.map((value) => ({ value, label: SIGNAL_TERMS[value].label })),
          ]}
          onChange={(chosen) => onChange({ ...request, signal: chosen || undefined })}
        />
        {request.mix && signal && (
          <p className="muted small">A tier that never has this signal keeps its own mix.</p>
        )}
      </>
    )
  },
}
