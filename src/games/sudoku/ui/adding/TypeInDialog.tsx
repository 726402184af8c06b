import { Undo2 } from 'lucide-react'
import { useState, type ClipboardEvent } from 'react'
import type { Item } from '#core/item'
import { count } from '#core/text'
import { describeItem, setContent } from '#project/edits/items'
import { itemKey } from '#project/project'
import { TierBadge } from '#ui/components/TierBadge'
import { Button, IconButton } from '#ui/kit/Button'
import { Checkbox } from '#ui/kit/Choice'
import { Dialog } from '#ui/kit/Dialog'
import { TextField } from '#ui/kit/Field'
import { Row, Spacer, Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { useShortcut } from '#ui/kit/shortcuts'
import { toast } from '#ui/kit/toast'
import { useUnsentFormText } from '#ui/kit/unsentText'
import { editWithUndo } from '#ui/store/undoable'
import { CELLS } from '../../engine/grid'
import { puzzleId, puzzleName } from '../../engine/identity'
import { withDigit } from '../../engine/play/sheet'
import type { PuzzleReport } from '../../engine/report'
import { InputBoard } from '../board/InputBoard'
import { Keypad } from '../board/Keypad'
import { puzzleOf, sudokuTasks, useReport, useSudokuRubric } from '../contract'
import styles from './Adding.module.css'
import { addPuzzles } from './addPuzzles'
import { TwinNotice, useTwin } from './Twin'

const EMPTY = '0'.repeat(81)
/** Until then nearly every cell is open to doubt, and flagging them would only be noise. */
const CLUES_BEFORE_FLAGS = 17

/** Types in a new puzzle, or changes the givens of `item`. It is rated at each keystroke. */
export default function TypeInDialog({ onClose, item }: { onClose: () => void; item?: Item }) {
  const before = item && puzzleOf(item)
  const [givens, setGivens] = useState(before?.givens ?? EMPTY)
  const [name, setName] = useState(item?.name ?? '')
  const [focus, setFocus] = useState(0)
  const [earlier, setEarlier] = useState<{ givens: string; focus: number }[]>([])
  useUnsentFormText('givens', givens, setGivens)
  // The grid does not show how many blanks were typed after its last digit.
  useUnsentFormText('cursor', String(focus), (kept) => setFocus(CELLS[Number(kept)] ?? 0))
  const { result: report } = useReport(givens)
  const { twin, isChecked } = useTwin({ givens }, item)
  const [dropsSolution, setDropsSolution] = useState(false)
  const isUnchanged = givens === before?.givens
  const statesWrongly =
    isUnchanged && report?.puzzle === givens && (before.solution ?? report.solution) !== report.solution
  const canSave = report?.puzzle === givens && report.solution && (isUnchanged || (isChecked && !twin))
  const clues = givens.replaceAll('0', '').length
  const isUnfinished = report?.verdict === 'many-solutions' && clues < CLUES_BEFORE_FLAGS

  function change(grid: string, cell: number): void {
    if (grid !== givens) setEarlier([...earlier, { givens, focus }])
    setGivens(grid)
    setFocus(cell)
  }

  function undo(): void {
    const last = earlier.at(-1)
    if (!last) return
    setEarlier(earlier.slice(0, -1))
    setGivens(last.givens)
    setFocus(last.focus)
  }

  const type = (digit: number) => change(withDigit(givens, focus, digit), Math.min(80, focus + 1))

  function erase(key?: string): void {
    const cell = key === 'Backspace' && givens[focus] === '0' ? Math.max(0, focus - 1) : focus
    change(withDigit(givens, cell, 0), cell)
  }

  async function paste(event: ClipboardEvent): Promise<void> {
    const { puzzles, rejections } = await sudokuTasks.run('preview', {
      files: [],
      pasted: event.clipboardData.getData('text'),
    })
    const [rejection] = rejections
    // A fault that no cell shows, such as a variant's, would be lost in the grid. A full one can be emptied by hand.
    const canBeMended = rejection && (rejection.cells.length > 0 || !rejection.grid.includes('0'))
    const grid = puzzles[0]?.content.givens ?? (canBeMended && rejection.grid)
    if (!grid)
      return toast(`${rejection?.problem.cause ?? 'The clipboard holds no puzzle'}.`, {
        tone: 'warning',
      })
    change(grid, focus)
    const all = puzzles.length + rejections.length
    if (all > 1)
      toast(`This is one of ${count(all, 'puzzle')} in the clipboard. Import puzzles takes them all.`)
  }

  function save(): void {
    onClose()
    const id = puzzleId({ givens })
    if (!item) return addPuzzles([{ id, name: name.trim() || puzzleName('Puzzle', id), content: { givens } }])
    // A stated solution and pencil marks belong to the old givens.
    const { solution: _solution, marks, ...kept } = before ?? { givens }
    editWithUndo(
      `Edit “${item.name}”`,
      (draft) => {
        if (!isUnchanged) setContent(draft, itemKey(item), { ...kept, givens })
        else if (statesWrongly && dropsSolution)
          setContent(draft, itemKey(item), { ...kept, ...(marks && { marks }) })
        if (name.trim() && name !== item.name) describeItem(draft, itemKey(item), { name: name.trim() })
      },
      'Saved the puzzle',
    )
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!canSave} onClick={save}>
        {item ? 'Save' : 'Add puzzle'}
      </Button>
    </>
  )
  return (
    <Dialog
      title={item ? 'Edit the puzzle' : 'Type in a puzzle'}
      description="Type row by row, with 0 or Space for an empty cell, or paste a grid."
      size="lg"
      footer={footer}
      onClose={onClose}
    >
      <div className={styles.typing}>
        <div onPaste={(event) => void paste(event)}>
          <InputBoard
            label="Givens"
            givens={givens}
            diagram={{ faults: isUnfinished ? [] : report?.cells }}
            focus={focus}
            onFocus={setFocus}
            onDigit={type}
            onErase={erase}
          />
        </div>
        <Stack gap={4}>
          <TextField label="Name" placeholder="Optional" value={name} onChange={setName} />
          <Keypad onDigit={type} onErase={erase} />
          <Row gap={1}>
            <span className="muted numeric">{count(clues, 'clue')}</span>
            <Spacer />
            <UndoButton canUndo={earlier.length > 0} onUndo={undo} />
            <Button size="sm" variant="ghost" disabled={clues === 0} onClick={() => change(EMPTY, 0)}>
              Clear the grid
            </Button>
          </Row>
          {twin && !isUnchanged ? (
            <TwinNotice twin={twin} givens={givens} onFollow={onClose} />
          ) : (
            report && <Verdict report={report} isUnfinished={isUnfinished} />
          )}
          {statesWrongly && (
            <Checkbox
              label="Drop its stated solution"
              hint="It is not the solution of these givens, so the puzzle fails A2."
              checked={dropsSolution}
              onChange={setDropsSolution}
            />
          )}
        </Stack>
      </div>
    </Dialog>
  )
}

