import { Ban, CircleHelp, CircleX } from 'lucide-react'
import type { Verdict } from '#core/game'
import type { Standing } from '#core/standing'
import { capitalise } from '#core/text'
import { Badge } from '../kit/Badge'
import { TierBadge } from './TierBadge'

const ICONS = { unsolvable: Ban, undecided: CircleHelp, invalid: CircleX }

export function VerdictBadge({ verdict }: { verdict: Exclude<Verdict, 'solved'> }) {
  return (
    <Badge tone={verdict === 'undecided' ? 'warning' : 'error'} icon={ICONS[verdict]}>
      {capitalise(verdict)}
    </Badge>
  )
}

/** The tier that an item counts as, or why it has none. */
export function StandingBadge({
  standing: { rating, rubric, effectiveTier },
}: {
  standing: Pick<Standing, 'rating' | 'rubric' | 'effectiveTier'>
}) {
  if (!rating) return <Badge>Measuring…</Badge>
  if (rating.awaitsScript) return <Badge>Not measured</Badge>
  if (rating.verdict !== 'solved' && effectiveTier === undefined)
    return <VerdictBadge verdict={rating.verdict} />
  return <TierBadge ladder={rubric.ladder} tier={effectiveTier} />
}
