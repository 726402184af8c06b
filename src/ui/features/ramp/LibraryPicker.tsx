import { useDraggable } from '@dnd-kit/core'
import { useVirtualizer } from '@tanstack/react-virtual'
import clsx from 'clsx'
import { Plus } from 'lucide-react'
import { useId, useMemo, useRef, useState, type ComponentProps, type KeyboardEvent } from 'react'
import { Link } from 'wouter'
import { isPromotable } from '#core/promotion'
import type { Ramp } from '#core/ramp/ramp'
import { allowedGap } from '#core/ramp/slots'
import type { Standing } from '#core/standing'
import { hasWords, searchTextOf, wordsOf } from '../../components/search'
import { StandingBadge } from '../../components/StandingBadge'
import { Button } from '../../kit/Button'
import { Checkbox } from '../../kit/Choice'
import { optionsOf, SearchField, Select } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Row, Spacer, Stack } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'
import { paths } from '../../routing/paths'
import { useStandings } from '../../store/standings'
import styles from './ramp.module.css'
import { ROW_HEIGHT } from './slots/layout'
import { stepOf } from './slots/slotKeys'
import { choose, type Modifiers } from './useSelection'
import type { SlotDrag, DragPayload } from './useSlotDrag'

/** The game's items, easiest first, to drag or add to the track. */
export function LibraryPicker({ ramp, cursor, drag }: { ramp: Ramp; cursor: number; drag: SlotDrag }) {
  const { slots, game } = ramp.track
  const library = useStandings(game)
  const [search, setSearch] = useState('')
  const [tier, setTier] = useState('')
  const [unusedOnly, setUnusedOnly] = useState(true)
  const [chosen, setChosen] = useState<ReturnType<typeof choose>>({ ids: new Set() })
  const listed = useMemo(() => {
    const used = new Set(unusedOnly ? slots.map(({ itemId }) => itemId) : [])
    const words = wordsOf(search)
    const fits = ({ item, effectiveTier }: Standing) =>
      !used.has(item.id) && (!tier || tier === effectiveTier) && hasWords(searchTextOf(item), words)
    return library.filter(fits).sort((a, b) => (a.rating?.score ?? 101) - (b.rating?.score ?? 101))
  }, [library, slots, search, tier, unusedOnly])
  const order = useMemo(() => listed.map(({ item }) => item.id), [listed])
  const listId = useId()
  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- its functions are called here, and never passed on
  const rows = useVirtualizer({
    count: listed.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  })

  const picked = order.filter((id) => chosen.ids.has(id))
  const active = order.indexOf(chosen.cursor ?? '')
  const onto = cursor >= 0 && slots[cursor]?.itemId === undefined
  const place = onto
    ? { at: cursor, onto }
    : allowedGap(slots, { at: cursor < 0 ? slots.length : cursor + 1 })
  const add = (itemIds: string[]) => itemIds.length > 0 && drag.drop({ payload: { itemIds }, place })

  function select(at: number, keys: Modifiers): void {
    setChosen(choose(chosen, order, at, keys))
    rows.scrollToIndex(at)
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = stepOf(event.key)
    if (step) select(Math.max(0, Math.min(order.length - 1, active + step)), { shiftKey: event.shiftKey })
    else if (event.key === 'Enter') add(picked)
    else return
    event.preventDefault()
  }

  const visible = rows.getVirtualItems()
  return (
    <Stack gap={2} className={styles.library}>
      <Row>
        <SearchField label="Search the library" className={styles.name} value={search} onChange={setSearch} />
        <Select
          label="Tier"
          hideLabel
          value={tier}
          onChange={setTier}
          options={[{ value: '', label: 'Any tier' }, ...optionsOf(ramp.rubric.ladder)]}
        />
      </Row>
      {listed.length === 0 && (
        <p className="muted">
          {library.length === 0 ? (
            <>
              This game has no items yet. <Link href={paths.library(game)}>Add some</Link>, or plan with empty
              slots.
            </>
          ) : (
            'Nothing that is left matches.'
          )}
        </p>
      )}
      <div
        ref={scroller}
        role="listbox"
        aria-label="Library"
        aria-multiselectable
        aria-activedescendant={
          visible.some(({ index }) => index === active) ? `${listId}-${active}` : undefined
        }
        tabIndex={0}
        className={clsx(styles.scroller, styles.bleed)}
        onKeyDown={onKeyDown}
      >
        <div className={styles.rows} style={{ height: rows.getTotalSize() }}>
          {visible.map(({ index, start }) => {
            const id = order[index]!
            return (
              <LibraryRow
                key={id}
                id={`${listId}-${index}`}
                standing={listed[index]!}
                payload={{ itemIds: chosen.ids.has(id) ? picked : [id] }}
                aria-selected={chosen.ids.has(id)}
                className={clsx(styles.row, index === active && styles.cursor)}
                style={{ top: start, height: ROW_HEIGHT }}
                onClick={(event) => select(index, event)}
                onDoubleClick={() => add([id])}
              />
            )
          })}
        </div>
      </div>
      <Row>
        <Checkbox label="Unused only" checked={unusedOnly} onChange={setUnusedOnly} />
        <Spacer />
        <Button size="sm" icon={Plus} disabled={picked.length === 0} onClick={() => add(picked)}>
          {onto ? `Fill slot ${cursor + 1}` : `Add as slot ${place.at + 1}`}
        </Button>
      </Row>
    </Stack>
  )
}

function LibraryRow({
  standing,
  payload,
  ...row
}: ComponentProps<'div'> & { standing: Standing; payload: DragPayload }) {
  const { item, rating, rubric } = standing
  const { setNodeRef, listeners } = useDraggable({ id: `item ${item.id}`, data: payload })
  const failsGate = rating?.verdict === 'solved' && !isPromotable(item.class, rating, rubric)
  return (
    <div ref={setNodeRef} role="option" {...row} {...listeners}>
      <span className={clsx('truncate', styles.name)}>{item.name}</span>
      {failsGate && <ToneIcon tone="error" label="Fails a gate" />}
      <StandingBadge standing={standing} />
      <span className={styles.figure}>{formatNumber(rating?.score)}</span>
    </div>
  )
}
