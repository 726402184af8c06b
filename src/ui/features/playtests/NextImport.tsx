import { Users } from 'lucide-react'
import { rubricIn } from '#project/project'
import { useView } from '../../catalogue/context'
import { Button } from '../../kit/Button'
import { openDialog } from '../../routing/openDialog'
import { useProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import PlaytestDialog from './PlaytestDialog'

const RESULTS = { label: 'Add playtest results', icon: Users, Dialog: PlaytestDialog }

/** The way out of an empty view: items for a game that has only results, and results for any other. */
export function NextImport({ gameId }: { gameId: string }) {
  const project = useProject()
  const forItems = useView(rubricIn(project, gameId).game.id)?.fromResults?.next
  const { label, icon, Dialog } = forItems && listedItems(project, gameId).length === 0 ? forItems : RESULTS
  return (
    <Button
      variant="primary"
      icon={icon}
      onClick={() => openDialog(({ onClose }) => <Dialog gameId={gameId} onClose={onClose} />)}
    >
      {label}
    </Button>
  )
}
