import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import type { Term } from '../../core/game'
import { rankOf } from '../../core/rating'
import styles from './Badge.module.css'
import { tierColor } from './colors'
import tones from './tones.module.css'

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error'

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}) {
  return (
    <span className={clsx(styles.badge, tones[tone])}>
      {Icon && <Icon />}
      {children}
    </span>
  )
}

/** A tier by name, colour and a staircase that is filled up to its rank. With no tier, a dash. */
export function TierBadge({ ladder, tier }: { ladder: readonly Term[]; tier: string | undefined }) {
  if (tier === undefined) return <span className="muted">–</span>
  const rank = rankOf(ladder, tier)
  const steps = ladder.length
  return (
    <span
      className={clsx(styles.badge, styles.tier)}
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
