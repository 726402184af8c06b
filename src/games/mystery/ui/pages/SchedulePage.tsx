import { useMemo } from 'react'
import { datesIn } from '#core/calendar'
import { calendarCsv } from '#core/calendar-csv'
import { count } from '#core/text'
import { Calendar, type CalendarDay } from '#ui/components/calendar/Calendar'
import { CalendarExport } from '#ui/components/calendar/CalendarExport'
import { today } from '#ui/components/calendar/dates'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { navigate } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import type { DatedCase } from '../../engine/result'
import { dayOf, type Day } from '../../engine/schedule'
import { TIERS, type Tier } from '../../engine/terms'
import { dateChangesIn } from '../../project/rubric'
import { mysteryTasks } from '../cases'
import { mysteryPaths } from '../paths'
import { DayPanel } from './DayPanel'
import { DraftActions, useMysteryDraft } from './DraftActions'
import { MysteryPage } from './MysteryPage'

const show = (date: string) => navigate(mysteryPaths.schedule(date), { replace: true, keepScroll: true })

/** The cases may still be those of an earlier schedule. */
function caseOf(cases: readonly DatedCase[], { date, tier, seed }: Day): DatedCase | undefined {
  return cases.find((each) => each.date === date && each.tier === tier && each.seed === seed)
}

function monthCsv(days: readonly Day[], cases: readonly DatedCase[]): string {
  return calendarCsv(
    days.map((day) => ({ ...day, made: caseOf(cases, day) })),
    {
      tier: ({ tier }) => tier,
      seed: ({ seed }) => seed,
      title: ({ made }) => made?.title,
      signalType: ({ made }) => made?.signalType,
      score: ({ made }) => made?.score,
      culprit: ({ made }) => made?.case.cast[made.culprit],
    },
  )
}

export function SchedulePage({ date = today() }: { date?: string }) {
  const { model, setModel, changed } = useMysteryDraft()
  const changes = useProject(dateChangesIn)
  const month = date.slice(0, 7)
  const days = useMemo(
    () => datesIn(month).map((each) => dayOf(each, model, changes)),
    [month, model, changes],
  )
  const { result, running, error } = useLiveTask(
    (options) => mysteryTasks.run('schedule', { dates: datesIn(month), model, changes }, options),
    [days],
  )
  const { results: cases = [], errors = [] } = result ?? {}
  const failed = new Set(errors.map((problem) => problem.date))
  const causes = new Map(errors.map((problem) => [`${problem.place} ${problem.cause}`, problem]))
  const chosen = dayOf(date, model, changes)

  function calendarDay(each: string): CalendarDay {
    const day = dayOf(each, model, changes)
    const isGap = failed.has(each)
    const title = isGap ? 'No case' : caseOf(cases, day)?.title.replace('The ', '')
    return { tier: String(day.tier), title, isGap, isSetApart: each in changes }
  }

  const actions = (
    <>
      <CalendarExport
        label="Export the month"
        fileName={`mystery-${month}`}
        disabled={changed || running || cases.length === 0}
        json={{
          label: 'Cases as JSON',
          make: () => ({ modelVersion: model.modelVersion, results: cases, errors }),
        }}
        csv={{ label: 'Summary as CSV', make: () => monthCsv(days, cases) }}
      />
      <DraftActions />
    </>
  )
  return (
    <MysteryPage
      tab="Schedule"
      description="Each date has one case, the same in every time zone."
      actions={actions}
    >
      {changed && (
        <Notice>
          This is a preview with unsaved changes to the model. Save them to play or export its cases.
        </Notice>
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <ProblemList title={`No case for ${count(failed.size, 'date')}`} problems={[...causes.values()]} />
      <Calendar
        ladder={TIERS.map((tier) => ({ id: String(tier), label: model.profiles[tier].name }))}
        tierOn={(weekday) => String(model.weeklySchedule[weekday])}
        onWeekChange={(weekday, tier) =>
          setModel({ ...model, weeklySchedule: { ...model.weeklySchedule, [weekday]: Number(tier) as Tier } })
        }
        dayOf={calendarDay}
        chosen={date}
        onChoose={show}
        inspector={<DayPanel day={chosen} made={caseOf(cases, chosen)} />}
      />
    </MysteryPage>
  )
}
