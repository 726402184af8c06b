import { ChevronLeft, ChevronRight, Download } from 'lucide-react'
import { useMemo } from 'react'
import { makeCsv } from '#core/csv'
import { makeJson } from '#core/json'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Row, Split } from '#ui/kit/Layout'
import { Menu, MenuItem } from '#ui/kit/Menu'
import { Notice, ProblemList } from '#ui/kit/Notice'
import { download } from '#ui/kit/transfer'
import { navigate } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import type { DatedCase } from '../../engine/result'
import { addDays, datesIn, dayOf } from '../../engine/schedule'
import { storyOf } from '../../engine/wording'
import { dateChangesIn } from '../../project/rubric'
import { mysteryTasks } from '../cases'
import { mysteryPaths } from '../paths'
import { Calendar } from './Calendar'
import { monthName, today } from './dates'
import { DayPanel } from './DayPanel'
import { DraftActions, useMysteryDraft } from './DraftActions'
import { MysteryPage } from './MysteryPage'

const show = (date: string) => navigate(mysteryPaths.schedule(date), { replace: true })

function monthCsv(cases: readonly DatedCase[]): string {
  return makeCsv([
    ['date', 'weekday', 'tier', 'seed', 'title', 'signalType', 'score', 'culprit'],
    ...cases.map((day) => [
      day.date,
      day.weekday,
      day.tier,
      day.seed,
      storyOf(day.case).title,
      day.signalType,
      day.score,
      day.case.cast[day.culprit],
    ]),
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
    (options) => mysteryTasks.run('schedule', { days, model }, options),
    [days],
  )
  const cases = result?.ok ? result.value : []
  const day = dayOf(date, model, changes)

  const exportButton = (
    <Button icon={Download} disabled={changed || running || !result?.ok}>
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
              makeJson({ modelVersion: model.modelVersion, results: cases }),
              'application/json',
            )
          }
        >
          Cases as JSON
        </MenuItem>
        <MenuItem onSelect={() => download(`mystery-${month}.csv`, monthCsv(cases), 'text/csv')}>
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
        onClick={() => show(`${addDays(days[0]!.date, -1).slice(0, 7)}-01`)}
      />
      <Button size="sm" onClick={() => show(today())}>
        Today
      </Button>
      <IconButton
        size="sm"
        icon={ChevronRight}
        label="Next month"
        onClick={() => show(addDays(days.at(-1)!.date, 1))}
      />
    </Row>
  )
  const inspector = <DayPanel day={day} made={cases.find((each) => each.date === date)} />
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
      {result?.ok === false && <ProblemList problems={result.problems} />}
      <Split inspector={inspector} inspectorWidth={250}>
        <Panel flush title={monthName(date)} actions={paging}>
          <Calendar days={days} cases={cases} changes={changes} chosen={date} onChoose={show} />
        </Panel>
      </Split>
    </MysteryPage>
  )
}
