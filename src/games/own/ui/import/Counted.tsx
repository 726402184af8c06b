import { capitalise } from '#core/text'
import { formatNumber } from '#ui/kit/format'
import { Section } from '#ui/kit/Layout'
import { Facts } from '#ui/kit/Stat'
import type { OwnModel } from '../../engine/model'
import type { LevelPreview } from '../../engine/sources/preview'
import { useLegend } from '../board/useLegend'

const MOST_SHOWN = 60

/** What each level has without being solved, from the least to the most of it. */
export function Counted({ counted, model }: Pick<LevelPreview, 'counted'> & { model: OwnModel }) {
  const legend = new Map(Object.entries(useLegend(model)))
  return (
    <Section title="Counted in each level">
      <Facts
        facts={counted.slice(0, MOST_SHOWN).map(({ id, label, min, max }) => ({
          label: capitalise(legend.get(id)?.name ?? label),
          value: max > min ? `${formatNumber(min)} to ${formatNumber(max)}` : formatNumber(min),
        }))}
      />
      {counted.length > MOST_SHOWN && (
        <p className="muted small">And {formatNumber(counted.length - MOST_SHOWN)} more.</p>
      )}
    </Section>
  )
}
