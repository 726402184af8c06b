import { useMemo, useState } from 'react'
import type { Item } from '#core/item'
import type { Rating } from '#core/rating'
import { describeProblem } from '#core/result'
import { capitalise, count } from '#core/text'
import { unreadGameEdited } from '#project/edit'
import type { Outcome } from '#project/edits/adding/addition'
import type { AdditionPlan } from '#project/edits/adding/project'
import type { Upload } from '#project/files/upload'
import { rateItem, rateUnread } from '#project/measure'
import { gamesOf, itemKey, itemsOf, keyOf, readProblems, rubricIn, type Project } from '#project/project'
import { AllowScript } from '../../components/AllowScript'
import { TierBadge } from '../../components/TierBadge'
import { Badge } from '../../kit/Badge'
import { Button } from '../../kit/Button'
import { DataTable, type Column } from '../../kit/DataTable'
import { formatNumber } from '../../kit/format'
import { Grid, Row, Section, Stack } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { Stat } from '../../kit/Stat'
import { measureUnder } from '../../store/measurements'
import { useAllowedScripts } from '../../store/scripts'
import { useLiveTask, type Work } from '../../store/useTask'
import styles from './import.module.css'

const MAX_ROWS = 100

/** Shows an upload both ways: as a project of its own, and as `plan` would add it to the open one. */
export function ImportPreview({ upload, plan }: { upload: Upload; plan: AdditionPlan }) {
  const { project, whole, notes } = upload
  const games = useMemo(() => gamesOf(project).filter(({ id }) => itemsOf(project, id).length > 0), [project])
  const items = useMemo(() => games.flatMap(({ id }) => itemsOf(project, id)), [project, games])
  const rows = useMemo(() => items.slice(0, MAX_ROWS), [items])
  const asAdded = (item: Item) => plan.project.items.get(keyOf(item.game, plan.ids.get(itemKey(item)) ?? ''))
  const added = rows.flatMap((item) => asAdded(item) ?? [])
  const measure: Work<Record<'alone' | 'added', Map<string, Rating>>> = async (options) => ({
    alone: await measuring(project, rows)(options),
    added: await measuring(plan.project, added)(options),
  })
  const allowed = useAllowedScripts()
  const { result: ratings, running, progress } = useLiveTask(measure, [plan, rows, allowed])
  const ratingAlone = (item: Item) => ratings?.alone.get(itemKey(item))
  const ratingIfAdded = (item: Item) => ratings?.added.get(itemKey(asAdded(item) ?? item))

  // Loose files are most often parts of what the open project has, and then lack nothing.
  const unread = whole ? readProblems(project) : items.flatMap((item) => asAdded(item)?.unread ?? [])
  const invalid = whole
    ? rows.flatMap((item) => (item.unread ? [] : (ratingAlone(item)?.problems ?? [])))
    : added.flatMap((item) => (item.unread ? [] : (ratings?.added.get(itemKey(item))?.problems ?? [])))
  const problems = [...unread, ...invalid]
  const refusal = unreadGameEdited(plan.project, plan.changes)?.unread?.[0]

  const tier = (from: Project, item: Item, id: string | undefined) => (
    <TierBadge ladder={rubricIn(from, item.game).ladder} tier={id} />
  )
  const ratingColumn = (
    header: string,
    from: Project,
    ratingOf: (item: Item) => Rating | undefined,
  ): Column<Item> => ({
    header,
    cell(item) {
      const rating = ratingOf(item)
      if (rating?.awaitsScript) return <Badge>Not measured</Badge>
      if (rating && rating.verdict !== 'solved')
        return <Badge tone={rating.verdict === 'undecided' ? 'warning' : 'error'}>{rating.verdict}</Badge>
      return (
        <Row>
          {tier(from, item, rating?.tier)}
          {rating && <span>score {formatNumber(rating.score)}</span>}
        </Row>
      )
    },
  })
  const summary = (rating?: Rating) => [rating?.verdict, rating?.tier, rating?.score].join()
  const ratesAlike = rows.every((item) => summary(ratingAlone(item)) === summary(ratingIfAdded(item)))
  const named = (item: Item) => (whole ? item : (asAdded(item) ?? item))
  const columns: Column<Item>[] = [
    { header: 'Name', cell: (item) => named(item).name },
    { header: 'Id', cell: (item) => <span className="muted">{named(item).id}</span> },
    { header: 'Stored label', cell: (item) => tier(project, item, item.stored?.tier) },
    ...(ratesAlike ? [] : [ratingColumn('Added to this project', plan.project, ratingIfAdded)]),
    ratingColumn(ratesAlike ? 'Measured' : 'As a new project', project, ratingAlone),
  ]

  return (
    <Stack gap={4}>
      <Grid min={110}>
        {games.map(({ id, name, model }) => (
          <Stat
            key={id}
            label={name}
            value={formatNumber(itemsOf(project, id).length)}
            hint={whole ? `Model ${model.modelVersion}` : undefined}
          />
        ))}
        <Stat label="Tracks" value={formatNumber(project.tracks.size)} />
        <Stat label="Overrides" value={formatNumber(project.overrides.size)} />
        <Stat
          label="Problems"
          value={formatNumber(problems.length)}
          tone={problems.length > 0 ? 'error' : undefined}
        />
      </Grid>
      {games.map(({ id, name }) => (
        <AllowScript key={id} script={rubricIn(project, id).script} gameName={name} />
      ))}
      <ProblemList
        title={`If you ${whole ? 'open it as a new project' : 'add it'}, these problems come with it. The rest still loads`}
        problems={problems}
        limit={6}
      />
      {notes.length > 0 && <Notice>{notes.join(' ')}</Notice>}
      {refusal ? (
        <Notice tone="warning" title="This cannot be added to the open project">
          {describeProblem(refusal)}
        </Notice>
      ) : (
        <Outcomes plan={plan} />
      )}
      {running && <Progress label="Measuring" {...progress} />}
      <DataTable
        label="Items to import"
        columns={columns}
        rows={rows}
        rowKey={itemKey}
        maxHeight={300}
        empty="There are no items."
      />
      {items.length > rows.length && (
        <p className="muted small">
          And {count(items.length - rows.length, 'more item')}, measured after the import.
        </p>
      )}
    </Stack>
  )
}

