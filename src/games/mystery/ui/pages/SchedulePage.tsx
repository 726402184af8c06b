import { ChevronLeft, ChevronRight, Download } from 'lucide-react'
import { useMemo } from 'react'
import { makeCsv } from '#core/csv'
import { makeJson } from '#core/json'
import { count } from '#core/text'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Row, Split } from '#ui/kit/Layout'
import { Menu, MenuItem } from '#ui/kit/Menu'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { download } from '#ui/kit/transfer'
import { navigate } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import type { DatedCase } from '../../engine/result'
import { addDays, datesIn, dayOf, type Day } from '../../engine/schedule'
import { dateChangesIn } from '../../project/rubric'
import { mysteryTasks } from '../cases'
import { mysteryPaths } from '../paths'
import { Calendar } from './Calendar'
import { monthName, today } from './dates'
import { DayPanel } from './DayPanel'
import { DraftActions, useMysteryDraft } from './DraftActions'
import { MysteryPage } from './MysteryPage'

const show = (date: string) => navigate(mysteryPaths.schedule(date), { replace: true })

/** A date with no case keeps its row, so that a feed made from the file shows the gap. */
function monthCsv(days: readonly Day[], cases: readonly DatedCase[]): string {
  return makeCsv([
    ['date', 'weekday', 'tier', 'seed', 'title', 'signalType', 'score', 'culprit'],
    ...days.map(({ date, weekday, tier, seed }) => {
      const made = cases.find((each) => each.date === date)
      return [
        date,
        weekday,
        tier,
        seed,
        made?.title,
        made?.signalType,
        made?.score,
        made?.case.cast[made.culprit],
      ]
    }),
  ])
}

export function SchedulePage({ date = today() }: { date?: string }) {
  const { model, changed } = useMysteryDraft()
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
  const day = dayOf(date, model, changes)

  const exportButton = (
    <Button icon={Download} disabled={changed || running || cases.length === 0}>
      Export the month
    </Button>
  )
  const actions = (
    <>
      <Menu trigger={exportButton}>
        <MenuItem
          onSelect={() =>
            download(
              `mystery-${month}.json`,
              makeJson({ modelVersion: model.modelVersion, results: cases, errors }),
              'application/json',
            )
          }
        >
          Cases as JSON
        </MenuItem>
        <MenuItem onSelect={() => download(`mystery-${month}.csv`, monthCsv(days, cases), 'text/csv')}>
          Summary as CSV
        </MenuItem>
      </Menu>
      <DraftActions />
    </>
  )
  const paging = (
    <Row gap={1}>
      <IconButton
        size="sm"
        icon={ChevronLeft}
        label="Previous month"
        data-repeats
        onClick={() => show(`${addDays(days[0]!.date, -1).slice(0, 7)}-01`)}
      />
      <Button size="sm" onClick={() => show(today())}>
        Today
      </Button>
      <IconButton
        size="sm"
        icon={ChevronRight}
        label="Next month"
        data-repeats
        onClick={() => show(addDays(days.at(-1)!.date, 1))}
      />
    </Row>
  )
  const made = cases.find((each) => each.date === date && each.tier === day.tier && each.seed === day.seed)
  const inspector = <DayPanel day={day} made={made} />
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
      <Split inspector={inspector} inspectorWidth={250}>
        <Panel flush title={monthName(date)} actions={paging}>
          <Calendar
            days={days}
            cases={cases}
            failed={failed}
            changes={changes}
            chosen={date}
            onChoose={show}
          />
        </Panel>
      </Split>
    </MysteryPage>
  )
}
