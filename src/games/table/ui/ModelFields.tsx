import { Trash2 } from 'lucide-react'
import { useMemo } from 'react'
import { removeGame, renameGame } from '#project/edits/games'
import type { ModelFieldsProps } from '#ui/catalogue/view'
import { TierFields } from '#ui/components/TierFields'
import { Button } from '#ui/kit/Button'
import { TextField } from '#ui/kit/Field'
import { Panel, Row, Spacer, Stack } from '#ui/kit/Layout'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { edit, useProject, type EditOptions } from '#ui/store/project'
import { listedItems } from '#ui/store/standings'
import { editWithUndo } from '#ui/store/undoable'
import { cellsOf } from '../engine/content'
import type { TableGame } from '../game'
import { MetricTable } from './MetricTable'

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

function GamePanel({ gameId }: { gameId: string }) {
  const name = useProject((project) => project.games.get(gameId)?.name ?? '')
  function rename(typed: string, options: EditOptions): void {
    edit('Rename the game', (draft) => renameGame(draft, gameId, typed.trim()), options)
  }
  function remove(): void {
    navigate(paths.library())
    editWithUndo(`Remove ${name}`, (draft) => removeGame(draft, gameId), `Removed ${name}`, {
      restorePoint: true,
    })
  }
  return (
    <Panel title="The game" description="These take effect at once, and make no new model version.">
      <Row align="flex-end">
        <TextField label="Name of the game" required maxLength={60} value={name} onSave={rename} />
        <Spacer />
        <Button variant="danger" icon={Trash2} onClick={remove}>
          Remove the game
        </Button>
      </Row>
    </Panel>
  )
}
