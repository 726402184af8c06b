import clsx from 'clsx'
import { useMemo } from 'react'
import { introductionsOf } from '#core/ramp/mechanics'
import { slotName, type Ramp } from '#core/ramp/ramp'
import { count, list } from '#core/text'
import { ToneIcon } from '../../../kit/Notice'
import { Tooltip } from '../../../kit/Tooltip'
import styles from './chart.module.css'

/** Where each mechanic first appears. */
export function MechanicStrip({ ramp, onSelect }: { ramp: Ramp; onSelect: (slot: number) => void }) {
  const introductions = useMemo(() => introductionsOf(ramp), [ramp])
  if (ramp.rubric.mechanics.length === 0) return null
  return (
    <div role="group" aria-label="First appearances" className={styles.strip}>
      <span className="muted">
        {introductions.length > 0 ? 'First appears' : 'No solution uses a mechanic yet.'}
      </span>
      {introductions.map(({ slot, mechanics }) => {
        const names = mechanics.map(({ label }) => label)
        const crowded = names.length > 1
        const lesson = crowded
          ? `${count(names.length, 'mechanic')} at once: ${list(names)}. Players learn best one at a time`
          : names[0]
        return (
          <Tooltip key={slot} content={`“${slotName(ramp, slot)}” introduces ${lesson}.`}>
            <button
              type="button"
              className={clsx(styles.chip, crowded && styles.crowded)}
              onClick={() => onSelect(slot)}
            >
              <b>{slot + 1}</b>{' '}
              {names.length > 2 ? `${names[0]} + ${names.length - 1} more` : names.join(' + ')}
              {crowded && <ToneIcon tone="warning" label="Several at once" />}
            </button>
          </Tooltip>
        )
      })}
    </div>
  )
}
