import { rankOf, type Rubric } from '#core/rating'
import { MAX_SCORE } from '#core/scoring'
import { labelOf } from '#core/term'
import { Row } from '../kit/Layout'
import { Meter } from '../kit/Progress'
import { tierColor } from './TierBadge'
import styles from './TierScale.module.css'

interface TierScaleProps {
  rubric: Rubric
  score: number | undefined
  tier: string | undefined
  /** An earlier score, marked with a hollow needle. */
  before?: number
}

/** Where a score lies among the tiers. It is a decoration: put the figure beside it. */
export function TierScale({ rubric: { ladder, scoring }, score, tier, before }: TierScaleProps) {
  const bands = scoring.tierBounds
  if (!bands) {
    return (
      <Row>
        <Meter share={(score ?? 0) / MAX_SCORE} color={tierColor(rankOf(ladder, tier), ladder.length)} />
      </Row>
    )
  }
  const at = (value: number) => ({ left: `${((value + 0.5) / (MAX_SCORE + 1)) * 100}%` })
  return (
    <div className={styles.scale} aria-hidden>
      {bands.map((band) => (
        <span
          key={band.tier}
          style={{
            flexGrow: band.max - band.min + 1,
            color: tierColor(rankOf(ladder, band.tier), ladder.length),
          }}
          data-current={band.tier === tier}
        >
          <small className="muted truncate">{labelOf(ladder, band.tier)}</small>
        </span>
      ))}
      {before !== undefined && <i className={styles.before} style={at(before)} />}
      {score !== undefined && <i style={at(score)} />}
    </div>
  )
}
