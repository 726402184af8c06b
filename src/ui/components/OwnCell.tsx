import clsx from 'clsx'
import { Pencil, RotateCcw } from 'lucide-react'
import { useState, type ReactNode, type SyntheticEvent } from 'react'
import { cellOfItem } from '#core/columns'
import type { Item } from '#core/item'
import type { Rubric } from '#core/rating'
import { describeProblem } from '#core/result'
import { Button } from '../kit/Button'
import { TextField } from '../kit/Field'
import { Row, Spacer, Stack } from '../kit/Layout'
import { Popover } from '../kit/Popover'
import { editCell } from '../store/cellEdits'
import styles from './OwnCell.module.css'

interface OwnCellProps {
  item: Item
  rubric: Rubric
  header: string
  readOnly?: boolean
  /** Keeps the figures of a table's column aligned right. */
  isNumeric?: boolean
  /** Says beside an edited cell what the sheet has. */
  showsOriginal?: boolean
  /** Stands in for the cell's text. */
  children?: ReactNode
}

/** A cell of the designer's own file. Where the game allows it, a click edits it. */
export function OwnCell({
  item,
  rubric: { game, model },
  header,
  readOnly,
  isNumeric,
  showsOriginal,
  children,
}: OwnCellProps) {
  // A table draws hundreds of cells, so each gets its popover only once it has been clicked.
  const [open, setOpen] = useState<boolean>()
  const text = cellOfItem(game, item, header)?.[1]
  if (text === undefined) return children
  const original = game.cellEdits?.originalsOf(item).find(([name]) => name === header)?.[1]
  const isEdited = original !== undefined
  const inSheet = `The sheet has ${original || 'nothing'}`
  const note = isEdited && showsOriginal && <span className={styles.original}>{inSheet}</span>
  const shown = <span className={styles.text}>{children ?? (text || '–')}</span>
  if (readOnly || !game.cellEdits?.canEdit(item, header, model)) {
    return (
      <>
        <span className={clsx(styles.cell, isEdited && styles.edited)} title={text}>
          {shown}
        </span>
        {note}
      </>
    )
  }

  const label = `${header} of ${item.name}`
  const button = (
    <button
      type="button"
      className={clsx(styles.cell, styles.editable, isNumeric && styles.numeric, isEdited && styles.edited)}
      aria-label={`Edit ${label}: ${text || 'empty'}${isEdited ? `. ${inSheet}` : ''}`}
      title={isEdited ? inSheet : text}
      onClick={() => setOpen(true)}
    >
      {shown}
      <Pencil />
    </button>
  )
  return (
    <>
      {open === undefined ? (
        button
      ) : (
        <Popover trigger={button} label={`Edit ${label}`} open={open} onOpenChange={setOpen}>
          <CellForm {...{ item, header, text, original }} onDone={() => setOpen(false)} />
        </Popover>
      )}
      {note}
    </>
  )
}

interface CellFormProps extends Pick<OwnCellProps, 'item' | 'header'> {
  text: string
  original: string | undefined
  onDone: () => void
}

function CellForm({ item, header, text, original, onDone }: CellFormProps) {
  const [typed, setTyped] = useState(text)
  const [refusal, setRefusal] = useState<{ of: string; message: string }>()

  async function put(next: string): Promise<void> {
    const problem = next === text ? undefined : await editCell(item, header, next)
    if (problem) setRefusal({ of: next, message: describeProblem(problem) })
    else onDone()
  }
  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    void put(typed)
  }
  return (
    <form onSubmit={submit} className={styles.form}>
      <Stack gap={2}>
        <TextField
          label={header}
          value={typed}
          onChange={setTyped}
          hint={
            original === undefined
              ? 'Try a change. Your own file stays as it is.'
              : `The sheet has ${original || 'nothing'}.`
          }
          error={refusal?.of === typed && refusal.message}
        />
        <Row>
          {original !== undefined && (
            <Button size="sm" icon={RotateCcw} onClick={() => void put(original)}>
              Revert
            </Button>
          )}
          <Spacer />
          <Button size="sm" variant="primary" type="submit">
            Apply
          </Button>
        </Row>
      </Stack>
    </form>
  )
}
