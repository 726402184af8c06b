import { Sheet, Users } from 'lucide-react'
import { lazy } from 'react'
import { TABLE } from '../../../games/table/game'
import { Button } from '../../kit/Button'
import PlaytestDialog from '../../playtests/PlaytestDialog'
import { openDialog } from '../../shell/openDialog'
import { useProject } from '../../store/project'
import { listedItems } from '../../store/standings'

const SheetDialog = lazy(() => import('../../games/table/SheetDialog'))

/** The way out of an empty view: levels for a game that has only results, and results for any other. */
export function NextImport({ gameId }: { gameId: string }) {
  const project = useProject()
  const lacksLevels = project.games.get(gameId)?.type === TABLE && listedItems(project, gameId).length === 0
  const Dialog = lacksLevels ? SheetDialog : PlaytestDialog
  return (
    <Button
      variant="primary"
      icon={lacksLevels ? Sheet : Users}
      onClick={() => openDialog(({ onClose }) => <Dialog gameId={gameId} onClose={onClose} />)}
    >
      {lacksLevels ? 'Add a spreadsheet of levels' : 'Add playtest results'}
    </Button>
  )
}
