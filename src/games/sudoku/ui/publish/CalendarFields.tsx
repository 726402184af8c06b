import { Undo2 } from 'lucide-react'
import { useState } from 'react'
import { isFirstDate, MAX_DAYS } from '#core/calendar'
import { count } from '#core/text'
import { tracksOf } from '#project/project'
import { Button } from '#ui/kit/Button'
import { Checkbox } from '#ui/kit/Choice'
import { NumberField, Select, TextField } from '#ui/kit/Field'
import { Fieldset } from '#ui/kit/Fieldset'
import { formatNumber } from '#ui/kit/format'
import { Panel, Row } from '#ui/kit/Layout'
import { useProject } from '#ui/store/project'
import type { PuzzleCalendar } from '../../engine/publish/calendar'
import { SUDOKU } from '../../game'
import type { CalendarSettings } from '../../project/calendars'
import styles from './Calendar.module.css'

const LIBRARY = ''

interface CalendarFieldsProps {
  settings: CalendarSettings
  calendar: PuzzleCalendar
  onChange: (changes: Partial<CalendarSettings>) => void
}

export function CalendarFields({ settings, calendar, onChange }: CalendarFieldsProps) {
  const tracks = tracksOf(useProject(), SUDOKU)
  const { excludedTracks, track = LIBRARY } = settings
  const sources = [
    { value: LIBRARY, label: 'The whole library' },
    ...tracks.map(({ id, title }) => ({ value: id, label: `Track: ${title}` })),
  ]
  if (!sources.some(({ value }) => value === track)) sources.push({ value: track, label: 'A deleted track' })
  const excludable = [
    ...tracks
      .filter(({ id }) => id !== track || excludedTracks.includes(id))
      .map(({ id, title }) => ({ id, label: `The track “${title}”` })),
    ...excludedTracks
      .filter((id) => !tracks.some((each) => each.id === id))
      .map((id) => ({ id, label: `The deleted track “${id}”` })),
  ]
  const failsChecks = settings.strict || calendar.days.some(({ puzzle }) => puzzle?.failed.length)
  const exclude = (id: string, isExcluded: boolean) =>
    onChange({
      excludedTracks: isExcluded ? [...excludedTracks, id] : excludedTracks.filter((each) => each !== id),
    })
  return (
    <Panel>
      <div className={styles.fields}>
        <FirstDate value={settings.from} onChange={(from) => onChange({ from })} />
        <NumberField
          label="Days"
          integer
          min={1}
          max={MAX_DAYS}
          value={settings.days}
          onChange={(days) => onChange({ days })}
        />
        <Select
          label="Puzzles"
          className={styles.source}
          value={track}
          options={sources}
          onChange={(id) => onChange({ track: id || undefined })}
        />
        {(excludable.length > 0 || failsChecks) && (
          <Fieldset label="Leave out" className={styles.excluded}>
            {excludable.map(({ id, label }) => (
              <Checkbox
                key={id}
                label={label}
                checked={excludedTracks.includes(id)}
                onChange={(checked) => exclude(id, checked)}
              />
            ))}
            {failsChecks && (
              <Checkbox
                label="Puzzles that fail a check"
                checked={settings.strict ?? false}
                onChange={(strict) => onChange({ strict })}
              />
            )}
          </Fieldset>
        )}
      </div>
      <Row wrap>
        <p className="muted small">
          {count(calendar.available, 'puzzle')} to draw from
          {calendar.excluded > 0 && `, and ${formatNumber(calendar.excluded)} excluded`}.
          {!settings.week && ' The week is chosen to suit them, until you set a weekday’s tier.'}
        </p>
        {settings.week && (
          <Button size="sm" variant="ghost" icon={Undo2} onClick={() => onChange({ week: undefined })}>
            Suit the week to the puzzles
          </Button>
        )}
      </Row>
    </Panel>
  )
}

/** While a year is typed, the field passes through dates such as 0020-01-01, which must not be saved. */
function FirstDate({ value, onChange }: { value: string; onChange: (date: string) => void }) {
  const [partial, setPartial] = useState<string>()
  function type(text: string): void {
    setPartial(isFirstDate(text) ? undefined : text)
    if (isFirstDate(text)) onChange(text)
  }
  return (
    <TextField
      label="First date"
      type="date"
      min="1000-01-01"
      max="9899-12-31"
      value={partial ?? value}
      onChange={type}
      onBlur={() => setPartial(undefined)}
    />
  )
}
