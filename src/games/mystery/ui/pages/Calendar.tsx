import { Pin } from 'lucide-react'
import { useEffect, useRef, type CSSProperties, type KeyboardEvent } from 'react'
import { capitalise } from '#core/text'
import { tierColor } from '#ui/components/TierBadge'
import { Select } from '#ui/kit/Field'
import { WEEKDAYS } from '../../engine/model'
import type { DatedCase } from '../../engine/result'
import { addDays, type DateChanges, type Day } from '../../engine/schedule'
import { TIERS } from '../../engine/terms'
import { tierChoice } from '../cases'
import styles from './Calendar.module.css'
import { longDate, today } from './dates'
import { useMysteryDraft } from './DraftActions'

const ARROW_DAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }

interface CalendarProps {
  days: readonly Day[]
  cases: readonly DatedCase[]
  /** The dates whose case cannot be made. */
  failed: ReadonlySet<string>
  changes: DateChanges
  chosen: string
  onChoose: (date: string) => void
}

/** A month, under the weekly pattern that sets its tiers. The arrow keys move between dates. */
export function Calendar({ days, cases, failed, changes, chosen, onChoose }: CalendarProps) {
  const { model, setModel } = useMysteryDraft()
  const current = useRef<HTMLButtonElement>(null)
  const movedByKey = useRef(false)
  useEffect(() => {
    if (movedByKey.current) current.current?.focus()
    movedByKey.current = false
  }, [chosen])

  function move(event: KeyboardEvent): void {
    const step = ARROW_DAYS[event.key]
    if (!step || event.altKey) return
    event.preventDefault()
    movedByKey.current = true
    onChoose(addDays(chosen, step))
  }

  return (
    <>
      <div className={styles.week} role="group" aria-label="Weekly tiers">
        {WEEKDAYS.map((weekday) => (
          <Select
            key={weekday}
            label={capitalise(weekday)}
            {...tierChoice(model, model.weeklySchedule[weekday], (tier) =>
              setModel({ ...model, weeklySchedule: { ...model.weeklySchedule, [weekday]: tier } }),
            )}
          />
        ))}
      </div>
      <div className={styles.month} role="group" aria-label="Dates">
        {days.map(({ date, weekday, tier, seed }) => {
          const made = cases.find((each) => each.date === date && each.tier === tier && each.seed === seed)
          const isChosen = date === chosen
          return (
            <button
              key={date}
              ref={isChosen ? current : undefined}
              type="button"
              style={
                {
                  gridColumn: WEEKDAYS.indexOf(weekday) + 1,
                  '--tier': tierColor(tier - 1, TIERS.length),
                } as CSSProperties
              }
              aria-pressed={isChosen}
              aria-current={date === today() ? 'date' : undefined}
              tabIndex={isChosen ? 0 : -1}
              onClick={() => onChoose(date)}
              onKeyDown={move}
            >
              <span className="visually-hidden">{longDate(date)}</span>
              <span className={styles.date}>
                <span aria-hidden>{Number(date.slice(-2))}</span>
                {date in changes && <Pin aria-label="Set apart from the weekly pattern" />}
              </span>
              <strong className="truncate">{model.profiles[tier].name}</strong>
              <span className={styles.title}>
                {failed.has(date) ? 'No case' : made?.title.replace('The ', '')}
              </span>
            </button>
          )
        })}
      </div>
    </>
  )
}
