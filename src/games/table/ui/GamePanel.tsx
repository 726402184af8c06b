import { Trash2 } from 'lucide-react'
import { removeGame, renameGame } from '#project/edits/games'
import { Button } from '#ui/kit/Button'
import { TextField } from '#ui/kit/Field'
import { Panel, Row, Spacer } from '#ui/kit/Layout'
import { paths } from '#ui/routing/paths'
import { navigate } from '#ui/routing/router'
import { edit, useProject } from '#ui/store/project'
import { editWithUndo } from '#ui/store/undoable'

export function GamePanel({ gameId }: { gameId: string }) {
  const name = useProject((project) => project.games.get(gameId)?.name ?? '')
  function rename(typed: string): void {
    if (typed.trim()) edit('Rename the game', (draft) => renameGame(draft, gameId, typed.trim()))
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
        <TextField label="Name of the game" maxLength={60} value={name} onCommit={rename} />
        <Spacer />
        <Button variant="danger" icon={Trash2} onClick={remove}>
          Remove the game
        </Button>
      </Row>
    </Panel>
  )
}
