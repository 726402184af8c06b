import { Trash2, Users } from 'lucide-react'
import { useMemo } from 'react'
import { SPIKE_RATIO, THIN_ATTEMPTS, THIN_PLAYERS } from '#core/playtest/observation'
import { list } from '#core/text'
import type { Track } from '#core/track'
import { rampIn } from '#project/findings'
import { observedIn } from '#project/observed'
import { orderingsIn } from '#project/orderings'
import { playtests, playtestsOf } from '#project/playtests'
import { CurveChart } from '../../components/curve/CurveChart'
import { IconButton } from '../../kit/Button'
import { optionsOf, Select } from '../../kit/Field'
import { formatNumber, formatPercent } from '../../kit/format'
import { Panel, Split } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Facts } from '../../kit/Stat'
import { DefinedTerm } from '../../kit/Tooltip'
import { useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { listedItems } from '../../store/standings'
import { editWithUndo } from '../../store/undoable'
import { DataReport } from './DataReport'
import { LevelChart } from './LevelChart'
import { NextImport } from './NextImport'
import { resultRows, type ResultRow } from './results'
import { ResultsTable } from './ResultsTable'
import { useObservedSeries } from './useObservedSeries'

/** As tall as the two panels beside it. */
const LEADING_HEIGHT = 280

const TERMS = {
  spikes: {
    label: 'Spikes',
    definition: `Levels that take ${SPIKE_RATIO} times the attempts of those around them, or more.`,
  },
  thin: {
    label: 'Thin samples',
    definition: `Levels with fewer than ${THIN_ATTEMPTS} attempts or ${THIN_PLAYERS} players.`,
  },
  dropOff: {
    label: 'Worst drop-off',
    definition:
      'The share of a level’s players who do not play the next. It needs one group, followed from the first level.',
  },
}

export function ResultsView({ gameId }: { gameId: string }) {
  const project = useProject()
  const observed = observedIn(project, gameId)
  const orderings = useMemo(
    () => orderingsIn(project, gameId).filter(({ stops }) => stops.some(({ observation }) => observation)),
    [project, gameId],
  )
  const [chosen, choose] = useQueryParam('order')
  const ordering = orderings.find(({ id }) => id === chosen) ?? orderings[0]
  const rows = useMemo(() => resultRows(ordering?.stops ?? []), [ordering])
  if (!observed || !ordering) {
    return (
      <EmptyState icon={Users} title="No results for this game yet" actions={<NextImport gameId={gameId} />}>
        Import an analytics export or a sheet from a playtest, with a row for each attempt, for each player
        and level, or for each level.
      </EmptyState>
    )
  }

  const { source, rows: rowCount, players, levels } = observed.playtest
  const remove = () =>
    editWithUndo(
      'Remove playtest results',
      (draft) =>
        playtests.remove(
          draft,
          playtestsOf(project, gameId).find(({ playtest }) => playtest === observed.playtest)!.id,
        ),
      'Removed the results',
    )
  const inspector = (
    <>
      <Panel title="Along this order">
        {orderings.length > 1 && (
          <Select
            label="Order"
            hideLabel
            value={ordering.id}
            options={optionsOf(orderings)}
            onChange={choose}
          />
        )}
        <Facts facts={highlightsOf(rows)} />
      </Panel>
      <Panel
        title="The data"
        description={source}
        actions={<IconButton icon={Trash2} size="sm" label="Remove these results" onClick={remove} />}
      >
        <Facts
          facts={[
            { label: 'Rows', value: formatNumber(rowCount) },
            { label: 'Players', value: formatNumber(players) },
            { label: 'Levels', value: formatNumber(levels.length) },
          ]}
        />
      </Panel>
    </>
  )
  return (
    <>
      <Split inspector={inspector} inspectorWidth={300}>
        {ordering.track ? (
          <Curve track={ordering.track} />
        ) : (
          <LevelChart rows={rows} height={LEADING_HEIGHT} />
        )}
      </Split>
      {ordering.track && <LevelChart rows={rows} height={200} />}
      <Panel title="Checks">
        <DataReport observed={observed} hasItems={listedItems(project, gameId).length > 0} />
      </Panel>
      <ResultsTable rows={rows} gameId={gameId} />
    </>
  )
}

function Curve({ track }: { track: Track }) {
  const project = useProject()
  const ratings = useRatings()
  const ramp = useMemo(() => rampIn(project, ratings, track), [project, ratings, track])
  return (
    <CurveChart
      title="Intended, measured and observed"
      ramp={ramp}
      series={useObservedSeries(track)}
      height={LEADING_HEIGHT}
    />
  )
}

function highlightsOf(rows: readonly ResultRow[]) {
  const names = (some: readonly ResultRow[]) =>
    some.length > 4 ? `${some.length} levels` : list(some.map(({ name }) => name)) || 'None'
  const hardest = rows
    .filter(({ observation }) => observation?.difficulty !== undefined && !observation.thin)
    .sort((a, b) => b.observation!.difficulty! - a.observation!.difficulty!)
  const [worst] = rows.filter(({ dropOff }) => dropOff !== undefined).sort((a, b) => b.dropOff! - a.dropOff!)
  return [
    { label: 'Hardest', value: names(hardest.slice(0, 2)) },
    { label: <DefinedTerm term={TERMS.spikes} />, value: names(rows.filter(({ spike }) => spike)) },
    {
      label: <DefinedTerm term={TERMS.thin} />,
      value: names(rows.filter(({ observation }) => observation?.thin)),
    },
    {
      label: <DefinedTerm term={TERMS.dropOff} />,
      value: worst ? `${formatPercent(worst.dropOff)} after ${worst.name}` : 'The data cannot tell',
    },
  ]
}
