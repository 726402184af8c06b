import { RotateCcw } from 'lucide-react'
import { useMemo } from 'react'
import { count } from '#core/text'
import { Button } from '../../kit/Button'
import { Panel, Row } from '../../kit/Layout'
import { setQuery } from '../../routing/router'
import { revertCells } from '../../store/cellEdits'
import { ownColumnId } from './ownColumns'
import type { Listing } from './useListing'

/** Says how far the game has moved from its sheet, once it has. */
export function EditedCells({ listing: { gameId, rubric, items, own, table } }: { listing: Listing }) {
  const { cellEdits } = rubric.game
  const edited = useMemo(
    () => items.flatMap((item) => cellEdits?.originalsOf(item) ?? []),
    [items, cellEdits],
  )
  if (edited.length === 0) return null
  function show(): void {
    const headers = new Set(edited.map(([header]) => header))
    table.showColumns(own.filter(({ header }) => headers.has(header)).map(ownColumnId), true)
    setQuery({ status: 'edited' })
  }
  return (
    <Panel
      title="Edited cells"
      description={`${count(edited.length, 'cell differs', 'cells differ')} from the sheet.`}
    >
      <Row wrap>
        <Button size="sm" onClick={show}>
          Show edited rows
        </Button>
        <Button size="sm" icon={RotateCcw} onClick={() => void revertCells(gameId)}>
          Revert all
        </Button>
      </Row>
    </Panel>
  )
}
