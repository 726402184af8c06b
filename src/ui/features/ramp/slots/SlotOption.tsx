import { useDraggable } from '@dnd-kit/core'
import clsx from 'clsx'
import { GripVertical, Pin as PinIcon } from 'lucide-react'
import { memo } from 'react'
import type { Finding } from '#core/finding'
import type { Pin } from '#core/ramp/pins'
import { slotName, type Ramp } from '#core/ramp/ramp'
import { labelOf } from '#core/term'
import { ItemPicture } from '../../../components/ItemPicture'
import { StandingBadge } from '../../../components/StandingBadge'
import { Badge } from '../../../kit/Badge'
import { formatNumber } from '../../../kit/format'
import { ToneIcon } from '../../../kit/Notice'
import rampStyles from '../ramp.module.css'
import type { Selection } from '../useSelection'
import type { DragPayload } from '../useSlotDrag'
import { boxOf, type SlotLayout } from './layout'
import styles from './slots.module.css'

interface SlotFacts {
  ramp: Ramp
  at: number
  cooldown: boolean
  pin: Pin | undefined
  /** It has left the chain of unlocks, in a track that has one. */
  side: boolean
  /** It is generated, in a track where not everything is. */
  generated: boolean
  /** Its gravest one. */
  finding: Finding | undefined
}

interface SlotOptionProps extends SlotFacts {
  domId: string
  layout: SlotLayout
  selection: Selection
  /** The selected slots are being dragged. */
  lifted: boolean
}

/** A slot as a row of the list, or as a card of the board. */
export const SlotOption = memo(function SlotOption({
  domId,
  layout,
  selection,
  lifted,
  ...facts
}: SlotOptionProps) {
  const { ramp, at } = facts
  const slot = ramp.track.slots[at]!
  const selected = selection.ids.has(slot.id)
  const payload: DragPayload = { slotIds: selected ? selection.ids : new Set([slot.id]) }
  const { setNodeRef, listeners } = useDraggable({ id: `slot ${slot.id}`, data: payload })
  return (
    <div
      ref={setNodeRef}
      id={domId}
      role="option"
      aria-selected={selected}
      aria-posinset={at + 1}
      aria-setsize={ramp.track.slots.length}
      aria-description={slot.chapter}
      className={clsx(
        layout.card ? styles.card : rampStyles.row,
        at === selection.cursor && rampStyles.cursor,
        lifted && selected && styles.lifted,
      )}
      style={boxOf(layout, { at, onto: true })}
      onClick={(event) => selection.select(at, event)}
      {...listeners}
    >
      {layout.card ? <Card {...facts} /> : <Cells {...facts} />}
    </div>
  )
})

const PIN_NAMES = { first: 'Pinned first', last: 'Pinned last', position: 'Pinned' }

function PinMark({ pin }: { pin: Pin }) {
  return <PinIcon role="img" aria-label={PIN_NAMES[pin]} className={styles.pin} />
}

function Tier({ ramp, at }: Pick<SlotFacts, 'ramp' | 'at'>) {
  const [standing, { itemId }] = [ramp.standings[at], ramp.track.slots[at]!]
  if (standing) return <StandingBadge standing={standing} />
  return <Badge tone={itemId ? 'error' : 'neutral'}>{itemId ? 'Missing' : 'Planned'}</Badge>
}

const Cells = memo(function Cells({ ramp, at, cooldown, pin, side, generated, finding }: SlotFacts) {
  const slot = ramp.track.slots[at]!
  const standing = ramp.standings[at]
  const name = slotName(ramp, at)
  return (
    <>
      {pin ? <PinMark pin={pin} /> : <GripVertical className={styles.grip} />}
      <span className={clsx(styles.number, 'muted')}>{at + 1}</span>
      <span className={clsx('truncate', rampStyles.name, !slot.itemId && 'muted')}>
        {name}{' '}
        {standing && standing.item.name !== name && <span className="muted">· {standing.item.name}</span>}
      </span>
      {finding && <ToneIcon tone={finding.severity} label={finding.message} />}
      {side && <Badge>Side</Badge>}
      {cooldown && <Badge>Cooldown</Badge>}
      {standing?.inEffect && <Badge tone="info">Override</Badge>}
      {generated && <Badge>Generated</Badge>}
      {slot.target !== undefined && slot.target !== standing?.effectiveTier && (
        <span className="muted small">Target: {labelOf(ramp.rubric.ladder, slot.target)}</span>
      )}
      <span className={styles.tier}>
        <Tier {...{ ramp, at }} />
      </span>
      <span className={rampStyles.figure}>{formatNumber(standing?.rating?.score)}</span>
    </>
  )
})

const Card = memo(function Card({ ramp, at, pin, finding }: SlotFacts) {
  const standing = ramp.standings[at]
  const { target } = ramp.track.slots[at]!
  const name = slotName(ramp, at)
  return (
    <>
      <div className={clsx(styles.picture, !standing && styles.vacant)} aria-hidden>
        {standing ? <ItemPicture standing={standing} /> : target && labelOf(ramp.rubric.ladder, target)}
      </div>
      <div className={styles.caption} title={name}>
        <span className="muted numeric">{at + 1}</span>
        <span className={clsx('truncate', rampStyles.name)}>{name}</span>
        {finding && <ToneIcon tone={finding.severity} label={finding.message} />}
        {pin && <PinMark pin={pin} />}
      </div>
      <div className={styles.caption}>
        <Tier {...{ ramp, at }} />
        <span className="muted numeric">{formatNumber(standing?.rating?.score)}</span>
      </div>
    </>
  )
})
