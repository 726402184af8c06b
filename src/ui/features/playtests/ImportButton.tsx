import { FileUp } from 'lucide-react'
import { useState } from 'react'
import { Button } from '../../kit/Button'
import PlaytestDialog from './PlaytestDialog'

export function ImportButton({ gameId }: { gameId: string }) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button icon={FileUp} onClick={() => setOpen(true)}>
        Import results
      </Button>
      {open && <PlaytestDialog gameId={gameId} onClose={() => setOpen(false)} />}
    </>
  )
}
