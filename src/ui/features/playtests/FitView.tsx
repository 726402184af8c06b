import { ChartScatter, PenLine } from 'lucide-react'
import { useMemo } from 'react'
import { Link } from 'wouter'
import { MIN_COMPARED_LEVELS, type Point } from '#core/playtest/comparison'
import type { Term } from '#core/term'
import { overrideFromPlaytest } from '#project/edits/playtests'
import { itemKey, rubricIn } from '#project/project'
import { comparisonIn, type ItemPair } from '#project/score-comparison'
import { TierBadge } from '../../components/TierBadge'
import { Badge } from '../../kit/Badge'
import { Button, LinkButton } from '../../kit/Button'
import { DataTable, type Column } from '../../kit/DataTable'
import { formatDelta } from '../../kit/format'
import { Panel, Row, Split } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Spinner } from '../../kit/Progress'
import { Facts } from '../../kit/Stat'
import { DefinedTerm } from '../../kit/Tooltip'
import { paths } from '../../routing/paths'
import { useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { useMeasuring, useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { FitChart } from './FitChart'
import { NextImport } from './NextImport'
import { factsOf } from './ObservationFacts'
import { useBasis } from './useBasis'

const LISTED = 12
const OBSERVED_TIER = {
  label: 'Plays as',
  definition: 'The tier it would have if the measured tiers were dealt out in the order that players found.',
}
const GAP = { label: 'Gap', definition: 'Observed difficulty, less what the line expects at this score.' }

export function FitView({ gameId }: { gameId: string }) {
  const project = useProject()
  const ratings = useRatings()
  const measuring = useMeasuring()
  const [chosen, choose] = useQueryParam('item')
  const [basis] = useBasis()
  const comparison = useMemo(
    () => comparisonIn(project, ratings, gameId, basis),
    [project, ratings, gameId, basis],
  )
  if (!comparison) {
    if (measuring > 0) return <Spinner label="Measuring" />
    return (
      <EmptyState icon={ChartScatter} title="Nothing to compare yet" actions={<NextImport gameId={gameId} />}>
        This needs {MIN_COMPARED_LEVELS} levels that have both a measured score and playtest results.
      </EmptyState>
    )
  }

  const { ladder } = rubricIn(project, gameId)
  const furthest = comparison.points
    .filter(({ observation }) => !observation.thin)
    .sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap))
  const selected =
    comparison.points.find(({ item }) => item.id === chosen) ?? furthest[0] ?? comparison.points[0]!
  const badge = (rank: number) => <TierBadge ladder={ladder} tier={ladder[rank]?.id} />
  const select = ({ item }: Point<ItemPair>) => choose(item.id)
  const columns: Column<Point<ItemPair>>[] = [
    {
      header: 'Level',
      cell: (point) => (
        <Row>
          <Button size="sm" variant="ghost" onClick={() => select(point)}>
            {point.item.name}
          </Button>
          {point.outlier && <Badge tone="warning">Outlier</Badge>}
        </Row>
      ),
    },
    { header: 'Measured', cell: (point) => badge(point.tierRank) },
    { header: <DefinedTerm term={OBSERVED_TIER} />, cell: (point) => badge(point.observedTierRank) },
    { header: <DefinedTerm term={GAP} />, numeric: true, cell: ({ gap }) => formatDelta(gap, 0) },
  ]
  return (
    <Split inspector={<Selected point={selected} ladder={ladder} />} inspectorWidth={300} sticky>
      <FitChart {...{ comparison, ladder, selected }} onSelect={select} />
      <Panel flush title="Where the model is furthest off">
        <DataTable
          label="Largest gaps"
          columns={columns}
          rows={furthest.slice(0, LISTED)}
          rowKey={({ item }) => item.id}
          isCurrent={(point) => point === selected}
          onRowClick={select}
          empty="Every sample is thin."
        />
      </Panel>
    </Split>
  )
}

function Selected({ point, ladder }: { point: Point<ItemPair>; ladder: readonly Term[] }) {
  const { item, observation, score, gap, tierRank, observedTierRank, outlier } = point
  const override = useProject((project) => project.overrides.get(itemKey(item)))
  const observedTier = ladder[observedTierRank]
  const drafted = override && !override.removed && override.tier === observedTier?.id
  const draft = () =>
    editWithUndo(
      'Draft an override',
      (project) => overrideFromPlaytest(project, point),
      `Drafted an override for ${item.name}`,
    )
  const facts = [
    { label: 'Measured', value: <TierBadge ladder={ladder} tier={ladder[tierRank]?.id} /> },
    {
      label: <DefinedTerm term={OBSERVED_TIER} />,
      value: <TierBadge ladder={ladder} tier={observedTier?.id} />,
    },
    { label: 'Score', value: score },
    { label: <DefinedTerm term={GAP} />, value: formatDelta(gap, 0) },
    ...factsOf(observation),
  ]
  return (
    <Panel
      title={<Link href={paths.item(item)}>{item.name}</Link>}
      actions={
        observation.thin ? (
          <Badge tone="warning">Thin sample</Badge>
        ) : (
          outlier && <Badge tone="warning">Outlier</Badge>
        )
      }
    >
      <Facts facts={facts} />
      {observedTierRank === tierRank ? (
        <p className="muted">Players put it in its measured tier, so there is nothing to override.</p>
      ) : drafted ? (
        <LinkButton href={paths.item(item)}>Open the override</LinkButton>
      ) : (
        <>
          <Button variant="primary" icon={PenLine} onClick={draft}>
            Draft an override to {observedTier?.label}
          </Button>
          <p className="muted small">These figures become its evidence. The usual review rules apply.</p>
        </>
      )}
    </Panel>
  )
}