/** It binds its key from within the dialog, where the page's own Undo does not reach. */
function UndoButton({ canUndo, onUndo }: { canUndo: boolean; onUndo: () => void }) {
  useShortcut('mod+z', onUndo)
  return (
    <IconButton
      size="sm"
      icon={Undo2}
      label="Undo"
      keys="mod+z"
      aria-disabled={!canUndo}
      data-repeats
      onClick={onUndo}
    />
  )
}

function Verdict({ report, isUnfinished }: { report: PuzzleReport; isUnfinished: boolean }) {
  const { ladder } = useSudokuRubric()
  if (isUnfinished)
    return <Notice>The grid has many solutions so far. One solution takes at least 17 clues.</Notice>
  if (!report.tier)
    return <Notice tone={report.verdict === 'invalid' ? 'error' : 'warning'}>{report.message}</Notice>
  const failed = Object.keys(report.checks).filter((id) => !report.checks[id])
  return (
    <Notice tone={report.shippable ? 'success' : 'warning'} title="It has one solution">
      <Stack gap={2}>
        <Row>
          <TierBadge ladder={ladder} tier={report.tier} /> Score {report.score}
        </Row>
        {report.message}
        {!report.shippable && (
          <span>It cannot ship. {failed.map((id) => `${id}: ${report.reasons?.[id]}`).join(' ')}</span>
        )}
      </Stack>
    </Notice>
  )
}
