import { useVirtualizer } from '@tanstack/react-virtual'
import clsx from 'clsx'
import { useCallback, useEffect, useEffectEvent, useId, useMemo } from 'react'
import type { Finding } from '#core/finding'
import { hasChapters } from '#core/ramp/chapters'
import { cooldownsOf } from '#core/ramp/pace'
import { pinsOf } from '#core/ramp/pins'
import type { Ramp } from '#core/ramp/ramp'
import { unlockKinds } from '#core/ramp/unlocks'
import { count } from '#core/text'
import { useWidth } from '../../../kit/charts/useWidth'
import { Panel, Row } from '../../../kit/Layout'
import { useQueryParam } from '../../../routing/router'
import rampStyles from '../ramp.module.css'
import type { Selection } from '../useSelection'
import type { SlotDrag } from '../useSlotDrag'
import { ChapterHeading } from './ChapterHeading'
import { DropForecast } from './DropForecast'
import { boxOf, HEADING_HEIGHT, layoutOf, lineOfSlot } from './layout'
import { slotKeys } from './slotKeys'
import { SlotOption } from './SlotOption'
import styles from './slots.module.css'
import { SlotToolbar } from './SlotToolbar'
import { usePointerPlace } from './usePointerPlace'

interface SlotListProps {
  ramp: Ramp
  findings: readonly Finding[]
  selection: Selection
  drag: SlotDrag
}

const KEYS_HINT = 'Drag to reorder, or press Space, the arrows and Space. Shift or Ctrl selects several.'

/** The track's slots under their chapters, as rows or as a board of pictures. */
export function SlotList({ ramp, findings, selection, drag }: SlotListProps) {
  const { slots } = ramp.track
  const { dragged, preview } = drag
  const listId = useId()
  const [view, setView] = useQueryParam('view', 'list')
  const [scroller, width] = useWidth()
  const boardWidth = view === 'board' ? width : undefined
  const layout = useMemo(() => layoutOf(ramp.chapters, boardWidth), [ramp.chapters, boardWidth])
  const { lines } = layout
  const headed = hasChapters(ramp.chapters)
  // oxlint-disable-next-line react/incompatible-library -- its functions are called here, and never passed on
  const virtual = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => lines[index]!.height,
    // A new function makes it take the heights again.
    getItemKey: useCallback((index: number) => lines[index]!.top, [lines]),
    scrollPaddingStart: headed ? HEADING_HEIGHT : 0,
    overscan: layout.card ? 1 : 6,
  })
  const factsOf = useSlotFacts(ramp, findings)

  const place = dragged?.place
  const inView = dragged?.by === 'keyboard' ? Math.min(place?.at ?? 0, slots.length - 1) : selection.cursor
  const reveal = useEffectEvent((at: number) => at >= 0 && virtual.scrollToIndex(lineOfSlot(layout, at)))
  useEffect(() => void reveal(inView), [inView, layout.columns])
  usePointerPlace(scroller, slots, layout, drag)

  const visible = virtual.getVirtualItems().map(({ index }) => lines[index]!)
  const uppermost = headed && lines[virtual.range?.startIndex ?? 0]?.chapter
  const lifted = dragged !== undefined && 'slotIds' in dragged.payload
  return (
    <Panel
      flush
      title={count(slots.length, 'slot')}
      actions={<SlotToolbar {...{ ramp, selection, view, setView }} dragging={dragged !== undefined} />}
      className={styles.panel}
    >
      <div
        ref={scroller}
        role="listbox"
        aria-label="Slots"
        aria-multiselectable
        aria-describedby={`${listId}-status`}
        aria-activedescendant={
          visible.some(({ start, end }) => start <= selection.cursor && selection.cursor < end)
            ? `${listId}-${selection.cursor}`
            : undefined
        }
        tabIndex={0}
        className={clsx(rampStyles.scroller, styles.list, layout.card && styles.board)}
        onKeyDown={slotKeys(ramp, selection, drag, layout)}
        onBlur={() => dragged?.by === 'keyboard' && drag.setDragged(undefined)}
      >
        <div className={rampStyles.rows} style={{ height: layout.height }}>
          {uppermost && <ChapterHeading {...{ ramp, selection }} chapter={uppermost} />}
          {visible.flatMap(({ heading, chapter, top, start, end }) =>
            heading ? (
              <ChapterHeading key={`heading ${start}`} {...{ ramp, chapter, top, selection }} />
            ) : (
              slots
                .slice(start, end)
                .map(({ id }, nth) => (
                  <SlotOption
                    key={id}
                    domId={`${listId}-${start + nth}`}
                    {...{ layout, selection, lifted }}
                    {...factsOf(start + nth)}
                  />
                ))
            ),
          )}
          {place && (
            <div
              className={clsx(styles.dropMark, preview?.broken[0] && styles[preview.broken[0].severity])}
              style={boxOf(layout, place)}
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

function useSlotFacts(ramp: Ramp, findings: readonly Finding[]) {
  return useMemo(() => {
    const { slots } = ramp.track
    const [cooldowns, pins, kinds] = [cooldownsOf(ramp), pinsOf(slots, ramp.chapters), unlockKinds(slots)]
    const isChained = kinds.includes('order')
    const isMixed = ramp.standings.some((standing) => standing && standing.item.class !== 'generated')
    const errorsLast = findings.toSorted(
      (a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'),
    )
    const worst = new Map(errorsLast.map((finding) => [finding.slot, finding]))
    return (at: number) => ({
      ramp,
      at,
      cooldown: cooldowns[at]!,
      pin: pins[at],
      side: isChained && kinds[at] === 'side',
      generated: isMixed && ramp.standings[at]?.item.class === 'generated',
      finding: worst.get(at),
    })
  }, [ramp, findings])
}
