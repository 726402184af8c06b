import { useState } from 'react'
import { capitalise } from '../../core/text'
import { Button } from '../kit/Button'
import { DropZone } from '../kit/DropZone'
import { TextArea } from '../kit/Field'
import { Row, Stack } from '../kit/Layout'

interface SheetSourceProps {
  label: string
  hint: string
  /** Rows that show what to paste. */
  example: string
  onFile: (file: File) => void
}

const PASTED = 'Pasted cells'

/** Takes a sheet as a file, or as cells pasted from a spreadsheet. */
export function SheetSource({ label, hint, example, onFile }: SheetSourceProps) {
  const [text, setText] = useState('')
  const take = (cells: string) => onFile(new File([cells], PASTED))
  return (
    <Stack>
      <DropZone
        {...{ label, hint }}
        accept=".csv,.tsv,.tab,.txt,.xlsx,.xlsm"
        onFiles={([file]) => file && onFile(file)}
      />
      <TextArea
        label="Or paste cells, with their header"
        mono
        rows={5}
        placeholder={example}
        value={text}
        onChange={setText}
        onPaste={(event) => {
          const cells = event.clipboardData.getData('text/plain')
          if (text !== '' || !cells.trim().includes('\n')) return
          event.preventDefault()
          take(cells)
        }}
      />
      {text.trim() !== '' && (
        <Row justify="flex-end">
          <Button onClick={() => take(text)}>Read these cells</Button>
        </Row>
      )}
    </Stack>
  )
}

/** "sky_levels.xlsx" gives "Sky levels". */
export function gameNameFor({ name }: File): string {
  const stem =
    name === PASTED
      ? ''
      : name
          .replace(/\.\w+$/, '')
          .replace(/[_-]+/g, ' ')
          .trim()
  return capitalise(stem) || 'My game'
}
