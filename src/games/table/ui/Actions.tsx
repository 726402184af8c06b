import { FileUp } from 'lucide-react'
import { useState } from 'react'
import type { ItemViewProps } from '#ui/catalogue/view'
import { Button } from '#ui/kit/Button'
import SheetDialog from './SheetDialog'

export default function Actions({ item }: ItemViewProps) {
  const [importing, setImporting] = useState(false)
  return (
    <>
      <Button icon={FileUp} onClick={() => setImporting(true)}>
        Import a newer sheet
      </Button>
      {importing && <SheetDialog gameId={item.game} onClose={() => setImporting(false)} />}
    </>
  )
}
