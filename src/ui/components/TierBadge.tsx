import clsx from 'clsx'
import type { CSSProperties } from 'react'
import { rankOf } from '#core/rating'
import type { Term } from '#core/term'
import { scalePosition } from '#core/tier-scale'
import badge from '../kit/Badge.module.css'
import styles from './TierBadge.module.css'

/** The colour of a rank on a ladder of any length. A rank that is not on the ladder is grey. */
export function tierColor(rank: number, ladderLength: number): string {
  if (rank < 0) return 'var(--line-control)'
  const position = scalePosition(rank, ladderLength)
  const stop = Math.floor(position)
  const beyond = Math.round((position - stop) * 100)
  if (beyond === 0) return `var(--tier-${stop})`
  return `color-mix(in oklch, var(--tier-${stop}), var(--tier-${stop + 1}) ${beyond}%)`
}

/** A tier by name, colour and a staircase that is filled up to its rank. With no tier, a dash. */
export function TierBadge({ ladder, tier }: { ladder: readonly Term[]; tier: string | undefined }) {
  if (tier === undefined) return <span className="muted">–</span>
  const rank = rankOf(ladder, tier)
  const steps = ladder.length
  return (
    <span
      className={clsx(badge.badge, styles.tier)}
      style={{ '--tier': tierColor(rank, steps) } as CSSProperties}
    >
      <svg
        viewBox={`0 0 ${steps * 3 - 1} 10`}
        width={Math.min(17, steps * 3 - 1)}
        height={10}
        preserveAspectRatio="none"
        aria-hidden
      >
        {ladder.map(({ id }, step) => {
          const height = 3 + (7 * step) / Math.max(1, steps - 1)
          return (
            <rect
              key={id}
              x={step * 3}
              y={10 - height}
              width={2}
              height={height}
              rx={0.5}
              opacity={step <= rank ? 1 : 0.25}
            />
          )
        })}
      </svg>
      {ladder[rank]?.label ?? tier}
    </span>
  )
}

export function tierLegend(ladder: readonly Term[]) {
  return ladder.map(({ label }, rank) => ({ label, color: tierColor(rank, ladder.length) }))
}
