import { useDraggable } from '@dnd-kit/core'
import clsx from 'clsx'
import { GripVertical, Pin } from 'lucide-react'
import type { Finding } from '#core/finding'
import { slotName, type Ramp } from '#core/ramp/ramp'
import { labelOf } from '#core/term'
import { StandingBadge } from '../../components/StandingBadge'
import { Badge } from '../../kit/Badge'
import { formatNumber } from '../../kit/format'
import { ToneIcon } from '../../kit/Notice'
import styles from './ramp.module.css'
import type { Selection } from './useSelection'
import type { DragPayload } from './useSlotDrag'

export const ROW_HEIGHT = 32

interface SlotRowProps {
  domId: string
  ramp: Ramp
  at: number
  cooldown: boolean
  /** Its gravest one. */
  finding: Finding | undefined
  selection: Selection
  /** The selected slots are being dragged. */
  lifted: boolean
}

export function SlotRow({ domId, ramp, at, cooldown, finding, selection, lifted }: SlotRowProps) {
  const slot = ramp.track.slots[at]!
  const standing = ramp.standings[at]
  const selected = selection.ids.has(slot.id)
  const payload: DragPayload = { slotIds: selected ? selection.ids : new Set([slot.id]) }
  const { setNodeRef, listeners } = useDraggable({ id: `slot ${slot.id}`, data: payload })
  const name = slotName(ramp, at)
  return (
    <div
      ref={setNodeRef}
      id={domId}
      role="option"
      aria-selected={selected}
      aria-posinset={at + 1}
      aria-setsize={ramp.track.slots.length}
      className={clsx(
        styles.row,
        at === selection.cursor && styles.cursor,
        lifted && selected && styles.lifted,
      )}
      style={{ top: at * ROW_HEIGHT, height: ROW_HEIGHT }}
      onClick={(event) => selection.select(at, event)}
      {...listeners}
    >
      {slot.pinned ? (
        <Pin role="img" aria-label="Pinned" className={styles.pin} />
      ) : (
        <GripVertical className={styles.grip} />
      )}
      <span className={clsx(styles.figure, 'muted')}>{at + 1}</span>
      <span className={clsx('truncate', styles.name, !slot.itemId && 'muted')}>
        {name}{' '}
        {standing && standing.item.name !== name && <span className="muted">· {standing.item.name}</span>}
      </span>
      {finding && <ToneIcon tone={finding.severity} label={finding.message} />}
      {cooldown && <Badge>Cooldown</Badge>}
      {standing?.inEffect && <Badge tone="info">Override</Badge>}
      {standing?.item.class === 'generated' && <Badge>Generated</Badge>}
      {slot.target !== undefined && slot.target !== standing?.effectiveTier && (
        <span className="muted small">Target: {labelOf(ramp.rubric.ladder, slot.target)}</span>
      )}
      <span className={styles.tier}>
        {standing ? (
          <StandingBadge standing={standing} />
        ) : (
          <Badge tone={slot.itemId ? 'error' : 'neutral'}>{slot.itemId ? 'Missing' : 'Planned'}</Badge>
        )}
      </span>
      <span className={styles.figure}>{formatNumber(standing?.rating?.score)}</span>
    </div>
  )
}
