import { useMemo } from 'react'
import { cellsOf } from '../../../games/table/content'
import type { TableModel } from '../../../games/table/model'
import { Panel, Stack } from '../../kit/Layout'
import { useProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import type { ModelFieldsProps } from '../view'
import { GamePanel } from './GamePanel'
import { MetricTable } from './MetricTable'
import { TierFields } from './TierFields'

export default function ModelFields({ gameId, model, onChange }: ModelFieldsProps) {
  const { metrics, tiers } = model as TableModel
  const items = useProject((project) => listedItems(project, gameId))
  const rows = useMemo(() => items.map(({ content }) => cellsOf(content)), [items])
  return (
    <Stack gap={4}>
      <Panel
        title="Columns"
        description="Ticked columns are metrics. Metrics that name the same radar axis share it."
      >
        <MetricTable
          {...{ rows, metrics }}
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