const TONES = {
  replaced: 'warning',
  'left out': 'warning',
  merged: undefined,
  'both kept': undefined,
} as const

const OUTCOME_COLUMNS: Column<Outcome>[] = [
  { header: 'Outcome', cell: ({ fate }) => <Badge tone={TONES[fate]}>{capitalise(fate)}</Badge> },
  { header: 'What', cell: ({ subject }) => subject },
  { header: 'Detail', cell: ({ detail }) => detail },
]

function Outcomes({ plan: { outcomes, changes } }: { plan: AdditionPlan }) {
  const [all, setAll] = useState(false)
  // Replaced items may be thousands, and must not hide the rest.
  const sorted = outcomes.toSorted((a, b) => Number(a.fate === 'replaced') - Number(b.fate === 'replaced'))
  const rows = all ? sorted : sorted.slice(0, MAX_ROWS)
  const rest =
    outcomes.length > 0
      ? 'Whatever is new is added, and nothing else of yours changes.'
      : 'Nothing is replaced or left out.'
  return (
    <Section
      title="If you add it to this project"
      description={changes.length > 0 ? rest : 'Nothing in this project would change.'}
      actions={
        rows.length < outcomes.length && (
          <Button size="sm" onClick={() => setAll(true)}>
            Show all {formatNumber(outcomes.length)}
          </Button>
        )
      }
    >
      {rows.length > 0 && (
        <DataTable
          label="What is replaced or left out"
          className={styles.outcomes}
          columns={OUTCOME_COLUMNS}
          rows={rows}
          maxHeight={240}
        />
      )}
    </Section>
  )
}

function measuring(project: Project, items: readonly Item[]): Work<Map<string, Rating>> {
  return async (options) => {
    const ratings = new Map<string, Rating>()
    for (const gameId of project.games.keys()) {
      const rubric = rubricIn(project, gameId)
      const own = items.filter((item) => item.game === gameId)
      const measured = await measureUnder(
        rubric,
        own.map((item) => item.content),
        options,
      )
      own.forEach((item, at) =>
        ratings.set(itemKey(item), rateUnread(rubric, item) ?? rateItem(rubric, item, measured[at]!)),
      )
    }
    return ratings
  }
}
