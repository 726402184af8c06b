import { Sparkles } from 'lucide-react'
import { tierCounts } from '#core/arrange/fill-proposal'
import type { Rubric } from '#core/rating'
import { sum } from '#core/statistics/summary'
import { count } from '#core/text'
import { Button } from '../../../kit/Button'
import { Notice, ProblemList } from '../../../kit/Notice'
import { Progress } from '../../../kit/Progress'
import type { useShortfall } from '../../generate/useShortfall'

interface ShortfallProps {
  rubric: Rubric
  /** By rank. */
  missing: readonly number[]
  isFiltered: boolean
  /** The track already holds every item of the library. */
  isExhausted: boolean
  /** How many items of the library have no measurement yet, and so may turn out to fit. */
  unmeasured: number
  generating: ReturnType<typeof useShortfall>
  onGenerate: () => void
}

/** What the library lacks for the quotas, with an offer to generate it. */
export function Shortfall({
  rubric,
  missing,
  isFiltered,
  isExhausted,
  unmeasured,
  generating,
  onGenerate,
}: ShortfallProps) {
  const { noun, game } = rubric
  const total = sum(missing)
  if (generating.running)
    return (
      <Progress
        label={`Generating ${count(total, noun)}`}
        {...generating.progress}
        onCancel={generating.cancel}
      />
    )
  if (total === 0) return null
  if (unmeasured > 0) return <Notice>Still measuring {count(unmeasured, noun)} of the library.</Notice>
  const offer = game.hasGenerator && (
    <Button size="sm" icon={Sparkles} onClick={onGenerate}>
      Generate {count(total, noun)}
    </Button>
  )
  return (
    <>
      <Notice tone="warning" actions={offer}>
        {isExhausted && `Every ${noun} is already in this track. `}
        {isFiltered && !isExhausted ? 'With this filter, the' : 'The'} library lacks{' '}
        {tierCounts(missing, rubric)} {noun}
        {total === 1 ? '' : 's'}.
      </Notice>
      <ProblemList tone="warning" title="The generator fell short" problems={generating.problems} />
    </>
  )
}
