import { unscoredIn, type Spread } from '#core/spread'
import { tierColor } from './TierBadge'
import styles from './TierBar.module.css'

/** Each tier's share of some items, and in grey those without a score. It is a decoration: put the figures beside it. */
export function TierBar({ spread }: { spread: Spread }) {
  const { tiers, waiting } = spread
  const unscored = waiting + unscoredIn(spread)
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
