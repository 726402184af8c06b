import clsx from 'clsx'
import { ChevronLeft, ChevronRight, Pin } from 'lucide-react'
import { Fragment, useEffect, useRef, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react'
import { addDays, datesIn, WEEKDAYS, weekdayOf, type Weekday } from '#core/calendar'
import { rankOf } from '#core/rating'
import { labelOf, type Term } from '#core/term'
import { capitalise } from '#core/text'
import { Button, IconButton } from '../../kit/Button'
import { optionsOf, Select } from '../../kit/Field'
import { Panel, Row, Split, Stack } from '../../kit/Layout'
import { useWindowSize } from '../../kit/Splitter'
import { tierColor } from '../TierBadge'
import styles from './Calendar.module.css'
import { longDate, monthName, today } from './dates'

/** In a narrower window, seven columns would cut the tiers' names short. */
const NARROWEST_GRID = 860

export interface CalendarDay {
  /** Absent on a date that lies outside the schedule. */
  tier?: string
  title?: string
  /** The schedule has nothing for this date. */
  isGap?: boolean
  /** It departs from the weekly pattern. */
  isSetApart?: boolean
}

interface CalendarProps {
  ladder: readonly Term[]
  tierOn: (weekday: Weekday) => string
  onWeekChange: (weekday: Weekday, tier: string) => void
  dayOf: (date: string) => CalendarDay
  /** Its month is the one shown. */
  chosen: string
  onChoose: (date: string) => void
  /** About the chosen date. */
  inspector: ReactNode
}

/**
 * A month, under the weekly pattern that sets its tiers. The arrow keys move between dates. On a phone it is a list of
 * the scheduled dates, and the inspector opens under the chosen date.
 */
export function Calendar({
  ladder,
  tierOn,
  onWeekChange,
  dayOf,
  chosen,
  onChoose,
  inspector,
}: CalendarProps) {
  const isList = useWindowSize().width < NARROWEST_GRID
  const dates = datesIn(chosen.slice(0, 7))
  const shown = isList ? dates.filter((date) => date === chosen || dayOf(date).tier !== undefined) : dates
  const current = useRef<HTMLButtonElement>(null)
  const wasPicked = useRef(false)
  useEffect(() => {
    if (wasPicked.current) {
      current.current?.focus()
      // In a list, the inspector that closed above may have pulled it out of sight.
      current.current?.scrollIntoView({ block: 'nearest' })
    }
    wasPicked.current = false
  }, [chosen])

  function pick(date: string): void {
    wasPicked.current = date !== chosen
    onChoose(date)
  }

  function move(event: KeyboardEvent): void {
    const row = isList ? 1 : WEEKDAYS.length
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key]
    if (!step || event.altKey) return
    event.preventDefault()
    pick(addDays(chosen, step))
  }

  function dayButton(date: string) {
    const { tier, title, isGap, isSetApart } = dayOf(date)
    const weekday = weekdayOf(date)
    const isChosen = date === chosen
    const style = {
      '--column': WEEKDAYS.indexOf(weekday) + 1,
      '--tier': tierColor(rankOf(ladder, tier), ladder.length),
    }
    return (
      <button
        ref={isChosen ? current : undefined}
        type="button"
        className={clsx(styles.day, tier === undefined && styles.outside, isGap && styles.gap)}
        style={style as CSSProperties}
        aria-pressed={isChosen}
        aria-current={date === today() ? 'date' : undefined}
        tabIndex={isChosen ? 0 : -1}
        onClick={() => pick(date)}
        onKeyDown={move}
      >
        <span className="visually-hidden">{longDate(date)}</span>
        <span className={styles.date}>
          <span aria-hidden>
            {isList && `${capitalise(weekday.slice(0, 3))} `}
            {Number(date.slice(-2))}
          </span>
          {isSetApart && <Pin aria-label="Set apart from the weekly pattern" />}
        </span>
        {tier !== undefined && <strong className="truncate">{labelOf(ladder, tier)}</strong>}
        <span className={styles.title}>{title}</span>
      </button>
    )
  }

  const month = (
    <Panel
      flush
      title={monthName(chosen)}
      actions={<MonthPaging dates={dates} onChoose={onChoose} />}
      className={isList ? styles.list : styles.grid}
    >
      <div className={styles.week} role="group" aria-label="Weekly tiers">
        {WEEKDAYS.map((weekday) => (
          <Select
            key={weekday}
            label={capitalise(weekday)}
            value={tierOn(weekday)}
            options={optionsOf(ladder)}
            onChange={(tier) => onWeekChange(weekday, tier)}
          />
        ))}
      </div>
      <div className={styles.month} role="group" aria-label="Dates">
        {shown.map((date) => (
          <Fragment key={date}>
            {dayButton(date)}
            {isList && date === chosen && <Stack className={styles.opened}>{inspector}</Stack>}
          </Fragment>
        ))}
      </div>
    </Panel>
  )
  if (isList) return month
  return (
    <Split inspector={inspector} inspectorWidth={250}>
      {month}
    </Split>
  )
}

function MonthPaging({ dates, onChoose }: { dates: string[]; onChoose: (date: string) => void }) {
  return (
    <Row gap={1}>
      <IconButton
        size="sm"
        icon={ChevronLeft}
        label="Previous month"
        data-repeats
        onClick={() => onChoose(`${addDays(dates[0]!, -1).slice(0, 7)}-01`)}
      />
      <Button size="sm" onClick={() => onChoose(today())}>
        Today
      </Button>
      <IconButton
        size="sm"
        icon={ChevronRight}
        label="Next month"
        data-repeats
        onClick={() => onChoose(addDays(dates.at(-1)!, 1))}
      />
    </Row>
  )
}
