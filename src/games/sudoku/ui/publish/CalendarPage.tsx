import { Gamepad2, Search } from 'lucide-react'
import { useMemo } from 'react'
import { isDate } from '#core/calendar'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { Calendar, type CalendarDay } from '#ui/components/calendar/Calendar'
import { CalendarExport } from '#ui/components/calendar/CalendarExport'
import { longDate } from '#ui/components/calendar/dates'
import { NotFound } from '#ui/components/NotFound'
import { TierBadge } from '#ui/components/TierBadge'
import { Button, LinkButton } from '#ui/kit/Button'
import { Panel } from '#ui/kit/Layout'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { Progress } from '#ui/kit/Progress'
import { Facts } from '#ui/kit/Stat'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { calendarJson, puzzleCalendarCsv, type PuzzleDay } from '../../engine/publish/calendar'
import { SUDOKU } from '../../game'
import { Miniature } from '../board/Miniature'
import { useSudokuRubric } from '../contract'
import { sudokuPaths } from '../paths'
import styles from './Calendar.module.css'
import { CalendarFields } from './CalendarFields'
import { useCalendar } from './useCalendar'

const LISTED_NOTES = 6

const show = (date: string) => navigate(sudokuPaths.calendar(date), { replace: true, keepScroll: true })

export default function CalendarPage({ date }: { date?: string }) {
  const { ladder, model } = useSudokuRubric()
  const { settings, change, rememberExport, forgetExports, calendar, unread, isStale, progress, error } =
    useCalendar()
  const days = useMemo(() => new Map(calendar?.days.map((day) => [day.date, day])), [calendar])
  if (date !== undefined && !isDate(date))
    return <NotFound what="date">The calendar has no date “{date}”.</NotFound>
  const chosen = date ?? settings.from

  function calendarDay(each: string): CalendarDay {
    const day = days.get(each)
    return day
      ? { tier: day.tier, title: day.puzzle ? day.puzzle.name : 'No puzzle', isGap: !day.puzzle }
      : {}
  }

  const gaps = calendar?.days.filter(({ puzzle }) => !puzzle).length ?? 0
  const actions = calendar && (
    <CalendarExport
      label="Export the calendar"
      fileName={`sudoku-${settings.from}`}
      disabled={isStale || gaps === settings.days}
      json={{ label: 'As JSON', make: () => calendarJson(calendar, model.modelVersion) }}
      csv={{ label: 'As CSV', make: () => puzzleCalendarCsv(calendar) }}
      onExported={() => rememberExport(calendar)}
    />
  )
  return (
    <Page
      title="Daily calendar"
      parent={{ label: 'Sudoku', href: sudokuPaths.home }}
      description="Each date gets a puzzle of its weekday’s tier, and no puzzle comes twice, even in disguise."
      actions={actions}
    >
      {error && <Notice tone="error">{error}</Notice>}
      <ProblemList
        title="The studio cannot tell which puzzles must stay out"
        problems={unread}
        limit={LISTED_NOTES}
      />
      {!calendar && !error && unread.length === 0 && <Progress label="Checking the puzzles" {...progress} />}
      {calendar && (
        <>
          <CalendarFields
            settings={settings}
            calendar={calendar}
            onChange={(changes) => {
              change(changes)
              if (changes.from) show(changes.from)
            }}
          />
          {settings.exported && (
            <Notice
              actions={
                <Button size="sm" onClick={forgetExports}>
                  Forget the exports
                </Button>
              }
            >
              You have exported {count(settings.exported.length, 'puzzle')}. An exported puzzle keeps its
              date, and is never given another.
            </Notice>
          )}
          <ProblemList
            title={gaps > 0 && `No puzzle for ${count(gaps, 'date')}`}
            problems={calendar.errors}
            limit={LISTED_NOTES}
          />
          <ProblemList tone="warning" problems={calendar.warnings} limit={LISTED_NOTES} />
          <Calendar
            ladder={ladder}
            tierOn={(weekday) => calendar.week[weekday]}
            onWeekChange={(weekday, tier) => change({ week: { ...calendar.week, [weekday]: tier } })}
            dayOf={calendarDay}
            chosen={chosen}
            onChoose={show}
            inspector={<DayPanel date={chosen} day={days.get(chosen)} />}
          />
        </>
      )}
    </Page>
  )
}

function DayPanel({ date, day }: { date: string; day: PuzzleDay | undefined }) {
  const { ladder } = useSudokuRubric()
  const puzzle = day?.puzzle
  if (!day || !puzzle) {
    return (
      <Panel title={longDate(date)}>
        <p className="muted">
          {day
            ? `No ${labelOf(ladder, day.tier)} puzzle is left for this date.`
            : 'This date lies outside the calendar.'}
        </p>
      </Panel>
    )
  }
  return (
    <Panel title={longDate(date)} description={puzzle.name}>
      <div className={styles.puzzle}>
        <Miniature givens={puzzle.givens} />
      </div>
      <Facts
        facts={[
          { label: 'Tier', value: <TierBadge ladder={ladder} tier={day.tier} /> },
          { label: 'Score', value: puzzle.score ?? '–' },
        ]}
      />
      <LinkButton icon={Gamepad2} href={sudokuPaths.play({ givens: puzzle.givens })}>
        Play it
      </LinkButton>
      <LinkButton icon={Search} href={paths.item({ game: SUDOKU, id: puzzle.itemId! })}>
        Open in the library
      </LinkButton>
    </Panel>
  )
}
