import { useMemo } from 'react'
import type { ModelFieldsProps } from '#ui/catalogue/view'
import { GamePanel } from '#ui/components/GamePanel'
import { TierFields } from '#ui/components/TierFields'
import { Panel, Stack } from '#ui/kit/Layout'
import { useProject } from '#ui/store/project'
import { listedItems } from '#ui/store/standings'
import { cellsOf } from '../engine/content'
import type { TableGame } from '../game'
import { ColumnTable } from './ColumnTable'

export default function ModelFields({ gameId, model, onChange }: ModelFieldsProps<TableGame>) {
  const { metrics, tiers } = model
  const items = useProject((project) => listedItems(project, gameId))
  const rows = useMemo(() => items.map(({ content }) => cellsOf(content)), [items])
  return (
    <Stack gap={4}>
      <Panel
        title="Columns"
        description="Ticked columns are metrics. Metrics that name the same radar axis share it."
      >
        <ColumnTable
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
