import { Trash2 } from 'lucide-react'
import { removeGame, renameGame } from '#project/edits/games'
import { Button } from '../kit/Button'
import { TextField } from '../kit/Field'
import { Panel, Row, Spacer } from '../kit/Layout'
import { paths } from '../routing/paths'
import { navigate } from '../routing/router'
import { edit, useProject, type EditOptions } from '../store/project'
import { editWithUndo } from '../store/undoable'

/** Renames or removes a game that a designer added. */
export function GamePanel({ gameId }: { gameId: string }) {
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
