import { useMemo } from 'react'
import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import type { Rating } from '#core/rating'
import { count, list } from '#core/text'
import type { Upload } from '#project/files/upload'
import { rateItem, rateUnread } from '#project/measure'
import { gamesOf, itemKey, itemsOf, readProblems, rubricIn, type Project } from '#project/project'
import { TierBadge } from '../../components/TierBadge'
import { Badge } from '../../kit/Badge'
import { DataTable, type Column } from '../../kit/DataTable'
import { formatNumber } from '../../kit/format'
import { Grid, Stack } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { Stat } from '../../kit/Stat'
import { measureUnder } from '../../store/measurements'
import { useProject } from '../../store/project'
import { useLiveTask, type Work } from '../../store/useTask'

const MAX_ROWS = 100

export function ImportPreview({ upload: { project, whole, notes } }: { upload: Upload }) {
  const ours = useProject()
  const games = useMemo(() => gamesOf(project).filter(({ id }) => itemsOf(project, id).length > 0), [project])
  const items = useMemo(() => games.flatMap(({ id }) => itemsOf(project, id)), [project, games])
  const rows = useMemo(() => items.slice(0, MAX_ROWS), [items])
  const { result: ratings, running, progress } = useLiveTask(measuring(project, rows), [project, rows])

  const invalid = rows.flatMap((item) => (item.unread ? [] : (ratings?.get(item)?.problems ?? [])))
  const problems = [...readProblems(project), ...invalid]
  const replaced = items.filter((item) => ours.items.has(itemKey(item))).length
  const remodelled = games.filter(
    ({ id, model }) => ours.games.has(id) && !sameJson(model, ours.games.get(id)?.model),
  )
  const ifAdded = [
    replaced > 0 && `${count(replaced, 'item')} with the same id will be replaced`,
    whole &&
      remodelled.length > 0 &&
      "this project's model will apply, so scores may differ from those below",
  ].filter((effect) => effect !== false)

  const tier = (item: Item, id: string | undefined) => (
    <TierBadge ladder={rubricIn(project, item.game).ladder} tier={id} />
  )
  const columns: Column<Item>[] = [
    { header: 'Name', cell: (item) => item.name },
    { header: 'Id', cell: (item) => <span className="muted">{item.id}</span> },
    { header: 'Stored label', cell: (item) => tier(item, item.stored?.tier) },
    {
      header: 'Measured',
      cell(item) {
        const rating = ratings?.get(item)
        if (!rating || rating.verdict === 'solved') return tier(item, rating?.tier)
        return <Badge tone={rating.verdict === 'undecided' ? 'warning' : 'error'}>{rating.verdict}</Badge>
      },
    },
    { header: 'Score', numeric: true, cell: (item) => formatNumber(ratings?.get(item)?.score) },
  ]

  return (
    <Stack gap={4}>
      <Grid min={110}>
        {games.map(({ id, name, model }) => (
          <Stat
            key={id}
            label={name}
            value={formatNumber(itemsOf(project, id).length)}
            hint={`Model ${model.modelVersion}`}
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
      <ProblemList
        title="These are kept as they are, and the rest still loads"
        problems={problems}
        limit={6}
      />
      {notes.length + ifAdded.length > 0 && (
        <Notice>
          {notes.join(' ')} {ifAdded.length > 0 && `If you add to this project, ${list(ifAdded)}.`}
        </Notice>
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

function measuring(project: Project, items: readonly Item[]): Work<Map<Item, Rating>> {
  return async (options) => {
    const ratings = new Map<Item, Rating>()
    for (const gameId of project.games.keys()) {
      const rubric = rubricIn(project, gameId)
      const own = items.filter((item) => item.game === gameId)
      const measured = await measureUnder(
        rubric,
        own.map((item) => item.content),
        options,
      )
      own.forEach((item, at) =>
        ratings.set(item, rateUnread(rubric, item) ?? rateItem(rubric, item, measured[at]!)),
      )
    }
    return ratings
  }
}
