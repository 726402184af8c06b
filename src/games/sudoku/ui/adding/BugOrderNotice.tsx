import { useState } from 'react'
import { SaveModelDialog } from '#ui/features/model/SaveModelDialog'
import { Button } from '#ui/kit/Button'
import { Notice } from '#ui/kit/Notice'
import { chainBeforeBug, withBugBeforeChains } from '../../engine/generator/bug'
import type { SudokuModel } from '../../engine/model'
import { techniqueLabel } from '../../engine/techniques'
import { SUDOKU } from '../../game'

/** For a setter who asks for BUG+1: offers the one change of the contract under which a solve can use it. */
export default function BugOrderNotice({ model }: { model: SudokuModel }) {
  const [proposed, propose] = useState<SudokuModel>()
  const chain = chainBeforeBug(model.contract.order.flat())
  if (!chain) return null
  const move = () => propose({ ...model, contract: withBugBeforeChains(model.contract) })
  return (
    <>
      <Notice
        title="BUG+1 needs a change of the contract"
        actions={<Button onClick={move}>Try BUG+1 before chains</Button>}
      >
        Its position always has a short chain too, which the solver takes first.
      </Notice>
      {proposed && (
        <SaveModelDialog gameId={SUDOKU} model={proposed} onClose={() => propose(undefined)}>
          <p>BUG+1 moves up the priority order, to just before {techniqueLabel(chain)}.</p>
        </SaveModelDialog>
      )}
    </>
  )
}
