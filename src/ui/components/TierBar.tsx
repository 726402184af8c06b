import type { Spread } from '#core/spread'
import { tierColor } from './TierBadge'
import styles from './TierBar.module.css'

/** Each tier's share of some items, and in grey those without a score. It is a decoration: put the figures beside it. */
export function TierBar({ spread: { tiers, waiting, unsolvable, undecided, invalid } }: { spread: Spread }) {
  const unscored = waiting + unsolvable + undecided + invalid
  return (
    <div className={styles.bar} aria-hidden>
      {tiers.map(
        (amount, rank) =>
          amount > 0 && (
            <i key={rank} style={{ flexGrow: amount, background: tierColor(rank, tiers.length) }} />
          ),
      )}
      {unscored > 0 && <i style={{ flexGrow: unscored }} />}
    </div>
  )
}
