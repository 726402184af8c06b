import { useVirtualizer } from '@tanstack/react-virtual'
import clsx from 'clsx'
import { ArrowDown, ArrowUp, Pin, Plus, Trash2, type LucideIcon } from 'lucide-react'
import { useEffect, useEffectEvent, useId, useMemo, useRef, type RefObject } from 'react'
import type { Finding } from '#core/finding'
import { cooldownsOf } from '#core/ramp/pace'
import type { Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import { Button, IconButton } from '../../kit/Button'
import { Panel, Row } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { useShortcut } from '../../kit/shortcuts'
import styles from './ramp.module.css'
import { slotCommands } from './slotCommands'
import { ROW_HEIGHT, SlotRow } from './SlotRow'
import type { Selection } from './useSelection'
import type { SlotDrag } from './useSlotDrag'

interface SlotListProps {
  ramp: Ramp
  findings: readonly Finding[]
  selection: Selection
  drag: SlotDrag
}

const KEYS_HINT = 'Drag to reorder, or press Space, the arrows and Space. Shift or Ctrl selects several.'
/** A drag this near the list's edge scrolls it. */
const EDGE = 28

export function SlotList({ ramp, findings, selection, drag }: SlotListProps) {
  const { slots } = ramp.track
  const { dragged, preview } = drag
  const listId = useId()
  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- its functions are called here, and never passed on
  const rows = useVirtualizer({
    count: slots.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })
  const cooldowns = useMemo(() => cooldownsOf(ramp), [ramp])
  const worst = useMemo(() => {
    const errorsLast = findings.toSorted(
      (a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'),
    )
    return new Map(errorsLast.map((finding) => [finding.slot, finding]))
  }, [findings])
  const commands = slotCommands(ramp, selection, drag)
  const inView =
    dragged?.by === 'keyboard' ? Math.min(dragged.place?.at ?? 0, slots.length - 1) : selection.cursor
  useEffect(() => {
    if (inView >= 0) rows.scrollToIndex(inView)
  }, [rows, inView])
  usePointerPlace(scroller, ramp, drag)

  const none = selection.ids.size === 0
  const enabled = !none && !dragged
  useShortcut('alt+ArrowUp', () => commands.nudge(-1), { label: 'Move the slots up', enabled })
  useShortcut('alt+ArrowDown', () => commands.nudge(1), { label: 'Move the slots down', enabled })
  useShortcut(['Delete', 'Backspace'], commands.remove, { label: 'Remove the slots', enabled })
  useShortcut('p', commands.togglePin, { label: 'Pin or unpin the slots', enabled })
  useShortcut(['n', 'Insert'], commands.addEmpty, { label: 'Add an empty slot', enabled: !dragged })
  const visible = rows.getVirtualItems()
  const button = (icon: LucideIcon, label: string, keys: string, onClick: () => void) => (
    <IconButton size="sm" disabled={none} {...{ icon, label, keys, onClick }} />
  )
  const actions = (
    <>
      <Row gap={0} data-repeats>
        {button(ArrowUp, 'Move up', 'alt+ArrowUp', () => commands.nudge(-1))}
        {button(ArrowDown, 'Move down', 'alt+ArrowDown', () => commands.nudge(1))}
      </Row>
      {button(Pin, 'Pin or unpin', 'p', commands.togglePin)}
      {button(Trash2, 'Remove from the track', 'Delete', commands.remove)}
      <Button size="sm" icon={Plus} onClick={commands.addEmpty} data-repeats>
        Empty slot
      </Button>
    </>
  )
  const place = dragged?.place
  return (
    <Panel flush title={count(slots.length, 'slot')} actions={actions} className={styles.slots}>
      <div
        ref={scroller}
        role="listbox"
        aria-label="Slots"
        aria-multiselectable
        aria-describedby={`${listId}-status`}
        aria-activedescendant={
          visible.some(({ index }) => index === selection.cursor)
            ? `${listId}-${selection.cursor}`
            : undefined
        }
        tabIndex={0}
        className={styles.scroller}
        onKeyDown={commands.onKeyDown}
        onBlur={() => dragged?.by === 'keyboard' && drag.setDragged(undefined)}
      >
        <div className={styles.rows} style={{ height: rows.getTotalSize() }}>
          {visible.map(({ index }) => (
            <SlotRow
              key={slots[index]!.id}
              domId={`${listId}-${index}`}
              ramp={ramp}
              at={index}
              cooldown={cooldowns[index]!}
              finding={worst.get(index)}
              selection={selection}
              lifted={dragged !== undefined && 'slotIds' in dragged.payload}
            />
          ))}
          {place && (
            <div
              className={clsx(styles.dropMark, preview?.broken[0] && styles[preview.broken[0].severity])}
              style={{ top: Math.max(0, place.at * ROW_HEIGHT - 1), height: place.onto ? ROW_HEIGHT : 0 }}
            />
          )}
        </div>
      </div>
      <Row id={`${listId}-status`} role="status" aria-label="Drag" className={styles.status}>
        {dragged ? (
          <DropForecast drag={drag} />
        ) : (
          <span>
            {slots.length > 0 ? KEYS_HINT : 'Drag items here from the library, or let Fill choose them.'}
          </span>
        )}
      </Row>
    </Panel>
  )
}

/** What the drop would break, before it is made. */
function DropForecast({ drag: { dragged, preview } }: { drag: SlotDrag }) {
  if (!dragged?.place || !preview) return <span>Drop on the list, or press Escape.</span>
  const { payload, place } = dragged
  const landing =
    'slotIds' in payload ? preview.ramp.track.slots.findIndex(({ id }) => payload.slotIds.has(id)) : place.at
  const [first, ...others] = preview.broken
  const mends = preview.mended.length > 0 ? `, and mends ${count(preview.mended.length, 'problem')}` : ''
  return (
    <>
      <ToneIcon tone={first?.severity ?? 'success'} />
      <span className={styles.forecast}>
        At slot {landing + 1}: {first ? first.message : `breaks nothing${mends}.`}
        {others.length > 0 && ` And ${others.length} more.`}
      </span>
    </>
  )
}

/** Rows come and go as the list scrolls, so the place of a drop is worked out from the pointer's height. */
function usePointerPlace(
  scroller: RefObject<HTMLDivElement | null>,
  { track }: Ramp,
  { dragged, moveTo }: SlotDrag,
): void {
  const follow = useEffectEvent(({ clientX, clientY }: PointerEvent) => {
    const list = scroller.current
    if (!list || !dragged) return
    const { left, right, top, bottom } = list.getBoundingClientRect()
    if (clientX < left || clientX > right || clientY < top - EDGE || clientY > bottom + EDGE)
      return moveTo(undefined)
    list.scrollBy(0, (Math.min(0, clientY - top - EDGE / 2) + Math.max(0, clientY - bottom + EDGE / 2)) / 2)
    const row = (clientY - top + list.scrollTop) / ROW_HEIGHT
    const under = track.slots[Math.floor(row)]
    const onto = 'itemIds' in dragged.payload && under && !under.itemId && Math.abs((row % 1) - 0.5) < 0.35
    moveTo(
      onto
        ? { at: Math.floor(row), onto }
        : { at: Math.max(0, Math.min(track.slots.length, Math.round(row))) },
    )
  })
  const dragging = dragged?.by === 'pointer'
  useEffect(() => {
    if (!dragging) return
    let pointer: PointerEvent | undefined
    const onMove = (event: PointerEvent) => follow((pointer = event))
    const timer = setInterval(() => pointer && follow(pointer), 30)
    window.addEventListener('pointermove', onMove)
    return () => {
      clearInterval(timer)
      window.removeEventListener('pointermove', onMove)
    }
  }, [dragging])
}
