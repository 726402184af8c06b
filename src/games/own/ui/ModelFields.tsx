import { useMemo } from 'react'
import { contentsOf } from '#core/game'
import type { ModelFieldsProps } from '#ui/catalogue/view'
import { GamePanel } from '#ui/components/GamePanel'
import { MetricTable } from '#ui/components/MetricTable'
import { TierFields } from '#ui/components/TierFields'
import { LinkButton } from '#ui/kit/Button'
import { NumberField } from '#ui/kit/Field'
import { Panel, Row, Stack } from '#ui/kit/Layout'
import { useProject } from '#ui/store/project'
import { listedItems } from '#ui/store/standings'
import { countsIn } from '../engine/count-metrics'
import { SOLVER_METRICS } from '../engine/metrics'
import { MAX_STATES } from '../engine/model'
import { solverMetrics } from '../engine/proposal'
import { game, type OwnGame } from '../game'
import { AuthorLabels } from './AuthorLabels'
import { useLegend } from './board/useLegend'
import { rulesPath } from './rules/path'

const UNFITTED_METRICS = solverMetrics([])

export default function ModelFields({ gameId, model, onChange }: ModelFieldsProps<OwnGame>) {
  const { metrics, tiers, rules } = model
  const legend = useLegend(model)
  const symbolNames = useMemo(
    () =>
      Object.fromEntries(
        Object.entries(legend).flatMap(([symbol, { name }]) => (name ? [[symbol, name]] : [])),
      ),
    [legend],
  )
  const items = useProject((project) => listedItems(project, gameId))
  const counts = useMemo(() => countsIn(contentsOf(game, items), symbolNames), [items, symbolNames])
  const solved = rules ? SOLVER_METRICS.map(({ id }) => id) : []
  const lines = [...new Set([...solved, ...counts.ids, ...metrics.map(({ id }) => id)])].map((id) => {
    const metric = metrics.find((other) => other.id === id)
    const solver = UNFITTED_METRICS.find((other) => other.id === id)
    const propose = () => solver ?? counts.metricFor(id, metrics)
    return { key: id, name: (metric ?? solver)?.label ?? counts.labelOf(id), metric, propose }
  })
  return (
    <Stack gap={4}>
      <AuthorLabels gameId={gameId} />
      <Panel
        title="Solver"
        description={
          rules
            ? 'A level that needs more states than this is undecided. A larger budget takes more time and memory.'
            : 'Without rules, levels are scored by their counts alone.'
        }
        actions={
          <LinkButton size="sm" href={rulesPath(gameId)}>
            {rules ? 'Edit the rules' : 'Add rules'}
          </LinkButton>
        }
      >
        {rules && (
          <Row>
            <NumberField
              label="States for each level"
              integer
              min={1}
              max={MAX_STATES}
              value={model.maxStates}
              onChange={(maxStates) => onChange({ ...model, maxStates })}
            />
          </Row>
        )}
      </Panel>
      <Panel
        title="Metrics"
        description="Ticked lines are metrics. Those that name the same radar axis share it."
      >
        <MetricTable
          header="Metric"
          {...{ lines, metrics }}
          onChange={(changed) => onChange({ ...model, metrics: changed })}
        />
      </Panel>
      <Panel>
        <TierFields tiers={tiers} onChange={(changed) => onChange({ ...model, tiers: changed })} />
      </Panel>
      <GamePanel gameId={gameId} />
    </Stack>
  )
}
